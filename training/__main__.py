"""`python -m training`: train the networks, and write them as ONNX."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from training.courses import COURSES
from training.drawing.art import installed_art
from training.fitting import FitSettings, fit

Name = StrEnum("Name", {name: name for name in COURSES})  # type: ignore[misc]


def train(
    only: Annotated[Name | None, typer.Option(help="Train one network, not all.")] = None,
    minutes: Annotated[float, typer.Option(min=0.1, help="How long each network trains.")] = 30,
    seed: int = 1,
    rate: Annotated[float, typer.Option(help="The peak learning rate.")] = 0.015,
    resume: Annotated[Path | None, typer.Option(help="Start from the networks in this folder.", exists=True)] = None,
    out: Annotated[Path, typer.Option(help="Where the networks go.")] = Path("build/models"),
    workers: Annotated[int, typer.Option(min=0, help="Drawing processes. With a GPU, one per core.")] = 0,
) -> None:
    """Train on drawn cards, on the GPU if there is one."""
    art = installed_art(Path("build/art"))
    for name in [only] if only else Name:
        file = f"{name}.onnx"
        settings = FitSettings(minutes, seed, rate, resume / file if resume else None, out / file, workers)
        fit(COURSES[name], art, settings)


typer.run(train)

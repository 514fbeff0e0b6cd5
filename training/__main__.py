"""`python -m training`: train the networks, and write them as ONNX."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from training.courses import COURSES
from training.drawing.art import installed_art
from training.fitting import Plan, fit


class Network(StrEnum):
    READER = "reader"
    FINDER = "finder"
    TABLE_FINDER = "table-finder"
    MATCHER = "matcher"
    TILE_READER = "tile-reader"
    TILE_FINDER = "tile-finder"
    TABLE_TILE_FINDER = "table-tile-finder"
    TILE_JUDGE = "tile-judge"


def train(
    only: Annotated[Network | None, typer.Option(help="Train one network, not all.")] = None,
    samples: Annotated[int | None, typer.Option(min=1, help="How many drawings to learn from.")] = None,
    seed: int = 1,
    rate: Annotated[float, typer.Option(help="The peak learning rate.")] = 0.015,
    resume: Annotated[Path | None, typer.Option(help="Start from the networks in this folder.", exists=True)] = None,
    out: Annotated[Path, typer.Option(help="Where the networks go.")] = Path("build/models"),
    workers: Annotated[int, typer.Option(min=0, help="Drawing processes. With a GPU, one per core.")] = 0,
    bfloat16: Annotated[bool, typer.Option(help="Faster, on a processor that has it built in.")] = False,
) -> None:
    """Train on drawn cards, on the GPU if there is one."""
    art = installed_art(Path("build/art"))
    for name in [only] if only else Network:
        course, file = COURSES[name], f"{name}.onnx"
        start = resume / file if resume else None
        plan = Plan(samples or course.samples, seed, rate, start, out / file, workers, bfloat16)
        fit(course, art, plan)


typer.run(train)

"""The training loop."""

from __future__ import annotations

import copy
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import cv2
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from training.courses import Course
from training.drawing.art import Art
from training.muon import Muon
from training.weights import export, restore

WARM_UP_STEPS, CHECKPOINT_S = 60, 120


@dataclass(frozen=True)
class FitSettings:
    minutes: float
    seed: int
    rate: float
    resume: Path | None
    out: Path
    workers: int


class Lessons(IterableDataset[Any]):
    def __init__(self, course: Course, art: Art, seed: int) -> None:
        self._course, self._art, self._seed = course, art, seed

    def __iter__(self) -> Iterator[Any]:
        cv2.setNumThreads(1)
        worker = get_worker_info()
        return self._course.lessons(Random(f"{self._seed}/{worker.id if worker else 0}"), self._art)


def fit(course: Course, art: Art, settings: FitSettings) -> None:
    began_s = saved_s = time.monotonic()
    torch.manual_seed(settings.seed)
    torch.set_num_threads(1)  # One process to a core is faster than threads that share it with the drawing.
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network = course.network()
    if settings.resume:
        restore(network, settings.resume)
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]

    inner = {name: weight for name, weight in network.named_parameters() if weight.ndim > 1 and "head" not in name}
    rest = [weight for name, weight in network.named_parameters() if name not in inner]
    adam = torch.optim.AdamW(rest, settings.rate / 5, weight_decay=0.01)
    optimisers = [Muon(list(inner.values()), settings.rate), adam]
    history: defaultdict[str, list[Tensor]] = defaultdict(list)
    for step, drawn in enumerate(
        DataLoader(Lessons(course, art, settings.seed), course.batch, num_workers=settings.workers), 1
    ):
        left = max(0, 1 - (time.monotonic() - began_s) / 60 / settings.minutes)
        batch = type(drawn)(*(part.to(device) for part in drawn))
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            answers = network(batch.image.flatten(0, -4))
        losses = course.losses(answers.float(), batch)
        network.zero_grad()
        torch.stack(list(losses.values())).sum().backward()  # type: ignore[no-untyped-call, unused-ignore]
        pace = min(step / WARM_UP_STEPS, 1, 0.01 + 1.25 * left)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * pace
            optimiser.step()
        for name, loss in losses.items():
            history[name].append(loss.detach())
        if not left or time.monotonic() - saved_s > CHECKPOINT_S:
            export(copy.deepcopy(network), course.picture_px, settings.out)
            means = "  ".join(f"{name} {torch.stack(each).mean():.3f}" for name, each in history.items())
            print(f"{settings.out.stem} {step * course.batch:>9,} lessons  {means}", file=sys.stderr, flush=True)
            history.clear()
            saved_s = time.monotonic()
        if not left:
            return

"""The training loop."""

from __future__ import annotations

import copy
import itertools
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import cv2
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from training.courses import Course
from training.drawing.art import Art
from training.weights import export, restore

WARM_UP_STEPS, CHECKPOINT_STEPS = 60, 250


@dataclass(frozen=True)
class Plan:
    samples: int
    seed: int
    rate: float
    resume: Path | None
    out: Path
    workers: int
    bfloat16: bool


class Lessons(IterableDataset[Any]):
    def __init__(self, course: Course, art: Art, seed: int) -> None:
        self._course, self._art, self._seed = course, art, seed

    def __iter__(self) -> Iterator[Any]:
        cv2.setNumThreads(1)
        worker = get_worker_info()
        return self._course.lessons(Random(f"{self._seed}/{worker.id if worker else 0}"), self._art)


class Muon(torch.optim.Optimizer):
    """Momentum with each update made orthogonal, which learns from far fewer samples than Adam.

    PyTorch's own Muon refuses convolutions, and works in bfloat16, which most processors only emulate.
    """

    def __init__(self, weights: list[nn.Parameter], rate: float) -> None:
        super().__init__(weights, {"lr": rate, "momentum": 0.92, "weight_decay": 0.04})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 1 - group["momentum"])
                update = _orthogonal(weight.grad.lerp(momentum, group["momentum"]).flatten(1))
                weight.mul_(1 - group["lr"] * group["weight_decay"]).sub_(update.view(weight.shape), alpha=group["lr"])


def _orthogonal(matrix: Tensor) -> Tensor:
    """Jordan's Newton-Schulz iteration, which moves every singular value close to one."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


def fit(course: Course, art: Art, plan: Plan) -> None:
    torch.manual_seed(plan.seed)
    torch.set_num_threads(1)  # One process to a core is faster than threads that share it with the drawing.
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network = course.network()
    if plan.resume:
        restore(network, plan.resume)
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]

    inner = {name: weight for name, weight in network.named_parameters() if weight.ndim > 1 and "head" not in name}
    rest = [weight for name, weight in network.named_parameters() if name not in inner]
    optimisers = [Muon(list(inner.values()), plan.rate), torch.optim.AdamW(rest, plan.rate / 5, weight_decay=0.01)]
    steps = max(1, plan.samples // course.batch)

    def pace(step: int) -> float:
        return min((step + 1) / WARM_UP_STEPS, 1, 0.01 + 1.25 * (1 - step / steps))

    schedules = [torch.optim.lr_scheduler.LambdaLR(optimiser, pace) for optimiser in optimisers]
    batches = DataLoader(Lessons(course, art, plan.seed), course.batch, num_workers=plan.workers)
    history: defaultdict[str, list[float]] = defaultdict(list)
    for step, drawn in enumerate(itertools.islice(batches, steps), 1):
        batch = type(drawn)(*(part.to(device) for part in drawn))
        with torch.autocast(device, torch.bfloat16, enabled=plan.bfloat16):
            answers = network(batch.image.flatten(0, -4))
        losses = course.losses(answers.float(), batch)
        network.zero_grad()
        torch.stack(list(losses.values())).sum().backward()  # type: ignore[no-untyped-call, unused-ignore]
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        for name, loss in losses.items():
            history[name].append(loss.item())
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            export(copy.deepcopy(network), course.picture_px, plan.out)
            means = "  ".join(f"{name} {sum(values) / len(values):.3f}" for name, values in history.items())
            print(f"{plan.out.stem} {step * course.batch:>9,} samples  {means}", file=sys.stderr, flush=True)
            history.clear()

"""What a live table costs: the sample game at 1080p, posted as by a phone, with pauses in which nothing moves."""

import itertools
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np

from benchmarks.harness import PLAYERS, Access, Phone, as_jpeg, running_pairwatch, sample_frames
from referee.forms import Json

FPS = 10
SIZE_PX = (1920, 1080)
SENSOR_NOISE = 2.0
"""In grey levels. No two frames of a real camera are alike, even of a still table."""
SETTLE_S, IDLE_S = 5, 15


class Footage:
    def __init__(self) -> None:
        self.game = [as_jpeg(image) for image in sample_frames(SIZE_PX, FPS)]
        dealt, noise = next(sample_frames(SIZE_PX, FPS)), np.random.default_rng(0)
        noisy = (dealt + noise.normal(0, SENSOR_NOISE, dealt.shape) for _ in range(FPS))
        self._stills = [as_jpeg(image.clip(0, 255).astype(np.uint8)) for image in noisy]

    def still(self, seconds: int) -> Iterator[bytes]:
        """The dealt table, with nobody at it."""
        return itertools.islice(itertools.cycle(self._stills), seconds * FPS)


def idle_share_and_memory(footage: Footage, show: Callable[[str], object] | None = None) -> Json:
    """Of a server in a process of its own. `show` is given its address, to put the dashboard on a screen."""
    with tempfile.TemporaryDirectory() as folder, running_pairwatch(Path(folder)) as (server, url):
        phone, sizes = Phone(Access(url)), []
        if show:
            show(url)

        def weighing(jpegs: Iterable[bytes]) -> Iterator[bytes]:
            for jpeg in jpegs:
                sizes.append(server.memory_info().rss)
                yield jpeg

        def film(jpegs: Iterable[bytes]) -> None:
            phone.film(weighing(jpegs), FPS)

        def idle_share() -> float:
            film(footage.still(SETTLE_S))
            before_s = sum(server.cpu_times()[:2])
            film(footage.still(IDLE_S))
            return round((sum(server.cpu_times()[:2]) - before_s) / IDLE_S, 3)

        shares = {"setting_up": idle_share()}
        phone.act("start", players=PLAYERS)
        game = iter(footage.game)
        # The first turn is a miss. Once its cards are down, the table looks as it was dealt.
        film(itertools.takewhile(lambda _: not any(turn["hidden"] for turn in phone.view()["game"]["turns"]), game))
        shares["playing"] = idle_share()
        film(game)
        return {"idle_core_share": shares, "peak_memory_mb": round(max(sizes) / 1e6)}

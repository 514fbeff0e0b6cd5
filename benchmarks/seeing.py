"""How quick and how light the seeing is: `python -m benchmarks.seeing`, on a machine that is otherwise idle.

It takes about five minutes, and needs the `test` extra and `ffmpeg`. JSON goes to standard output. `--only` runs
some of its parts.

- `networks`: one run of the finder, the reader and the matcher, and `read_picture` on twelve cards. Medians.
- `server`: a whole pairwatch with no browser, posted 1080p at 10 frames a second. Its share of a core over a still
  table, before and during a game, and its largest resident size over the game.
- `replay`: the whole command, on two turns of the sample game and on the same two turns ten times over.
- `watching`: one scripted game at 720p and 15 frames a second, with playing cards and with a printed set of tiles.
  `cpu_ms_per_frame` is the watcher's and the referee's, without the drawing. A call's delay runs from the first frame
  in which no hand hides either card, to the end of the work on the frame that made the call.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path

import numpy as np
import psutil

from benchmarks.footprint import Footage, idle_share_and_memory
from referee.cards import MATCHES
from tests.vision.table import Table
from tests.vision.tiles.sets import DEAL, GAME, play, printed, rulings
from training.stage import View
from vision import networks, read_picture
from vision.conventions import CROP_PX, MATCHED_PX
from vision.pictures import load_picture
from vision.samples import SAMPLE_GAME
from vision.sources import Frame
from vision.tiles import Tiles

TWO_MISSES_S = 16


def median_ms(work: Callable[[], object]) -> float:
    return round(1000 * statistics.median(timeit.repeat(work, number=1, repeat=21)), 1)


def network_times() -> dict[str, float]:
    def run_ms(name: str, width_px: int, height_px: int) -> float:
        blank = np.zeros((1, height_px, width_px, 3), np.uint8)
        return median_ms(lambda: networks.run(name, blank))

    grid = load_picture(SAMPLE_GAME.with_name("grid.jpg"))
    return {
        "finder_ms": run_ms("finder", 768, 448),
        "reader_ms": run_ms("reader", *CROP_PX),
        "matcher_ms": run_ms("matcher", MATCHED_PX, MATCHED_PX),
        "picture_ms": median_ms(lambda: read_picture(grid)),
    }


def replay(video: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "pairwatch", "replay", str(video), "--players", "Ann,Ben", "--json"]
    started_s, peak = time.monotonic(), 0
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        turns = len(json.load(process.stdout)["turns"])
    return {"turns": turns, "seconds": round(time.monotonic() - started_s, 1), "peak_memory_mb": round(peak / 1e6)}


def replays() -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short.mp4"), Path(folder, "long.mp4")
        subprocess.run(["ffmpeg", "-v", "error", "-t", str(TWO_MISSES_S), "-i", SAMPLE_GAME, short], check=True)
        subprocess.run(["ffmpeg", "-v", "error", "-stream_loop", "9", "-i", short, "-c", "copy", long], check=True)
        return {f"{TWO_MISSES_S} s": replay(short), f"{10 * TWO_MISSES_S} s": replay(long)}


def watching(deal: tuple[str, ...], match: str, **props: object) -> dict[str, float]:
    table = Table(deal, View(), 15, MATCHES[match], **props)
    film, spent_s, delays_s = table.film, [], []
    turned = [[film.cards[place] for place in places.split()] for _, places, _ in GAME]
    uncovered_s: dict[int, float] = {}

    def see(frame: Frame) -> None:
        turn, started_s = len(table.game.turns) if table.game else 0, time.process_time()
        table.see(frame)
        spent_s.append(time.process_time() - started_s)
        cards = turned[turn] if turn < len(GAME) else []
        if all(card.turned == 1 and not any(hand.hides(card) for hand in film.stage.hands) for card in cards):
            uncovered_s.setdefault(turn, frame.time_s)
        if table.game and len(table.game.turns) > turn:
            delays_s.append(frame.time_s - uncovered_s.get(turn, frame.time_s) + spent_s[-1])

    film.show = see
    film.play(film.wait(2))
    play(film, GAME)
    return {
        "turns_right": sum(called == true for called, true in zip(rulings(table), GAME, strict=False)),
        "cpu_ms_per_frame": round(1000 * statistics.mean(spent_s), 2),
        "mean_delay_ms": round(1000 * statistics.mean(delays_s)),
        "longest_delay_ms": round(1000 * max(delays_s)),
    }


PARTS: dict[str, Callable[[], object]] = {
    "networks": network_times,
    "server": lambda: idle_share_and_memory(Footage()),
    "replay": replays,
    "watching": lambda: {
        "cards": watching(("7D KS AH 4C", "5H 7S AS 9C", "4D 9H KD 5C"), "rank"),
        "tiles": watching(DEAL, "picture", cards=Tiles(), tiles=printed()),
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    print(json.dumps({name: PARTS[name]() for name in parser.parse_args().only}, indent=1))


if __name__ == "__main__":
    main()

"""How quick and how light the live dashboard is: `python -m benchmarks.live`, on a machine that is otherwise idle.

The sample game, enlarged to 1080p, is posted at 10 frames a second as a phone would post it, while Chromium shows the
dashboard. It takes about six minutes, and needs the `test` extra and `chromium`. JSON goes to standard output.

- `first_page_s`: from starting the command to having the page's HTML. The median of five starts.
- `idle_core_share`: the server's processor time over a still table, before and during a game, without the browser's.
- `peak_memory_mb`: the server's largest resident size over a whole game.
- `call_delay_ms`: from starting to post the frame that decides a turn, to the browser's first drawing of that call.
"""

import argparse
import itertools
import json
import statistics
import sys
import tempfile
import time
from bisect import bisect_right
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, sync_playwright

from benchmarks.footprint import FPS, SETTLE_S, Footage, idle_share_and_memory
from benchmarks.harness import PLAYERS, Access, Phone, running_pairwatch
from companion.camera.messages import WatcherFactory
from companion.household import Household
from tests.web.browser.visits import find_chromium
from vision.sources import Frame
from vision.watcher import Report, Watcher
from web.dashboard import Dashboard

STARTS = 5

NOTE_WHEN_CALLS_ARE_DRAWN = """() => {
    window.drawn = {};
    const call = document.getElementById("last-call");
    new MutationObserver(() => {
        const turn = call.firstChild?.dataset.turn;
        if (turn) requestAnimationFrame(() => setTimeout(() => (drawn[turn] ??= Date.now() / 1000)));
    }).observe(call, { childList: true });
}"""


def first_page_s() -> float:
    began_s = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, running_pairwatch(Path(folder)) as (_, url):
        Phone(Access(url)).request("/")
        return time.monotonic() - began_s


def call_delays_ms(browser: Browser, footage: Footage) -> list[float]:
    """One game. The server runs in this process, which is the only way to know which frame decided a call."""
    seen_s, decided_s = [], dict[int, float]()

    class NotingWatcher(Watcher):
        def see(self, frame: Frame) -> list[Report]:
            seen_s.append(frame.time_s)
            return super().see(frame)

    def note_new_turn() -> None:
        if turns := (home.table.view()["game"] or {}).get("turns"):
            decided_s.setdefault(len(turns), seen_s[-1])

    with (
        tempfile.TemporaryDirectory() as folder,
        Household(Path(folder), WatcherFactory(NotingWatcher, NotingWatcher.resume), clock=time.time) as home,
        Dashboard(home, Path(folder), port=0) as dashboard,
        browser.new_page() as page,
    ):
        home.table.subscribe(note_new_turn)
        page.goto(dashboard.url)
        page.evaluate(NOTE_WHEN_CALLS_ARE_DRAWN)
        phone = Phone(Access(dashboard.url))
        phone.act("start", players=PLAYERS)
        phone.film(itertools.chain(footage.still(SETTLE_S), footage.game), FPS, stamped=False)
        drawn_s = page.evaluate("drawn")

    # A frame arrives after it has been posted, and before the next one is.
    posted_s = phone.frames_posted_s
    return [
        1000 * (at_s - posted_s[bisect_right(posted_s, decided_s[int(turn)]) - 1]) for turn, at_s in drawn_s.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=3, help="how many games the delay is measured over")
    games = parser.parse_args().games
    chromium = find_chromium() or sys.exit("This needs chromium on the PATH.")

    starts_s = [first_page_s() for _ in range(STARTS)]
    footage = Footage()
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        with browser.new_page() as page:
            footprint = idle_share_and_memory(footage, page.goto)
        delays_ms = [delay for _ in range(games) for delay in call_delays_ms(browser, footage)]

    p50, p95 = np.percentile(delays_ms, [50, 95]).round() if delays_ms else (None, None)
    figures = {
        "first_page_s": round(statistics.median(starts_s), 2),
        **footprint,
        "call_delay_ms": {"calls": len(delays_ms), "p50": p50, "p95": p95},
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()

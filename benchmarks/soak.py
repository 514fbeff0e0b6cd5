"""Games back to back, before eight screens: `python -m benchmarks.soak`. It takes half an hour, or `--minutes`.

A real pairwatch, with a real data folder, referees round after round: the sample film, posted over HTTPS as a phone
posts it, then a tapped game, then a game on the screen, those two as fast as it will take them. One screen of each
habit (healthy, slow, stalled, dropping out) follows over HTTP, and one over HTTPS. JSON goes to standard output.

- `server`: its resident memory, threads, and open files and sockets, once a fifth of the time has warmed it up.
  `first` and `last` are the medians of the first and the last quarter of what remains. Memory takes about five
  minutes to settle, so a short run reports growth.
- `games`: how many were played, and how many have a stored record with exactly the turns that were played. A busy
  machine skips frames and may misjudge the film. That is counted, but is no fault.
- `screens`: how many calls each one heard, and how often it connected. One that is away or far behind skips some.
- `faults`: growth, and every lost call. Each ruling that the table showed must be in the stored record. Each one in
  the journal must have been heard, in order, by the healthy screens, and no other by any screen. Every screen must
  be up to date when it connects, and at the end. If there is a fault, the exit status is 1.
"""

import argparse
import contextlib
import json
import re
import sqlite3
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import psutil

from benchmarks.harness import (
    PATIENCE_S,
    PLAYERS,
    TABLE,
    Access,
    Phone,
    as_jpeg,
    running_pairwatch,
    sample_frames,
)
from benchmarks.screens import DroppingScreen, Screen, SlowScreen, StalledScreen
from companion.storage.database import FILE_NAME
from referee.forms import Json
from vision.samples import SAMPLE_GAME

FPS = 7
SIZE_PX = (1280, 720)
CARDS = 16
GAUGE_EVERY_S = 2.0
WARM_UP_SHARE = 0.2

MOST_GROWTH = {"memory_mb": 10, "threads": 2, "open_files": 4}
"""From `first` to `last`. The allocator's slack is a few megabytes, and a dropping screen may be there or not."""

RULING = re.compile(r"Pair\.|No pair\.")
RESULT = "result"

Turn = tuple[str, bool]
"""Who played it, and whether it was a pair."""


@dataclass(frozen=True)
class Played:
    way: str
    turns: list[Turn]
    shown: Json
    """The game, as the table last showed it."""


class Family:
    """Plays a game in each of three ways, and says which turns were really played."""

    def __init__(self, phone: Phone) -> None:
        self._phone, self._chance = phone, Random(0)
        self._film = [as_jpeg(image) for image in sample_frames(SIZE_PX, FPS)]

    def play_a_round(self) -> Iterator[Played]:
        for way, play in ("camera", self._under_the_camera), ("taps", self._by_taps), ("screen", self._on_the_screen):
            turns = play()
            if not (game := self._game())["result"]:
                self._phone.act("end", game=game["id"])
            yield Played(way, turns, self._game())
            self._phone.act("new-game", game=game["id"])
        for page in "/", "/scorebook/games", "/scorebook/players":
            self._phone.request(page)

    def _under_the_camera(self) -> list[Turn]:
        self._phone.act("start", players=PLAYERS)
        self._phone.film(self._with_a_viewfinder(), FPS)
        script = json.loads(SAMPLE_GAME.with_suffix(".json").read_bytes())
        return [(turn["player"], turn["match"]) for turn in script["turns"]]

    def _with_a_viewfinder(self) -> Iterator[bytes]:
        """The film's frames, and between them a request for the live picture, such as other screens make."""
        for number, jpeg in enumerate(self._film, 1):
            yield jpeg
            if number % FPS == 0:
                self._phone.request(f"{TABLE}/picture")

    def _by_taps(self) -> list[Turn]:
        self._phone.act("start", players=PLAYERS, cards=CARDS, by_taps=True)
        turns = []
        while not (game := self._game())["result"]:
            turns.append((game["to_play"], self._chance.random() < 0.4))
            self._phone.act("tap", game=game["id"], moment=game["moment"], pair=turns[-1][1])
        return turns

    def _on_the_screen(self) -> list[Turn]:
        """Alone, since nobody then has to wait for a miss to go down. She tries one card against each of the others."""
        self._phone.act("start", players=PLAYERS[:1], cards=CARDS, on_screen=True)
        places, turns = [place["name"] for place in self._game()["map"]["places"]], []
        while places:
            first = places.pop()
            for second in places:
                is_pair = self._rank_picked_at(first) == self._rank_picked_at(second)
                turns.append((PLAYERS[0]["name"], is_pair))
                if is_pair:
                    places.remove(second)
                    break
        return turns

    def _rank_picked_at(self, name: str) -> str:
        game = self._game()
        self._phone.act("pick", game=game["id"], moment=game["moment"], picks=[name])
        return str(next(place["face"][0] for place in self._game()["map"]["places"] if place["name"] == name))

    def _game(self) -> Json:
        game: Json = self._phone.view()["game"]
        return game


class Gauges(threading.Thread):
    """Reads what the server is holding, every so often."""

    def __init__(self, server: psutil.Process) -> None:
        super().__init__(daemon=True)
        self._server, self._done = server, threading.Event()
        self._readings: list[dict[str, float]] = []

    def run(self) -> None:
        server = self._server
        while not self._done.wait(GAUGE_EVERY_S):
            held = {"memory_mb": server.memory_info().rss / 1e6, "threads": server.num_threads()}
            self._readings.append({"hour": time.monotonic() / 3600, "open_files": _open_files(server), **held})

    def finish(self) -> dict[str, dict[str, float]]:
        self._done.set()
        self.join()
        warm = self._readings[int(WARM_UP_SHARE * len(self._readings)) :]
        hours = [reading["hour"] for reading in warm]
        return {gauge: _trend(hours, [reading[gauge] for reading in warm]) for gauge in MOST_GROWTH}


def _open_files(process: psutil.Process) -> int:
    """Sockets count too."""
    if sys.platform == "win32":
        return process.num_handles()
    return process.num_fds()


def _trend(hours: list[float], values: list[float]) -> dict[str, float]:
    quarter = len(values) // 4
    figures = {
        "first": statistics.median(values[:quarter]),
        "last": statistics.median(values[-quarter:]),
        "most": max(values),
        "per_hour": statistics.linear_regression(hours, values).slope,
    }
    return {name: round(figure, 1) for name, figure in figures.items()}


def pair_a_device(host: Access, role: str, folder: Path) -> Access:
    with contextlib.closing(Phone(host)) as computer:
        invitation = computer.post("/api/network/invitation", role=role)
    unpaired = Access(invitation["links"][0]["url"], folder / "certificate.pem")
    with contextlib.closing(Phone(unpaired)) as device:
        device.post("/pair", code=invitation["code"])
    return Access(unpaired.url, unpaired.certificate, device.cookie)


def wait_until(is_so: Callable[[], bool]) -> None:
    give_up_s = time.monotonic() + PATIENCE_S
    while not is_so() and time.monotonic() < give_up_s:
        time.sleep(0.1)


def read_journal(folder: Path, games: list[Played]) -> tuple[list[list[Turn]], list[str]]:
    """Each game's turns as its stored record has them, and the calls of all the games as their logs have them."""
    records, calls = [], []
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME)) as journal:
        for game_id in (game.shown["id"] for game in games):
            [[record]] = journal.execute("SELECT record FROM games WHERE id = ?", [game_id])
            records.append([(turn["player"], turn["match"]) for turn in json.loads(record or "{}").get("turns", [])])
            said = journal.execute("SELECT announced FROM entries WHERE game = ? ORDER BY id", [game_id])
            calls += [*(ruling for [words] in said for ruling in RULING.findall(words or "")), RESULT]
    return records, calls


def calls_heard(screen: Screen) -> list[str]:
    """A screen that comes back is told the standing announcement again, and knows it by its id."""
    calls = []
    for announcement in {each["id"]: each for each in screen.heard}.values():
        calls += RULING.findall(announcement["text"]) + [RESULT] * (announcement["kind"] == RESULT)
    return calls


def faults_of_games(games: list[Played], records: list[list[Turn]]) -> Iterator[str]:
    for number, (game, recorded) in enumerate(zip(games, records, strict=True), 1):
        if recorded != [(turn["player"], turn["pair"]) for turn in game.shown["turns"]]:
            yield f"Game {number} ({game.way}) is not stored as the table showed it."
        if recorded != game.turns and game.way != "camera":
            yield f"Game {number} ({game.way}) is not stored as it was played."


def faults_of_screen(screen: Screen, calls: list[str], last_version: int) -> Iterator[str]:
    heard = calls_heard(screen)
    if type(screen) is Screen and heard != calls:
        yield f"{screen.name} heard {len(heard)} calls, which are not the journal's {len(calls)}."
    elif not _come_in_order(heard, among=calls):
        yield f"{screen.name} heard calls that are out of order, or are not in the journal."
    if screen.stale_views:
        yield f"{screen.name} was sent {screen.stale_views} views that were out of date."
    if screen.view.get("version", -1) < last_version:
        yield f"{screen.name} never caught up."


def _come_in_order(some: Iterable[str], among: Iterable[str]) -> bool:
    remaining = iter(among)
    return all(each in remaining for each in some)


def soak(folder: Path, minutes: float) -> Json:
    games: list[Played] = []
    with running_pairwatch(folder) as (server, url):
        ways_in = Access(url), pair_a_device(Access(url), "scoreboard", folder)
        screens = [kind(way) for kind in (Screen, SlowScreen, StalledScreen, DroppingScreen) for way in ways_in]
        phone, gauges = Phone(pair_a_device(Access(url), "remote", folder)), Gauges(server)
        family = Family(phone)
        for thread in (*screens, gauges):
            thread.start()
        wait_until(lambda: all(screen.view for screen in screens))

        began_s = time.monotonic()
        while (elapsed_min := (time.monotonic() - began_s) / 60) < minutes:
            games += family.play_a_round()
            print(f"{len(games)} games, {server.memory_info().rss / 1e6:.0f} MB", file=sys.stderr)
        held = gauges.finish()

        last_version = phone.view()["version"]
        for screen in screens:
            screen.catch_up()
        wait_until(lambda: all(screen.view.get("version", -1) >= last_version for screen in screens))

    records, calls = read_journal(folder, games)
    exact = Counter(game.way for game, recorded in zip(games, records, strict=True) if recorded == game.turns)
    faults = [
        f"{gauge} grew." for gauge, most in MOST_GROWTH.items() if held[gauge]["last"] - held[gauge]["first"] > most
    ]
    faults += faults_of_games(games, records)
    faults += (fault for screen in screens for fault in faults_of_screen(screen, calls, last_version))
    return {
        "minutes": round(elapsed_min, 1),
        "server": held,
        "games": {way: {"played": n, "exact": exact[way]} for way, n in Counter(game.way for game in games).items()},
        "calls": len(calls),
        "screens": {screen.name: {"calls": len(calls_heard(screen)), "visits": screen.visits} for screen in screens},
        "faults": faults,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=30, help="no new round is begun after this")
    minutes = parser.parse_args().minutes
    if minutes <= 0:
        parser.error("--minutes must be above 0")
    with tempfile.TemporaryDirectory() as folder:
        figures = soak(Path(folder), minutes)
    print(json.dumps(figures, indent=2))
    sys.exit(1 if figures["faults"] else 0)


if __name__ == "__main__":
    main()

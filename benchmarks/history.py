"""How pairwatch bears a long history and a busy afternoon: `python -m benchmarks.history`, on an idle machine.

It takes about five minutes. JSON goes to standard output.

- `page_ms`: with 10,000 games stored, from asking for each page to having its HTML: the first time, the median of
  seven, and the same two in processor time, which other work on the machine hardly changes. One season takes in every
  game, another has had a final, each past year has had its own, a round robin of 33 is half played, and two groups
  share players. A hundred simulated games go through the referee, and the rest are copies of them between other
  players on other days. Each first time follows a write, so that no standings are cached.
- `preview_ms`: the same figures for the previews of deleting a game and of renaming a player, each asked for once.
- `backdating_ms`: the same figures for moving one of the latest rated games to the first day and then getting the
  page of players, with every rating worked out again.
- `call_delay_ms`: with one table and with four at once, each posted the sample game at 720p and 10 frames a second:
  from starting to post the frame that decides a turn to the call's being published. `calls` shows any that were lost.
"""

import argparse
import gc
import json
import sqlite3
import tempfile
import time
import uuid
from bisect import bisect_right
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from threading import local

import numpy as np

from benchmarks.harness import Access, Phone, as_jpeg, sample_frames
from companion.camera.messages import WatcherFactory
from companion.household import Household
from companion.journal.journal import Journal
from companion.session import GameSession
from companion.storage.database import FILE_NAME
from companion.table.table import Table
from referee import Taken, TurnedDown, TurnedUp, grid
from referee.deck import cards_to_deal
from referee.forms import Json
from referee.memory.setup import MemorySetup
from referee.moves import Dealt
from referee.setup import Seat
from tournaments import GamePlayed, Score, Scoresheet
from vision.sources import Frame
from vision.watcher import Report, Watcher
from web.dashboard import Dashboard

FAMILY = ("Ann", "Ben", "Cy", "Di", "Eve", "Finn", "Gran", "Hal")
SIMULATED_GAMES = 100
RECALL = 0.6
PICTURE_BYTES = 1000
"""Less than a real one, to spare the disk. No page reads the pictures."""
DAYS = 3650
ASKINGS = 7

FPS = 10
SIZE_PX = (1280, 720)
SETTLE_S = 4


def ask(dashboard: Dashboard, path: str, jpeg: bytes | None = None) -> None:
    with closing(Phone(Access(dashboard.url))) as phone:
        phone.request(path, jpeg, "image/jpeg")


def simulated_game(players: int, chance: Random) -> GameSession:
    """Its players are called Seat1, Seat2 and so on."""
    session = GameSession(MemorySetup(players=tuple(Seat(name=f"Seat{seat + 1}") for seat in range(players))))
    deal = dict(zip(grid(4, 4), chance.sample(cards_to_deal(16), 16), strict=True))
    session.enter(Dealt(tuple(deal)), 0)
    while not session.game.outcome:
        game = session.game
        first, second = chance.sample(game.in_play, 2)
        seen = [place for place in game.in_play if place != first and place in game.known]
        partners = [place for place in seen if game.rules.match.pairs(deal[first], deal[place])]
        places = (first, partners[0] if partners and chance.random() < RECALL else second)
        for place in places:
            step = session.enter(TurnedUp(place, deal[place]), 2 * len(session.steps))
            session.evidence[step.id] = bytes(PICTURE_BYTES)
        for place in places:
            session.enter((Taken if session.game.turns[-1].matched else TurnedDown)(place), 2 * len(session.steps))
    return session


def copying(database: sqlite3.Connection, table: str, changed: dict[str, str]) -> str:
    """The SQL that copies the rows of the game `:original`, with other values in some columns."""
    columns = [column for [column] in database.execute("SELECT name FROM pragma_table_info(?)", [table])]
    values = ", ".join(changed.get(column, column) for column in columns)
    return f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {'id' if table == 'games' else 'game'} = :original"


def fill_history(folder: Path, games: int) -> None:
    chance, originals = Random(1), []
    with closing(Journal(folder)) as journal, journal.database.transaction():
        for _ in range(SIMULATED_GAMES):
            originals.append(simulated_game(chance.choice([1, 2, 2, 2, 3, 4]), chance))
            journal.save(originals[-1])

    def renamed(column: str) -> str:
        for seat in range(1, 5):
            column = f"replace({column}, 'Seat{seat}', :name{seat})"
        return column

    setup, record, announced, name, side = map(renamed, ("setup", "record", "announced", "name", "side"))
    player = {"player": f"lower({name})", "name": name, "side": side}
    changes = {
        "games": {"id": ":id", "started_at": ":at", "updated_at": ":at", "setup": setup, "record": record},
        "entries": {"game": ":id", "announced": announced},
        "evidence": {"game": ":id"},
        "solo_games": {"game": ":id", "player": "lower(:name1)"},
        "results": {"game": ":id", "played_at": ":at", "mu": "NULL", **player},
    }
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute("PRAGMA foreign_keys = ON")
        copies = [copying(database, table, changed) for table, changed in changes.items()]
        for number in range(games):
            names = {f"name{seat}": member for seat, member in enumerate(chance.sample(FAMILY, 4), 1)}
            at, original = time.time() - DAYS * 86_400 * (1 - number / games), originals[number % len(originals)]
            values = {"id": uuid.uuid4().hex, "at": at, "original": original.id, **names}
            for copy in copies:
                database.execute(copy, values)
        database.executemany("DELETE FROM games WHERE id = ?", [(original.id,) for original in originals])


def groups_in(home: Household) -> str:
    """Returns the id of the family, which has nearly every game. Half of it goes to a club once a week."""

    def create(name: str, members: tuple[str, ...]) -> str:
        return home.groups.create({"request_id": name, "name": name, "members": members})

    family, club = create("Family", FAMILY), create("Club", FAMILY[:4])
    for days_ago in range(1, DAYS, 7):
        home.groups.tick(club, {"here": FAMILY[:5], "day": date.today() - timedelta(days_ago)})
    return family


def season_with_a_final(home: Household) -> str:
    """Of all the games up to yesterday. Two visitors who beat the whole family have ended level."""
    yesterday = date.today() - timedelta(1)
    terms = {"name": "final", "first_day": date.today() - timedelta(DAYS + 1), "last_day": yesterday, "games_needed": 1}
    season = home.tournaments.create({"request_id": "final", "format": "season", **terms})
    for visitor in "Ivy", "Jo":
        home.typed_in.add_game({"request_id": visitor, "pairs": {visitor: 5, "Ann": 3}, "played_on": yesterday})
    for action in {"action": "final"}, {"action": "result", "fixture": 1, "pairs": {"Ivy": 5, "Jo": 3}}:
        edition = home.tournaments.store.get(season).edition
        home.tournaments.act(season, action | {"request_id": uuid.uuid4().hex, "edition": edition})
    return season


def pages_of(home: Household) -> dict[str, str]:
    def create(form: str, **terms: object) -> str:
        return home.tournaments.create({"request_id": uuid.uuid4().hex, "name": form, "format": form, **terms})

    season = create("season", first_day=date.today() - timedelta(DAYS + 1), last_day=date.today())
    club = create("round-robin", entrants=[{"name": f"Member {number}"} for number in range(33)])
    competition = home.tournaments.store.get(club)
    for fixture in competition.draw.fixtures[: len(competition.draw.fixtures) // 2]:
        scores = map(Score, fixture.sides, (fixture.id % 9, 8 - fixture.id % 9))
        competition = competition.after(GamePlayed(fixture.id, Scoresheet(str(fixture.id), tuple(scores))))
    home.tournaments.store.put(competition)
    group = groups_in(home)
    its_season = create(
        "season", name="ours", group=group, first_day=date.today() - timedelta(DAYS + 1), last_day=date.today()
    )
    for year in range(date.today().year - DAYS // 365, date.today().year):
        create("season", name=str(year), group=group, first_day=date(year, 1, 1), last_day=date(year, 12, 31))
    with_a_final = season_with_a_final(home)
    game = home.games.latest()["games"][0]
    pages = {
        "games": "/games",
        "older games": f"/games?before={time.time() - DAYS * 80_000}",
        "a player's games": "/games?player=Ann",
        "a game": f"/games/{game['id']}",
        "players": "/players",
        "a player": "/player?name=Ann",
        "tournaments": "/tournaments",
        "new tournament": "/tournaments/new",
        "the season": f"/tournaments/{season}",
        "the round robin": f"/tournaments/{club}",
        "television": f"/tournaments/{club}/tv",
        "tables": "/tables",
        "a group's season": f"/tournaments/{its_season}",
        "a season with a final": f"/tournaments/{with_a_final}",
        "backups": "/backups",
        "groups": "/groups",
        "new group": "/groups/new",
        "changing a group": f"/groups/{group}/edit",
        "a group's month": f"/groups/{group}/month",
        "a group": f"/groups/{group}",
        **{f"a group's {page}": f"/groups/{group}/{page}" for page in ("players", "games", "champions", "afternoon")},
    }
    return {"dashboard": "/", "sheet": f"/print/{club}/sheet"} | {
        name: f"/scorebook{path}" for name, path in pages.items()
    }


def time_ms(work: Callable[[], object], askings: int = ASKINGS) -> dict[str, int]:
    waits_s, costs_s = [], []
    for _ in range(askings):
        began_s, spent_s = time.perf_counter(), time.process_time()
        work()
        waits_s.append(time.perf_counter() - began_s)
        costs_s.append(time.process_time() - spent_s)
    times_s = {"first": waits_s[0], "median": median(waits_s), "processor": median(costs_s)}
    return {figure: round(1000 * seconds) for figure, seconds in (times_s | {"processor first": costs_s[0]}).items()}


def scorebook_times_ms(games: int) -> Json:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill_history(folder, games)
        with Household(folder) as home:
            home.players.every()  # The copies have no ratings yet. A real history gets them a game at a time.
            pages = pages_of(home)
        with Household(folder) as home, Dashboard(home, folder, port=0) as dashboard:
            dashboard.compile_templates()  # As `serve` does.
            gc.freeze()  # As `pairwatch serve` does.
            rated = [game["id"] for game in home.games.latest()["games"] if game["players"][0]["rated"]]

            def backdate() -> None:
                home.typed_in.change_date(rated.pop(), {"played_on": date.today() - timedelta(DAYS)})
                ask(dashboard, pages["players"])

            page_ms = {}
            for page, path in pages.items():
                home.database.write_now([("UPDATE tournaments SET made_at = made_at", ())])  # Nothing is cached now.
                page_ms[page] = time_ms(partial(ask, dashboard, path))
            changes = (
                {"action": "delete-game", "id": rated[0]},
                {"action": "rename-player", "player": "Ann", "name": "Jill"},
            )
            preview_ms = {change["action"]: time_ms(partial(home.previews.of, change), 1) for change in changes}
            return {"page_ms": page_ms, "preview_ms": preview_ms, "backdating_ms": time_ms(backdate)}


def footage() -> list[bytes]:
    jpegs = [as_jpeg(image_bgr) for image_bgr in sample_frames(SIZE_PX, FPS)]
    return jpegs[:1] * SETTLE_S * FPS + jpegs


def call_delays_ms(tables: int, jpegs: list[bytes]) -> Json:
    watching, delays_ms = local(), []

    class NotingWatcher(Watcher):
        def see(self, frame: Frame) -> list[Report]:
            watching.frame_s = frame.time_s
            return super().see(frame)

    def play(table: Table) -> None:
        posted_s, called = list[float](), set[int]()

        def note_call() -> None:
            """On the thread that has just watched the frame. A frame is stamped after its post, and before the next."""
            if (turns := len(table.view()["game"]["turns"])) and turns not in called:
                called.add(turns)
                delays_ms.append(1000 * (time.monotonic() - posted_s[bisect_right(posted_s, watching.frame_s) - 1]))

        table.act({"action": "start", "request_id": "start", "players": [{"name": "Ann"}, {"name": "Ben"}]})
        table.subscribe(note_call)
        began_s = time.monotonic()
        while (due := int((time.monotonic() - began_s) * FPS)) < len(jpegs):
            posted_s.append(time.monotonic())
            ask(dashboard, f"/api/tables/{table.id}/frames?screen=phone", jpegs[due])
            time.sleep(max(0.0, began_s + (due + 1) / FPS - time.monotonic()))

    with (
        tempfile.TemporaryDirectory() as folder,
        Household(Path(folder), WatcherFactory(NotingWatcher, NotingWatcher.resume)) as home,
        Dashboard(home, Path(folder), port=0) as dashboard,
        ThreadPoolExecutor(tables) as phones,
    ):
        games = []
        for table in [home.table, *(home.open_table() for _ in range(tables - 1))]:
            games.append(phones.submit(play, table))
            time.sleep(1.03)  # Real tables do not move in step.
        for game in games:
            game.result()
    p50, p95 = np.percentile(delays_ms, [50, 95]).round() if delays_ms else (None, None)
    return {"calls": len(delays_ms), "p50": p50, "p95": p95}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000, help="how many games are stored")
    parser.add_argument("--only", choices=["pages", "tables"])
    options, figures = parser.parse_args(), dict[str, object]()
    if options.only != "tables":
        figures |= scorebook_times_ms(options.games)
    if options.only != "pages":
        jpegs = footage()
        figures["call_delay_ms"] = {"one table": call_delays_ms(1, jpegs), "four tables": call_delays_ms(4, jpegs)}
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()

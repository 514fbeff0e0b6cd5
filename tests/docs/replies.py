"""The JSON of a real server and of the commands, in a household that tries everything.

Each reply comes with the heading under which the manual describes it.
"""

import io
import json
from contextlib import redirect_stdout

from pairwatch.cli import run
from tests.companion.afternoon import FILMED_GAME, Cup, tap_a_game
from tests.companion.games.race.racers import right
from tests.companion.script import ANN_AND_BEN
from tests.docs.pages import ROOT
from tests.referee.stories import down, unsure, up
from tests.vision.dobble.snapshots import printed, snapshot
from tests.vision.shown_cards import laid_out
from tests.vision.strange_decks import SHORT_RANKS, short_deck
from tests.web.client import TABLE, pair_with
from vision.pictures import encode_jpeg

SEVENS = ROOT / "sample_images/two-sevens.jpg"
BROKEN_DECK = b"sun key cat\nsun owl dog\nsun bee fox\nkey owl bee\nkey dog fox\ncat owl fox\ncat dog bea\n"


def of_a_table(family, host):
    family.script.advice = ["glare"]
    family.deal(teams={"Owls": ["Ann"], "Cats": ["Ben"]}, turn_seconds=60)
    family.show(unsure("A1", ("6H", 0.6), ("9H", 0.4)), up(B1="9S"))
    yield "The view", host.view()
    family.show(down("A1", "B1"), up(A2="3S"), down("A2"), up(B2="3H"))
    yield "The view", host.view()
    missed = {"kind": "missed-turn", "player": "Ben", "pair": True}
    yield "Tables", host.post(f"{TABLE}/preview", family.request("correct", correction=missed)).json
    family.act("end")
    yield "The game record", host.get(f"{TABLE}/record").json
    family.deal([{"name": "Ann", "third_flip": True}])
    family.show(up(A1="7D", B1="9S", C1="7H"))
    family.act("end")
    yield "The game record", host.get(f"{TABLE}/record").json
    for _ in range(2):
        family.deal([{"name": "Ann"}])
        family.show(*FILMED_GAME)
    yield "The view", host.view()
    family.deal(together=True)
    family.show(*FILMED_GAME)
    yield "The view", host.view()
    for setup in {"ladder": True}, {"kind": "connect"}, {"kind": "mahjong", "layout": "hill"}:
        family.act("start", players=[{"name": "Ann"}], on_screen=True, **setup)
        yield "The view", host.view()
        family.act("end")
        yield "The game record", host.get(f"{TABLE}/record").json
    family.act("start", kind="dobble", players=ANN_AND_BEN)
    family.wait(4, filming=False)
    family.act("pick", player="Ann", picks=[right(family.game, "Ann")])
    yield "The view", host.view()
    yield "A race", host.view()
    family.act("new-game")
    with host.stream() as stream:
        yield "The event stream", stream.first()
    yield "Tables", host.get("/api/tables").json
    yield "Tables", host.post("/api/tables", {"request_id": "table"}).json
    yield "Requests and replies", host.get("/api/tables/9").json


def of_the_scorebook(family, host):
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy"])
    cup.type_in(Ann=3, Ben=1)
    path = f"/api/tournaments/{cup.id}"
    yield "Tournaments", host.get(path).json
    yield "Tournaments", host.post(f"{path}/preview", cup.request("finish")).json
    season = {"request_id": "season", "name": "Old", "format": "season"}
    season |= {"first_day": "2020-01-01", "last_day": "2020-01-02"}
    yield "Tournaments", host.post("/api/tournaments", season).json
    yield "Tournaments", host.post("/api/tournaments/names", {"text": "Ann, Ben"}).json
    for game in host.get("/api/games").json["games"]:
        yield "History", host.get(f"/api/games/{game['id']}").json
    host.request("PUT", "/api/rules?name=Ours", {})
    swiss = Cup(family, "swiss", ["Ann", "Ben", "Cy", "Di"])
    swiss.act("arrive", entrant={"name": "Kit"})  # This redraws the first round.
    yield "Tournaments", host.get(f"/api/tournaments/{swiss.id}").json
    corrected = tap_a_game(family, Ann=2, Ben=1)
    host.request("PUT", f"/api/games/{corrected}/result", {"request_id": "result", "pairs": {"Ann": 1, "Ben": 2}})
    yield "History", host.post("/api/import/preview", b"Date,Ann,Flo\n2021-03-04,5,3").json
    yield "History", host.post("/api/import/preview", b"Date,Ann,Flo\n03/04/2021,5,3").json
    yield from (("The game record", game["record"] or {}) for game in host.get("/api/export/games.json").json)
    for heading, paths in {
        "Tournaments": ["tournaments", "tournaments/advice?sides=7"],
        "History": ["games", "players", "player?name=Ann"],
        "Saved rules": ["rules", "deal?cards=4"],
    }.items():
        yield from ((heading, host.get(f"/api/{path}").json) for path in paths)
    for subject in "games", "standings", "players":
        columns = host.get(f"/api/export/{subject}.csv").body.decode("utf-8-sig").splitlines()[0]
        yield "Taking it out", {subject: dict.fromkeys(columns.split(","))}


def of_cards_and_devices(family, host):
    lesson = f"/api/lessons/{host.post('/api/lessons', {'request_id': 'lesson'}).json['id']}"
    yield "Taught decks", host.post(f"{lesson}/photos?request_id=1", encode_jpeg(short_deck(suits="S"), 2000)).json
    host.post(f"{lesson}/actions", {"action": "name-in-order", "request_id": "2", "suits": "S", "ranks": SHORT_RANKS})
    host.post(f"{lesson}/actions", {"action": "save", "request_id": "3", "name": "Ours"})
    family.now_s += 10
    host.post(f"{TABLE}/frames?screen=phone", SEVENS.read_bytes())
    yield "Tables", host.get(f"{TABLE}/deck-check").json
    yield "Dobble", host.post("/api/dobble/check", BROKEN_DECK).json
    round_cards = encode_jpeg(snapshot(printed(cards=3)[:2]).image, 500)
    yield "Dobble", host.post("/api/dobble/shared-symbols", round_cards).json
    pair_with(host, "remote", family.folder / "certificate.pem")
    yield "The home network", host.post("/api/network/invitation", {"role": "camera"}).json
    for heading, things in ("Taught decks", "decks"), ("Picture sets", "sets"), ("The home network", "network"):
        yield heading, host.get(f"/api/{things}").json


def of_the_commands(family, _host):
    deck, spread = family.folder / "deck.txt", family.folder / "spread.jpg"
    spread.write_bytes(encode_jpeg(laid_out(*(" ".join(rank + suit for rank in "9TJQKA") for suit in "SHCD")), 2000))
    deck.write_bytes(BROKEN_DECK)
    for heading, *arguments in ("read", "read", spread), ("JSON", "dobble", "check", deck):
        with redirect_stdout(io.StringIO()) as said:
            run([*map(str, arguments), "--json"])
        yield heading, json.loads(said.getvalue())


TOURS = of_a_table, of_the_scorebook, of_cards_and_devices, of_the_commands

"""Sound requests for every route, made to suit whatever state a household is in."""

from typing import NamedTuple

from referee import Acted, HalfSeen, Played, PutDown, Snatched, Taken, TurnedDown, TurnedUp
from referee.corrections import Revised
from referee.forms import id_from
from referee.moves import Doubted
from tests.companion.script import ANN_AND_BEN, layout_of
from tests.companion.sets.snapshots import saved, scene
from tests.web.client import TABLE
from vision.watcher import Laid, Regained

FACES = ["7D", "7H", "3C", "3D", "TD", "KS", "joker"]
RULES = {"cards": 8, "match": "rank", "ranks": "A237K", "jokers": True, "two_decks": False, "one_flip": False}
MARKING = {"corners": [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]], "columns": 4, "rows": 2}
FOUR = [
    {"name": "Ann", "colour": "red", "little_one": True, "head_start": 1, "hints": "place", "third_flip": True},
    {"name": "Ben"},
    {"name": "Cy"},
    {"name": "Robo", "computer": "easy"},
]
SET_UPS = [
    {"players": FOUR, "starter": "Ben", "teams": {"Owls": ["Ann", "Cy"], "Cats": ["Ben", "Robo"]}, **RULES},
    {"players": ANN_AND_BEN, "turn_seconds": 5, "fouls": {"peek": "lose-turn", "moved-card": "off"}},
    {"players": ANN_AND_BEN, "card_set": "tiles", "deck": None},
    {"players": FOUR[:3], "by_taps": True, "cards": 6},
    {"players": FOUR[:3], "by_taps": True, "cards": 4, "together": True},
    {"players": FOUR[2:], "on_screen": True, "card_set": "shapes", "cards": 6, "columns": 2, "numbered": True},
    {"players": FOUR[:1], "on_screen": True, "ladder": True, "level": 1},
    {"players": ANN_AND_BEN, "kind": "simple-pairs", "fouls": {"unfilled-gap": "lose-turn"}},
    {"players": FOUR[:1], "kind": "block-ten", "on_screen": True},
    {"players": FOUR[:1], "kind": "patient-pairs", "on_screen": True, "turn_seconds": 5},
    {"players": ANN_AND_BEN, "kind": "nestor", "on_screen": True},
    {"players": FOUR[:1], "kind": "mahjong", "layout": "hill"},
    {"players": FOUR[:1], "kind": "connect", "on_screen": True, "cards": 8, "card_set": "numbers"},
    {"players": ANN_AND_BEN, "kind": "dobble", "symbols": 4, "cards": 3},
]
ENTRANTS = [*FOUR[1:], {"name": "Di", "head_start": 1, "little_one": True}, {"name": "Owls", "members": ["Ann", "Ed"]}]
TERMS = [
    {"format": "round-robin", "best_of": 3},
    {"format": "knockout", "third_place": True, "seeded": True},
    {"format": "swiss", "rounds": 2},
    {"format": "tables", "rounds": 2},
    {"format": "season", "entrants": [], "first_day": "2000-01-01", "last_day": "2999-12-31"},
]
FRIENDLY = {
    "pairs": {"Owls": 3, "Cy": 1},
    "teams": {"Owls": ["Ann", "Ben"]},
    "head_starts": {"Cy": 1},
    "played_on": "2021-03-04",
}
SCORE_SHEET = b"Date;Player 1;Score 1;Player 2;Score 2\n03/04/2021;Ann;5;Ben;3\n4 Mar 2021 18:30;Cy;4;Ann;4\n"


class Request(NamedTuple):
    method: str
    path: str
    query: dict | None = None
    body: dict | bytes | None = None


def play_on(family, chance):
    """Let time pass, or have the camera see something."""
    game, state = family.game, family.view["camera"]["state"]
    is_filmed = family.view["phase"] == "playing" and not (game["by_taps"] or game["on_screen"])
    if not is_filmed or chance.random() < 0.1:
        family.wait(2, filming=False)
        return
    source = family.view["camera"]["source"] or "laptop"
    family.script.layout = layout = layout_of(4, 2) if game["kind"] == "memory" else layout_of(3, 3)
    places = [spot.name for spot in layout.spots]
    if state == "searching":
        family.show(
            Regained({place: chance.choice([*FACES, "back", "back", "bare"]) for place in places}), source=source
        )
    elif game["map"] is None:
        family.show(Laid(layout), source=source)
    for place in chance.sample(places, 2):
        face, other = chance.sample(FACES, 2)
        moves = [TurnedUp(place, face), TurnedUp(place, face, False, ((face, 0.6), (other, 0.4))), PutDown(place, face)]
        family.show(chance.choice(moves), chance.choice([[], [TurnedDown(place)], [Taken(place)]]), source=source)
    if chance.random() < 0.3:
        player, two = chance.choice(game["players"])["name"], tuple(chance.sample(places, 2))
        findings = [Played(player), Acted(place, True), Doubted(place), HalfSeen(), Snatched(two)]
        revision = Revised(chance.randint(1, 3), tuple(chance.sample([*moves, *findings], 2)))
        family.show(chance.choice([revision, chance.choice(findings)]), source=source)


def at_a_table(family, chance):
    game = family.game
    if game is None or (game["result"] and chance.random() < 0.5):
        actions = [("start", chance.choice(SET_UPS))] * 4
        actions += [("look-for", {"kind": "memory", "card_set": "tiles", "deck": None})]
    else:
        actions = [(action, {}) for action in ("pause", "resume", "resume", "resume", "skip", "another-go", "hint")]
        actions += [(action, {}) for action in ("look-back", "close-look-back", "use-taps", "restart", "rematch")]
        actions += [("play-as-friendly", {})]
        actions += [("new-game", {}), ("remove-player", {"player": "Ben"}), ("use-camera", {"source": "laptop"})]
        actions += [("return-player", {"player": "Ben"}), ("recount", {"cards": 10})]
        actions += [("tap", {"pair": pair}) for pair in (True, False)] if game["by_taps"] else []
        actions += [*_picks(game, chance), *_mends(game, chance)] * 2
    actions += [("tap-place", {"x": 0.5, "y": 0.5}), ("forget-player", {"player": "Cy"})]
    actions += [chance.choice([("mark-deal", MARKING), ("find-deal", {}), ("record", {"on": chance.random() < 0.7})])]
    action, fields = chance.choice(actions)
    route = "preview" if action == "correct" and chance.random() < 0.2 else "actions"
    return Request("POST", f"{TABLE}/{route}", body=family.request(action, **fields))


def _picks(game, chance):
    if "hands" in game:
        hand = chance.choice(game["hands"])
        return [("pick", {"player": hand["player"], "picks": [symbol["face"]]}) for symbol in hand["card"]]
    places = [place["name"] for place in game["map"]["places"]] if game["on_screen"] else []
    picks = game.get("hint") or chance.sample(places, min(len(places), 1 if game["kind"] == "memory" else 2))
    return [("pick", {"picks": picks})] * 4 if picks else []


def _mends(game, chance):
    if game["on_screen"]:
        return []
    corrections = [{"kind": "missed-turn", "player": "Ann", "pair": True, "before": None}]
    for turn in chance.sample(game["turns"], min(1, len(game["turns"]))):
        corrections += [
            {"kind": "ruling", "turn": turn["id"], "pair": not turn["pair"]},
            {"kind": "player", "turn": turn["id"], "player": "Ben"},
            {"kind": "no-turn", "turn": turn["id"]},
            {"kind": "missed-turn", "player": "Ben", "pair": False, "before": turn["id"]},
            *({"kind": "card", "flip": card["flip"], "face": "7C"} for card in turn["cards"][:1]),
            *({"kind": "no-flip", "flip": card["flip"]} for card in turn["cards"][1:]),
        ]
    corrections += [
        {"kind": kind, "foul": foul["id"]} for foul in game["fouls"][-1:] for kind in ("waive", "second-card")
    ]
    answers = [
        ("answer", {"question": question["id"], "answer": answer["id"]})
        for question in game["questions"][:1]
        for answer in question["answers"]
    ]
    return [("correct", {"correction": correction}) for correction in corrections] + answers


def in_a_tournament(family, chance):
    organiser, new = family.home.tournaments, {"request_id": _id(chance)}
    latest = organiser.store.headlines()[:1]
    if not latest or chance.random() < 0.06:
        terms = {"name": "Cup", "entrants": ENTRANTS, "rules": {"cards": 8}} | chance.choice(TERMS)
        return Request("POST", "/api/tournaments", body=new | terms)
    cup = organiser.view(latest[0]["id"])
    fixtures = [fixture for each in cup["rounds"] for fixture in each["fixtures"]]
    fixture = chance.choice(fixtures or [{"id": None, "sides": ["Ann", "Ben"], "games": []}])
    sides = list(fixture["sides"])
    result = {"action": "result", "fixture": fixture["id"], "pairs": dict(zip(sides, (3, 1, 0, 0), strict=False))}
    amendments = [
        *[result] * 3,
        result | {"played_on": "2021-03-04"},
        *(result | {"game": game["id"]} for game in fixture["games"]),
        {"action": "forfeit", "fixture": fixture["id"], "sides": sides[: chance.randint(0, 2)]},
        {"action": "arrive", "entrant": chance.choice([*ENTRANTS, {"name": "Gran"}])},
        {"action": "withdraw", "side": chance.choice(ENTRANTS)["name"]},
        {"action": "rename", "side": chance.choice(ENTRANTS)["name"], "name": chance.choice(["Gran", "Ann"])},
        *({"action": action} for action in ("finish", "final", "tie-break", "reopen", "reopen")),
    ]
    path = f"/api/tournaments/{cup['id']}"
    if chance.random() < 0.1:
        who = {"fixture": fixture["id"]} if fixtures else {"sides": sides}
        return Request("POST", f"{path}/actions", body=new | who | {"action": "play", "table": "1", "by_taps": True})
    route = chance.choice(("actions", "actions", "preview"))
    return Request("POST", f"{path}/{route}", body=new | {"edition": cup["edition"]} | chance.choice(amendments))


def elsewhere(family, chance):
    """The history, saved rules, sets, decks, printing, tables and pairing."""
    home, new, photo = family.home, {"request_id": _id(chance)}, saved(scene(chance.randrange(999), (48, 36)))

    def any_of(table, column="id"):
        return chance.choice(home.database.select(f"SELECT {column} FROM {table} ORDER BY rowid") or [["none"]])[0]

    game, cup, deck, own = (any_of(table) for table in ("games", "tournaments", "decks", "sets"))
    group, day = f"groups/{any_of('player_groups')}", {"day": "2020-02-29"}
    club = {"name": chance.choice(["Club", "משפחה"]), "members": ["Ann", "Ben", "Zoë"], "shows_ratings": False}
    picture = f"/api/sets/{any_of('set_photos', 'set_id')}/pictures/{any_of('set_photos')}"
    lesson = f"/api/lessons/{id_from('lesson')}"
    player, rules = ({"name": chance.choice(names)} for names in (["Ann", "Ben", "Zoë"], ["Sunday", "家族"]))
    changes = [
        {"action": "correct-game", "id": game, "pairs": {"Ann": 1, "Ben": 1}, "played_on": "2020-02-29"},
        {"action": "delete-tournament", "id": cup},
        {"action": "rename-player", "player": player["name"], "name": "Cy", "merge": True},
    ]
    requests = [
        Request("GET", "/", {"table": "1"}),
        Request("GET", "/dobble", {"table": "1"}),
        Request("POST", "/is-it-a-pair/verdicts", body={"faces": ["7D", "7-coins", None], "face_down": 1}),
        Request("GET", f"{TABLE}/{chance.choice(['evidence/2', 'picture', 'record', 'report'])}"),
        Request("GET", f"{TABLE}/deck-check", {"match": "rank"}),
        Request("PUT", f"{TABLE}/speaker", body={"screen": "laptop", "names_cards": True}),
        Request("POST", "/api/tables/2/frames", {"screen": "laptop"}, photo),
        Request("POST", "/api/tables", body=new),
        Request("DELETE", "/api/tables/3"),
        Request("GET", "/api/deal", {"cards": 8, "match": "rank", "ranks": "A23", "jokers": True, "two_decks": True}),
        Request("PUT", "/api/rules", rules, RULES | {"fouls": {"peek": "off"}, "turn_seconds": 30}),
        Request("DELETE", "/api/rules", rules),
        Request("GET", "/api/tournaments/advice", {"sides": 7, "tables": 1, "minutes": 120, "cards": 16, "best_of": 1}),
        Request("POST", "/api/tournaments/names", body={"text": "1. Owls: Ann, Ben\n2. Cy", "teams": True}),
        Request("GET", f"/api/tournaments/{cup}"),
        Request("GET", f"/print/{cup}/{chance.choice(['sheet', 'certificate'])}"),
        Request("GET", chance.choice(["/api/games", "/scorebook/games"]), {"before": 4e9, "player": "Ann"}),
        Request("GET", f"/api/games/{game}/evidence/2"),
        Request("GET", f"/api/games/{game}/report"),
        Request("GET", f"/api/games/{game}/poster"),
        Request("GET", f"/api/tournaments/{cup}/poster"),
        Request("PUT", f"/api/games/{game}/result", body={"request_id": _id(chance), "pairs": {"Ann": 1, "Ben": 1}}),
        Request("POST", "/api/games", body=new | FRIENDLY),
        Request("PUT", f"/api/games/{game}/date", body={"played_on": "2020-02-29"}),
        Request("POST", "/api/history/preview", body=chance.choice(changes)),
        Request("GET", "/api/result-form", chance.choice([{"tournament": cup}, {"game": game}, {}])),
        Request("POST", chance.choice(["/api/import", "/api/import/preview"]), {"dates": "day-first"}, SCORE_SHEET),
        Request("GET", chance.choice(["/api/player", "/scorebook/player"]), player),
        Request("PUT", "/api/player", player, {"name": chance.choice(["Ann", "Zoë", "Owls"]), "merge": True}),
        Request("GET", f"/api/export/{chance.choice(['games.csv', 'standings.json'])}", {"tournament": cup}),
        Request("POST", "/api/avatars/preview", body={"players": ["Ann", "Zoë"]}),
        Request("PUT", "/api/avatars/animal", player, {"animal": "frog"}),
        Request("PUT", "/api/avatars/photo", player | {"file": "me.jpg"}, photo),
        Request("GET", f"/api/avatars/photos/{home.avatars.of('Ann').photo_id}"),
        Request("POST", "/api/groups", body=new | club),
        Request("PUT", f"/api/{group}", body=club | {"members": ["Ann", "Cy"], "counts_every_day": False}),
        Request("PUT", f"/api/{group}/attendance", body=day | {"here": ["Ann", "Gran"]}),
        Request("GET", f"/api/{group}/attendance", day),
        Request("GET", f"/scorebook/{group}/{chance.choice(['champions', 'month', 'afternoon'])}", day),
        Request("POST", "/api/teams", body={"players": [*ANN_AND_BEN, {"name": "Cy"}], "teams": 2, "balanced": True}),
        Request("POST", "/api/help", body={"players": [*ANN_AND_BEN, {"name": "Cy", "hints": "nudge"}], "cards": 12}),
        Request("POST", "/api/sets", body=new | {"name": chance.choice(["Holiday", "משפחה"])}),
        Request("PUT", chance.choice([f"/api/sets/{own}", picture, f"/api/decks/{deck}"]), body=player),
        Request("POST", f"/api/sets/{own}/pictures", new | {"file": "Gran.jpg"}, photo),
        Request("GET", chance.choice([picture, f"/api/decks/{deck}/cover"])),
        Request("POST", "/api/lessons", body={"request_id": "lesson", "kind": "playing", "deck": deck}),
        Request("POST", f"{lesson}/photos", new | {"file": "deck.jpg", "table": "1", "replaces": "1"}, photo),
        Request("POST", f"{lesson}/actions", body=new | {"action": "name-in-order", "suits": "S", "ranks": "AK"}),
        Request("GET", chance.choice([lesson, f"{lesson}/cards/1-0"])),
        Request("POST", "/api/dobble/shared-symbols", body=photo),
        Request("POST", "/api/dobble/check", {"file": "deck.txt"}, b"sun key owl\nsun car hat\nkey car cup\n"),
        Request("PUT", "/api/network/devices/gone", body={"role": "camera"}),
        Request("POST", "/api/network/invitation", body={"role": "remote", "table": "1"}),
        Request("DELETE", chance.choice(["/api/network", "/api/network/invitation"])),
        Request("GET", chance.choice(["/scorebook/backups", "/api/backups/new"])),
        Request("POST", f"/api/backups/file/{chance.choice(['preview', 'restore'])}", {"file": "ours.zip"}, photo),
        Request("POST", "/api/backups/kept/automatic-2026-01-01/preview"),
        Request("POST", "/pair", body={"code": "123456"}),
    ]
    deletions = [
        Request("DELETE", "/api/player", player),
        Request("DELETE", f"/api/{group}"),
        *(Request("DELETE", f"/api/{path}") for path in (f"games/{game}", f"tournaments/{cup}", f"decks/{deck}")),
        *(Request("DELETE", path) for path in (f"/api/sets/{own}", picture, lesson, "/api/network/devices/gone")),
    ]
    printing = [
        Request("GET", "/api/print/tiles.pdf", {"set": own, "pairs": 2, "size": 30, "round": True, "paper": "a4"}),
        Request("GET", "/api/print/dobble.pdf", {"set": own, "order": 2, "seed": 1, "backs": True}),
        Request("GET", "/api/print/rules.pdf", rules),
    ]
    return chance.choice([*requests, chance.choice(deletions), chance.choice(printing)])


def _id(chance):
    return chance.randbytes(8).hex()

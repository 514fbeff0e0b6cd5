"""Whatever hands, taps and time do to a game of any kind, the table can show it, keep it and tell it afterwards."""

from contextlib import suppress
from random import Random

import pytest

from companion.journal.report import unpack_report
from companion.record import game_record
from referee import PutDown, Taken, TurnedDown, TurnedUp
from referee.errors import PairwatchError
from referee.moves import Reread
from tests.companion.script import ANN_AND_BEN, Family, layout_of
from vision.watcher import Laid, Regained

ROBO = {"name": "Robo", "computer": "medium"}
COSTLY = dict.fromkeys(("peek", "third-card", "false-pair"), "lose-turn")
CARDS, TILES = ["7D", "7H", "7S", "3C", "3D", "TD", "KS", "KH", "joker"], ["tile-1", "tile-2", "tile-3", "tile-4"]

SET_UPS = {
    "strict": {"fouls": COSTLY, "turn_seconds": 5, "match": "rank-colour"},
    "tiles": {"card_set": "tiles", "players": [ROBO, *ANN_AND_BEN], "turn_seconds": 5},
    "simple-pairs": {"kind": "simple-pairs"},
    "block-ten": {"kind": "block-ten", "turn_seconds": 5, "fouls": {"unfilled-gap": "lose-turn"}},
    "screen": {"on_screen": True, "players": [*ANN_AND_BEN, ROBO], "turn_seconds": 5, "card_set": "shapes"},
    "connect": {"kind": "connect", "on_screen": True, "cards": 8, "card_set": "numbers"},
}


def a_move(chance, places, faces):
    place, (face, other) = chance.choice(places), chance.sample(faces, 2)
    reading = (face,) if chance.random() < 0.7 else (face, False, ((face, 0.6), (other, 0.4)))
    kinds = [TurnedUp(place, *reading)] * 4 + [TurnedDown(place), Taken(place)] * 2
    return chance.choice([*kinds, PutDown(place), PutDown(place, *reading), Reread(place, *reading)])


def a_request(chance, game, places):
    turn, foul, question = (chance.choice(game[part] or [None]) for part in ("turns", "fouls", "questions"))
    requests = [("pick", {"picks": chance.sample(places, count)}) for count in (1, 1, 2, 2)]
    requests += [(action, {}) for action in ("hint", "skip", "pause", "resume", "resume", "look-back")]
    if question:
        requests += [("answer", {"question": question["id"], "answer": chance.choice(question["answers"])["id"]})] * 4
    corrections = [{"kind": "missed-turn", "player": "Ann", "pair": chance.random() < 0.5}]
    if turn:
        corrections += [{"kind": "ruling", "turn": turn["id"], "pair": not turn["pair"]}]
        corrections += [{"kind": "no-turn", "turn": turn["id"]}]
        corrections += [{"kind": "card", "flip": card["flip"], "face": "7C"} for card in turn["cards"]]
    if foul:
        corrections += [{"kind": kind, "foul": foul["id"]} for kind in ("waive", "second-card")]
    return chance.choice(requests + [("correct", {"correction": each}) for each in corrections])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", SET_UPS)
def test_any_afternoon(name, seed, tmp_path):
    chance, family, choices = Random(seed), Family(seed=seed), {"players": ANN_AND_BEN} | SET_UPS[name]
    family.script.layout = layout = layout_of(3, 3) if "kind" in choices else layout_of(4, 3)
    at_table, faces = not choices.get("on_screen"), TILES if name == "tiles" else CARDS
    with family.home as home:
        family.act("start", **choices)
        if at_table:
            family.show(Laid(layout))
        places = [place["name"] for place in family.game["map"]["places"]]
        for _ in range(80):
            luck = chance.random()
            if luck < 0.15:
                family.wait(3, filming=at_table)
            elif at_table and family.view["camera"]["state"] == "searching":
                family.show(Regained({place: chance.choice([*faces, "back", "back", "bare"]) for place in places}))
            elif at_table and luck < 0.75:
                family.show(a_move(chance, places, faces))
            else:
                action, fields = a_request(chance, family.game, places)
                with suppress(PairwatchError):
                    family.act(action, **fields)
        with suppress(PairwatchError):
            family.act("end")
        record = family.table.record()
        (tmp_path / "report.zip").write_bytes(home.games.report(family.game["id"]))
        assert game_record(unpack_report(tmp_path / "report.zip")) == record
        assert len(home.games.one(family.game["id"])["turns"]) == len(record["turns"])

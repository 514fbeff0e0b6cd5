"""Makes the folder for this release's schema, by playing an afternoon through the product. See README.md."""

import json
import shutil
import tempfile
from pathlib import Path
from random import Random

import cv2

from companion.decks import Decks
from companion.history.importing.questions import ImportChoices
from companion.sets import Sets
from companion.storage.backup import back_up
from companion.storage.database import FILE_NAME
from companion.storage.migrations import VERSION
from referee import Acted, HalfSeen, Played, PutDown, Snatched
from referee.corrections import Revised
from referee.moves import Doubted, Reread, Slid
from referee.patience import screen as face_up
from referee.patience.state import Reshuffled
from tests.companion.afternoon import FILMED_GAME, Club, Cup, tap_a_game
from tests.companion.games.memory.test_on_screen import clear_the_board, play_a_miss
from tests.companion.games.patience.test_patience import to_a_dead_end
from tests.companion.games.race.racers import right, wrong
from tests.companion.script import Family, layout_of
from tests.referee.stories import down, miss, pair, take, unsure, up
from tests.stored.contents import contents_of
from tests.vision.strange_decks import regional_deck
from vision.pictures import encode_jpeg
from vision.watcher import Lost, Regained
from web.network.pairing import Pairing, Whereabouts
from web.roles import Role

ZOE, LI, BEN, GRAN, OMAR = "Zoë", "李娜", "Ben", "Бабушка", "عمر"
DRAWN = regional_deck(Random(1))
TINY_PX = (14, 20)

PASSING = {"text", "title", "label", "remark", "reason", "sentences", "verdict", "waiting", "running_since"}
"""A later release may say these better, and a clock runs. A stored record keeps even its words."""


class FilmedFamily(Family):
    """Its camera keeps a tiny drawing of each card."""

    def show(self, *parts):
        reports = [report for part in parts for report in (part if isinstance(part, list) else [part])]
        faces = {report.place: report.face for report in reports if getattr(report, "face", None)}
        self.script.picture_of = lambda place: cv2.resize(DRAWN.get(faces[place], DRAWN["AS"]), TINY_PX)
        self.now_s += 0.5
        super().show(reports)

    def correct(self, kind, **fields):
        self.act("correct", correction={"kind": kind, **fields})

    @property
    def last_turn(self):
        return self.game["turns"][-1]


def seats(*names):
    return [{"name": name} for name in names]


def equip(family):
    """Returns the id of a set of photos."""
    decks, sets = Decks(family.home.database), Sets(family.home.database)
    decks.create("oma", "Oma’s Schafkopf", "playing", [(face, encode_jpeg(DRAWN[face], 64)) for face in ("7H", "9S")])
    decks.create("lotto", "動物", "tiles", [("tile-1", encode_jpeg(DRAWN["KD"], 64))])
    photos = sets.create("Vacances d’été", "a set").id
    for name, face in ("Grand-père.jpg", "KS"), ("IMG_2034.jpg", "AH"):
        sets.add_photo(photos, encode_jpeg(cv2.resize(DRAWN[face], (240, 240)), 240), name, f"photo {face}")
    strict = {"match": "rank-colour", "turn_seconds": 20, "jokers": True, "fouls": {"peek": "lose-turn"}}
    family.home.rulebook.save("Règles de Mémé", {"cards": 20, "one_flip": True, "numbered": True} | strict)
    return photos


def play_a_messy_game(family):
    """With every kind of correction."""
    family.script.layout = layout_of(4, 3)
    family.deal([{"name": ZOE, "colour": "teal", "head_start": 1}, {"name": LI}, {"name": BEN, "little_one": True}])
    family.show(unsure("A1", ("7D", 0.6), ("7H", 0.4)), Reread("A1", "7D"), up(B1="9S"), down("A1", "B1"))
    family.show(up(C1="8H", A1="7D"))
    family.correct("card", flip=family.last_turn["cards"][0]["flip"], face="7H")
    family.show(take("C1", "A1"), up(D1="QS", A2="KS"), take("D1", "A2"), PutDown("D1"), PutDown("A2"))
    family.correct("player", turn=family.last_turn["id"], player=ZOE)
    family.show(miss(B2="TC"))
    family.correct("waive", foul=family.game["fouls"][-1]["id"])
    family.show(up(B2="TC", C2="JC"))
    family.correct("ruling", turn=family.last_turn["id"], pair=True)
    family.show(take("B2", "C2"), miss(D2="AH"))
    family.correct("second-card", foul=family.game["fouls"][-1]["id"])
    family.show(miss(A3="8S", B3="9D"))
    family.correct("no-turn", turn=family.last_turn["id"])
    family.correct("missed-turn", player=BEN, pair=False)
    family.show(Lost())
    family.show(Regained({"B1": "bare", "B3": "bare"}))
    family.answer(LI)
    family.act("skip")
    family.act("remove-player", player=BEN)
    family.act("end")
    return family.game["id"]


def play_at_the_table(family):
    family.script.layout = layout_of(4, 2)
    family.deal(seats(ZOE), deck="oma")
    family.show(*FILMED_GAME)
    family.deal(seats(LI, BEN))
    family.show(up(A1="7D", B1="9S"), Revised(1, (Played(BEN), *up(B1="9S"))), Doubted("A1"), down("A1", "B1"))
    family.show(Acted("A1", False), up(C1="7H"), HalfSeen(), down("C1"))
    family.show(Slid("D2"), Played(LI), Snatched(("A1", "C1")), take("A1", "C1"))
    family.act("end")
    family.script.layout = layout_of(2, 2)
    family.deal(seats(LI, GRAN), card_set="tiles", deck="lotto")
    family.show(pair(A1="tile-1", B2="tile-1"), pair(B1="tile-2", A2="tile-2"))
    to_a_dead_end(family)

    teams = {"Löwen": [ZOE, BEN], "Tigers": [LI, GRAN]}
    family.act("start", players=seats(ZOE, LI, BEN, GRAN), teams=teams, cards=4, turn_seconds=5, by_taps=True)
    family.wait(6, filming=False)
    family.tap(True, True)

    tap_a_game(family, **{"Guest": 1, BEN: 2})
    family.home.editor.delete_player("Guest")
    family.act("start", players=seats(BEN, OMAR), by_taps=True)
    family.tap(True, False)
    family.act("recount", cards=20)
    family.act("new-game")


def play_on_the_screen(family, photos):
    family.act("start", players=seats(GRAN), on_screen=True, card_set=photos, cards=4)
    clear_the_board(family)
    family.act("start", players=[*seats(ZOE), {"name": "Robo", "computer": "hard"}], on_screen=True, cards=6)
    play_a_miss(family)
    family.wait(8, filming=False)
    if not family.game["result"]:
        family.act("end")
    family.act("start", players=seats(LI), on_screen=True, card_set="animals", ladder=True, level=2)
    play_a_miss(family)
    family.wait(family.game["ladder"]["seconds"] + 1, filming=False)

    family.chance.seed(1)  # How much of it the computer has used depends on when its thread woke.
    for kind in "block-ten", "patient-pairs", "nestor":
        family.act("start", kind=kind, players=seats(OMAR), on_screen=True)
        take_a_hint(family)
        if not family.game["result"]:
            family.act("end")
    play_connect_until_it_is_reshuffled(family, photos)
    family.act("start", kind="mahjong", players=seats(GRAN), layout="hill")
    while not family.game["result"]:
        take_a_hint(family)

    family.act("start", kind="dobble", players=seats(ZOE, OMAR), symbols=4, cards=1)
    family.wait(4, filming=False)
    family.act("pick", player=ZOE, picks=[wrong(family.game, ZOE)])
    family.wait(4, filming=False)
    family.act("pick", player=OMAR, picks=[right(family.game, OMAR)])
    for kind in "well", "gift", "hot-potato", "catch":
        family.act("start", kind=kind, players=seats(ZOE, OMAR), symbols=4, length="short")
        while not family.game["result"]:
            family.wait(4, filming=False)
            family.act("pick", player=ZOE, picks=[right(family.game, ZOE)])


def take_a_hint(family):
    family.act("hint")
    family.pick(*family.game["hint"])


def play_connect_until_it_is_reshuffled(family, photos):
    """With only two pictures, some deals have a first move that leaves no other."""
    for _ in range(50):
        family.act("start", kind="connect", players=seats(BEN), on_screen=True, card_set=photos, cards=6)
        with family.table.changing() as play:
            log = play.session.log
        if dead_ends := [two for two in log.game.pairs if isinstance(face_up.take(log, *two)[-1], Reshuffled)]:
            break
        family.act("end")
        family.home.editor.delete_game(family.game["id"])
    family.pick(*dead_ends[0])
    take_a_hint(family)
    take_a_hint(family)


def hold_tournaments(family):
    """The knockout's final is left half played, at a second table."""
    league = Cup(
        family, "round-robin", [ZOE, {"name": LI, "head_start": 1, "little_one": True}, BEN], name="Ligue d’été"
    )
    league.act("play", table="1", fixture=league.between(ZOE, BEN)["id"], by_taps=True)
    family.tap(True, True, True, False, True)
    league.type_in(**{ZOE: 3, LI: 1})
    league.act("result", **league.correction(**{ZOE: 1, LI: 3}))
    league.act("forfeit", fixture=league.between(LI, BEN)["id"], sides=[BEN])

    swiss = Cup(family, "swiss", [ZOE, LI, BEN], name="Schweizer", best_of=3, rounds=2)
    swiss.act("arrive", entrant={"name": GRAN})
    first = next(each["sides"] for each in swiss.view["rounds"][0]["fixtures"] if len(each["sides"]) == 2)
    swiss.type_in(**dict(zip(first, (3, 1), strict=True)))
    swiss.act("withdraw", side=first[1])

    tables = Cup(family, "tables", [ZOE, LI, {"name": "Ben & Omar", "members": [BEN, OMAR]}], name="テーブル")
    tables.type_in(**{ZOE: 1, LI: 1, "Ben & Omar": 2})
    tables.act("finish")

    season = Cup(family, "season", name="Always", first_day="2000-01-01", last_day="2999-12-31")
    season.act("result", pairs={GRAN: 2, OMAR: 2})

    level = Cup(family, "round-robin", [ZOE, BEN], name="Level")
    level.act("play", table="1", by_taps=True)
    family.tap(True, True, True, True)
    level.act("result", **level.correction(**{ZOE: 2, BEN: 2}))
    level.act("final")
    level.act("result", fixture=level.view["next"][0], pairs={ZOE: 1, BEN: 3})

    declined = Cup(family, "round-robin", [ZOE, LI], name="No final")
    declined.type_in(**{ZOE: 2, LI: 2})
    declined.act("tie-break")

    spring = Cup(family, "season", name="Spring", first_day="2020-03-01", last_day="2020-05-31")
    spring.act("result", pairs={GRAN: 2, OMAR: 2}, played_on="2020-04-01")
    spring.act("final")
    spring.act("result", fixture=spring.view["next"][0], pairs={GRAN: 3, OMAR: 1}, played_on="2020-06-02")

    cup = Cup(family, "knockout", [ZOE, LI, BEN, GRAN], name="Кубок", third_place=True)
    cup.type_in(**{ZOE: 3, GRAN: 1})
    cup.type_in(**{LI: 3, BEN: 1})
    cup.type_in(**{BEN: 4, GRAN: 0})
    cup.act("result", **cup.correction(**{LI: 1, BEN: 3}))
    family.table = family.home.open_table()
    cup.act("play", table="2", fixture=cup.between(ZOE, BEN)["id"], by_taps=True)
    family.tap(True, False)
    family.act("pause")
    family.table = family.home.table


def form_groups(family):
    """Somebody has left the club, which has had a guest, and has a season and a tournament of its own."""
    Club(family, f"{ZOE} {BEN} {GRAN}", name="Familie")
    club = Club(family, f"{ZOE} {LI} {BEN}", name="火曜日", shows_ratings=False, counts_every_day=False)
    club.tick(f"{ZOE} {LI} {BEN} {OMAR}")
    tap_a_game(family, **{LI: 2, OMAR: 1})
    club.have(f"{ZOE} {BEN}")
    Cup(family, "season", name="Club’s season", group=club.id, first_day="2000-01-01", last_day="2999-12-31")
    teams = [{"name": "Owls", "members": [ZOE, BEN], "little_ones": [BEN]}, OMAR]
    Cup(family, "knockout", teams, name="Club’s cup", group=club.id).type_in(Owls=3, **{OMAR: 1})


def enter_games_afterwards(family):
    friendly = {
        "request_id": "friendly",
        "pairs": {ZOE: 3, GRAN: 5},
        "head_starts": {ZOE: 2},
        "played_on": "2024-02-29",
    }
    family.home.typed_in.add_game(friendly)
    family.home.importer.add(f"Date,{LI},{BEN}\n2024-02-29,5,3\n2024-03-01 18:30,2,6".encode(), ImportChoices())


def play_together_with_avatars(family):
    family.home.avatars.choose_animal(ZOE, "snail")
    family.home.avatars.choose_photo(GRAN, encode_jpeg(cv2.resize(DRAWN["QS"], (48, 48)), 48), "Бабушка.jpg")
    for misses in 1, 0:
        family.act("start", players=seats(ZOE, GRAN, BEN), together=True, cards=4, by_taps=True)
        family.tap(*[False] * misses, True, True)


def play_with_help(family):
    """A hint, and a pair by the third flip."""
    family.script.layout = layout_of(4, 2)
    family.deal([{"name": GRAN}, {"name": BEN, "hints": "direction", "third_flip": True}])
    family.show(miss(A1="7D", B1="9S"), up(C1="7H", D1="KS", A1="7D"), take("C1", "A1"), down("D1"))
    family.act("end")


def leave_a_game_half_played(family):
    """With a question open."""
    family.script.layout = layout_of(4, 2)
    family.deal(seats(GRAN, OMAR), match="rank-colour")
    family.show(miss(A1="7D", B1="9S"), pair(C1="7H", A1="7D"))
    family.show(unsure("D1", ("9C", 0.6), ("8C", 0.4)), up(B1="9S"))


def pair_devices(file):
    """Returns each token with its device's name and role."""
    pairing = Pairing(file)
    pairing.note_whereabouts(Whereabouts(addresses=["192.168.1.20"], port=5253, is_open=False))
    devices = ("Zoë’s phone", Role.REMOTE), ("Television", Role.SCOREBOARD)
    return {pairing.pair(name, role): [name, role] for name, role in devices}


def lasting_part_of(value, part=""):
    if isinstance(value, list):
        return [lasting_part_of(each, part) for each in value]
    if not isinstance(value, dict) or part == "records":
        return value
    passing = PASSING | {"name"} if part == "rounds" else PASSING
    return {key: lasting_part_of(each, key) for key, each in value.items() if key not in passing}


def a_line_each(expected):
    def lines(items):
        return ",\n".join(
            json.dumps({key: item}, ensure_ascii=False, separators=",:")[1:-1] for key, item in items.items()
        )

    return "{" + ",\n".join(f'"{part}": {{\n{lines(items)}\n}}' for part, items in expected.items()) + "}\n"


def make(folder, home):
    family = FilmedFamily(home)
    photos = equip(family)
    messy = play_a_messy_game(family)
    play_at_the_table(family)
    play_on_the_screen(family, photos)
    hold_tournaments(family)
    form_groups(family)
    enter_games_afterwards(family)
    play_together_with_avatars(family)
    play_with_help(family)
    leave_a_game_half_played(family)
    family.reopen()
    expected, report = contents_of(family.home), family.home.games.report(messy)
    family.home.close()

    folder.mkdir()
    shutil.copy(home / FILE_NAME, folder)
    back_up(home, folder / "backup.zip")
    (folder / "report.zip").write_bytes(report)
    record = json.dumps(expected["records"][messy], ensure_ascii=False)
    (folder / "record.json").write_text(f"{record}\n", encoding="utf-8")
    expected["devices"] = pair_devices(folder / "devices.json")
    (folder / "expected.json").write_text(a_line_each(lasting_part_of(expected)), encoding="utf-8")


if __name__ == "__main__":
    folder = Path(__file__).parent / str(VERSION)
    if folder.exists():
        raise SystemExit(f"{folder} stands for data that people have, and is never made again.")
    with tempfile.TemporaryDirectory() as home:
        make(folder, Path(home))

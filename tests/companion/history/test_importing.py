"""Past results, from a family's own sheet or from our export."""

import csv
import io
import json
import shutil
from contextvars import copy_context
from datetime import date, datetime, time, timedelta
from pathlib import Path
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.history.export import FileType, Subject
from companion.history.importing.files import LARGEST_UNPACKED_BYTES, MOST_ROWS
from companion.history.importing.questions import ImportChoices, Unsettled
from companion.household import Household
from i18n import current_language
from i18n.languages import LANGUAGES
from referee.errors import Refused
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.history.test_dates import friendly, ratings
from tests.companion.history.test_spreadsheets import AWKWARD
from tests.i18n import made_up

STORED = sorted((Path(__file__).parents[2] / "stored").glob("[0-9]*"))
GAMES = [("2021-03-14", {"Zoë": 5, "Ben": 3}), ("2021-04-03", {"Ben": 4, "Cy": 4})]
NUMBERED = "Date,Player 1,Score 1,Player 2,Score 2\n2021-03-14,Zoë,5,Ben,3\n2021-04-03,Ben,4,Cy,4\n"


@pytest.fixture
def home(family):
    return family.home


def bring_in(home, sheet, **choices):
    return home.importer.add(sheet.encode() if isinstance(sheet, str) else sheet, ImportChoices(**choices))


def results(home):
    return [
        (game["played_on"], {seat["name"]: seat["score"] for seat in game["players"]}) for game in home.games.every()
    ]


def exported(home, file_type=FileType.CSV, subject=Subject.GAMES, **which):
    return home.exporter.export(subject, file_type, **which)


def rows_of(data, *columns):
    return [[row[column] for column in columns] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


AS_PEOPLE_SAVE_IT = {
    "numbered": NUMBERED,
    "by name": "Date,Zoë,Ben,Cy,Total\n2021-03-14,5,3,-,8\n2021-04-03,,4,4,8\nTotal,5,7,4,16",
    "a row each": "Date,Game,Name,Pairs,Points\n2021-03-14,1,Zoë,5,1\n,,Ben,3,0\n2021-04-03,1,Ben,4,½\n,1,Cy,4,½",
    "one score": "#,Date,Player A,Player B,Score,Winner\n1,2021-03-14,Zoë,Ben,5-3,Zoë\n2,2021-04-03,Ben,Cy,4 : 4,",
    "unnumbered": "DATE ,name,score,name,score,name,score\n14 Mar 2021,Zoë,5,Ben,3,,\n3rd April 21,Ben,4.0,,,Cy,4",
    "in any order": "Score 2,Player1,Date,P1 score,Player 2\n3,Zoë,44269,5,Ben\n4,Ben,44289,4,Cy",
    "winner and loser": "Day,Winner,Loser,Winner's score,Loser's score\n3/14/2021,Zoë,Ben,5,3\n4/3/2021,Ben,Cy,4,4",
    "some of our columns": "game,played,player,score,pairs\n1,2021-03-14,Zoë,5,5\n1,2021-03-14,Ben,3,3\n"
    "2,2021-04-03,Ben,4,4\n2,2021-04-03,Cy,4,4",
    "dated above": f"Date,2021-05-01,Printed by Gran\n{NUMBERED}",
    "German Excel": "Cup, 2021\r\nDatum;Zoë;Ben;Cy\r\n14. März 21;5;3;\r\n;;\r\n03.04.21;;4,0;4".encode("cp1252"),
    "Unicode text": NUMBERED.replace(",", "\t").encode("utf-16"),
    "a workbook": workbook(
        Notes=[["Bring biscuits"]],
        March=[["Our scores"], [], ["Date", "Zoë", "Ben"], [date(2021, 3, 14), 5, 3.0]],
        April=[[None, "Date", "Ben", "Cy"], [None, datetime(2021, 4, 3), "4", 4]],
    ),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_sheet_reads_like_the_clean_one(home, form):
    bring_in(home, AS_PEOPLE_SAVE_IT[form])
    assert results(home) == GAMES
    assert bring_in(home, NUMBERED)["new"] == 0


def test_a_preview_says_what_would_be_added_and_changes_nothing(home):
    friendly(home, "2021-03-14", ben=3, Zoë=5)
    found = home.importer.preview(NUMBERED.encode(), ImportChoices())
    assert (found["new"], found["known"], found["days"], found["new_players"]) == (1, 1, ["2021-04-03"] * 2, ["Cy"])
    assert len(results(home)) == 1
    assert bring_in(home, NUMBERED) == found


def test_times_of_day_put_games_in_order(home):
    bring_in(
        home,
        workbook(
            Games=[
                ["Date", "Time", "Ann", "Ben"],
                [date(2021, 3, 14), "7:05 pm", 1, 7],
                [date(2021, 3, 14), time(18), 5, 3],
            ]
        ),
    )
    assert [game["played"] for game in home.games.every()] == ["2021-03-14 18:00:00", "2021-03-14 19:05:00"]


def test_a_short_year_that_may_come_first_is_asked_about(home):
    year = date.today().year - 1
    sheet = f"Date,Ann,Ben\n{year % 100}-03-04,5,3\n{year % 100}-04-01,1,7\n"
    with pytest.raises(Unsettled, match="Row 2: What comes first in") as asked:
        bring_in(home, sheet)
    assert [answer["day"] for answer in asked.value.answers] == [f"2004-03-{year % 100}", f"{year}-03-04"]
    assert bring_in(home, sheet, dates="year-first")["days"] == [f"{year}-03-04", f"{year}-04-01"]
    assert bring_in(home, f"Date,Ann,Ben\n14-03-{year % 100},4,4")["days"] == [f"{year}-03-14"] * 2


@pytest.mark.parametrize(("code", "encoding", "name"), [("pl", "cp1250", "Michał"), ("fr", "cp1252", "Hélène")])
def test_windows_text_is_read_as_the_readers_language_saves_it_and_the_preview_warns(home, code, encoding, name):
    reader = copy_context()
    reader.run(current_language.set, LANGUAGES[code])
    for saved_as in encoding, "utf-8":
        sheet = f"Data;{name};Ben\n14.03.2021;5;3".encode(saved_as)
        found = reader.run(home.importer.preview, sheet, ImportChoices())
        assert (found["new_players"], found["letters_guessed"]) == ([name, "Ben"], saved_as == encoding)


def test_a_preview_tells_of_a_new_champion_in_a_season_that_has_ended(family, home):
    Cup(family, "season", name="Still open", first_day="2021-01-01", last_day="2099-01-01")
    spring = Cup(family, "season", name="Spring", first_day="2021-03-01", last_day="2021-03-31")
    friendly(home, "2021-03-02", Ann=5, Ben=3)
    sheet = b"Date,Ann,Ben\n2021-03-14,3,5\n2021-03-15,2,6"
    [changed] = home.importer.preview(sheet, ImportChoices())["tournaments"]
    assert (changed["name"], changed["consequences"][0], spring.view["winners"]) == (
        "Spring",
        "The winner is Ben.",
        ["Ann"],
    )
    bring_in(home, sheet)
    assert spring.view["winners"] == ["Ben"]


def test_a_date_that_could_be_two_is_asked_about_unless_another_settles_it(home):
    sheet = "Date,Ann,Ben\n04/04/2021,1,7\n03/04/2021,5,3\n"
    with pytest.raises(Unsettled, match="Row 3: Does the day or the month come first in “03/04/2021”") as asked:
        bring_in(home, sheet)
    assert [answer["day"] for answer in asked.value.answers] == ["2021-04-03", "2021-03-04"]
    assert bring_in(home, sheet, dates="month-first")["days"] == ["2021-03-04", "2021-04-04"]
    assert bring_in(home, f"{sheet}25/04/2021,4,4")["days"] == ["2021-04-03", "2021-04-25"]


@pytest.mark.parametrize(("heading", "cell"), [("Weather", "wet"), ("Game", "Chess"), ("Plyer 3", "Di")])
def test_an_unknown_column_is_asked_about(home, heading, cell):
    sheet = f"Date,Player 1,Score 1,Player 2,Score 2,{heading}\n2021-03-14,Zoë,5,Ben,3,{cell}"
    with pytest.raises(Unsettled, match=f"does not know the column “{heading}”"):
        bring_in(home, sheet)
    bring_in(home, sheet, ignore_unknown_columns=True)
    assert results(home) == GAMES[:1]


def test_a_column_of_other_numbers_is_not_taken_for_a_player(home):
    with pytest.raises(Unsettled, match="does not know the columns “Round no” and “Cards”"):
        bring_in(home, "Date,Round no,Ann,Ben,Cards\n2021-03-14,1,5,3,16")


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        (f"{date.today() + timedelta(1)},Ann,5,Ben,3", "is in the future"),
        ("2021-02-30,Ann,5,Ben,3", "“2021-02-30” is not a date"),
        (",Ann,5,Ben,3", "The date is missing"),
        ("2021-05-01,Ann,-1,Ben,3", "Ann cannot have found “-1” pairs"),
        ("2021-05-01,Ann,2.5,Ben,3", "Ann cannot have found “2.5” pairs"),
        ("2021-05-01,Ann,NaN,Ben,3", "Ann cannot have found “NaN” pairs"),
        ("2021-05-01,Ann,50,Ben,3", "That is too many pairs: 53"),
        ("2021-05-01,Ann,5,Ben,", "Ben has no score"),
        ("2021-05-01,Ann,5,,3", "Give each player a name"),
        ("2021-05-01,Ann,5,,", "two or more players"),
        ("2021-05-01,Ann,5,ANN,3", "Two players are called Ann"),
        ('2021-05-01,"Ann,5,Ben,3', "quotation mark"),
    ],
)
def test_a_row_that_cannot_be_is_named_and_nothing_changes(home, row, complaint):
    with pytest.raises(Refused, match=f"^Row 5: .*{complaint}"):
        bring_in(home, f"{NUMBERED}\n{row}")
    assert results(home) == []


def zipped(**members):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("sheet", "complaint"),
    [
        (lambda: "", "no games in it"),
        (lambda: "Date,Ann,Ben\n", "no games in it"),
        (lambda: "Ann,Ben,Cy\n1,2,3", "They need “Date”"),
        (lambda: "Date,Player,Score\n2021-03-14,Ann,5", "Add a column headed “Game”"),
        (lambda: "Date,Ann,Ben\n25/03/2021,5,3\n03/26/2021,5,3", "Row 3: .* another order than “25/03/2021” in row 2"),
        (lambda: "Date,Ann,Ben\n" + "2021-03-14,x,3\n2021-03-14,5,3\n" * 5, "Row 6: .* 2 more games have a mistake"),
        (lambda: "Date,Ann,Ben\n" + "1\n" * (MOST_ROWS + 1), "over 50000 rows"),
        (lambda: AS_PEOPLE_SAVE_IT["a workbook"][:-100], "cannot be read"),
        (lambda: zipped(mimetype="application/vnd.oasis.opendocument.spreadsheet"), "Save it as an Excel workbook"),
        (lambda: zipped(sheet=bytes(LARGEST_UNPACKED_BYTES + 1)), "over 60 MB"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "cannot be read"),
    ],
)
def test_a_file_that_cannot_be_used_gets_its_reason(home, sheet, complaint):
    with pytest.raises(Refused, match=complaint):
        bring_in(home, sheet())


def test_two_like_games_on_one_day_are_both_kept_and_importing_twice_adds_nothing(home):
    twice = "Date,Ann,Ben\n" + "2021-03-14,5,3\n" * 2
    friendly(home, "2021-03-14", Ann=5, Ben=3)
    assert [bring_in(home, sheet)["new"] for sheet in (twice, twice, twice + "2021-03-14,5,3")] == [1, 0, 1]
    assert len(results(home)) == 3


def test_a_game_that_has_been_mended_since_is_not_brought_in_again(home):
    bring_in(home, NUMBERED)
    first, _ = (game["id"] for game in home.games.every())
    home.editor.correct_game(first, {"request_id": "a", "pairs": {"Zoë": 1, "Ben": 7}, "played_on": "2021-01-01"})
    home.editor.rename_player("Cy", "Cyril")
    assert bring_in(home, NUMBERED)["new"] == 0


def check_round_trip(home, file_type):
    file = exported(home, file_type)
    with Household(None) as elsewhere:
        bring_in(elsewhere, file)
        assert exported(elsewhere).decode().splitlines() == exported(home).decode().splitlines()
        assert ratings(home).items() <= {name: pytest.approx(mu) for name, mu in ratings(elsewhere).items()}.items()
        assert bring_in(elsewhere, file)["new"] == bring_in(home, file)["new"] == 0


NAMES = st.sampled_from([*AWKWARD, "'=1+1", "Total", 'Ben "Ace", Jr', "-", "Ann"])
TYPED = st.fixed_dictionaries(
    {
        "played_on": st.sampled_from([None, "2021-03-28", "2021-04-03", date.today()]),
        "pairs": st.dictionaries(NAMES, st.integers(0, 13), min_size=2, max_size=4),
    }
)


@settings(max_examples=30)
@given(games=st.lists(TYPED, min_size=1, max_size=4), head_start=st.integers(0, 2), file_type=st.sampled_from(FileType))
def test_export_import_and_export_again_gives_the_same_games(games, head_start, file_type):
    with Household(None) as home:
        for game in [*games, games[0]]:
            home.typed_in.add_game(game | {"request_id": uuid4().hex, "head_starts": {min(game["pairs"]): head_start}})
        check_round_trip(home, file_type)


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: f"version {folder.name}")
@pytest.mark.parametrize("file_type", FileType)
def test_every_kind_of_game_comes_back_unchanged(folder, file_type, tmp_path):
    with Household(shutil.copytree(folder, tmp_path / "stored")) as home:
        check_round_trip(home, file_type)


def workbook_in(language, home, subject=Subject.GAMES):
    def export():
        current_language.set(language)
        return exported(home, FileType.XLSX, subject)

    return copy_context().run(export)


@pytest.mark.parametrize("code", [*LANGUAGES, "made up"])
def test_a_workbook_comes_back_whichever_language_it_was_saved_in(home, code, tmp_path, monkeypatch):
    if code not in LANGUAGES:
        monkeypatch.setitem(LANGUAGES, made_up.CODE, made_up.made_up_language(tmp_path))
    language = LANGUAGES.get(code) or LANGUAGES[made_up.CODE]
    game = {"pairs": {"Owls": 5, "Cy": 3}, "teams": {"Owls": ["Ann", "Ben"]}, "head_starts": {"Cy": 1}}
    home.typed_in.add_game(game | {"request_id": "a"})
    for subject in Subject:
        [headings, *_] = openpyxl.load_workbook(io.BytesIO(workbook_in(language, home, subject))).active.values
        names = exported(home, subject=subject).decode("utf-8-sig").splitlines()[0].split(",")
        assert set(headings) & set(names) == set(names if code == "en" else ())
    with Household(None) as elsewhere:
        bring_in(elsewhere, workbook_in(language, home))
        assert exported(elsewhere) == exported(home)


def test_a_deleted_player_gets_no_page_from_our_export_and_hides_nobody(home):
    friendly(home, "2021-03-14", Ann=5, Ben=3)
    home.editor.delete_player("Ann")
    with Household(None) as elsewhere:
        assert bring_in(elsewhere, exported(home))["new_players"] == ["Ben"]
        assert exported(elsewhere, subject=Subject.PLAYERS) == exported(home, subject=Subject.PLAYERS)
    with Household(None) as elsewhere:
        friendly(elsewhere, "2021-03-01", Cy=5, Di=3)
        bring_in(elsewhere, exported(home).replace(b"Former player 1", b"Cy"))
        assert set(ratings(elsewhere)) == {"Ben", "Cy", "Di"}


def test_our_export_without_its_scores_is_read_by_its_pairs(home):
    sheet = "game,played,kind,player,pairs\n1,2021-03-14,memory,Zoë,5\n1,2021-03-14,memory,Ben,3"
    bring_in(home, sheet, ignore_unknown_columns=True)
    assert results(home) == GAMES[:1]


def test_our_export_comes_back_as_other_programs_save_it(home):
    friendly(home, "2021-03-14", Zoë=5, Ben=3)
    indented = json.dumps(json.loads(exported(home, FileType.JSON)), indent=2)
    for file in indented, exported(home).replace(b",1\r", b",1.0\r").replace(b"memory", b"Memory"):
        with Household(None) as elsewhere:
            bring_in(elsewhere, file)
            assert exported(elsewhere) == exported(home)


@pytest.mark.parametrize(
    ("kept", "complaint"), [((1,), "two or more players"), ((1, 3), "one of this game’s players is missing")]
)
def test_a_game_of_our_export_that_has_lost_a_row_is_named(home, kept, complaint):
    friendly(home, "2021-03-14", Ann=5, Ben=3, Cy=0)
    lines = exported(home).splitlines()
    with pytest.raises(Refused, match=f"Row 2: .*{complaint}"):
        bring_in(home, b"\n".join(lines[number] for number in (0, *kept)))


def test_a_score_in_our_export_that_does_not_add_up_is_named(home):
    friendly(home, "2021-03-14", Ann=5, Ben=3)
    with pytest.raises(Refused, match="Row 2: The score of Ann must be the pairs and the head start"):
        bring_in(home, exported(home).replace(b",5,5,", b",6,5,"))


def test_an_export_tells_a_shared_win_from_a_win_as_the_page_of_players_does(family, home):
    tap_a_game(family, Ann=2, Ben=2)
    tap_a_game(family, Cy=3, Ben=1)
    games = rows_of(exported(home), "player", "won", "shared_win")
    assert games == [["Ann", "0", "1"], ["Ben", "0", "1"], ["Cy", "1", "0"], ["Ben", "0", "0"]]
    players = rows_of(exported(home, subject=Subject.PLAYERS), "name", "games", "wins")
    assert players == [["Cy", "1", "1"], ["Ann", "1", "0"], ["Ben", "2", "0"]]
    assert rows_of(exported(home, player="cy"), "player") == [["Cy"], ["Ben"]]


def test_an_export_marks_a_game_that_no_longer_counts(family, home):
    cup = Cup(family, "knockout", ["Ann", "Ben", "Cy"])
    cup.type_in(Ben=3, Cy=1)
    cup.type_in(Ann=3, Ben=1)
    cup.act("result", **cup.correction(Ben=1, Cy=3))
    marks = dict(rows_of(exported(home, tournament=cup.id), "player", "counts"))
    assert marks == {"Cy": "1", "Ann": "0", "Ben": "0"}

import pytest

from companion.tournaments.name_list import read_names
from referee.errors import Refused


def names_in(text):
    return [entrant["name"] for entrant in read_names(text).entrants]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nZoë\nCy",
        "\ufeffAnn Lee\r\n\r\n  Zoe\u0308 \rCy\r\n",
        "Ann Lee, Zoë, and Cy",
        "Ann\u00a0Lee;Zoë;Cy;;",
        "Ann Lee\tZoë\tCy",
        "Ann Lee   Zoë   Cy",
        "1. Ann Lee\n2) Zoë\n(3) Cy",
        "1.Ann Lee 2.Zoë 3.Cy",
        "1 Ann Lee\n2 - Zoë\n#3 Cy",
        "- Ann Lee\n* Zoë\n• Cy",
        "No.\tName\n1\tAnn Lee\n2\tZoë\n3\tCy",
        "Sign-up sheet;;\nAge;Name;Notes\n7;Ann Lee;bed at 8\n41;Zoë;\n80;Cy;tea",
        "Sign-up sheet\n2024-11-18\n\nName\nAnn Lee\nZoë\nCy",
        "Ann Lee\nZoë\nPlayers\nCy",
        'Name,Age\n"Ann\nLee",7\nZoë,41\nCy,80\nTotal,128',
        "```\n1. **Ann Lee**\n2. *Zoë*\n3. Cy\n```",
        "Players: Ann Lee / Zoë & Cy",
        '"Ann Lee","Zoë","Cy"',
        "| Name |\n| --- |\n| Ann Lee |\n| Zoë |\n| Cy |",
    ],
)
def test_a_list_is_read_however_it_is_separated_spaced_or_numbered(text):
    assert names_in(text) == ["Ann Lee", "Zoë", "Cy"]


def test_a_table_with_no_names_under_its_heading_gives_nobody():
    assert names_in("Name,Notes\n,bed at 8\n,tea") == []


def test_spaces_separate_when_nothing_else_does():
    assert names_in("Ann Ben Cy") == ["Ann", "Ben", "Cy"]


def test_odd_names_are_left_alone():
    names = ["=1+1", "<b>Bo</b>", "Mary-Jane", "O'Neil", "007", "Ben 10", "Sandy", "Andy", "李明"]
    assert names_in("\n".join(names)) == names


def test_a_duplicate_is_pointed_out_and_so_is_what_was_not_taken_for_a_name():
    found = read_names("Name\nAnn\nBen\nann")
    assert (len(found.entrants), found.duplicates, found.ignored) == (2, ["ann"], ["Name"])


def test_a_team_is_a_line():
    assert read_names("1. Owls: Ann, Ben\n2. Cy & Di\nGran", teams=True).entrants == [
        {"name": "Owls", "members": ["Ann", "Ben"]},
        {"name": "Cy & Di", "members": ["Cy", "Di"]},
        {"name": "Gran"},
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Lena (6)\nMax (11)\nOma",
        "Lena (6), Max (11), Oma (72)",
        "Lena (6) Max (11) Oma (72)",
        "1. Lena (6 Jahre)\n2. Max [11]\n3. Oma (age 72)",
        "Name,Town\nLena (6),Ulm\nMax (11),Ulm\nOma,Kiel",
        "Vorname;Alter\nLena;6\nMax;11\nOma;72",
        "Nom;Prénom;Ville\nVoss;Lena;Ulm\nVoss;Max;Ulm\nKoch;Oma;Kiel",
        "Anmeldung;;\nNr.;Kind;Alter\n1;Lena;6\n2;Max;11\n3;Oma;",
        "Eesnimi\tVanus\nLena\t6\nMax\t11\nOma\t72",
        "Lena;6\nMax;11\nOma;72",
        "Lena, 6\nMax, 11\nOma, 72",
        "Lena, 6\nMax, 11\nOma",
        "Spieler\nLena\nMax\nOma",
        "Lena · Max · Oma",
        "· Lena\n· Max\n· Oma",
    ],
)
def test_ages_and_headings_in_any_language_are_no_part_of_a_name(text):
    assert names_in(text) == ["Lena", "Max", "Oma"]


@pytest.mark.parametrize(
    "text",
    [
        '"Voss, Lena"\n"Koch, Max"\nOma',
        '"Voss, Lena", "Koch, Max", Oma',
        '"Voss, Lena" (6)\n"Koch, Max" (11)\nOma',
        '"Voss, Lena";"Koch, Max";Oma',
        "1. “Voss, Lena”\n2. “Koch, Max”\n3. Oma",
        '- "Voss, Lena"\n- "Koch, Max"\n- Oma',
        'Name,Age\n"Voss, Lena",6\n"Koch, Max",11\nOma,72',
        '"Voss, Lena",6\n"Koch, Max",11\nOma,72',
    ],
)
def test_a_quoted_name_keeps_its_comma(text):
    assert names_in(text) == ["Voss, Lena", "Koch, Max", "Oma"]


def test_a_raised_dot_in_a_numbered_list_belongs_to_its_name():
    assert names_in("1. Gal·la\n2. 约翰·史密斯\n3. Ann · Marie") == ["Gal·la", "约翰·史密斯", "Ann · Marie"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Lena (6)\nLena (41)\nMax (9)", ["Lena (6)", "Lena (41)", "Max"]),
        ("Vorname;Nachname\nLena;Voss\nLena;Koch\nMax;Koch", ["Lena Voss", "Lena Koch", "Max"]),
    ],
)
def test_namesakes_keep_what_tells_them_apart(text, names):
    assert names_in(text) == names


@pytest.mark.parametrize(
    "text",
    ["Kind;Ort\nLena;Ulm\nMax;Kiel", "Kind;Ort;Alter\nLena;Ulm;6\nMax;Kiel;9", "Voss, Lena\nKoch, Max\nKoch, Oma"],
)
def test_a_table_in_which_any_column_might_be_the_names_is_refused_with_the_cause(text):
    with pytest.raises(Refused, match="no column is headed “Name”"):
        read_names(text)

"""Which games are a group's, and what becomes of them when its people change."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from companion.groups.names import names_in_groups
from companion.groups.store import MOST_IN_A_GROUP
from companion.storage.database import FILE_NAME
from referee.errors import Missing, Refused
from tests.companion.afternoon import Club, Cup, tap_a_game
from tests.companion.circumstances import time_zone
from tests.companion.groups.days import SUNDAY, TUESDAY, played

ALWAYS = {"first_day": "2000-01-01", "last_day": "2999-12-31"}


def test_a_new_group_has_the_games_that_its_players_have_had_among_themselves(family):
    ours = {played(family, TUESDAY, ann=2, BEN=1), tap_a_game(family, Ann=2)}
    played(family, TUESDAY, Ann=2, Cy=1)
    family.act("start", players=[{"name": "Ann"}, {"name": "Ben"}], by_taps=True)
    assert Club(family, "Ann Ben").games == ours


def test_somebody_in_two_groups_has_each_game_in_the_right_one(family):
    home, club = Club(family, "Ann Gran", name="Family"), Club(family, "Ann Cy")
    at_home, at_the_club = tap_a_game(family, Ann=2, Gran=1), tap_a_game(family, Cy=2, Ann=1)
    assert (home.games, club.games) == ({at_home}, {at_the_club})
    assert (home.players["Ann"]["wins"], club.players["Ann"]["wins"]) == (1, 0)


def test_a_game_that_fits_two_groups_goes_to_the_one_that_met_that_day(family):
    home, club = Club(family, "Ann Ben Gran", name="Family"), Club(family, "Ann Ben Cy")
    club.tick("Ann Ben", TUESDAY)
    at_the_club, with_gran = played(family, TUESDAY, Ann=2, Ben=1), played(family, TUESDAY, Ann=2, Gran=1)
    on_sunday = played(family, SUNDAY, Ann=2, Ben=1)
    assert (home.games, club.games) == ({with_gran, on_sunday}, {at_the_club, on_sunday})


def test_a_club_can_count_only_the_days_on_which_it_meets(family):
    club = Club(family, "Ann Ben", counts_every_day=False)
    at_the_club, _ = played(family, TUESDAY, Ann=2, Ben=1), played(family, SUNDAY, Ann=2, Ben=1)
    club.tick("Ann Ben", TUESDAY)
    assert club.games == {at_the_club}


def test_a_guests_games_count_on_that_day_alone_even_once_the_guest_has_gone_home(family):
    club = Club(family, "Ann Ben")
    club.tick("Ann Zoë Slip", TUESDAY)
    with_the_guest, _ = played(family, TUESDAY, ZOË=2, Ann=1), played(family, SUNDAY, Zoë=2, Ann=1)
    club.tick("ann", TUESDAY)
    assert club.games == {with_the_guest}
    assert family.home.groups.attendance(club.id, TUESDAY) == {"Ann": True, "Zoë": False}
    assert set(club.players) == {"Ann", "Ben"}


def test_a_guest_who_is_unticked_in_mid_game_is_not_lost(family):
    club = Club(family, "Ann")
    club.tick("Ann Zoë")
    family.act("start", players=[{"name": "Ann"}, {"name": "Zoë"}], cards=4, by_taps=True)
    club.tick("Ann")
    family.tap(True, True)
    assert club.games == {family.game["id"]}


def test_a_change_of_time_zone_moves_no_game_out_of_its_afternoon(family):
    with time_zone(14):
        club, day = Club(family, "Ann"), date.today()
        club.tick("Ann Zoë")
        tap_a_game(family, Ann=2, Zoë=1)
    with time_zone(-12):
        assert club.summary(day)["games"] == 1


def test_a_tournament_that_is_made_for_a_group_is_its_alone_whoever_plays(family):
    home, club = Club(family, "Ann Ben", name="Family"), Club(family, "Ann Ben")
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Zoë"], group=club.id)
    cup.type_in(Ann=3, Ben=1)
    cup.type_in(Ann=3, Zoë=1)
    assert (len(home.games), len(club.games)) == (0, 2)


def test_a_groups_season_takes_in_newcomers_and_gives_guests_no_place(family):
    club = Club(family, "Ann Ben")
    season = Cup(family, "season", group=club.id, **ALWAYS)
    club.have("Ann Ben Cy")
    club.tick("Ann Zoë", TUESDAY)
    for _ in range(4):
        played(family, TUESDAY, Zoë=2, Ann=1)
    played(family, SUNDAY, Cy=2, Ben=1)
    played(family, SUNDAY, Ben=2, Zoë=1)
    assert season.points == {"Ann": 0, "Cy": 1, "Ben": 0}


def test_whoever_leaves_keeps_their_games_and_titles_but_adds_no_more(family):
    club = Club(family, "Ann Ben")
    game = played(family, TUESDAY, Ben=2, Ann=1)
    club.have("Ann")
    assert (club.games, club.champions(2020), list(club.players)) == ({game}, {3: ["Ben"]}, ["Ann"])
    family.home.database.write_now([("UPDATE group_members SET last_day = ? WHERE name = 'Ben'", (str(TUESDAY),))])
    later = played(family, SUNDAY, Ben=2, Ann=1)
    assert club.games == {game}
    club.have("Ann Ben")
    assert club.games == {game, later}


def test_somebody_who_was_added_by_mistake_leaves_no_trace(family):
    played(family, TUESDAY, Gran=2, Ann=1)
    club = Club(family, "Ann Gran")
    club.have("Ann")
    assert (club.games, names_in_groups(family.home.database)) == (set(), {"ann": "Ann"})


def test_groups_follow_a_new_name(family):
    club = Club(family, "Ann Ben Nemo")
    club.tick("Ann Zoë")
    game = tap_a_game(family, Ann=2, Zoë=1)
    for old, new in ("Ann", "Anna"), ("Zoë", "ZOË"), ("Ben", "BEN"), ("Nemo", "Kit"):
        family.home.editor.rename_player(old, new)
    assert (club.games, set(club.players)) == ({game}, {"Anna", "BEN", "Kit"})
    assert list(family.home.groups.attendance(club.id, date.today())) == ["Anna", "ZOË"]


@pytest.mark.parametrize("stays", ["Ann", "Annie"])
def test_two_who_are_merged_are_one_member_even_if_one_had_left(family, stays):
    club = Club(family, "Ann Annie Ben")
    club.tick("Ann Annie")
    games = {tap_a_game(family, Ann=2, Ben=1), tap_a_game(family, Annie=2, Ben=1)}
    club.have(f"{stays} Ben")
    family.home.editor.rename_player("Annie", "Ann", merge=True)
    assert (club.games, set(club.players), club.players["Ann"]["wins"]) == (games, {"Ann", "Ben"}, 2)


def test_a_deleted_players_name_is_erased_and_the_others_keep_their_games(family_on_disk, tmp_path):
    family = family_on_disk
    club = Club(family, "Ann Bartholomew")
    club.tick("Ann Bartholomew Persephone")
    game = tap_a_game(family, Ann=2, Bartholomew=1)
    assert family.home.editor.other_names() == ["Persephone"]
    for name in "Bartholomew", "Persephone":
        family.home.editor.delete_player(name)
    assert (club.games, list(club.players), family.home.editor.other_names()) == ({game}, ["Ann"], [])
    assert [line["name"] for line in family.home.groups.register(club.id, date.today())] == ["Ann"]
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as database:
        stored = "\n".join(database.iterdump()).casefold()
    assert ("bartholomew" in stored, "persephone" in stored) == (False, False)


def test_a_deleted_group_leaves_its_games_and_its_seasons_as_they_were(family):
    club = Club(family, "Ann Ben")
    club.tick("Ann Zoë")
    season = Cup(family, "season", group=club.id, **ALWAYS)
    tap_a_game(family, Ann=2, Zoë=1)
    tap_a_game(family, Ben=2, Gran=1)
    family.home.groups.delete(club.id)
    assert (family.home.groups.are_any, season.points) == (False, {"Ann": 1})
    assert len(family.home.games.latest()["games"]) == 2
    family.home.editor.delete_tournament(season.id)
    assert names_in_groups(family.home.database) == {}


def test_a_group_that_is_asked_for_twice_is_made_once(family):
    request = {"request_id": "once", "name": "Club", "members": ["Ann", "ann"]}
    assert family.home.groups.create(request) == family.home.groups.create(request)
    assert [group.members for group in family.home.groups.every()] == [{"ann": "Ann"}]


@pytest.mark.parametrize(
    ("name", "members", "why"),
    [
        ("CLUB", "Cy", "called CLUB already"),
        (" ", "Cy", "Give the group a name"),
        ("Family", "", "at least one player"),
        ("Family", "x" * 41, "1 to 40 letters"),
        ("Family", " ".join(map(str, range(MOST_IN_A_GROUP + 1))), f"at most {MOST_IN_A_GROUP}"),
    ],
    ids=["taken", "no name", "nobody", "long name", "too many"],
)
def test_a_group_that_makes_no_sense_is_refused(family, name, members, why):
    club = Club(family, "Ann")
    with pytest.raises(Refused, match=why):
        Club(family, members, name=name)
    assert family.home.groups.every() == [club.group]


def test_nobody_is_here_tomorrow_and_no_tournament_is_for_a_group_that_is_gone(family):
    club = Club(family, "Ann")
    with pytest.raises(Refused, match="not come yet"):
        club.tick("Ann", date.today() + timedelta(days=1))
    family.home.groups.delete(club.id)
    with pytest.raises(Missing, match="no such group"):
        Cup(family, "knockout", ["Ann", "Ben"], group=club.id)

import csv
import io
from datetime import date, timedelta

import pytest

from companion.history.export import FileType, Subject
from companion.household import Household
from referee.errors import Stale
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.circumstances import time_zone
from tests.companion.history.test_dates import friendly

ALWAYS = {"first_day": "2000-01-01", "last_day": "2999-12-31"}
FAR_EAST, FAR_WEST = 14, -12
"""Twenty-six hours apart, so they never have the same date."""


def exported(family, subject, season):
    data = family.home.exporter.export(subject, FileType.CSV, season.id)
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_one_lucky_game_does_not_win_a_season(family):
    season = Cup(family, "season", **ALWAYS)
    for pairs in [{"Ann": 3, "Ben": 1}] * 3 + [{"Guest": 3, "Ann": 1}]:
        season.act("result", pairs=pairs)
    season.act("finish")
    assert (list(season.points), season.view["winners"]) == (["Ann", "Ben", "Guest"], ["Ann"])
    assert [row["name"] for row in exported(family, Subject.STANDINGS, season)] == ["Ann", "Ben", "Guest"]
    assert family.home.tournaments.store.headlines()[0]["winners"] == ["Ann"]


def test_a_season_with_members_counts_only_the_games_among_them(family):
    season = Cup(family, "season", ["Ann", "Ben", "Cy", "Zoë"], **ALWAYS)
    ours = tap_a_game(family, ann=2, ZOË=1)
    tap_a_game(family, Ann=2, Guest=1)
    tap_a_game(family, Gran=2, Guest=1)
    assert season.points == {"Ann": 1, "Zoë": 0, "Ben": 0, "Cy": 0}
    assert {row["game"] for row in exported(family, Subject.GAMES, season)} == {ours}


def test_whoever_is_named_for_a_game_of_the_season_itself_joins_it(family):
    season = Cup(family, "season", ["Ann", "Ben"], **ALWAYS)
    season.act("result", pairs={"Ann": 1, "Gran": 3})
    season.act("play", table="1", sides=["Kit", "Ben"], by_taps=True)
    family.act("new-game")
    tap_a_game(family, Gran=2, Kit=1)
    assert season.points == {"Gran": 2, "Ann": 0, "Kit": 0, "Ben": 0}


def test_a_member_who_leaves_keeps_their_games_and_so_do_their_opponents(family):
    season = Cup(family, "season", ["Ann", "Ben"], **ALWAYS)
    tap_a_game(family, Ann=2, Ben=1)
    family.home.editor.delete_player("Ben")
    assert season.points == {"Ann": 1, "Former player 1": 0}


def test_a_restart_in_another_time_zone_moves_no_game_out_of_a_season(family_on_disk):
    family = family_on_disk
    with time_zone(FAR_EAST):
        today = date.today().isoformat()
        tap_a_game(family, Ann=2, Ben=1)
        season = Cup(family, "season", first_day=today, last_day=today)
        before = exported(family, Subject.GAMES, season)
    with time_zone(FAR_WEST):
        family.reopen()
        made_later = Cup(family, "season", first_day=today, last_day=today)
        assert season.points == made_later.points == {"Ann": 1, "Ben": 0}
        assert exported(family, Subject.GAMES, season) == before


def test_a_restart_in_another_time_zone_does_not_reopen_a_season(family_on_disk):
    family = family_on_disk
    with time_zone(FAR_EAST):
        season = Cup(family, "season", first_day="2000-01-01", last_day=str(date.today() - timedelta(days=1)))
        season.act("result", pairs={"Ann": 3, "Ben": 1})
    with time_zone(FAR_WEST):
        family.reopen()
        tap_a_game(family, Ben=2, Ann=1)
        assert (season.view["winners"], season.points) == (["Ann"], {"Ann": 1, "Ben": 0})


def test_no_game_is_begun_for_a_season_that_has_not(family):
    season = Cup(family, "season", first_day="2999-01-01", last_day="2999-12-31")
    with pytest.raises(Stale, match="has not begun"):
        season.act("play", table="1", sides=["Ann", "Ben"])


def test_standings_that_were_cached_follow_another_pairwatch_and_no_preview(tmp_path):
    with Household(tmp_path) as home, Household(tmp_path) as other:
        days = {"first_day": "2020-03-01", "last_day": "2020-05-31"}
        season = home.tournaments.create({"request_id": "spring", "name": "Spring", "format": "season", **days})
        game = friendly(home, "2020-03-05", Ann=5, Ben=3)
        assert home.tournaments.view(season)["winners"] == ["Ann"]
        correction = {"pairs": {"Ann": 3, "Ben": 5}}
        [changed] = home.previews.of({"action": "correct-game", "id": game, **correction})["tournaments"]
        assert "No longer champion: Ann." in changed["consequences"]
        assert home.tournaments.view(season)["winners"] == ["Ann"]
        other.editor.correct_game(game, {"request_id": "mend", **correction})
        assert home.tournaments.view(season)["winners"] == ["Ben"]

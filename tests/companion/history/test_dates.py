"""Games that are entered afterwards."""

from datetime import date, timedelta
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.household import Household
from referee.errors import Refused, Stale
from tests.companion.afternoon import Cup, film_a_game, tap_a_game
from tests.companion.circumstances import time_zone
from tests.stored.contents import every_game
from tournaments.ratings import Rating, after_game

MARCH = {"first_day": "2021-03-01", "last_day": "2021-03-31"}
ALWAYS = {"first_day": "2000-01-01", "last_day": "2999-12-31"}


def friendly(home, day, **pairs):
    return home.typed_in.add_game({"request_id": uuid4().hex, "pairs": pairs, "played_on": day})


def ratings(home):
    return {player["name"]: player["rating"] for player in home.players.every()}


def rated_in_turn(*games):
    now = {}
    for pairs in games:
        now |= after_game([{name: now.get(name, Rating())} for name in pairs], list(pairs.values()))
    return pytest.approx({name: rating.mu for name, rating in now.items()})


DAYS = st.sampled_from(["2021-02-28", "2021-03-01", "2021-03-02", str(date.today())])
PAIRS = st.dictionaries(st.sampled_from(["Ann", "Ben", "Cy", "Di"]), st.integers(0, 2), min_size=2, max_size=3)


@settings(max_examples=30)
@given(games=st.lists(st.tuples(DAYS, PAIRS), min_size=2, max_size=7), data=st.data())
def test_ratings_and_standings_do_not_depend_on_the_order_of_entry(games, data):
    """The second family also gets dates wrong at first, and types a game too many."""

    def figures(home):
        season = home.tournaments.create({"request_id": "a", "name": "March", "format": "season", **MARCH})
        rows = home.tournaments.view(season)["standings"]["rows"]
        return ratings(home), {row["name"]: (row["place"], row["points"], row["games"]) for row in rows}

    with Household(None) as tidy, Household(None) as muddled:
        for day, pairs in games:
            friendly(tidy, day, **pairs)
        first_typed = [
            (day, friendly(muddled, data.draw(DAYS), **pairs)) for day, pairs in data.draw(st.permutations(games))
        ]
        for day, game in first_typed:
            muddled.typed_in.change_date(game, {"played_on": day})
        muddled.editor.delete_game(friendly(muddled, data.draw(DAYS), **data.draw(PAIRS)))
        (expected, standings), found = figures(tidy), figures(muddled)
    assert found == (pytest.approx(expected), standings)


def test_ratings_follow_the_dates(family):
    tap_a_game(family, Ann=3, Ben=1)
    friendly(family.home, "2021-03-02", Ann=1, Ben=3)
    friendly(family.home, "2021-03-01", Cy=3, Ben=1)
    assert ratings(family.home) == rated_in_turn({"Cy": 3, "Ben": 1}, {"Ann": 1, "Ben": 3}, {"Ann": 3, "Ben": 1})


def test_a_game_typed_for_today_heads_the_list_and_is_rated_before_those_that_were_refereed(family):
    tap_a_game(family, Ann=3, Ben=1)
    typed = friendly(family.home, date.today(), Ann=1, Ben=3)
    first = family.home.games.latest()["games"][0]
    assert (first["id"], first["played"], first["day_only"]) == (typed, f"{date.today()} 00:00:00", True)
    assert ratings(family.home) == rated_in_turn({"Ann": 1, "Ben": 3}, {"Ann": 3, "Ben": 1})


def test_more_games_on_one_day_than_a_page_holds_are_all_listed(family):
    games = [friendly(family.home, "2021-03-01", Ann=1, Ben=3) for _ in range(35)]
    assert [game["id"] for game in every_game(family.home)] == games[::-1]


def test_a_friendly_game_takes_teams_and_head_starts_and_is_entered_once(family):
    game = {
        "request_id": "a",
        "pairs": {"Owls": 20, "Cy": 18},
        "teams": {"Owls": ["Ann", "Ben"]},
        "head_starts": {"Cy": 3},
    }
    assert family.home.typed_in.add_game(game) == family.home.typed_in.add_game(game)
    [stored] = family.home.games.latest()["games"]
    seats = [(seat["name"], seat["side"], seat["score"], seat["won"]) for seat in stored["players"]]
    assert seats == [("Ann", "Owls", 20, False), ("Ben", "Owls", 20, False), ("Cy", "Cy", 21, True)]


def test_a_friendly_game_can_be_corrected_to_more_pairs(family):
    game = friendly(family.home, "2021-03-01", Ann=1, Ben=3)
    family.home.editor.correct_game(game, {"request_id": "a", "pairs": {"Ann": 5, "Ben": 3}, "played_on": "2021-03-02"})
    stored = family.home.games.one(game)
    assert (stored["played_on"], [seat["won"] for seat in stored["players"]]) == ("2021-03-02", [True, False])


def test_a_friendly_game_does_not_change_what_is_offered_for_the_next(family_on_disk):
    tap_a_game(family_on_disk, Ann=3, Ben=1)
    friendly(family_on_disk.home, None, Cy=1, Di=3)
    family_on_disk.reopen()
    assert [seat["name"] for seat in family_on_disk.view["last_setup"]["players"]] == ["Ann", "Ben"]


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        ({"played_on": str(date.today() + timedelta(1))}, "is in the future"),
        ({"played_on": "0226-03-04"}, "Check the year"),
        ({"played_on": "03/04/2021"}, "played_on"),
        ({"pairs": {"Ann": 3}}, "two or more"),
        ({"pairs": {"Ann": 3, "ann": 1}}, "Two players are called"),
        ({"pairs": {"Ann": 30, "Ben": 30}}, "can be at most 52"),
        ({"head_starts": {"Cy": 1}}, "Nobody called Cy"),
    ],
)
def test_a_friendly_game_that_cannot_be_is_refused(family, game, complaint):
    with pytest.raises(Refused, match=complaint):
        family.home.typed_in.add_game({"request_id": "a", "pairs": {"Ann": 3, "Ben": 1}} | game)
    assert family.home.games.latest()["games"] == []


def test_a_seasons_game_stays_within_its_days(family):
    season = Cup(family, "season", **MARCH)
    season.act("result", pairs={"Ann": 3, "Ben": 1}, played_on="2021-03-31")
    [game] = [each["id"] for each in family.home.games.latest()["games"]]
    for outside in (
        lambda: season.act("result", pairs={"Ann": 3, "Ben": 1}, played_on="2021-04-01"),
        lambda: season.act("result", game=game, pairs={"Ann": 3, "Ben": 1}, played_on="2021-02-28"),
        lambda: family.home.typed_in.change_date(game, {"played_on": "2021-02-28"}),
    ):
        with pytest.raises(Refused, match=r"outside the season.* from 1 Mar 2021 to 31 Mar 2021"):
            outside()
    assert (family.home.games.one(game)["played_on"], season.points) == ("2021-03-31", {"Ann": 1, "Ben": 0})


@pytest.mark.parametrize("hours_east", [14, -12])
def test_a_friendly_game_moves_into_a_season_with_its_date(family, hours_east):
    with time_zone(hours_east):
        season, game = Cup(family, "season", **MARCH), friendly(family.home, "2021-04-01", Ann=3, Ben=1)
        assert season.points == {}
        family.home.typed_in.change_date(game, {"played_on": "2021-03-31"})
        assert season.points == {"Ann": 1, "Ben": 0}


def test_a_game_typed_after_a_season_was_finished_does_not_count_in_it(family):
    season = Cup(family, "season", **ALWAYS)
    season.act("finish")
    friendly(family.home, date.today(), Ann=3, Ben=1)
    assert season.points == {}


def test_a_series_keeps_its_order_whatever_the_dates(family):
    cup = Cup(family, "knockout", ["Ann", "Ben"], best_of=3)
    fixture = cup.between("Ann", "Ben")["id"]
    for day, ann in ("2021-03-03", 1), ("2021-03-02", 3), ("2021-03-01", 3):
        cup.act("result", fixture=fixture, pairs={"Ann": ann, "Ben": 4 - ann}, played_on=day)
    games = cup.between("Ann", "Ben")["games"]
    assert [(game["pairs"]["Ann"], game["counts"]) for game in games] == [(1, True), (3, True), (3, True)]


def test_a_refereed_game_keeps_its_hour_and_its_turns_and_takes_the_chart_along(family):
    game = film_a_game(family, "Ann", "Ben")
    was = family.home.games.one(game)
    family.home.editor.correct_game(game, {"request_id": "a", "pairs": {"Ann": 4, "Ben": 0}, "played_on": "2021-03-01"})
    now = family.home.games.one(game)
    assert (now["played"], now["typed"], now["turns"]) == (f"2021-03-01{was['played'][10:]}", False, was["turns"])
    assert [point["until"] for point in family.home.players.one("Ann")["recall_over_time"]] == [now["played_at"]]


def test_a_game_that_is_being_played_keeps_its_date(family):
    family.deal()
    with pytest.raises(Stale, match="still being played"):
        family.home.typed_in.change_date(family.game["id"], {"played_on": "2021-03-01"})

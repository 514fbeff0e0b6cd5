import pytest

from referee.errors import Hidden, Missing
from tests.companion.afternoon import FILMED_GAME, Cup, film_a_game, tap_a_game


def ratings(family):
    return {player["name"]: round(player["rating"], 4) for player in family.home.players.every()}


def test_a_game_is_told_turn_by_turn_with_its_pictures(family):
    game = family.home.games.one(film_a_game(family, "Ann", "Ben"))
    assert [turn["remark"] for turn in game["turns"]] == [
        None,
        "So close: 7♦ had been seen at A1.",
        "Well remembered.",
        "A lucky find.",
        "Well remembered.",
        None,
    ]
    figures = [[seat[part] for part in ("remembered", "lucky", "missed", "longest_run")] for seat in game["players"]]
    assert figures == [[2, 1, 0, 4], [0, 0, 1, 0]]
    assert family.home.games.evidence(game["id"], game["turns"][0]["cards"][0]["flip"]).startswith(b"\xff\xd8")


def test_a_game_alone_is_set_beside_perfect_memory_and_is_a_personal_best(family):
    game = family.home.games.one(film_a_game(family, "Ann"))
    player = family.home.players.one("ann")
    assert (game["perfect"]["turns"], player["rating"], player["wins"]) == (6, None, 0)
    assert [(best["cards"], best["turns"]) for best in player["bests_alone"]] == [(8, 6)]
    assert [point["recall"] for point in player["recall_over_time"]] == [0.667]


def test_a_running_game_is_in_no_list_and_gives_nothing_away_until_it_is_given_up(family):
    family.deal()
    family.show(FILMED_GAME[0])
    games, game_id = family.home.games, family.game["id"]
    for look in games.one, games.report, lambda game: games.evidence(game, 2):
        with pytest.raises(Hidden):
            look(game_id)
    assert (games.latest()["games"], list(games.every())) == ([], [])
    family.act("new-game")
    assert [game["finished"] for game in games.latest()["games"]] == [False]
    assert games.one(game_id)["turns"][0]["cards"][0]["label"] == "7♦"


def test_a_game_that_a_correction_reopens_is_hidden_again(family):
    game_id = tap_a_game(family, Ann=2, Ben=0)
    family.act("correct", correction={"kind": "no-turn", "turn": 2})
    with pytest.raises(Hidden):
        family.home.games.one(game_id)
    with pytest.raises(Missing):
        family.home.players.one("Ann")


def test_two_new_players_and_one_game_give_the_known_ratings(family):
    tap_a_game(family, Ann=2, Ben=1)
    assert ratings(family) == {"Ann": 27.6354, "Ben": 22.3646}


def test_ratings_are_the_same_whether_worked_out_game_by_game_or_again_after_a_deletion(family):
    tap_a_game(family, Ann=2, Ben=1)
    ratings(family)
    tap_a_game(family, Ann=1, Ben=1, Cy=2)
    game_by_game = ratings(family)
    family.home.editor.delete_game(tap_a_game(family, Cy=1, Ben=3))
    family.home.editor.delete_game(family.home.games.latest()["games"][-1]["id"])
    assert ratings(family)["Ann"] == ratings(family)["Ben"] != game_by_game["Ben"]
    assert game_by_game["Cy"] > game_by_game["Ann"] > game_by_game["Ben"]


def test_head_to_head_counts_wins_shares_and_losses(family):
    for ann, ben in (2, 1), (2, 1), (1, 1), (1, 3):
        tap_a_game(family, Ann=ann, Ben=ben)
    player = family.home.players.one("Ann")
    assert (player["games"], player["wins"]) == (4, 2)
    assert player["head_to_head"] == [{"name": "Ben", "won": 2, "shared": 1, "lost": 1}]


def test_games_come_a_page_at_a_time_with_none_left_out(family):
    played = [tap_a_game(family, Ann=2, Ben=0) for _ in range(32)]
    for player in None, "BEN":
        first = family.home.games.latest(player=player)
        second = family.home.games.latest(first["older"], player)
        assert ([game["id"] for game in first["games"] + second["games"]], second["older"]) == (played[::-1], None)


def test_results_that_were_typed_after_their_season_ended_are_all_listed_in_order(family):
    season = Cup(family, "season", first_day="2020-01-01", last_day="2020-12-31")
    rivals = [f"Rival {number}" for number in range(32)]
    for rival in rivals:
        season.act("result", pairs={rival: 1, "Ann": 3})
    first = family.home.games.latest()
    games = first["games"] + family.home.games.latest(first["older"])["games"]
    assert ([game["players"][0]["name"] for game in games], season.points["Ann"]) == (rivals[::-1], 32)

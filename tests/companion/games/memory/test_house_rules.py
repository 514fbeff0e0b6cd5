import pytest

from referee.errors import Missing, Refused
from referee.memory.instructions import deal_facts, in_sentences
from referee.memory.setup import HouseRules
from tests.companion.script import ANN_AND_BEN
from tests.referee.stories import down, miss, pair, up

FOUR = [*ANN_AND_BEN, {"name": "Cy"}, {"name": "Di"}]
STRICT = {"match": "rank-colour", "one_flip": True, "turn_seconds": 20, "fouls": {"peek": "lose-turn"}}


def test_teams_share_a_score_and_a_win(family):
    family.act("start", players=FOUR, teams={"Owls": ["Ann", "Cy"], "Bats": ["Ben", "Di"]}, cards=6, by_taps=True)
    family.tap(True, False, True, False, True)
    assert [player["team"]["score"] for player in family.game["players"]] == [2, 1, 2, 1]
    assert family.game["result"]["text"] == "A win for Owls, with 2 pairs."


def test_a_peek_can_cost_the_turn(family):
    family.deal(fouls={"peek": "lose-turn"})
    family.show(up(A1="7D"), down("A1"))
    assert family.said == "No peeking, Ann. That costs the turn. Ben’s turn."
    assert family.table.view()["game"]["turns"][0]["text"] == "That costs the turn."


def test_a_foul_after_a_miss_can_cost_the_next_turn(family):
    family.deal(fouls={"third-card": "lose-turn"})
    family.show(up(A1="7D", B1="9S", C1="2H"))
    assert "That costs your next turn, Ann." in family.said
    family.show(down("C1", "A1", "B1"), miss(A2="3D", B2="4S"))
    assert ("Ann skips this turn." in family.said, family.game["to_play"]) == (True, "Ben")


def test_a_foul_that_is_switched_off_is_not_called(family):
    family.deal(fouls={"peek": "off"})
    family.show(up(A1="7D"), down("A1"))
    assert (family.game["fouls"], family.said) == ([], "Ann starts.")


def test_a_peek_that_was_a_whole_turn_can_be_put_right(family):
    family.deal()
    family.show(up(A1="7D"), down("A1"))
    family.act("correct", correction={"kind": "second-card", "foul": family.game["fouls"][0]["id"]})
    assert (family.game["fouls"], family.game["to_play"]) == ([], "Ben")


def test_with_two_decks_only_twins_pair_and_jokers_pair_with_each_other(family):
    family.deal(match="picture", jokers=True)
    family.show(up(A1="7D", B1="7H"))
    assert family.said == "No pair. Ben’s turn. 7♦ and 7♥: not the same."
    family.show(down("A1", "B1"), pair(A1="7D", C1="7D"), pair(A2="joker", B2="joker"))
    assert family.scores == [0, 2]


@pytest.mark.parametrize(
    ("choices", "text"),
    [
        ({"cards": 16}, "Take all four aces, twos, threes and fours."),
        ({"cards": 30}, "Take every card from ace to seven and the two red eights."),
        ({"cards": 54, "jokers": True}, "Take the whole deck and both jokers."),
        (
            {"cards": 12, "ranks": "JQK", "jokers": True},
            "Take all four jacks and queens, the two red kings and both jokers.",
        ),
        ({"cards": 20, "ranks": "A3579"}, "Take all four aces, threes, fives, sevens and nines."),
        (
            {"cards": 10, "match": "picture"},
            "From each of two decks with the same backs, take all four aces and the 2♦.",
        ),
        ({"cards": 104, "two_decks": True}, "From each of two decks with the same backs, take the whole deck."),
    ],
)
def test_set_up_says_which_cards_to_take(choices, text):
    facts = deal_facts(choices)
    assert (facts["text"], len(facts["faces"])) == (text, choices["cards"])


@pytest.mark.parametrize(
    ("choices", "complaint"),
    [
        ({"ranks": "AK"}, "16 cards cannot be dealt from 8"),
        ({"ranks": "AX"}, "That is not possible"),
        ({"cards": 106, "two_decks": True}, "even number from 4 to 104"),
        ({"turn_seconds": 1}, "turn_seconds"),
        ({"fouls": {"moved-card": "lose-turn"}}, "nobody knows who moved it"),
        ({"fouls": {"unfilled-gap": "off"}}, "no foul called unfilled-gap"),
        ({"fouls": {"peek": "jail"}}, "malformed"),
        ({"card_set": "animals"}, "for the screen"),
        ({"card_set": "tiles", "on_screen": True}, "for a real table"),
        ({"ladder": True, "on_screen": True}, "climbed alone"),
        ({"kind": "snap"}, "no game called 'snap'"),
        ({"kind": ["memory"]}, "no game called"),
        ({"on_screen": True, "by_taps": True}, "scored by hand"),
        ({"together": True, "players": [*FOUR, {"name": "Robo", "computer": "easy"}]}, "without the computer"),
    ],
)
def test_rules_that_make_no_sense_are_refused_with_the_cause(family, choices, complaint):
    with pytest.raises(Refused, match=complaint):
        family.act("start", **{"players": ANN_AND_BEN, **choices})
    assert (family.view["phase"], family.view["roster"]) == ("setup", [])


def test_rules_are_saved_under_a_name_whatever_its_capitals_until_they_are_deleted(family_on_disk):
    family = family_on_disk
    family.home.rulebook.save("Gran’s", {"jokers": True})
    family.home.rulebook.save(" GRAN’S ", STRICT)
    family.reopen()
    rulebook = family.home.rulebook
    assert rulebook.every() == {"GRAN’S": HouseRules(**STRICT)}
    family.act("start", players=ANN_AND_BEN, **rulebook.named("gran’s").model_dump(mode="json"))
    assert family.game["timer"]["seconds"] == 20
    rulebook.delete("Gran’s")
    with pytest.raises(Missing, match="No rules are saved as Gran’s"):
        rulebook.delete("Gran’s")


def test_rules_are_told_in_plain_sentences():
    sentences = in_sentences(HouseRules(**STRICT))
    assert sentences[0] == "Take all four aces, twos, threes and fours."
    assert "A turn may take 20 seconds. After that it passes, and a card that is up goes back." in sentences
    assert "Peeking at a card and turning it back: a foul that costs a turn." in sentences
    assert not any("foul" in each or "Take" in each for each in in_sentences(HouseRules(on_screen=True)))


def test_a_tournament_plays_by_its_house_rules_even_on_the_screen_and_against_the_computer(family):
    rules = STRICT | {"on_screen": True, "card_set": "shapes", "cards": 4}
    entrants = [{"name": "Ada", "computer": "hard"}, {"name": "Bit", "computer": "easy"}]
    cup = family.home.tournaments.create(
        {"request_id": "cup", "name": "Cup", "format": "round-robin", "rules": rules, "entrants": entrants}
    )
    family.home.tournaments.act(cup, {"action": "play", "request_id": "go", "table": "1"})
    assert (family.game["one_flip"], family.game["timer"]["seconds"]) == (True, 20)
    family.wait(60, filming=False)
    view = family.home.tournaments.view(cup)
    assert (view["over"], view["sentences"]) == (True, in_sentences(HouseRules(**rules)))

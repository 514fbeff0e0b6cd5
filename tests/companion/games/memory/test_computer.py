import pytest

from referee.errors import Missing, Refused
from tests.companion.script import layout_of
from tests.referee.stories import down, miss, take, unsure, up
from vision.watcher import Laid, Regained

ANN, ROBO = {"name": "Ann"}, {"name": "Robo", "computer": "hard"}
DEAL = {"A1": "7D", "B1": "9S", "C1": "2H", "D1": "KC", "A2": "9H", "B2": "KD", "C2": "7H", "D2": "2S"}


def asked_for(family):
    """Waits until the computer asks."""
    for _ in range(5):
        if family.game["waiting"]["asked"]:
            return family.game["waiting"]["places"][0]
        family.wait(1)
    pytest.fail("The computer did not ask.")


def test_it_lets_the_last_call_be_heard_and_then_asks_aloud_and_lights_the_place(family):
    family.deal([ANN, ROBO])
    family.show(miss(A1="7D", B1="9S"))
    family.wait(2)
    assert family.said == "No pair. Robo’s turn."
    place, announcement = asked_for(family), family.view["announcement"]
    assert (announcement["kind"], announcement["essential"]) == ("ask", True)
    assert announcement["speech"] == family.game["waiting"]["text"] == f"Turn over {place} for me, please."


def test_it_says_so_when_another_card_is_turned_and_plays_on_with_that(family):
    family.deal([ANN, ROBO], numbered=True)
    family.show(miss(A1="7D", B1="9S"))
    asked = asked_for(family)
    turned, partner = ("A2", "B1") if asked != "A2" else ("C2", "A1")
    family.show(up(**{turned: DEAL[turned]}))
    numbers = [list(DEAL).index(place) + 1 for place in (turned, asked)]
    assert family.said == "That is card {}, not card {}. Never mind, I’ll play it.".format(*numbers)
    assert asked_for(family) == partner


def test_it_leaves_time_to_answer_a_question_before_it_asks(family):
    family.deal([ANN, ROBO], one_flip=True)
    family.show(unsure("A1", ("9H", 0.6), ("6H", 0.4)), up(B1="9S"))
    family.wait(8)
    assert (family.view["announcement"]["kind"], family.game["waiting"]["asked"]) == ("question", False)


def test_it_can_start_before_any_card_has_been_turned_and_follows_a_deal_that_grows(family):
    family.script.layout = layout_of(2, 1)
    family.act("start", players=[ROBO, ANN])
    family.wait(1)
    family.script.layout = layout_of(4, 2)
    place = asked_for(family)
    assert len(family.game["map"]["places"]) == 8
    family.show(Laid(family.script.layout), up(**{place: DEAL[place]}))
    assert asked_for(family) != place


def test_a_game_against_it_is_in_the_history_but_it_has_no_rating_page_or_place_in_the_roster(family_on_disk):
    family = family_on_disk
    family.deal([ANN, ROBO])
    family.show(miss(A1="7D", B1="9S"))
    family.reopen()
    while not family.game["result"]:
        if family.view["camera"]["state"] != "live":
            family.show(Regained({}))
        cards = [place["name"] for place in family.game["map"]["places"] if place["state"] == "down"]
        if family.game["to_play"] == "Ann":
            turned = [cards[0], next(place for place in cards if DEAL[place][0] != DEAL[cards[0]][0])]
            family.show(up(**{place: DEAL[place] for place in turned}))
        else:
            turned = [(place := asked_for(family), family.show(up(**{place: DEAL[place]})))[0] for _ in range(2)]
        family.show((take if family.game["turns"][-1]["pair"] else down)(*turned))
    [game] = family.home.games.latest()["games"]
    assert [(seat["computer"], seat["won"], seat["points"]) for seat in game["players"]] == [
        (None, False, None),
        ("hard", True, None),
    ]
    assert [seat["name"] for seat in family.view["roster"]] == ["Ann"]
    assert [(player["name"], player["rating"]) for player in family.home.players.every()] == [("Ann", None)]
    with pytest.raises(Missing):
        family.home.editor.delete_player("Robo")


def test_it_cannot_play_a_game_that_it_cannot_see(family):
    with pytest.raises(Refused, match="without the computer"):
        family.act("start", players=[ANN, ROBO], by_taps=True)
    with pytest.raises(Refused, match="only Memory"):
        family.act("start", kind="nestor", on_screen=True, players=[ROBO])


@pytest.mark.parametrize(("little_one", "seconds"), [(False, 2), (True, 3)])
def test_on_the_screen_it_turns_one_card_at_a_time_and_more_slowly_for_a_little_one(family, little_one, seconds):
    family.act("start", players=[ROBO, ANN | {"little_one": little_one}], on_screen=True)
    with pytest.raises(Refused, match="it is Robo’s turn"):
        family.pick("A1")
    showing = []
    for _ in range(2 * seconds):
        family.wait(1, filming=False)
        showing.append(sum(place["state"] != "down" for place in family.game["map"]["places"]))
    assert showing == [0] * (seconds - 1) + [1] * seconds + [2]

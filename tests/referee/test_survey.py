from referee import Reassigned, Tapped
from referee.corrections import Doubt
from referee.events import Seated
from tests.referee.stories import Story, miss, pair, up


def look(story, **showing):
    """Catch up with a table on which every place that is not named shows a back."""
    return story.tell(story.game.catch_up(dict.fromkeys(story.game.places, "back") | showing))


def test_a_table_that_is_as_it_was_raises_no_question():
    story = Story()
    story.tell(pair(A1="7D", B1="7H"), up(C1="KS", D1="2D"))
    assert look(story, A1="bare", B1="bare", A2="covered") == []
    assert not story.game.up.keys() & {"C1", "D1"}


def test_pairs_that_have_gone_are_asked_about_one_by_one():
    story = Story()
    story.tell(miss(A1="7D", B1="KS"), miss(C1="7H", D1="KC"))
    look(story, A1="bare", B1="bare", C1="bare", D1="bare")
    first, second = story.game.questions
    assert (first.doubt, first.turn.places, second.turn.places) == (Doubt.WHOSE_PAIR, ("A1", "C1"), ("B1", "D1"))
    story.tell(Reassigned(first.turn.id, "Ann"), Reassigned(second.turn.id, "Ben"))
    assert (story.game.scores, story.game.questions) == ({"Ann": 1, "Ben": 1}, ())


def test_pairs_that_were_tapped_meanwhile_are_not_asked_about_or_counted_twice():
    story = Story()
    story.tell(Tapped(True), Tapped(True))
    assert look(story, A1="bare", B1="bare", C1="KS", D1="KC") == []
    assert (story.game.scores["Ann"], story.game.cards_left, len(story.game.in_play)) == (2, 8, 8)


def test_a_turn_that_ended_out_of_sight_is_no_peek_and_raises_whose_turn_it_is():
    story = Story()
    story.tell(up(A1="7D"))
    *_, question = look(story)
    assert (question.doubt, story.fouls, story.game.to_play) == (Doubt.WHOSE_TURN, [], "Ben")
    story.tell(Seated("Ann"))
    assert (story.game.to_play, story.game.questions) == ("Ann", ())


def test_a_card_found_face_up_is_a_flip():
    story = Story()
    look(story, A1="7D")
    story.tell(up(B1="7H"))
    assert (story.rulings, story.game.questions) == ([("Ann", True)], ())

from referee import Misread, PutDown, TurnedUp, grid
from referee.corrections import Doubt
from referee.moves import Reread
from tests.referee.stories import Story, down, pair, take, unsure, up

SIX_OR_NINE = (("6H", 0.55), ("9H", 0.45))


def doubts(story):
    return [question.doubt for question in story.game.questions]


def test_doubt_that_cannot_change_the_ruling_is_not_asked_about():
    story = Story()
    story.tell(unsure("A1", *SIX_OR_NINE), up(B1="KS"), take("A1", "B1"))
    assert (doubts(story), story.fouls) == ([], ["false-pair"])


def test_doubt_that_could_change_the_ruling_is_asked_about_and_one_answer_settles_it():
    story = Story()
    *_, question = story.tell(unsure("A1", *SIX_OR_NINE), up(B1="9D"))
    assert question.answers == (Misread(1, "6H"), Misread(1, "9H"))
    story.tell(question.answers[1])
    assert (story.rulings, story.game.to_play, doubts(story)) == ([("Ann", True)], "Ann", [])


def test_with_two_unsure_cards_the_question_is_whether_they_pair():
    story = Story()
    *_, question = story.tell(unsure("A1", *SIX_OR_NINE), unsure("B1", ("9D", 0.6), ("6D", 0.4)))
    story.tell(question.answers[0], down("A1", "B1"))
    assert (question.doubt, story.rulings, doubts(story)) == (Doubt.PAIR_OR_MISS, [("Ann", True)], [])


def test_a_better_look_amends_the_call_and_closes_the_question():
    story = Story()
    story.tell(unsure("A1", *SIX_OR_NINE), up(B1="9D"))
    [amended] = story.tell(Reread("A1", "9H"))
    assert (amended.was.matched, amended.now.matched, doubts(story)) == (False, True, [])


def test_a_miss_that_proves_to_be_a_pair_had_no_third_card():
    story = Story()
    story.tell(up(A1="6H", B1="9D", C1="KS"), Reread("A1", "9H"), up(D1="KC"))
    assert (story.rulings, story.fouls) == ([("Ann", True), ("Ann", True)], [])


def test_a_faint_doubt_does_not_turn_a_third_card_into_a_pair():
    story = Story()
    story.tell(unsure("A1", ("6H", 0.8), ("6D", 0.1)), up(B1="9D", C1="KS"))
    assert (story.rulings, story.fouls) == ([("Ann", False)], ["third-card"])


def test_a_sure_pair_is_done_with_at_once():
    story = Story()
    story.tell(up(A1="6H", B1="6D"))
    assert story.game.done_with == {"A1", "B1"}


def test_the_last_two_cards_get_the_benefit_of_the_doubt():
    story = Story(places=grid(2, 2))
    story.tell(pair(A1="7D", B1="7H"), TurnedUp("A2", "6H", sure=False), up(B2="9D"))
    assert (story.game.scores["Ann"], doubts(story)) == (2, [])


def test_a_better_look_at_the_last_card_mends_the_ending():
    story = Story(places=grid(2, 2))
    story.tell(pair(A1="7D", B1="7H"), up(A2="6H", B2="9D"))
    assert story.game.outcome.ending == "no-pair-left"
    assert story.tell(Reread("A2", "9H"))[-1].ending == "all-matched"


def test_two_cards_lifted_at_once_and_laid_face_up_are_an_ordinary_turn():
    story = Story()
    story.tell(take("A1", "B1"), PutDown("A1", "7D"), PutDown("B1", "KS"))
    assert (story.rulings, story.game.turns[0].faces, doubts(story)) == ([("Ann", False)], ("7D", "KS"), [])


def test_a_first_card_that_is_lifted_with_another_and_shown_again_is_still_one_flip():
    story = Story()
    story.tell(up(A1="7D"), take("A1", "B1"), up(A1="7D"), PutDown("B1"))
    assert (story.rulings, story.game.to_play) == ([], "Ann")
    story.tell(up(C1="7H"))
    assert ([turn.places for turn in story.game.turns], story.fouls) == ([("A1", "C1")], [])

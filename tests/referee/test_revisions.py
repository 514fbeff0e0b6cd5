"""A watcher takes back its latest reports, and says what happened instead."""

from contextlib import suppress
from random import Random

import pytest

from referee import (
    Amended,
    ImpossibleCorrectionError,
    Misread,
    Overlooked,
    Played,
    Reassigned,
    Ruled,
    Seated,
    Struck,
    Taken,
    Tapped,
    TimedOut,
    TurnedUp,
    Waived,
    Withdrawn,
    grid,
)
from referee.corrections import Correction, Revised
from referee.memory.state import Chose
from referee.moves import Watched
from referee.revisions import as_entries
from referee.rules import Level
from tests.referee.stories import Story, down, miss, pair, take, up
from tests.referee.test_random_games import anything, check_the_books


def revise(story, count, *parts):
    instead = tuple(event for part in parts for event in (part if isinstance(part, list) else [part]))
    return story.tell(as_entries(Revised(count, instead), story.log.entries))


def as_played(game):
    """All of a game but the numbers that things go by."""
    turns = [(turn.player, turn.instead_of, turn.matched, turn.places, turn.faces, turn.basis) for turn in game.turns]
    fouls = [(foul.kind, foul.by, foul.places) for foul in game.fouls]
    return turns, fouls, game.up.keys(), game.bare.keys(), game.known, game.to_play, game.outcome


def test_a_call_that_is_overtaken_is_amended_and_not_made_twice():
    story = Story()
    story.tell(up(A1="7D", B1="KS"))
    [amended] = revise(story, 1, up(C1="7H"))
    assert isinstance(amended, Amended)
    assert (amended.now.places, story.rulings, story.game.to_play) == (("A1", "C1"), [("Ann", True)], "Ann")


def test_a_turn_can_be_given_to_another_arm_afterwards():
    story = Story()
    story.tell(up(A1="7D", B1="7H"))
    [amended] = revise(story, 1, Played("Ben"), up(B1="7H"))
    assert (amended.was.player, amended.now.player, amended.now.instead_of) == ("Ann", "Ben", "Ann")


def test_a_foul_can_be_taken_back_and_another_called():
    story = Story()
    story.tell(up(A1="7D", B1="KS", C1="2D"))
    withdrawn, called = revise(story, 1, take("A1", "B1"))
    assert isinstance(withdrawn, Withdrawn)
    assert (withdrawn.what.kind, called.kind, story.fouls) == ("third-card", "false-pair", ["false-pair"])


def test_a_foul_that_was_waived_stays_waived_and_a_correction_still_holds():
    story = Story()
    story.tell(miss(A1="7D"), Waived("peek-1"), miss(B1="KS"), Reassigned(1, "Ben"), up(C1="2D", D1="3D"))
    revise(story, 1, up(A2="2H"))
    assert (story.rulings, story.fouls) == ([("Ben", False), ("Ann", True)], [])


def test_a_revised_turn_can_be_corrected_like_any_other():
    story = Story()
    story.tell(up(A1="7D", B1="KS"))
    revise(story, 1, up(C1="7H"))
    story.tell(Misread(story.game.turns[0].flips[1].id, "8H"), Overlooked("Ben", True, before=1))
    assert (story.rulings, story.game.turns[1].faces) == ([("Ben", True), ("Ann", False)], ("7D", "8H"))


def test_striking_a_revised_pair_strikes_nothing_else_that_the_revision_said():
    story = Story()
    story.tell(up(A1="7D", B1="KS"), up(C1="2D", D1="3D"))
    revise(story, 2, down("A1", "B1"), pair(C1="2D", D1="2H"))
    story.tell(Struck(story.game.events_behind(story.game.turns[1])))
    assert (story.rulings, story.game.up, story.game.bare) == ([("Ann", False)], {}, {})


def test_the_end_of_a_game_can_be_revised():
    story = Story(places=grid(2, 2))
    story.tell(pair(A1="7D", B1="7H"), up(A2="6H", B2="9D"))
    assert revise(story, 2, up(A2="9H", B2="9D"))[-1].ending == "all-matched"


def test_the_computer_still_wants_its_card_after_the_turn_before_is_revised():
    story = Story(computers={"Ben": Level.HARD})
    story.tell(miss(A1="7D", B1="KS"), Chose("C1"), Taken("D1"))
    revise(story, 1)
    assert (story.game.asked_for, story.game.bare) == ("C1", {})


@pytest.mark.parametrize("word", [Tapped(True), Seated("Ben"), TimedOut(), Ruled(1, False)])
def test_what_came_before_somebodys_word_cannot_be_taken_back(word):
    story = Story()
    story.tell(miss(A1="7D", B1="KS"), word, up(C1="2D"))
    assert (story.log.can_revise(1), story.log.can_revise(2)) == (True, False)
    with pytest.raises(ImpossibleCorrectionError, match="cannot be taken back"):
        revise(story, 2)


@pytest.mark.parametrize("instead", [TurnedUp("A1", "7D"), Taken("A1")])
def test_a_card_that_is_turned_or_taken_for_the_first_time_needs_an_entry_of_its_own(instead):
    with pytest.raises(ImpossibleCorrectionError, match="more cards than it takes back"):
        Story().tell(Revised(0, (instead,)))


def watched(chance, game):
    return [entry for entry in anything(chance, game) if isinstance(entry, Watched)]


@pytest.mark.parametrize("seed", range(30))
def test_a_revised_game_is_the_game_that_would_have_been_if_the_watcher_had_been_right_at_once(seed):
    chance, story, standing = Random(seed), Story(places=grid(6, 4)), []
    for _ in range(40):
        events = [event for _ in range(chance.randint(0, 3)) for event in watched(chance, story.game)]
        count = chance.randint(0, min(4, len(standing))) if chance.random() < 0.3 else None
        story.tell(events) if count is None else revise(story, count, events)
        standing[len(standing) - (count or 0) :] = events
    direct = Story(places=grid(6, 4))
    direct.tell(standing)
    assert as_played(story.game) == as_played(direct.game)


@pytest.mark.parametrize("seed", range(30))
def test_among_peoples_corrections_revisions_lose_no_card_and_going_over_the_log_changes_no_ruling(seed):
    chance, story = Random(seed), Story(places=grid(6, 4))
    for _ in range(80):
        count = chance.randint(1, 3)
        if chance.random() < 0.2 and story.log.can_revise(count):
            revise(story, count, *(watched(chance, story.game) for _ in range(chance.randint(0, 3))))
        else:
            with suppress(ImpossibleCorrectionError):
                story.tell(anything(chance, story.game))
        check_the_books(story.game)
    kinds = {type(entry) for entry in story.log.entries if isinstance(entry, Correction)}
    before = story.game
    story.tell(Struck(()))
    assert Revised in kinds
    assert as_played(story.game)[2:4] == as_played(before)[2:4]
    assert [(turn.id, turn.player, turn.matched, turn.faces) for turn in story.game.turns] == [
        (turn.id, turn.player, turn.matched, turn.faces) for turn in before.turns
    ]

"""Entering what a camera has seen in a game's log, with the pictures that bear it out."""

from collections.abc import Mapping, Sequence

from companion.camera.messages import Observation, Survey
from companion.games.sitting import GameSession, Step
from referee import Flip
from referee.cards import Place
from referee.events import Dealt, Revised
from referee.game import Game
from referee.log import Entry
from referee.revisions import as_entries
from referee.survey import differences

LAST_LOOK_S = 3.0
"""How long the watcher stays after the end, in case a better look at the last cards changes the result."""


def enter_observation(session: GameSession, observation: Observation, time_s: float) -> list[Step]:
    already = len(session.steps)
    if observation.plan:
        places = tuple(observation.plan.cells)
        if session.plan is None and places != tuple(session.cells):
            session.enter(Dealt(places), time_s)
        session.plan = observation.plan
    for news in observation.news:
        if isinstance(news, Survey):
            entries: Sequence[Entry] = differences(session.game, news.showing)
        elif not isinstance(news, Revised):
            entries = [news]
        elif session.log.can_revise(news.count):
            entries = as_entries(news, session.log.entries)
        else:  # A tap has come between. The watcher goes on from the game as it stands, and tells what it sees then.
            break
        for entry in entries:
            _enter(session, entry, observation.pictures, time_s)
    return session.steps[already:]


def _enter(session: GameSession, entry: Entry, pictures: Mapping[Place, bytes], time_s: float) -> None:
    """Each flip that the entry makes or changes gets the picture of its place."""
    before = _flips(session.game)
    for flip in _flips(session.enter(entry, time_s).game) - before:
        if flip.id and flip.place in pictures:
            session.evidence[flip.id] = pictures[flip.place]


def _flips(game: Game) -> set[Flip]:
    return {*game.up.values(), *(flip for turn in game.turns for flip in turn.flips)}

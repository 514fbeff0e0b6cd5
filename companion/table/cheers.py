"""What the warm voice adds to a result: a first win or a best from the history, and then everyone's award."""

from collections.abc import Iterator, Sequence

from companion.record import awards_of
from companion.session import GameSession
from companion.storage.database import Database
from i18n import joined, listed, tr, trn
from referee.awards import read_out
from referee.context import Step
from referee.names import name_key

_EARLIER = """
    SELECT count(points) AS contests, total(won AND coalesce(points, 1) = 1) AS wins,
        coalesce(max(iif(sticker IS NULL, pairs, found)) FILTER (WHERE kind = ?), 0) AS most_pairs
    FROM results WHERE player = ? AND played_at <= ? AND game != ?
"""
"""Until a player's own pairs have been worked out, their side's stand in. Those are never fewer."""


def cheers_for(steps: Sequence[Step], session: GameSession, database: Database) -> str:
    """Only if these steps have settled the result: an open question may yet change it."""
    game, before = session.game, steps[0].before if steps else session.game
    if not game.outcome or game.questions or (game.outcome == before.outcome and not before.questions):
        return ""
    awards = awards_of(session)
    return joined([*_milestones(session, database), read_out(awards)]) if awards else ""


def _milestones(session: GameSession, database: Database) -> Iterator[str]:
    """A newcomer has nothing to beat. Nothing is claimed of a game cut short, or while the history may lack a game."""
    game = session.game
    if database.trouble or game.stopped or not game.outcome or len(set(map(game.side_of, game.players))) < 2:
        return
    winners = game.outcome.winners if len(set(map(game.side_of, game.outcome.winners))) == 1 else ()
    first_winners, at_their_best = [], []
    for player in (seat.name for seat in session.setup.people):
        pairs = sum(turn.matched and turn.player == player for turn in game.turns)
        for earlier in database.read(_EARLIER, session.setup.kind, name_key(player), session.started_at, session.id):
            if player in winners and earlier["contests"] and not earlier["wins"]:
                first_winners.append(player)
            elif 0 < earlier["most_pairs"] < pairs and not session.setup.is_helped:
                at_their_best.append(player)
    if first_winners:
        yield tr("That is a first win for {players}!", players=listed(first_winners))
    if at_their_best:
        yield trn(
            "{players} has never found so many pairs!",
            "{players} have never found so many pairs!",
            len(at_their_best),
            players=listed(at_their_best),
        )

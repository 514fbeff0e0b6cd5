"""A finished game as one row for each seat, from which every list, rating and season is worked out."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from companion.session import GameSession
from companion.storage.database import Statement
from referee import Memory
from referee.game import Game
from referee.kind import Capability
from referee.memory.recall import Knack, insights, longest_run
from referee.registry import kinds_with
from referee.turns import Player
from tournaments import Result, Score, Scoresheet, Side

_STORE = """
    INSERT INTO results (
        played_at, game, seat, kind, player, name, side,
        pairs, merit, points, won, remembered, lucky, missed, longest_run, is_rated, helped
    ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
"""


def kinds_in_sql(capability: Capability) -> str:
    """The games that have it, as the right side of an IN."""
    return "({})".format(", ".join(f"'{name}'" for name in kinds_with(capability)))


def scores_of(game: Game) -> tuple[Score, ...]:
    """Each side's score, or none while the game runs or if it was ended before its first turn."""
    if not game.outcome or not game.turns:
        return ()
    members: dict[Side, list[Player]] = {}
    for player in game.players:
        members.setdefault(game.side_of(player), []).append(player)
    scores = []
    for side, players in members.items():
        head_start = sum(game.rules.head_starts.get(player, 0) for player in players)
        pairs = game.shared_score(players[0]) - head_start
        scores.append(Score(side, pairs, head_start, gave_up=game.absent.issuperset(players)))
    return tuple(scores)


def forget_ratings_from(played_at: float) -> Statement:
    """Each rating rests on all the games before it. A day is rated as a whole, so this goes back to its start."""
    midnight = "CAST(strftime('%s', ?, 'unixepoch', 'localtime', 'start of day', 'utc') AS REAL)"
    return f"UPDATE results SET mu = NULL, sigma = NULL WHERE played_at >= coalesce({midnight}, 0)", (played_at,)


def rated_players(sides: Mapping[Player, Side], had_a_turn: Collection[Player], result: Result) -> set[Player]:
    """Those who had a turn, if they had an opponent who did. Where a result is typed, its turns may not be known."""
    seen = {sides[player] for player in had_a_turn if player in sides}
    unseen = {side for side in sides.values() if side not in seen and (result.pairs[side] or not seen)}
    rated = {player for player, side in sides.items() if player in had_a_turn or side in unseen}
    return rated if len(seen | unseen) > 1 else set()


def store_results(session: GameSession, scores: Sequence[Score]) -> Iterator[Statement]:
    yield "DELETE FROM results WHERE game = ?", (session.id,)
    yield forget_ratings_from(session.started_at)
    if scores:
        yield from result_rows(session, scores)


def result_rows(session: GameSession, scores: Sequence[Score]) -> Iterator[Statement]:
    game, result, knacks = session.game, Scoresheet(session.id, tuple(scores)).result, _knacks(session.game)
    is_contest = session.kind.has(Capability.CONTEST) and len(scores) > 1
    winners = _winners(scores, session.kind.has(Capability.FEWEST_WIN))
    sides = {player: game.side_of(player) for player in game.players}
    helped = session.setup.is_helped
    rated = set() if helped else rated_players(sides, {turn.player for turn in game.turns}, result)
    for number, seat in enumerate(session.setup.players):
        player, side = seat.name, game.side_of(seat.name)
        key = None if seat.computer else player.casefold()  # The computer has no page, and no rating.
        who = (session.started_at, session.id, number, session.setup.kind, key, player, side)
        points = result.points(side) if is_contest and session.is_rated else None
        won = is_contest and side in winners
        # Help takes over most of a player's chances to remember, and those that it leaves are no fair sample.
        remembered, lucky, missed = (knacks[player, each] for each in (Knack.REMEMBERED, Knack.LUCKY, Knack.MISSED))
        recall = (0, lucky, 0) if seat.is_helped else (remembered, lucky, missed)
        run = longest_run(game.turns, player, is_a_race=session.kind.has(Capability.ALL_AT_ONCE))
        how = (result.pairs[side], result.merits[side], points, won, *recall, run)
        yield _STORE, (*who, *how, points is not None and player in rated, helped)


def _winners(scores: Sequence[Score], fewest_win: bool) -> set[Side]:
    """Those who left can win only if everybody did."""
    stayed = [score for score in scores if not score.gave_up] or scores
    best = (min if fewest_win else max)(score.merit for score in stayed)
    return {score.side for score in stayed if score.merit == best}


def _knacks(game: Game) -> Counter[tuple[Player, Knack | None]]:
    """With the cards face up, there is nothing to remember."""
    if not isinstance(game, Memory):
        return Counter()
    found = insights(game.turns, game.rules.match, cleared=game.cards_left == 0)
    return Counter((turn.player, insight.knack) for turn, insight in zip(game.turns, found, strict=True))

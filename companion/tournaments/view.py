"""A tournament as any screen may see it. It holds results only, and never a card."""

from collections.abc import Sequence
from itertools import groupby

from companion.tournaments.tournament import HostedTournament
from i18n import listed, tr, trc
from referee.forms import Json
from referee.memory.instructions import in_sentences
from tournaments import Criterion, Fixture, Format, Side, Standings, Tournament

_TIE_BREAKS = {
    Criterion.FINAL: tr("decided by the final"),
    Criterion.FORFEITS: tr("tie-break: games given up"),
    Criterion.HEAD_TO_HEAD: tr("tie-break: games between them"),
    Criterion.SONNEBORN_BERGER: tr("tie-break: who they beat"),
    Criterion.BUCHHOLZ: tr("tie-break: who they met"),
    Criterion.PAIRS: tr("tie-break: pairs found"),
}
_LAST_ROUNDS = (trc("last game of a tournament", "Final"), tr("Semi-finals"), tr("Quarter-finals"))


def tournament_view(tournament: HostedTournament, standings: Standings) -> Json:
    draw, is_over = tournament.draw, tournament.is_over
    order = [row.side for row in standings.rows]
    winners = (draw.winners if tournament.season is None else standings.leaders) if is_over else ()
    finalists = tournament.finalists(standings)
    playable = set() if is_over else {fixture.id for fixture in draw.playable}
    return {
        "id": tournament.id,
        "edition": tournament.edition,
        "name": tournament.name,
        "made_at": tournament.made_at,
        "format": draw.terms.format,
        "best_of": draw.terms.best_of,
        "rounds_planned": draw.terms.rounds,
        "days": tournament.days,
        "group": tournament.group,
        "open_to_all": bool(tournament.season and tournament.season.is_open),
        "rules": tournament.rules.model_dump(mode="json"),
        "sentences": in_sentences(tournament.rules),
        "entrants": _entrants(tournament, order),
        "over": is_over,
        "stopped": draw.stopped,
        "winners": list(winners),
        "verdict": verdict_on(winners) if is_over else None,
        "by_earlier_rules": draw.is_crowned_by_earlier_rules,
        "finalists": list(finalists),
        "final_offered": bool(finalists) and not draw.final_declined,
        "why_no_final": _why_no_final(tournament, standings) if is_over and not finalists else None,
        "final_due": draw.open_final is not None,
        "standings": standings_view(standings),
        "cross_table": [[_rounded(standings.won.get((side, other))) for other in order] for side in order],
        "next": [fixture.id for fixture in draw.ready],
        "rounds": [
            _round(draw, number, list(fixtures), playable)
            for number, fixtures in groupby(draw.fixtures, lambda fixture: fixture.round)
        ],
        "redrawn": [{"id": each.id, "round": each.round, "sides": list(each.sides)} for each in draw.redrawn_pairings],
    }


def standings_view(standings: Standings) -> Json:
    rows = [
        {
            "place": row.place,
            "name": row.side,
            "games": row.games,
            "points": row.points,
            "points_per_game": row.points_per_game,
            "pairs": row.pairs,
            "decided_by": row.decided_by,
            "reason": row.decided_by and _TIE_BREAKS[row.decided_by],
        }
        for row in standings.rows
    ]
    return {"rows": rows, "per_game": standings.per_game, "games_needed": standings.games_needed}


def verdict_on(winners: Sequence[Side]) -> str:
    if len(winners) > 1:
        return tr("{winners} share the win.", winners=listed(winners))
    if winners:
        return tr("The winner is {winner}.", winner=winners[0])
    return tr("There is no winner: nobody wins without having played.")


def _why_no_final(tournament: HostedTournament, standings: Standings) -> str | None:
    """For a tournament that is over and offers none. It needs no reason if nobody is level, or a final was played."""
    draw = tournament.draw
    if not standings.level or draw.final or draw.terms.format is Format.KNOCKOUT:
        return None
    if draw.left.isdisjoint(standings.level):
        return tr("There can be no final, since one table cannot seat all who are level on points.")
    return tr("There can be no final, since one of those who are level on points has left.")


def _entrants(tournament: HostedTournament, ranked: Sequence[Side]) -> list[Json]:
    return [
        tournament.entrant(side).model_dump(mode="json")
        | {"number": number, "colour": colour, "left": side in tournament.draw.left}
        for side, (number, colour) in tournament.badges(ranked).items()
    ]


def _round(draw: Tournament, number: int, fixtures: Sequence[Fixture], playable: set[int]) -> Json:
    is_knockout = draw.terms.format is Format.KNOCKOUT
    seated = {side for fixture in fixtures for side in fixture.sides}
    is_final = all(fixture.breaks_tie for fixture in fixtures)
    from_last = 0 if is_final else draw.fixtures[-1].round - number
    has_a_name = (is_final or is_knockout) and from_last < len(_LAST_ROUNDS)
    return {
        "number": number,
        "name": _LAST_ROUNDS[from_last] if has_a_name else tr("Round {number}", number=number),
        "resting": [] if is_knockout or is_final else [side for side in draw.present if side not in seated],
        "fixtures": [_fixture(draw, fixture, fixture.id in playable) for fixture in fixtures],
    }


def _fixture(draw: Tournament, fixture: Fixture, playable: bool) -> Json:
    is_open = not (fixture.is_settled or fixture.awaited or fixture.set_aside)
    return {
        "id": fixture.id,
        "sides": list(fixture.sides),
        "playing": list(fixture.playing),
        "state": _state(fixture),
        "playable": playable,
        "table": fixture.table,
        "awaited": fixture.awaited,
        "for_third": draw.is_for_third(fixture),
        "play_off": is_open and fixture.is_play_off,
        "starter": fixture.starter if is_open else None,
        "forfeited": [side for side in fixture.sides if side in fixture.forfeited],
        "absent": [side for side in fixture.sides if side in fixture.absent],
        "winners": list(fixture.winners),
        "games": [
            {
                "id": game.id,
                "counts": game in fixture.counted and not fixture.set_aside,
                "pairs": dict(game.result.pairs),
                "scores": {each.side: None if each.gave_up else each.merit for each in game.scores},
            }
            for game in fixture.games
        ],
    }


def _state(fixture: Fixture) -> str:
    if fixture.set_aside:
        return "set-aside"
    if fixture.is_settled:
        return "settled" if len(fixture.sides) > 1 else "bye"
    return "playing" if fixture.table else "awaited" if fixture.awaited else "due"


def _rounded(points: float | None) -> float | None:
    return points and round(points, 4)

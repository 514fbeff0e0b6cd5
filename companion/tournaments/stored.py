"""A tournament as it is stored.

Every name and value is spelt out, so that no later change to a class, a field or a default alters an old tournament.
"""

from datetime import date

from companion.games.memory.rules import HouseRules
from companion.tournaments.competition import Competition, Entrant
from companion.tournaments.season import Season
from referee.forms import Json, adapter_for
from tournaments import Fixture, Format, Score, Scoresheet, Side, Terms, Tournament


def state_of(competition: Competition) -> Json:
    draw, terms, season = competition.draw, competition.draw.terms, competition.season
    return {
        "id": competition.id,
        "name": competition.name,
        "made_at": competition.made_at,
        "rules": competition.rules.model_dump(mode="json"),
        "entrants": [entrant.model_dump(mode="json") for entrant in competition.entrants],
        "days": competition.days,
        "closes_at": season and season.closes_at,
        "is_open": bool(season and season.is_open),
        "stopped_at": competition.stopped_at,
        "edition": competition.edition,
        "format": terms.format,
        "best_of": terms.best_of,
        "rounds": terms.rounds,
        "third_place": terms.third_place,
        "games_needed": terms.games_needed,
        "sides": draw.sides,
        "winners": draw.winners,
        "late": sorted(draw.late),
        "lot": draw.lot,
        "left": sorted(draw.left),
        "stopped": draw.stopped,
        "last_fixture": draw.last_id,
        "fixtures": [_fixture_json(fixture) for fixture in draw.fixtures],
        "dropped": [_fixture_json(fixture) for fixture in draw.dropped],
    }


def competition_from(state: Json) -> Competition:
    left = frozenset(_sides(state["left"]))
    terms = (state[part] for part in ("best_of", "rounds", "third_place", "games_needed"))
    return Competition(
        id=state["id"],
        name=state["name"],
        made_at=state["made_at"],
        rules=HouseRules.model_validate(state["rules"]),
        entrants=tuple(map(Entrant.model_validate, state["entrants"])),
        season=_season_from(state) if state["days"] else None,
        stopped_at=state["stopped_at"],
        edition=state["edition"],
        draw=Tournament(
            terms=Terms(Format(state["format"]), *terms),
            sides=_sides(state["sides"]),
            lot=state["lot"],
            left=left,
            late=frozenset(_sides(state["late"])),
            crowned=_sides(state["winners"]),
            stopped=state["stopped"],
            last_id=state["last_fixture"],
            fixtures=tuple(_fixture_from(fixture, left) for fixture in state["fixtures"]),
            dropped=tuple(_fixture_from(fixture, left) for fixture in state["dropped"]),
        ),
    )


def headline_of(competition: Competition) -> Json:
    """As much as a list needs, so that it reads no draw."""
    draw = competition.draw
    return {
        "id": competition.id,
        "name": competition.name,
        "made_at": competition.made_at,
        "format": draw.terms.format,
        "days": competition.days,
        "sides": len(draw.sides),
        "over": draw.is_over,
        "winners": draw.winners,
    }


def headline_from(stored: Json) -> Json:
    headline = {part: stored[part] for part in ("id", "name", "made_at", "format", "days", "sides", "over")}
    return headline | {"winners": list(_sides(stored["winners"]))}


def _fixture_json(fixture: Fixture) -> Json:
    return {
        "id": fixture.id,
        "round": fixture.round,
        "slot": fixture.slot,
        "sides": fixture.sides,
        "awaited": fixture.awaited,
        "best_of": fixture.best_of,
        "needs_winner": fixture.needs_winner,
        "forfeited": sorted(fixture.forfeited),
        "absent": sorted(fixture.absent),
        "breaks_tie": fixture.breaks_tie,
        "spare": fixture.spare,
        "table": fixture.table,
        "cut_short": fixture.cut_short,
        "set_aside": fixture.set_aside,
        "games": [_game_json(game) for game in fixture.games],
    }


def _fixture_from(stored: Json, left: frozenset[Side]) -> Fixture:
    """What may be missing is what release 0.1.0 did not store."""
    return Fixture(
        id=stored["id"],
        round=stored["round"],
        slot=stored["slot"],
        sides=_sides(stored["sides"]),
        awaited=stored["awaited"],
        best_of=stored["best_of"],
        needs_winner=stored["needs_winner"],
        forfeited=frozenset(stored["forfeited"]),
        absent=frozenset(stored.get("absent", left.intersection(stored["forfeited"]))),
        breaks_tie=stored.get("breaks_tie", False),
        spare=int(stored.get("spare", 0)),
        table=stored["table"],
        cut_short=stored["cut_short"],
        set_aside=stored["set_aside"],
        games=tuple(map(_game_from, stored["games"])),
    )


def _season_from(state: Json) -> Season:
    first_day, last_day = map(date.fromisoformat, state["days"])
    return Season(first_day, last_day, float(state["closes_at"]), bool(state["is_open"]))


def _game_json(game: Scoresheet) -> Json:
    return {"id": game.id, "scores": [_score_json(score) for score in game.scores], "began": game.began}


def _game_from(stored: Json) -> Scoresheet:
    return Scoresheet(stored["id"], tuple(map(_score_from, stored["scores"])), float(stored.get("began", 0)))


def _sides(stored: object) -> tuple[Side, ...]:
    sides: tuple[Side, ...] = adapter_for(tuple[Side, ...]).validate_python(stored)
    return sides


def _score_json(score: Score) -> Json:
    return {"side": score.side, "pairs": score.pairs, "head_start": score.head_start, "gave_up": score.gave_up}


def _score_from(stored: Json) -> Score:
    return Score(stored["side"], stored["pairs"], stored["head_start"], stored["gave_up"])

"""What the picture of a result says. static/js/picture draws it, where the device's own fonts are.

It is given names, colours and figures only, so no camera's picture and no photo can find its way in.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from companion.tournaments.view import verdict_on
from i18n import joined, listed, tr, trn
from referee import Ending
from referee.errors import Stale
from referee.forms import Json
from referee.kind import Capability
from referee.names import team_name
from web.filters import day, decimal, duration, points

PODIUM_PLACES = 3
MOST_ON_STAGE = 4
"""More would leave too little width for a name, and go into the list below."""
MOST_SHOWN = 16


@dataclass(frozen=True)
class Entry:
    name: str
    colour: str
    won: bool
    place: int | None = None
    figure: str = ""
    members: str = ""


@dataclass(frozen=True)
class Poster:
    title: str
    day: str
    subtitle: str
    headline: str
    note: str | None
    unit: str
    """What the figures count."""
    stage: Sequence[Entry]
    """Those who are drawn large. If they have places, they stand on a podium."""
    others: Sequence[Entry]
    more: str | None = None


def tournament_poster(cup: Json) -> Poster:
    if not cup["winners"]:
        raise Stale(tr("This tournament has no winner yet."))
    standings, entrants = cup["standings"], {entrant["name"]: entrant for entrant in cup["entrants"]}
    has_figures = cup["format"] != "knockout"

    def entry(row: Json) -> Entry:
        name, has_a_place = row["name"], row["games"] >= max(1, standings["games_needed"])
        figure = decimal(row["points_per_game"], 2) if standings["per_game"] else points(row["points"])
        return Entry(
            name,
            entrants[name]["colour"],
            won=name in cup["winners"],
            place=row["place"] if has_a_place else None,
            figure=figure if has_figures and has_a_place else "",
            members=_members(name, entrants[name]["members"]),
        )

    entries = [entry(row) for row in standings["rows"]]
    on_stage, not_shown = _how_many_stand_on_the_podium(entries), len(entries) - MOST_SHOWN
    return Poster(
        title=cup["name"],
        day=cup["won_on"],
        subtitle=day(cup["won_on"]),
        headline=verdict_on([_isolated(name) for name in cup["winners"]]),
        note=standings["rows"][0]["reason"] if has_figures else None,
        unit=tr("Per game") if standings["per_game"] else tr("Points"),
        stage=entries[:on_stage],
        others=entries[on_stage:MOST_SHOWN],
        more=tr("{count} more", count=not_shown) if not_shown > 0 else None,
    )


def game_poster(game: Json) -> Poster:
    if not game["finished"]:
        raise Stale(tr("That game was not finished, so it has no result to show."))
    seats_of: dict[str, list[Json]] = {}
    for seat in game["players"]:
        seats_of.setdefault(seat["name"] if game["together"] else seat.get("side", seat["name"]), []).append(seat)
    is_contest = Capability.CONTEST in game["capabilities"] and len(seats_of) > 1 and not game["together"]
    is_solved = game["outcome"] == "won" if game["outcome"] else game["ending"] == Ending.ALL_MATCHED
    entries = [
        Entry(
            side,
            seats[0]["colour"],
            won=seats[0]["won"] if is_contest else is_solved,
            figure="" if game["together"] else _score_of(seats[0]),
            members=_members(side, [seat["name"] for seat in seats]),
        )
        for side, seats in (_nearest_the_winner_first(seats_of) if is_contest else seats_of.items())
    ]
    winners = [each for each in entries if each.won]
    on_stage = len(winners if is_contest else entries)
    on_stage = on_stage if on_stage <= MOST_ON_STAGE else 0
    cup = game["tournament"] and _isolated(game["tournament"]["name"])
    effort = trn(
        "{count} turn in {time}", "{count} turns in {time}", len(game["turns"]), time=duration(game["played_s"] or 0)
    )
    unopposed = tr("Well done!") if is_solved else tr("A good try!")
    return Poster(
        title=tr("{game} together", game=game["title"]) if game["together"] else game["title"],
        day=game["played_on"],
        subtitle=joined([cup, day(game["played_on"])], " · "),
        headline=verdict_on([_isolated(each.name) for each in winners]) if is_contest else unopposed,
        note=effort if game["turns"] and game["played_s"] and not game["typed"] else None,
        unit=tr("Score"),
        stage=entries[:on_stage],
        others=entries[on_stage:],
    )


def _how_many_stand_on_the_podium(entries: Sequence[Entry]) -> int:
    """Those who share a place stand there together, or not at all."""
    places = [each.place for each in entries if each.place and each.place <= PODIUM_PLACES]
    totals = accumulate(len(list(sharing)) for _, sharing in groupby(places))
    return max((total for total in totals if total <= MOST_ON_STAGE), default=0)


def _nearest_the_winner_first(seats_of: dict[str, list[Json]]) -> list[tuple[str, list[Json]]]:
    """The result says who won. Going by the distance from them holds whether a game wants most or fewest."""
    winning = next((seats[0]["score"] or 0 for seats in seats_of.values() if seats[0].get("won")), 0)

    def order(seat: Json) -> tuple[bool, bool, int]:
        return not seat.get("won"), seat.get("score") is None, abs((seat.get("score") or 0) - winning)

    return sorted(seats_of.items(), key=lambda item: order(item[1][0]))


def _score_of(seat: Json) -> str:
    """A game that was lost as it was dealt has no scores."""
    if "score" not in seat:
        return ""
    return "–" if seat["score"] is None else str(seat["score"])


def _members(side: str, members: Sequence[str]) -> str:
    """Nothing, if the side's own name lists them."""
    is_named = not members or side == team_name(members)
    return "" if is_named else listed([_isolated(name) for name in members])


def _isolated(name: str) -> str:
    """As <bdi> does on a page, this keeps a right-to-left name from dragging its neighbours round."""
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"

"""Groups: their pages in the scorebook, and the routes behind those. Teams are drawn here too."""

from datetime import date
from http import HTTPStatus
from math import inf

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion.groups.counting import games_of_group
from companion.groups.store import CalendarDay, Group
from companion.history.afternoon import afternoon_summary
from companion.history.group_figures import GroupFigures, games_between
from companion.history.team_draw import drawn_teams
from companion.household import Household
from referee.forms import Form, Id, Json
from web.roles import Right
from web.routes.inputs import Named, json_body, query
from web.routes.replies import NO_CONTENT
from web.routes.rights import require


class FromGroup(Form):
    """For a page that is everybody's, the group from whose pages it was reached."""

    group: Id | None = None


class PlayerFromGroup(Named, FromGroup):
    pass


class WhichDay(Form):
    day: CalendarDay = Field(default_factory=date.today)


class OlderGames(Form):
    before: float = inf


def group_routes(home: Household) -> Blueprint:
    routes, groups = Blueprint("groups", __name__, url_prefix="/api"), home.groups

    @routes.get("/groups")
    def every() -> ResponseReturnValue:
        return {"groups": [{"id": group.id, "name": group.name} for group in groups.every()]}

    @routes.post("/groups")
    def create() -> ResponseReturnValue:
        require(Right.PLAY)
        return {"id": groups.create(json_body())}, HTTPStatus.CREATED

    @routes.put("/groups/<group_id>")
    def change(group_id: str) -> ResponseReturnValue:
        require(Right.EDIT)
        groups.change(group_id, json_body())
        return NO_CONTENT

    @routes.delete("/groups/<group_id>")
    def delete(group_id: str) -> ResponseReturnValue:
        require(Right.EDIT)
        groups.delete(group_id)
        return NO_CONTENT

    @routes.get("/groups/<group_id>/attendance")
    def attendance(group_id: str) -> ResponseReturnValue:
        return {"players": groups.register(group_id, query(WhichDay).day)}

    @routes.put("/groups/<group_id>/attendance")
    def tick(group_id: str) -> ResponseReturnValue:
        require(Right.PLAY)
        return {"here": groups.tick(group_id, json_body())}

    @routes.post("/teams")
    def draw() -> ResponseReturnValue:
        require(Right.PLAY)
        return {"teams": drawn_teams(home.database, json_body())}

    return routes


def group_pages(home: Household) -> Blueprint:
    routes = Blueprint("group_pages", __name__, url_prefix="/scorebook/groups")
    groups, figures = home.groups, GroupFigures(home.database)
    routes.add_app_template_global(lambda: groups.are_any, "has_groups")

    @routes.get("")
    def every() -> str:
        return _page("list", groups=groups.every())

    @routes.get("/new")
    def new() -> str:
        return _page("form", group=None, names=_names_to_offer(home, None))

    @routes.get("/<group_id>/edit")
    def edit(group_id: str) -> str:
        group = groups.get(group_id)
        return _page("form", group=group, names=_names_to_offer(home, group))

    @routes.get("/<group_id>")
    def today(group_id: str) -> str:
        group, day = groups.get(group_id), date.today()
        here = [name for name, is_here in groups.attendance(group.id, day).items() if is_here]
        has_played = bool(home.games.latest_among(games_between(group, day, day))["games"])
        month, tournaments = figures.month(group, day), _tournaments_of(home, group)
        return _page("today", group=group, here=here, has_played=has_played, month=month, tournaments=tournaments)

    @routes.get("/<group_id>/players")
    def players(group_id: str) -> str:
        group = groups.get(group_id)
        return _page("players", group=group, **home.progress.with_little_ones_apart(figures.players(group)))

    @routes.get("/<group_id>/games")
    def games(group_id: str) -> str:
        group = groups.get(group_id)
        page = home.games.latest_among(games_of_group(group.id), query(OlderGames).before)
        return _page("games", group=group, today=date.today(), **page)

    @routes.get("/<group_id>/champions")
    def champions(group_id: str) -> str:
        """A year at a time: the latest that had a contest, up to the day that is asked for."""
        group = groups.get(group_id)
        latest = figures.latest_contest(group, query(WhichDay).day)
        earlier = latest and figures.latest_contest(group, date(latest.year - 1, 12, 31))
        return _page(
            "champions", group=group, months=figures.year(group, latest.year) if latest else [], earlier=earlier
        )

    @routes.get("/<group_id>/month")
    def month(group_id: str) -> str:
        group = groups.get(group_id)
        return _page("month", group=group, month=figures.month(group, query(WhichDay).day))

    @routes.get("/<group_id>/afternoon")
    def afternoon(group_id: str) -> str:
        group, day = groups.get(group_id), query(WhichDay).day
        page = home.games.latest_among(games_between(group, day, day))
        return _page("afternoon", group=group, afternoon=afternoon_summary(home.database, group, day), **page)

    return routes


def _names_to_offer(home: Household, group: Group | None) -> dict[str, str]:
    """Everyone whom pairwatch knows, by their keys. It goes by name, since an order by rating would tell."""
    known = [*home.editor.other_names(), *(player["name"] for player in home.players.every())]
    names = {name.casefold(): name for name in known} | dict(group.members if group else {})
    return dict(sorted(names.items()))


def _tournaments_of(home: Household, group: Group) -> list[Json]:
    played = GroupFigures(home.database).tournaments_played(group)
    return home.tournaments.store.headlines(lambda cup: cup["group"] == group.id or cup["id"] in played)


def _page(name: str, **context: object) -> str:
    return render_template(f"groups/{name}.html", **context)

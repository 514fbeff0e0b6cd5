"""Each route of docs/api.md is served, and needs the right that it says. The dashboard may have more of its own."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from companion.household import Household
from web.app import create_app
from web.gate import PAIRING_PAGE
from web.network.home import HomeNetwork
from web.roles import Role
from web.tables import Tables

REFERENCE = Path(__file__).parents[2] / "docs" / "api.md"
ROWS = re.findall(r"^\| `(GET|POST|PUT|DELETE) (/[^`?]*)[^`]*` \| (\w+) \|", REFERENCE.read_text("utf-8"), re.MULTILINE)
PLACEHOLDER = re.compile(r"<[^>]+>|[A-Z]+")

THE_STREAM = ("GET", "/api/tables/*/events")
"""It is served beside Flask."""


def served_routes():
    with Household(None) as home, TemporaryDirectory() as folder:
        app = create_app(Tables(home), HomeNetwork(app=None, folder=Path(folder), list_addresses=list))
    served = [
        (method, PLACEHOLDER.sub("*", route.rule))
        for route in app.url_map.iter_rules()
        for method in route.methods - {"HEAD", "OPTIONS"}
        if route.rule.startswith("/api/") or route.rule in ("/", PAIRING_PAGE)
    ]
    return sorted([*served, THE_STREAM])


def test_the_reference_has_no_route_that_is_not_served():
    assert ROWS
    assert {(method, PLACEHOLDER.sub("*", path)) for method, path, _ in ROWS} <= set(served_routes())


def status_for(device, method, path):
    """The request is malformed on purpose, so that nothing is changed or drawn even if it is allowed."""
    path = PLACEHOLDER.sub("1", path.replace("SUBJECT.TYPE", "games.csv"))
    with device.open(method, f"{path}?nonsense=1", {"nonsense": 1} if method in ("POST", "PUT") else None) as response:
        return response.status


@pytest.mark.parametrize("role", [Role.SCOREBOARD, Role.CAMERA, Role.REMOTE])
def test_a_device_is_refused_just_what_the_reference_says(paired, role):
    device = paired(role)
    refused = [(method, path) for method, path, _ in ROWS if status_for(device, method, path) == 403]
    assert refused == [(method, path) for method, path, right in ROWS if right not in ["none", *role.right_names]]


def test_an_unpaired_device_is_answered_only_where_no_right_is_needed(stranger):
    """This holds for the routes that the reference leaves out, too."""
    routes = [(method, path.replace("*.*", "games.csv").replace("*", "1")) for method, path in served_routes()]
    answered = {(method, path) for method, path in routes if status_for(stranger, method, path) not in (303, 401)}
    assert answered == {(method, path) for method, path, right in ROWS if right == "none"}

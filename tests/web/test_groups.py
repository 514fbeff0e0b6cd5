"""What a group's pages show, and who may change one."""

import re

import pytest

from tests.companion.afternoon import Club, Cup, film_a_game
from tests.fuzz.home import served

FIGURES = re.compile(r"rating|recall|remembered \d|\d pairs? by luck|\d\d%|2[27]\.[46]", re.IGNORECASE)


@pytest.fixture
def home(tmp_path):
    with served(tmp_path) as (family, host):
        yield family, lambda page: re.sub(r"<[^>]*>", " ", page_at(host, page))


def page_at(host, page):
    reply = host.get(f"/scorebook{page}")
    assert reply.status == 200, page
    return reply.body.decode()


@pytest.mark.parametrize("shows_ratings", [True, False])
def test_a_group_without_ratings_has_no_such_figure_on_its_pages_or_on_those_that_they_lead_to(home, shows_ratings):
    family, text_of = home
    club = Club(family, "Ann Ben", shows_ratings=shows_ratings)
    game = film_a_game(family, "Ann", "Ben")
    with_figures = [f"/groups/{club.id}/players", f"/groups/{club.id}/afternoon", f"/games/{game}"]
    with_figures += ["/players", "/player?name=Ann", f"/player?name=Ann&group={club.id}"]
    others = [f"/groups/{club.id}{page}" for page in ("", "/games", "/champions", "/month")]
    shown = [page for page in with_figures + others if FIGURES.search(text_of(page).replace("Well remembered", ""))]
    assert shown == (with_figures if shows_ratings else [])


def test_somebody_in_both_kinds_of_group_has_figures_except_by_way_of_the_one_without(home):
    family, text_of = home
    at_home = Club(family, "Ann Ben", name="Family", shows_ratings=False)
    Club(family, "Ben Cy")
    film_a_game(family, "Ann", "Ben")
    assert "22.4" in text_of("/player?name=Ben")
    assert not FIGURES.search(text_of(f"/player?name=Ben&group={at_home.id}"))
    assert re.findall(r"Ann|Ben|\d\d\.\d", text_of("/players")) == ["Ben", "22.4", "Ann"]


def test_a_deleted_player_is_in_the_days_table_with_no_link(tmp_path):
    with served(tmp_path) as (family, host):
        club = Club(family, "Ann Ben")
        film_a_game(family, "Ann", "Ben")
        family.home.editor.delete_player("Ann")
        page = page_at(host, f"/groups/{club.id}/afternoon")
    assert ("Former player 1" in page, re.findall(r"#/player\?name=(\w+)", page)) == (True, ["Ben"])


def test_a_group_lists_its_own_tournaments_and_older_ones_among_its_players(home):
    family, text_of = home
    Cup(family, "knockout", ["Ann", "Ben"], name="Old cup").type_in(Ann=3, Ben=1)
    open_cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy"], name="Open cup")
    open_cup.type_in(Ann=3, Ben=1)
    open_cup.type_in(Ann=3, Cy=1)
    club = Club(family, "Ann Ben")
    Cup(family, "knockout", ["Ann", "Ben"], name="New cup", group=club.id)
    assert re.findall(r"\w+ cup", text_of(f"/groups/{club.id}")) == ["New cup", "Old cup"]


def test_a_remote_control_makes_a_group_and_ticks_but_only_the_computer_changes_or_deletes_it(host, paired):
    club = {"name": "Club", "members": ["Ann"]}
    url = f"/api/groups/{host.post('/api/groups', club | {'request_id': 'first'}).json['id']}"
    requests = [
        ("POST", "/api/groups", club | {"request_id": "second", "name": "Family"}),
        ("PUT", f"{url}/attendance", {"here": ["Ann"]}),
        ("PUT", url, club),
        ("DELETE", url, None),
    ]
    devices = paired("scoreboard"), paired("remote"), host
    statuses = [[device.request(*request).status for request in requests] for device in devices]
    assert statuses == [[403, 403, 403, 403], [201, 200, 403, 403], [201, 200, 204, 204]]

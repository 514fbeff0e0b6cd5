"""A club's afternoon, and teams that are drawn, on a phone."""

from playwright.sync_api import expect

from tests.companion.afternoon import Club, Cup, tap_a_game
from tests.companion.groups.days import TUESDAY, played
from tests.web.browser.visits import add_players, follow, sheet, tap

PHONE_390 = {"width": 390, "height": 844}


def press(where, label):
    """By keyboard, since a tap where the last one fell would have to wait for the guard against double taps."""
    where.get_by_role("button", name=label, exact=True).press("Enter")


def drawn_teams(page):
    expect(sheet(page).get_by_role("button", name="Use these teams")).to_be_enabled()
    return [team.locator("bdi").all_inner_texts() for team in page.locator(".drawn-teams li").all()]


def test_a_group_is_made_plays_with_a_guest_and_ends_with_a_summary(browser, url, family):
    tap_a_game(family, Ann=2, Ben=1)
    page = browser.visit(f"{url}/#/players", size=PHONE_390)
    expect(page.locator(".tabs")).not_to_contain_text("Groups")
    follow(page, "New group")
    page.get_by_label("What is it called?").fill("Tuesday club")
    for name in "Ann", "Ben":
        page.locator("#group-form").get_by_label(name).check()
    page.get_by_label("Anyone else").fill("Grandma Jo")
    page.get_by_label("Show ratings and recall figures").uncheck()
    tap(page, "Make the group")

    tap(page, "Tick and start")
    sheet(page).get_by_label("Grandma Jo").check()
    sheet(page).get_by_label("Any guests?").fill("Zoë")
    tap(page, "Start a game")
    expect(page.locator("#seats li > bdi")).to_have_text(["Grandma Jo", "Zoë"])
    tap(page, "Play without a camera")
    expect(page.locator("#keeper")).to_be_visible()
    family.tap(*[True] * family.game["pairs_left"])

    page.goto(f"{url}/#/groups")
    follow(page, "Tuesday club")
    tap(page, "Tick and start")
    sheet(page).get_by_role("link", name="Today’s summary").press("Enter")
    expect(page.locator(".champion")).to_contain_text("Ann and Grandma Jo are the winners of the day.")
    expect(page.get_by_role("row", name="Zoë guest")).to_be_visible()
    expect(page.locator("#scorebook")).not_to_contain_text("Rating")


def test_an_earlier_day_gets_its_guest_and_the_group_is_changed_given_a_season_and_deleted(browser, url, family):
    club = Club(family, "Ann Ben")
    played(family, TUESDAY, Ann=2, Zoë=1)
    page = browser.visit(f"{url}/#/groups/{club.id}/games", size=PHONE_390)
    tap(page, "Who was here on another day?")
    page.get_by_label("Which day?").fill(str(TUESDAY))
    press(page, "Next")
    sheet(page).get_by_label("Any guests?").fill("Zoë")
    press(sheet(page), "Save")
    expect(page.locator(".champion")).to_contain_text("Ann is the winner of the day.")
    follow(page, "Champions")
    expect(page.get_by_role("link", name="March 2020")).to_contain_text("Ann")

    follow(page, "Change the group")
    page.locator("#group-form").get_by_label("Ben").uncheck()
    press(page, "Save")
    tap(page, "New season")
    page.get_by_label("First day").fill("2020-01-01")
    press(page, "Begin")
    expect(page.locator("#scorebook")).to_contain_text("Every game of the group counts")
    assert (list(club.players), page.locator(".standings bdi").all_inner_texts()) == (["Ann"], ["Ann"])

    page.goto(f"{url}/#/groups/{club.id}/edit")
    tap(page, "Delete the group")
    press(sheet(page), "Delete")
    expect(page.get_by_text("A family, a class or a club")).to_be_visible()
    assert len(family.home.games.latest()["games"]) == 1


def test_a_result_is_typed_in_among_the_players_of_a_group(browser, url, family):
    club = Club(family, "Ann Ben")
    page = browser.visit(f"{url}/#/groups/{club.id}/games", size=PHONE_390)
    tap(page, "Type a result")
    for name in "Ann", "Ben":
        sheet(page).get_by_label(name).check()
    press(page, "Next")
    for name, pairs in ("Ann", "5"), ("Ben", "3"):
        sheet(page).get_by_role("spinbutton", name=name, exact=True).fill(pairs)
    press(page, "Save the result")
    expect(page.locator("#scorebook")).to_contain_text("the result was typed in")
    assert club.summary()["leaders"] == ["Ann"]


def test_teams_are_drawn_for_a_game_and_sit_apart(browser, url, family):
    page = browser.visit(url, size=PHONE_390)
    add_players(page, "Kit, Pip, Ann, Ben")
    expect(page.locator("#setup-groups")).to_be_hidden()
    for name in "Kit", "Pip":
        tap(page.get_by_role("listitem", name=name), "Little one")
    page.get_by_label("In teams").check()
    tap(page, "Draw the teams")
    first, second = drawn_teams(page)
    assert ({first[0], second[0]}, {first[1], second[1]}) == ({"Ann", "Ben"}, {"Kit", "Pip"})
    press(page, "Use these teams")
    tap(page, "Play without a camera")
    expect(page.locator("#keeper")).to_be_visible()
    seats = [(player["name"], player["team"]["name"]) for player in family.game["players"]]
    assert seats == [(first[0], "Foxes"), (second[0], "Owls"), (first[1], "Foxes"), (second[1], "Owls")]


def test_those_who_are_here_play_a_tournament_in_even_teams_under_the_names_that_they_have(browser, url, family):
    tap_a_game(family, Ann=2, Ben=1)
    family.act("new-game")
    club = Club(family, "Ann Ben")
    family.home.groups.change(club.id, {"name": "Club", "members": ["Ann", "Ben", "Lena (6)", "Voss, Tom"]})
    page = browser.visit(url, size=PHONE_390)
    tap(page, "Club")
    press(page, "Everyone")
    press(page, "Start a tournament")
    tap(page, "Draw the teams")
    page.get_by_text("Who is a little one?").press("Enter")
    sheet(page).get_by_label("Lena (6)").check()
    page.get_by_label("Evenly matched").check()
    teams = sorted(map(sorted, drawn_teams(page)))
    assert teams == [["Ann", "Ben"], ["Lena (6)", "Voss, Tom"]]
    press(page, "Use these teams")
    expect(page.locator("#entered")).to_have_text("2 teams")
    press(page, "Begin")
    tap(page, "Play next")
    expect(page.locator("#game")).to_be_visible()
    little = {player["name"]: player["little_one"] for player in family.game["players"]}
    assert little == {"Ann": False, "Ben": False, "Lena (6)": True, "Voss, Tom": False}
    assert family.home.tournaments.store.headlines()[0]["group"] == club.id


def test_a_new_member_who_would_take_an_ended_seasons_title_is_asked_about(browser, url, family):
    club = Club(family, "Ann Ben")
    season = Cup(family, "season", group=club.id, first_day="2020-01-01", last_day="2020-12-31")
    played(family, TUESDAY, Ann=2, Ben=1)
    played(family, TUESDAY, Cy=2, Ann=1)
    page = browser.visit(f"{url}/#/groups/{club.id}/edit", size=PHONE_390)
    page.locator("#group-form").get_by_label("Cy").check()
    press(page, "Save")
    expect(sheet(page)).to_contain_text("The winner is Cy.")
    assert season.view["winners"] == ["Ann"]
    press(sheet(page), "Yes, go ahead")
    expect(page.get_by_role("button", name="Tick and start")).to_be_visible()
    assert season.view["winners"] == ["Cy"]

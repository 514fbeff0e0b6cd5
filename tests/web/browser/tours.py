"""Walks through every page. Each stops at the states worth inspecting, and yields a name and the page that shows it."""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from companion.household import Household
from tests.companion.afternoon import Club, Cup, film_a_game
from tests.companion.backups.keeping import keep_a_copy
from tests.companion.games.race.racers import right, wrong
from tests.companion.sets.snapshots import saved, scene
from tests.referee.stories import miss, pair, unsure, up
from tests.vision.dobble.snapshots import printed, snapshot
from tests.vision.shown_cards import laid_out
from tests.vision.strange_decks import short_deck
from tests.web.browser.files import choose_files
from tests.web.browser.visits import SMALL_FRAMES, add_players, add_scoreboard, follow, invitation_on, sheet, tap
from vision.pictures import encode_jpeg
from web.dashboard import Dashboard

LONG_NAME = "Wolfeschlegelsteinhausen"
"""It has nowhere to break."""

EIGHT = ["Ann", LONG_NAME, "Cy", "Di", "Zoë", "Grandma Josephine", "Ben", "Flo"]
"""One for each colour."""

TYPED = {*" ".join(EIGHT).split(), "Cup", "Guest", "Rex", "copy", "jpg"}
"""The words that the tours type, which no language changes."""


def shown(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    return page


def saying(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()
    return page


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def setting_up(browser, url, family):
    page = browser.visit(url)
    yield "the home page", shown(page, "#setup")
    add_players(page, f"Ann, {LONG_NAME}")
    page.get_by_text("House rules").first.click()
    family.show()
    yield "players, house rules and a camera", shown(page, "#seats li")
    tap(page, "Change picture and colour for Ann")
    yield "choosing a picture", saying(page, "Use a photo")
    close_dialog(page)
    tap(page, "Screens")
    tap(page, "Add a screen")
    address, _ = invitation_on(page)
    yield "inviting a screen", page
    yield "the pairing page", shown(browser.visit(address), "form")
    close_dialog(page)
    follow(page, "More games")
    yield "more games", shown(page, "#shelf")
    page.goto(f"{url}/?table=9")
    yield "a closed table", page


def playing(browser, url, family):
    family.deal([{"name": name} for name in EIGHT[:3]])
    family.show(pair(A1="7D", B1="7H"), miss(C1="9S"))
    page = browser.visit(url)
    yield "a foul", saying(page, "Forgive it")
    yield "the plain scoreboard", shown(browser.visit(f"{url}/plain"), ".map")
    family.show(up(C1="9S"), unsure("D1", ("6H", 0.55), ("9H", 0.45)))
    yield "a question", shown(page, "#question .evidence")
    tap(page.locator("#question"), "6 of hearts")
    tap(page, "Wrong?")
    yield "correcting a turn", shown(page, "#sheet button")
    tap(sheet(page), "This turn never happened")
    yield "confirming a correction", shown(page, ".new-scores")
    close_dialog(page)
    tap(page, "More")
    yield "the game's menu", saying(page, "How to play")
    close_dialog(page)
    family.act("end")
    yield "the result", shown(page, "#result")
    family.act("start", players=[{"name": "Ann"}], on_screen=True, card_set="animals", cards=12)
    yield "Memory on the screen", shown(page, "[data-place=A3]")
    family.act("end")
    family.deal([{"name": "Ann"}, {"name": LONG_NAME, "hints": "direction", "third_flip": True}])
    family.show(miss(A1="KS", B2="7D"), up(C1="7H"))
    yield "a hint", shown(page, ".place.pointed-at")
    family.act("end")
    family.act("start", players=[{"name": name} for name in EIGHT[:2]], by_taps=True, cards=4, together=True)
    family.tap(True)
    yield "playing together", shown(page, "#scores .together")
    family.tap(True)
    yield "a result together", shown(page, "#together-result")
    family.act("start", kind="simple-pairs", players=[{"name": "Ann"}], on_screen=True)
    yield "a face-up game", shown(page, "#stock")


def other_devices(browser, url, family):
    laptop = browser.visit(url)
    screen = add_scoreboard(browser, laptop, script=SMALL_FRAMES)
    yield "a scoreboard that waits", shown(screen, "#lobby")
    tap(laptop, "Screens")
    laptop.locator("#devices select").select_option("camera")
    yield "a phone that films", shown(screen, "#filming video")
    tap(laptop, "Stop the warning")
    screen.goto(shown(laptop, "#trust-qr").inner_text("#trust-url"))
    yield "the steps that stop the warning", shown(screen, "details[open]")
    screen.close()
    yield "the paired devices", laptop


def without_a_camera(browser, url, family):
    cup = Cup(family, "knockout", EIGHT[:2], name=LONG_NAME)
    cup.act("play", table="1")
    page = browser.visit(url)
    yield "a game with no camera", saying(page, "Choose a camera")
    tap(page, "Keep score by hand")
    yield "a game scored by hand", shown(page, "#keeper")
    tap(page, "Pause")
    yield "a pause", shown(page, "#paused")
    family.act("resume")
    family.tap(True, True, True, True)
    yield "a tournament's last result", shown(page, "#champion")


def mahjong(browser, url, family):
    page = browser.visit(f"{url}/#mahjong")
    yield "a choice of layouts", shown(page, "#own-choices")
    family.act("start", kind="mahjong", players=[{"name": LONG_NAME}], layout="hill")
    family.act("hint")
    yield "Mahjong tiles", shown(page, "#map .is-hinted")


def a_tournament(browser, url, family):
    page = browser.visit(f"{url}/#/tournaments")
    yield "no tournaments", saying(page, "New tournament")
    follow(page, "New tournament")
    page.get_by_label("Who is playing?").fill(f"Ann, {LONG_NAME}, Cy, Ann")
    page.locator("#allowances summary").click()
    yield "a new tournament", shown(page, "#entrants li")
    cup = Cup(family, "round-robin", EIGHT[:3], name=LONG_NAME)
    cup.type_in(Ann=3, Cy=1)
    page.goto(f"{url}/#/tournaments/{cup.id}")
    yield "a round robin", shown(page, ".cross-table")
    tap(page.locator("#next-up li").first, "Type the result")
    yield "typing a result", shown(page, "#sheet input")
    close_dialog(page)
    tap(page, "Finish now")
    yield "what a change will do", shown(page, ".leaders")
    tap(page, "Yes, go ahead")
    yield "a tournament that is over", shown(page, ".champion")
    tap(page, "Share a picture")
    yield "a picture to send", shown(page, ".poster")
    level = Cup(family, "round-robin", EIGHT[:2])
    level.type_in(**dict.fromkeys(EIGHT[:2], 2))
    close_dialog(page)
    page.goto(f"{url}/#/tournaments/{level.id}")
    yield "a final is offered", saying(page, "Use the tie-break")
    page.goto(f"{url}/print/{cup.id}/certificate")
    yield "the certificate", page
    page.goto(f"{url}/print/{cup.id}/sheet")
    yield "the sheet", page
    page.goto(f"{url}/print/rules")
    yield "the rules sheet", page
    knockout = Cup(family, "knockout", EIGHT)
    page.goto(f"{url}/#/tournaments/{knockout.id}/tv")
    yield "a knockout on the television", shown(page, ".bracket")


def the_history(browser, url, family):
    season = Cup(family, "season", ["Ann"], first_day=date(2000, 1, 1), last_day=date(2999, 1, 1))
    game = film_a_game(family, "Ann", LONG_NAME)
    family.act("start", players=[{"name": "Flo", "little_one": True}, {"name": "Ben"}], by_taps=True, cards=4)
    family.tap(True, True)
    page = browser.visit(f"{url}/#/games")
    yield "the games", shown(page, ".entry")
    for state, address, landmark in [
        ("a game", f"games/{game}", ".turns"),
        ("the players", "players", "#scorebook table"),
        ("a player", "player?name=Ann", ".chart"),
        ("a little one's stickers", "player?name=Flo", ".to-collect"),
        ("a season", f"tournaments/{season.id}", ".standings"),
        ("the tables", "tables", "#scorebook .narrow"),
        ("a game that is gone", "games/gone", "#scorebook > p.paper"),
    ]:
        page.goto(f"{url}/#/{address}")
        yield state, shown(page, landmark)


def in_a_group(browser, url, family):
    club = Club(family, f"Ann Cy {LONG_NAME}", name=LONG_NAME)
    club.tick("Ann Guest")
    film_a_game(family, "Ann", LONG_NAME)
    page = browser.visit(f"{url}/#/groups/{club.id}/edit")
    yield "changing a group", shown(page, "#group-form")
    for state, address, landmark in [
        ("an afternoon's summary", "/afternoon", ".champion"),
        ("a group's champions", "/champions", ".entry .chip"),
        ("a group's day", "", ".standings"),
    ]:
        page.goto(f"{url}/#/groups/{club.id}{address}")
        yield state, shown(page, landmark)
    tap(page, "Tick and start")
    yield "who is here", shown(page, "#sheet .name-ticks")
    tap(page, "Everyone")
    tap(page, "Start a tournament")
    tap(page, "Draw the teams")
    yield "drawing teams", shown(page, ".drawn-teams li")


def games_entered_afterwards(browser, url, family):
    page = browser.visit(f"{url}/#/games")
    tap(page, "Type a result")
    sheet(page).get_by_role("textbox").fill(f"Ann, {LONG_NAME}")
    tap(sheet(page), "Next")
    for name in "Ann", LONG_NAME:
        sheet(page).get_by_label(name, exact=True).fill("3")
    tap(sheet(page), "Save the result")
    yield "a typed score that is asked about", shown(page, ".doubt button")
    close_dialog(page)
    tap(page, "Import a spreadsheet")
    yield "how to lay a spreadsheet out", shown(page, ".example-sheet")
    choose_files(page, "Choose a file", {"scores.csv": f"Date,Ann,{LONG_NAME}\n2021-03-04,5,3".encode()})
    yield "what a spreadsheet will add", shown(page, ".import-preview")


def backups(browser, url, family):
    """Only a household that is kept on a disk has any."""
    with (
        TemporaryDirectory() as folder,
        Household(Path(folder)) as home,
        Dashboard(home, Path(folder), port=0) as dashboard,
    ):
        home.rulebook.save(LONG_NAME, {"jokers": True})
        keep_a_copy(home)
        page = browser.visit(f"{dashboard.url}/#/backups")
        yield "the backups", shown(page, "#scorebook a[download]")
        tap(page, "Restore")
        yield "what a backup holds", shown(page, "#sheet table")
        page.close()


def printing(browser, url, family):
    page = browser.visit(f"{url}/sets")
    yield "printing tiles", shown(page, "#tiles-preview img")
    follow(page, "photos")
    yield "no photos", shown(page, "#no-photos")
    gran, rex = saved(scene(1)), saved(scene(2))
    choose_files(page, "Add photos", {f"{LONG_NAME}.jpg": gran, "Rex.jpg": rex, "copy.jpg": gran})
    yield "the family's photos", saying(page, "is the same picture as")
    follow(page, "Rules")
    yield "printing the rules", shown(page, "#rules-form")
    follow(page, "Round cards")
    page.get_by_role("textbox").fill("a b c\na d e\na f g\nb d f\nb e g\nc d g")
    tap(page, "Check")
    yield "making and checking round cards", shown(page, "#findings img")


def teaching(browser, url, family):
    page = browser.visit(f"{url}/decks")
    tap(page, "Teach playing cards")
    yield "how to lay a deck out", shown(page, "#sources button")
    choose_files(page, "Choose photos", {f"{LONG_NAME}.jpg": encode_jpeg(short_deck("novelty", suits="S"), 2000)})
    yield "a lesson", saying(page, "cards so far")
    page.locator(".cutout").first.click()
    yield "naming a card", shown(page, "#sheet .deck")
    close_dialog(page)
    tap(page, "They lie in order")
    yield "naming cards in order", shown(page, "#sheet select")
    tap(page, "Name them all")
    tap(page, "Save the deck")
    sheet(page).get_by_role("textbox").fill(LONG_NAME)
    tap(sheet(page), "Save the deck")
    yield "the taught decks", shown(page, ".taught")


def checking_cards(browser, url, family):
    page = browser.visit(f"{url}/is-it-a-pair")
    yield "is it a pair?", shown(page, "#own-camera")
    choose_files(page, "Choose a photo", {"cards.jpg": encode_jpeg(laid_out("7D 7S"), 1000)})
    yield "two verdicts", saying(page, "No pair")
    choose_files(page, "Choose a photo", {"cards.jpg": encode_jpeg(laid_out("7D 7S KH", "KD 2C"), 1000)})
    yield "several pairs", saying(page, "2 pairs")
    tap(page, "king of hearts")
    yield "naming a card that was shown", shown(page, "#sheet .deck")


def round_cards(browser, url, family):
    page = browser.visit(f"{url}/dobble")
    choose_files(page, "Choose a photo", {"cards.jpg": encode_jpeg(snapshot(printed(cards=3)).image, 1000)})
    tap(page, "Show the symbol")
    yield "the shared symbol", shown(page, ".ring")
    page.goto(f"{url}/dobble/race")
    yield "setting up a race", shown(page, "#race-form")
    family.act("start", kind="dobble", players=[{"name": name} for name in EIGHT[:4]])
    family.wait(3, filming=False)
    family.act("pick", player="Ann", picks=[wrong(family.game, "Ann")])
    yield "a race", shown(page, ".is-waiting")
    family.act("pick", player="Cy", picks=[right(family.game, "Cy")])
    tap(page, "Pause")
    yield "a paused race", shown(page, "#paused")
    family.act("end")
    yield "a race's result", shown(page, "#result")
    for kind in "well", "gift", "hot-potato", "catch":
        family.act("start", kind=kind, players=[{"name": name} for name in EIGHT[:4]])
        family.wait(3, filming=False)
        yield f"the race called {kind}", shown(page, "#arena")
        family.act("end")
        shown(page, "#result")


TOURS = [
    setting_up,
    playing,
    other_devices,
    without_a_camera,
    mahjong,
    a_tournament,
    the_history,
    in_a_group,
    games_entered_afterwards,
    backups,
    printing,
    teaching,
    checking_cards,
    round_cards,
]

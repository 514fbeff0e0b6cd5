"""A household with something of everything in it, and a look round all that it holds."""

from contextlib import contextmanager
from urllib.parse import quote, urlencode

from companion.decks import Decks
from companion.sets import Sets
from tests.companion.afternoon import FILMED_GAME, Club, Cup, film_a_game, tap_a_game
from tests.companion.script import Family
from tests.companion.sets.snapshots import saved, scene
from tests.web.client import TABLE, Client
from web.dashboard import LOOPBACK, Dashboard


def furnish(folder):
    """It leaves a game in play."""
    family = Family(folder)
    with family.home as home:
        film_a_game(family, "Ann", "Ben")
        tap_a_game(family, Zoë=2)
        Cup(family, "knockout", ["Ann", "Zoë"]).type_in(Ann=1, Zoë=3)
        Cup(family, "season", first_day="2000-01-01", last_day="2999-12-31")
        Club(family, "Ann Ben").tick("Ann Zoë")
        home.rulebook.save("Sunday", {"jokers": True})
        Decks(home.database).create("ours", "Ours", "playing", [("KS", saved(scene(0, (48, 64))))])
        sets = Sets(home.database)
        pets = sets.create("Pets", "pets")
        for seed in range(2):
            sets.add_photo(pets.id, saved(scene(seed, (32, 32))), "cat.jpg", str(seed))
        home.open_table()
        family.deal()
        family.show(*FILMED_GAME[:3])


@contextmanager
def served(folder):
    """A family, and the browser on its computer. Its "home network" is loopback."""
    family = Family(folder)
    with family.home as home, Dashboard(home, folder, port=0, list_addresses=lambda: [LOOPBACK]) as dashboard:
        yield family, Client(dashboard.url)


def look_round(host):
    """The status of every page, list and export, and of all that the lists lead to."""
    replies = {}

    def get(*paths):
        replies.update({path: host.get(quote(path, safe="/?=%+")) for path in paths})
        return replies[paths[0]]

    def listed(things):
        reply = get(f"/api/{things}")
        return reply.json[things] if reply.status == 200 else []

    get("/", "/plain", "/plain/choose", "/print/rules", "/api/export/games.xlsx")
    get("/sets", "/decks", TABLE, "/api/tables", "/api/rules", "/api/decks", "/api/sets", "/api/network")
    get(*(f"/scorebook/{page}" for page in ("games", "players", "tournaments", "tables")))
    get(*(f"/api/export/{subject}.{suffix}" for subject in ("games", "standings") for suffix in ("csv", "json")))
    for game in listed("games"):
        get(*(path.format(game["id"]) for path in ("/api/games/{}", "/scorebook/games/{}", "/api/games/{}/report")))
    for player in listed("players"):
        get(f"/scorebook/player?{urlencode({'name': player['name']})}")
    for group in listed("groups"):
        pages = "", "/edit", "/players", "/games", "/champions", "/afternoon"
        get(*(f"/scorebook/groups/{group['id']}{page}" for page in pages))
    for cup in listed("tournaments"):
        pages = "/scorebook/tournaments/{}", "/scorebook/tournaments/{}/tv", "/print/{}/sheet", "/plain/tournaments/{}"
        get(*(path.format(cup["id"]) for path in (*pages, "/api/export/standings.csv?tournament={}")))
    return {path: reply.status for path, reply in replies.items()}

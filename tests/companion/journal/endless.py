"""A game that is tapped for ever, in a process that is there to be killed."""

import multiprocessing

from companion.household import Household

# A fork server loads pairwatch and pytest once for all its children. Windows has none.
HAS_FORK_SERVER = "forkserver" in multiprocessing.get_all_start_methods()
PROCESSES = multiprocessing.get_context("forkserver" if HAS_FORK_SERVER else "spawn")
if HAS_FORK_SERVER:
    PROCESSES.set_forkserver_preload(["companion.household", "pytest"])


def tap_for_ever(folder, pipe):
    """Sends the number of turns whenever one is announced."""
    table = Household(folder).table
    table.subscribe(lambda: pipe.send(len(table.view()["game"]["turns"])))
    if table.view()["game"] is None:
        table.act({"action": "start", "request_id": "start", "players": [{"name": "Ann"}, {"name": "Ben"}]})
    while True:
        game = table.view()["game"]
        tap = {"action": "tap", "game": game["id"], "moment": game["moment"], "pair": len(game["turns"]) in (3, 30)}
        table.act(tap | {"request_id": str(game["moment"])})

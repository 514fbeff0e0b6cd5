import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor

from companion.household import Household
from tests.web.client import TABLE, eventually
from web.stream import Inbox

ANN_AND_BEN = [{"name": "Ann"}, {"name": "Ben"}]


def test_a_stream_begins_with_the_present_view_and_follows_each_change(host):
    host.start_by_taps("Ann", "Ben")
    with host.stream() as stream:
        assert stream.first()["table"] == host.view()
        host.tap(pair=False)
        news = stream.first(lambda news: news["table"]["game"]["turns"])
    assert news["table"]["game"]["to_play"] == "Ben"


def test_calls_that_come_faster_than_events_are_all_heard_in_order(tmp_path):
    def play_a_whole_game(table):
        table.act({"action": "start", "request_id": "start", "players": ANN_AND_BEN, "cards": 4, "by_taps": True})
        for number, pair in enumerate([False, True, True]):
            game = table.view()["game"]
            turn = {"game": game["id"], "moment": game["moment"]}
            table.act({"action": "tap", "request_id": f"tap-{number}", "pair": pair, **turn})
        table.act({"action": "new-game", "request_id": "new", "game": game["id"]})

    async def between_two_events(table):
        inbox = Inbox(table)
        table.subscribe(inbox.note_change)
        play_a_whole_game(table)
        return inbox.take_announcements(), inbox.take_announcements()

    # On a thread of its own, since a browser test may have left Playwright's event loop running on this one.
    with Household(tmp_path) as home, ThreadPoolExecutor() as thread:
        said, said_again = thread.submit(asyncio.run, between_two_events(home.table)).result()
    assert [announcement["kind"] for announcement in said] == ["start", "miss", "pair", "result"]
    assert said_again == []


def test_a_screen_that_comes_back_is_told_the_standing_call_and_no_older_one(host):
    host.start_by_taps("Ann", "Ben")
    host.tap(pair=False)
    with host.stream() as stream:
        assert stream.first()["announcements"] == [host.view()["announcement"]]
        host.tap(pair=True)
        [pair] = stream.first(lambda news: news["announcements"])["announcements"]
    assert pair["kind"] == "pair"


def test_the_server_still_answers_after_a_hundred_streams_were_opened_and_closed(host):
    for number in range(100):
        with host.stream(f"screen-{number}") as stream:
            stream.first()
    with host.stream() as stream:
        host.start_by_taps("Ann")
        assert stream.first(lambda news: news["table"]["game"])["table"]["phase"] == "playing"


def test_screens_that_stay_open_and_never_read_hold_nobody_up(host):
    with contextlib.ExitStack() as open_streams:
        for number in range(40):
            open_streams.enter_context(host.stream(f"screen-{number}"))
        host.start_by_taps("Ann", "Ben")
        host.tap(pair=True)
        assert host.scores() == {"Ann": 1, "Ben": 0}


def test_one_screen_has_the_voice_and_loses_it_by_leaving(host):
    def speaker():
        with host.stream("bystander") as stream:
            return stream.first()["speaker"]

    with host.stream("laptop"), host.stream("television"):
        for screen in "laptop", "television":
            host.request("PUT", f"{TABLE}/speaker", {"screen": screen})
            assert speaker() == screen
    eventually(lambda: speaker() is None)


def test_a_table_that_does_not_exist_has_no_stream(host):
    assert host.get("/api/tables/7/events").status == 404

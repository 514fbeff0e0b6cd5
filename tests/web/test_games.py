"""The routes for house rules, and for games on the screen."""

import re
from urllib.parse import quote

from tests.web.client import TABLE, eventually

NAME = quote("Gran’s <rules> / 100%?")


def test_rules_are_saved_listed_and_deleted_by_whoever_may_play(host, paired):
    remote, scoreboard, path = paired("remote"), paired("scoreboard"), f"/api/rules?name={NAME}"
    assert scoreboard.request("PUT", path, {}).status == 403
    assert remote.request("PUT", path, {"turn_seconds": 1}).status == 400
    assert remote.request("PUT", "/api/rules?name=%20", {}).status == 400
    assert remote.request("PUT", path, {"jokers": True}).status == 204
    [saved] = scoreboard.get("/api/rules").json["rules"]
    assert (saved["name"], saved["rules"]["jokers"]) == ("Gran’s <rules> / 100%?", True)
    assert "Two jokers are a pair." in saved["sentences"]
    assert [device.request("DELETE", path).status for device in (scoreboard, remote, remote)] == [403, 204, 404]


def test_the_cards_to_take_follow_the_house_rules(host):
    assert host.get("/api/deal?cards=4&ranks=K&jokers=true").json["faces"] == ["joker", "joker", "KD", "KH"]
    assert "cannot be dealt from 4" in host.get("/api/deal?cards=6&ranks=K").json["error"]


def test_no_route_gives_away_a_deal_on_the_screen(host):
    assert host.act("start", players=[{"name": "Ann"}], on_screen=True, card_set="animals").status == 204
    assert host.act("pick", picks=["A1"], **host.this_turn()).status == 204
    game = host.view()["game"]
    assert host.act("look-back", game=game["id"]).status == 400
    animals = [
        picture["id"]
        for each in host.get("/api/sets").json["sets"]
        if each["id"] == "animals"
        for picture in each["pictures"]
    ]
    paths = [f"{TABLE}{part}" for part in ("", "/record", "/report", "/evidence/1", "/evidence/2")]
    paths += [f"{root}/games{part}" for root in ("/api", "/scorebook") for part in ("", f"/{game['id']}")]
    paths += [f"/api/games/{game['id']}/report", "/api/export/games.json", "/api/export/games.csv", "/scorebook/tables"]
    replies = [host.get(path) for path in paths]
    assert not any(reply.headers["Content-Type"] == "application/zip" for reply in replies)
    told = b" ".join(reply.body for reply in replies).decode()
    named = {animal for animal in animals if re.search(rf"\b{animal}\b", told)}
    assert named == {game["map"]["places"][0]["face"], game["players"][0]["avatar"]["animal"]}


def test_the_server_plays_the_computer_with_no_screen_asking(host):
    host.act("start", players=[{"name": "Robo", "computer": "easy"}, {"name": "Ann"}], on_screen=True)
    assert eventually(lambda: [place for place in host.view()["game"]["map"]["places"] if place["face"]])

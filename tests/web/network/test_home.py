"""Opening the home network, pairing devices, and what each may do."""

import http.client
import re

import pytest

from tests.web.client import TABLE, Client, grey_jpeg, pair_with
from web.gate import OPEN_TO_THE_UNPAIRED

NETWORK = "/api/network"
INVITATION = f"{NETWORK}/invitation"


def only_device(host):
    [device] = host.get(NETWORK).json["devices"]
    return f"{NETWORK}/devices/{device['id']}"


def test_the_network_is_closed_until_the_host_invites_a_device(host):
    assert host.get(NETWORK).json["urls"] == []
    [link] = host.post(INVITATION, {"role": "camera"}).json["links"]
    assert link["url"].startswith("https://")
    assert host.get(NETWORK).json["urls"] == [link["url"]]


def test_the_network_does_not_speak_plain_http(stranger):
    with pytest.raises((http.client.HTTPException, ConnectionError)):
        Client(stranger.url).get("/pair")


def test_an_unpaired_device_gets_the_pairing_page_and_nothing_else(stranger):
    assert stranger.get("/").headers["Location"] == "/pair"
    needed = set(re.findall(r'"(/static/[^"]+)"', stranger.get("/pair").body.decode()))
    assert needed <= OPEN_TO_THE_UNPAIRED
    assert {stranger.get(path).status for path in OPEN_TO_THE_UNPAIRED - {"/language"}} == {200}
    assert stranger.request("PUT", "/language", {"language": None}).status == 204

    parts = ["", "/events", "/picture", "/evidence/1", "/record", "/deck-check"]
    private = [*(TABLE + part for part in parts), NETWORK, "/api/deal?cards=4", "/static/js/main.js"]
    assert {stranger.get(path).status for path in private} == {401}
    assert stranger.act("start", players=[{"name": "Mallory"}]).status == 401
    assert stranger.post(f"{TABLE}/frames?screen=a", grey_jpeg()).status == 401


def test_a_made_up_token_is_no_token(stranger):
    stranger.cookie = "__Host-pairwatch=made-up"
    assert stranger.get(TABLE).status == 401


def test_on_the_network_nobody_can_claim_to_be_this_computer(stranger):
    assert stranger.get(TABLE, {"Host": "localhost"}).status == 421


def test_a_wrong_code_pairs_nothing(host, stranger):
    code = host.post(INVITATION, {"role": "remote"}).json["code"]
    reply = stranger.post("/pair", {"code": f"{(int(code) + 1) % 10**6:06d}"})
    assert (reply.status, stranger.cookie) == (403, None)
    assert "not the code" in reply.json["error"]


def test_a_withdrawn_code_pairs_nothing(host, stranger):
    code = host.post(INVITATION, {"role": "remote"}).json["code"]
    host.request("DELETE", INVITATION)
    assert stranger.post("/pair", {"code": code}).status == 403


def test_the_token_is_kept_from_scripts_and_off_the_disk(host, stranger, tmp_path):
    code = host.post(INVITATION, {"role": "scoreboard"}).json["code"]
    attributes = stranger.post("/pair", {"code": code}).headers["Set-Cookie"].split("; ")
    assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(attributes)
    assert stranger.cookie.partition("=")[2] not in (tmp_path / "devices.json").read_text()


@pytest.mark.parametrize(
    ("role", "films", "plays"), [("scoreboard", False, False), ("camera", True, False), ("remote", True, True)]
)
def test_a_device_may_do_only_what_its_role_allows(paired, role, films, plays):
    device = paired(role)
    assert device.view()["phase"] == "setup"
    assert device.act("use-camera", source="a").status == (204 if films else 403)
    assert device.post(f"{TABLE}/frames?screen=a", grey_jpeg()).status == (204 if films else 403)
    assert device.act("start", players=[{"name": "Ann"}]).status == (204 if plays else 403)
    assert device.get(NETWORK).status == device.post(INVITATION, {"role": "remote"}).status == 403


def test_no_device_can_be_made_the_host(host, paired):
    paired("remote")
    assert host.post(INVITATION, {"role": "host"}).status == 400
    assert host.request("PUT", only_device(host), {"role": "host"}).status == 400


def test_a_scoreboard_hears_at_once_that_it_is_now_a_remote(host, paired):
    television = paired("scoreboard")
    with television.stream() as stream:
        assert stream.first()["rights"] == ["watch"]
        host.request("PUT", only_device(host), {"role": "remote"})
        assert "play" in stream.first(lambda news: news["role"] == "remote")["rights"]


def test_a_forgotten_device_is_cut_off_even_in_the_middle_of_a_stream(host, paired):
    phone = paired("remote")
    with phone.stream() as stream:
        stream.first()
        host.request("DELETE", only_device(host))
        host.start_by_taps("Ann")
        assert all(news["table"]["game"] is None for news in stream)
    assert phone.get(TABLE).status == 401


def test_a_device_that_is_not_paired_can_be_neither_changed_nor_forgotten(host):
    path = f"{NETWORK}/devices/none"
    assert (host.request("PUT", path, {"role": "camera"}).status, host.request("DELETE", path).status) == (404, 404)


def test_a_device_that_pairs_again_is_listed_once(host, paired):
    phone = paired("scoreboard")
    phone.post("/pair", {"code": host.post(INVITATION, {"role": "camera"}).json["code"]})
    assert [device["role"] for device in host.get(NETWORK).json["devices"]] == ["camera"]


def test_devices_of_one_kind_are_told_apart(host, stranger):
    iphone = {"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile Safari"}
    for _ in range(2):
        stranger.cookie = None
        stranger.post("/pair", {"code": host.post(INVITATION, {"role": "scoreboard"}).json["code"]}, iphone)
    assert [device["name"] for device in host.get(NETWORK).json["devices"]] == ["iPhone", "iPhone 2"]


def test_closing_the_network_shuts_devices_out_but_leaves_them_paired(host, paired):
    phone = paired("remote")
    host.request("DELETE", NETWORK)
    with pytest.raises(ConnectionRefusedError):
        phone.get(TABLE)
    host.post(INVITATION, {"role": "scoreboard"})
    assert phone.get(TABLE).status == 200


def test_pairing_survives_a_restart_with_the_same_address_and_certificate(serve, tmp_path):
    with serve() as before:
        phone = pair_with(Client(before.url), "remote", tmp_path / "certificate.pem")
    with serve():
        assert phone.get(TABLE).status == 200


def test_after_a_restart_a_network_that_was_closed_stays_closed(serve, tmp_path):
    with serve() as before:
        pair_with(Client(before.url), "remote", tmp_path / "certificate.pem")
        before.network.close()
    with serve() as after:
        assert after.network.urls == []


def test_after_a_restart_on_another_network_nothing_is_opened(serve, tmp_path):
    with serve() as at_home:
        pair_with(Client(at_home.url), "remote", tmp_path / "certificate.pem")
    with serve(addresses=["127.0.0.2"]) as in_a_cafe:
        assert in_a_cafe.network.urls == []


def test_without_a_network_the_host_is_told_to_join_one(serve):
    with serve(addresses=[]) as dashboard:
        reply = Client(dashboard.url).post(INVITATION, {"role": "camera"})
    assert reply.status == 409
    assert "Join the Wi-Fi" in reply.json["error"]


def test_an_unwritable_folder_is_reported_and_a_phone_is_still_invited(serve, tmp_path):
    (tmp_path / "a-file").touch()
    with serve(folder=tmp_path / "a-file" / "data") as dashboard:
        host = Client(dashboard.url)
        assert host.post(INVITATION, {"role": "camera"}).status == 201
        assert "cannot be saved" in host.get(NETWORK).json["trouble"]


def test_a_damaged_list_of_devices_is_reported_and_lets_nobody_in(serve, tmp_path):
    (tmp_path / "devices.json").write_text('{"devices": [{"id"')
    with serve() as dashboard:
        network = Client(dashboard.url).get(NETWORK).json
    assert network["devices"] == network["urls"] == []
    assert "paired again" in network["trouble"]


def test_a_later_releases_list_of_devices_is_left_as_it_is(serve, tmp_path):
    newer = '{"format": 2, "devices": {"of another": "shape"}}'
    (tmp_path / "devices.json").write_text(newer)
    with serve() as dashboard:
        host = Client(dashboard.url)
        assert pair_with(host, "remote", tmp_path / "certificate.pem").get(TABLE).status == 200
        assert "newer pairwatch" in host.get(NETWORK).json["trouble"]
    assert (tmp_path / "devices.json").read_text() == newer

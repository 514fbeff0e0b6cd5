from tests.companion.printing.scissors import text_of
from tests.companion.sets.snapshots import saved, scene


def new_set(device, name="Holiday"):
    return device.post("/api/sets", {"request_id": name, "name": name})


def test_drawings_are_served_and_may_be_cached_but_photos_may_not(host):
    photo = host.post(f"/api/sets/{new_set(host).json['id']}/pictures?request_id=a&file=Gran.jpg", saved(scene(1))).json
    sets = {each["name"]: each for each in host.get("/api/sets").json["sets"]}
    assert list(sets) == ["Shapes", "Numbers", "Animals", "Symbols", "Holiday"]
    assert sets["Holiday"]["pictures"] == [photo]
    drawing, jpeg = host.get(sets["Animals"]["pictures"][0]["url"]), host.get(photo["url"])
    assert (drawing.headers.get_content_type(), jpeg.headers.get_content_type()) == ("image/svg+xml", "image/jpeg")
    assert ("max-age" in drawing.headers["Cache-Control"], jpeg.headers["Cache-Control"]) == (True, "no-store")


def test_a_remote_control_may_fill_a_set_and_only_the_computer_may_delete_it(host, paired):
    remote, camera = paired("remote"), paired("camera")
    ours = f"/api/sets/{new_set(remote).json['id']}"
    photo = remote.post(f"{ours}/pictures?request_id=a", saved(scene(1))).json["url"]
    assert new_set(camera, "Mine").status == 403
    for method, path, body, refused, allowed in [
        ("POST", f"{ours}/pictures?request_id=b", saved(scene(2)), camera, remote),
        ("PUT", photo, {"name": "Gran"}, camera, remote),
        ("DELETE", photo, None, camera, remote),
        ("PUT", ours, {"name": "Summer"}, remote, host),
        ("DELETE", ours, None, remote, host),
    ]:
        assert refused.request(method, path, body).status == 403
        assert allowed.request(method, path, body).status in (201, 204)


def test_the_rules_sheet_is_one_page_with_all_the_house_rules(host):
    fouls = {"peek": "lose-turn", "third-card": "lose-turn", "false-pair": "lose-turn", "moved-card": "off"}
    rules = {"match": "rank-colour", "one_flip": True, "turn_seconds": 45, "fouls": fouls, "numbered": True}
    assert host.request("PUT", "/api/rules?name=Zo%C3%AB", rules | {"cards": 104, "two_decks": True}).status < 300
    [saved_rules] = host.get("/api/rules").json["rules"]
    reply = host.get("/api/print/rules.pdf?name=Zo%C3%AB&paper=letter")
    [page] = text_of(reply.body)
    assert reply.headers.get_content_type() == "application/pdf"
    assert page.endswith("Our house rules: Zoë • " + " • ".join(saved_rules["sentences"]))


def test_what_makes_no_sense_gets_a_sentence_that_says_why(host):
    for path, status, cause in [
        ("/api/sets/animals/pictures/unicorn", 404, "no such picture"),
        ("/api/print/tiles.pdf?set=gone", 404, "no such picture set"),
        ("/api/print/tiles.pdf?set=shapes&paper=a3", 400, "paper"),
        ("/api/print/dobble.pdf?set=animals", 400, "choose the deck of 13 cards"),
    ]:
        reply = host.get(path)
        assert (reply.status, cause in reply.json["error"]) == (status, True), reply.body

"""The manual's commands and requests, as a reader would copy them."""

import json
import re
import shlex
import shutil
import subprocess
from typing import get_type_hints

import pytest
import typer.main
from pydantic import TypeAdapter

from pairwatch.cli import app
from tests.cli.test_program import commands_under
from tests.companion.games.race.racers import right
from tests.docs.pages import ROOT, blocks, page, sections
from tests.fuzz.home import served
from tests.web.client import PATIENCE_S, TABLE

COMMANDS = dict(commands_under(typer.main.get_command(app)))
MANUAL = "".join(map(page, ["README.md", *sorted((ROOT / "docs").glob("*.md"))]))
COMMAND_LINES = re.findall(r"^pairwatch .*", "".join(blocks(MANUAL, "sh")), re.MULTILINE)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with served(tmp_path_factory.mktemp("home")) as family_and_host:
        yield family_and_host


@pytest.fixture
def home(server):
    """With no game being played."""
    family, _ = server
    if family.view["phase"] == "playing":
        family.act("end")
    return server


def test_every_command_line_makes_sense():
    """They are only parsed here, since tests/cli runs those that need none of the reader's own files."""
    assert len(COMMAND_LINES) > 5
    for line in COMMAND_LINES:
        (name,) = (name for name in COMMANDS if f"{line} ".startswith(f"{name} "))
        COMMANDS[name].make_context(name, shlex.split(line.removeprefix(name), comments=True))


def test_every_choice_in_a_synopsis_is_accepted():
    synopses = "".join(blocks(page("docs/commands.md"), "text"))
    for name, command in COMMANDS.items():
        (synopsis,) = re.findall(rf"^{name}\b(.*(?:\n {{4}}.*)*)", synopses, re.MULTILINE)
        by_flag = {flag: each for each in command.params for flag in each.opts}
        for flag, choices in re.findall(r"(--[a-z-]+ )?([a-z0-9-]+(?:\|[a-z0-9-]+)+)", synopsis):
            parameter = by_flag[flag.strip()] if flag else command.params[0]
            accepted = TypeAdapter(get_type_hints(command.callback)[parameter.name])
            for choice in choices.split("|"):
                accepted.validate_python(choice)


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_curl_starts_a_game_and_follows_it(home):
    _, host = home
    script = blocks(page("docs/api.md"), "sh")[0].replace("\\\n", "")
    lines = script.replace("http://127.0.0.1:5252", host.url.rstrip("/")).splitlines()
    options = ["--silent", "--fail", "--noproxy", "*", "--max-time", str(PATIENCE_S)]
    start, follow = ([*shlex.split(line), *options] for line in lines)
    subprocess.run(start, check=True)
    with subprocess.Popen(follow, stdout=subprocess.PIPE) as stream:
        event = next(line for line in stream.stdout if line.startswith(b"data:"))
        stream.terminate()
    game = json.loads(event.removeprefix(b"data:"))["table"]["game"]
    assert (game["to_play"], game["by_taps"]) == ("Ann", True)


def test_the_tournament_is_made_as_it_was_asked_for(home):
    _, host = home
    (asked,) = map(json.loads, blocks(sections("docs/api.md")["Tournaments"], "json"))
    made = host.get(f"/api/tournaments/{host.post('/api/tournaments', asked).json['id']}").json
    assert (made["name"], made["format"], made["best_of"]) == (asked["name"], asked["format"], asked["best_of"])
    assert made["rules"].items() >= asked["rules"].items()
    for entrant, as_asked in zip(made["entrants"], asked["entrants"], strict=True):
        assert entrant.items() >= as_asked.items()


def test_the_race_is_started_and_a_card_is_won(home):
    """The pick is given this game's id, moment and symbol."""
    family, host = home
    start, pick = map(json.loads, blocks(sections("docs/api.md")["A race"], "json")[0].splitlines())
    assert host.post(f"{TABLE}/actions", start).status == 204
    family.wait(4, filming=False)
    game = host.view()["game"]
    ours = {"game": game["id"], "moment": game["moment"], "picks": [right(game, pick["player"])]}
    assert host.post(f"{TABLE}/actions", {name: ours.get(name, value) for name, value in pick.items()}).status == 204
    assert host.scores() == {"Ann": 1, "Ben": 0}

"""What holds for the program as a whole: its manual, its streams, its signals and its launchers."""

import os
import re
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from typing import get_args

import pytest
import typer.main

from pairwatch.cli import app, run
from pairwatch.options import Match
from pairwatch.replay import Game
from referee.cards import MATCHES
from referee.kind import Capability
from referee.registry import KINDS

ROOT = Path(__file__).parents[2]
PROGRAM = [sys.executable, "-m", "pairwatch"]
PATIENCE_S = 120

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, devices and scripts")


def commands_under(group, prefix="pairwatch"):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_under(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def test_the_manual_gives_every_command_with_exactly_its_flags():
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    blocks = "".join(re.findall(r"```text\n(.*?)```", manual, re.DOTALL))
    synopses = re.findall(r"^(pairwatch(?: [a-z]+(?!\S))+)(.*(?:\n {4}.*)*)", blocks, re.MULTILINE)
    documented = {name: set(re.findall(r"--[a-z-]+", rest)) for name, rest in synopses}
    assert documented == {
        name: {flag for each in command.params for flag in each.opts + each.secondary_opts if flag.startswith("--")}
        for name, command in commands_under(typer.main.get_command(app))
    }


def test_the_choices_are_those_of_the_referee():
    assert set(get_args(Match)) == set(MATCHES)
    assert set(get_args(Game)) == {name for name, kind in KINDS.items() if kind.has(Capability.CAMERA)}


def test_help_lists_the_version_flag_and_the_flag_works(capsys):
    assert run(["--help"]) == 0
    assert "--version" in capsys.readouterr().out
    assert (run(["--version"]), capsys.readouterr().out) == (0, f"pairwatch {version('pairwatch')}\n")


def test_options_without_a_command_are_for_the_dashboard(capsys):
    assert run(["--prot", "80"]) == 2
    assert "pairwatch serve --help" in capsys.readouterr().err


def test_a_library_that_does_not_load_gets_one_line(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "vision.pictures", None)
    assert run(["read", "any.jpg"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "pairwatch doctor" in line


def test_opencv_has_its_settings_before_any_command_can_load_it():
    script = (
        "import os, sys, pairwatch.cli;"
        "print('cv2' in sys.modules, os.environ['OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS'])"
    )
    unset = {name: value for name, value in os.environ.items() if not name.startswith("OPENCV_")}
    assert subprocess.check_output([sys.executable, "-c", script], env=unset).split() == [b"False", b"0"]


def test_a_tilde_is_the_home_folder_but_may_also_begin_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    Path("~draft.txt").write_text("sun key\nsun owl\nkey owl\n", encoding="utf-8")
    assert run(["dobble", "check", "~/~draft.txt"]) == 0
    assert run(["dobble", "check", "~draft.txt"]) == 0


def test_suits_survive_a_windows_pipe_and_a_folder_with_modules_of_its_own(tmp_path):
    for name in "vision.py", "companion.py":
        (tmp_path / name).write_text("raise SystemExit('not ours')", encoding="utf-8")
    said = subprocess.check_output(
        [*PROGRAM, "read", ROOT / "sample_images/two-sevens.jpg"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        timeout=PATIENCE_S,
    )
    assert b"Pair. 7D and 7S: same rank." in said


@posix_only
def test_output_that_nobody_reads_ends_it_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run([*PROGRAM, "--version"], stdout=pipe, stderr=subprocess.PIPE, timeout=PATIENCE_S)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*PROGRAM, "--version"], stdout=full, stderr=subprocess.PIPE, timeout=PATIENCE_S)
    [line] = done.stderr.splitlines()
    assert (done.returncode, b"No space left" in line) == (1, True)


@posix_only
def test_closing_the_window_on_the_demo_leaves_nothing_behind(tmp_path):
    with subprocess.Popen(
        [*PROGRAM, "demo", "--no-browser", "--port", "0"],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # The tests may be running under nohup.
    ) as demo:
        demo.stdout.readline()
        made = list(tmp_path.glob("pairwatch*"))
        demo.send_signal(signal.SIGHUP)
        assert demo.wait(PATIENCE_S) == 0
    assert [folder.exists() for folder in made] == [False]


@posix_only
@pytest.mark.parametrize(("status", "waits"), [(0, False), (1, True)])
def test_the_macs_launcher_hands_over_to_uv_and_stays_open_after_a_failure(tmp_path, status, waits):
    uv = tmp_path / ".local/bin/uv"
    uv.parent.mkdir(parents=True)
    uv.write_text(f'#!/bin/sh\npwd -P\necho "$@"\nexit {status}\n', encoding="utf-8")
    uv.chmod(0o755)
    done = subprocess.run(
        [ROOT / "start-on-mac.command", "demo"],
        cwd=tmp_path,
        env={"HOME": str(tmp_path), "PATH": os.defpath},
        input="\n",
        capture_output=True,
        encoding="utf-8",
    )
    folder, arguments, *_ = done.stdout.splitlines()
    assert (Path(folder), done.returncode, "Press Return" in done.stdout) == (ROOT.resolve(), status, waits)
    assert f"uv {arguments.removesuffix('demo')}%*" in (ROOT / "start-on-windows.cmd").read_text(encoding="ascii")

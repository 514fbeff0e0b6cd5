"""The commands that run the dashboard: `serve`, which is what plain `pairwatch` does, and `demo`."""

import contextlib
import gc
import sys
import tempfile
import threading
import time
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pairwatch.options import USUAL_DATA_DIR, DataDir
from referee.errors import JournalError, Refused

if TYPE_CHECKING:
    from companion.household import Household

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, metavar="N", help="The dashboard's port. Without it: 5252, or a free one."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the dashboard's address.")]
Camera = Annotated[
    str | None,
    typer.Option(
        metavar="SOURCE", help="A camera's number, a stream's URL or a video, in place of the browser's camera."
    ),
]

DEMO_PLAYERS = [{"name": "Ann"}, {"name": "Ben"}]

FIRST_PAGE_S = 2
"""The first page has the processor to itself for this long."""

NAP_S = 0.2
"""Waiting is done in naps, since on Windows Ctrl-C cannot break into a wait on a lock."""


def serve(
    camera: Camera = None, port: Port = None, no_browser: NoBrowser = False, data_dir: DataDir = USUAL_DATA_DIR
) -> None:
    """Start the dashboard, to referee a live game."""
    with _never_collected():
        from companion.household import Household
        from web.dashboard import Dashboard

    with (
        _until_stopped(),
        Household(data_dir) as home,
        _saving_at_the_end(home),
        Dashboard(home, data_dir, port=port) as dashboard,
        home.backups.made_daily(),
    ):
        if camera is not None:
            home.table.feed.watch(camera)
        _show(dashboard.url, no_browser)
        time.sleep(FIRST_PAGE_S)
        dashboard.compile_templates()
        _idle()


def demo(port: Port = None, no_browser: NoBrowser = False) -> None:
    """Watch the sample game being refereed.

    It needs no camera, and leaves your own games alone.
    """
    from companion.household import Household
    from vision.samples import SAMPLE_GAME
    from web.dashboard import Dashboard

    with (
        _until_stopped(),
        tempfile.TemporaryDirectory(prefix="pairwatch-demo-") as folder,
        Household(None) as home,
        Dashboard(home, Path(folder), port=port, is_demo=True) as dashboard,
    ):
        home.table.feed.watch(str(SAMPLE_GAME))
        _show(dashboard.url, no_browser)
        while not dashboard.has_had_a_visitor():
            time.sleep(NAP_S)
        home.table.act({"action": "start", "request_id": "demo", "players": DEMO_PLAYERS})
        _idle()


@contextlib.contextmanager
def _never_collected() -> Iterator[None]:
    """For imports. Going through every module would slow the start, and hold up a page or a frame now and then."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextlib.contextmanager
def _until_stopped() -> Iterator[None]:
    """Stopping is how these commands are meant to end, so it is no failure."""
    from web.listener import CannotListenError

    try:
        yield
    except KeyboardInterrupt:
        print("pairwatch has stopped.")
    except CannotListenError as error:
        raise Refused(f"{error} Name another with --port, or leave --port out.") from None


@contextlib.contextmanager
def _saving_at_the_end(home: "Household") -> Iterator[None]:
    """Turns that could not be saved are not lost in silence. Somebody at the terminal gets the chance to make room."""

    database = home.database
    try:
        yield
    except KeyboardInterrupt:
        database.write()
        if database.is_behind and sys.stdin and sys.stdin.isatty():
            print(
                f"{database.trouble} The latest turns are not saved. Mend that, or press Ctrl-C again to lose them.",
                file=sys.stderr,
            )
            with contextlib.suppress(KeyboardInterrupt):
                while database.is_behind:
                    time.sleep(NAP_S)
                    database.write()
        if database.is_behind:
            raise JournalError(
                f"{database.trouble} pairwatch has stopped, and the latest turns are not saved."
            ) from None
        raise


def _show(url: str, no_browser: bool) -> None:
    print(f"pairwatch is at {url} (Ctrl-C stops it)")
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _idle() -> None:
    while True:
        time.sleep(NAP_S)

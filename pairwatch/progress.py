"""A film refereed from the command line: with a progress bar, word of any break, and perhaps an annotated copy."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from companion.annotated_film import AnnotatedFilm
from companion.camera.messages import Scene
from companion.camera.observer import Observer
from companion.decks import Decks
from companion.replay import Original, referee_film
from companion.session import GameSession
from referee.context import Step
from vision.sources import Frame


def referee_with_progress(
    frames: Iterable[Frame],
    until_s: float | None,
    session: GameSession,
    *,
    decks: Decks | None = None,
    original: Original | None = None,
    copy: Path | None = None,
    notices: bool = False,
) -> Iterator[Step]:
    # Lines for a terminal go through the progress bar, which keeps itself below them. A pipe gets them directly.
    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=Console().is_terminal)
    task, was_lost, words = bar.add_task("Watching", total=until_s), False, ""

    def look_on(frame: Frame, observer: Observer, scene: Scene) -> None:
        nonlocal was_lost
        bar.update(task, completed=frame.time_s)
        if scene.searching != was_lost:
            was_lost = scene.searching
            bar.console.out(f"At {frame.time_s:.0f} s the cards are {'out of' if was_lost else 'back in'} sight.")
        if annotated and annotated.is_due(frame.time_s):
            scores = ", ".join(f"{player} {score}" for player, score in session.game.scores.items())
            annotated.add(observer.drawn_over(frame), frame.time_s, f"{frame.time_s:.1f} s   {scores}\n{words}")

    with ExitStack() as stack:
        annotated = stack.enter_context(closing(AnnotatedFilm(copy))) if copy else None
        if bar.console.is_terminal:
            stack.enter_context(bar)
        for step in referee_film(frames, session, decks=decks, original=original, onlooker=look_on, notices=notices):
            words = (annotated and session.told(step)) or words
            yield step

"""The `replay` command: referee a filmed game, or go over the game in a problem report."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pairwatch.deck import taught_deck
from pairwatch.options import USUAL_DATA_DIR, AsJson, Cards, DataDir, DeckName, Match, Replace, path
from referee.errors import Refused

if TYPE_CHECKING:
    from companion.decks import Decks
    from companion.session import GameSession
    from referee.context import Step

Game = Literal["memory", "simple-pairs", "block-ten"]
Source = Literal["video", "trace", "log"]


def replay(
    file: Annotated[
        Path, typer.Argument(parser=path, metavar="VIDEO", help="A film from before the first flip, or a report's zip.")
    ],
    players: Annotated[
        str | None, typer.Option(metavar="ANN,BEN", help="For a film: the names in seat order. The first starts.")
    ] = None,
    game: Annotated[Game | None, typer.Option(help="The game, if not Memory.")] = None,
    match: Annotated[Match | None, typer.Option(help="What makes a pair, if not rank.")] = None,
    one_flip: Annotated[bool, typer.Option("--one-flip", help="No extra turn after a pair.")] = False,
    strict_order: Annotated[
        bool, typer.Option("--strict-order", help="Turns go by the order of seats, whoever's arm plays them.")
    ] = False,
    cards: Annotated[Cards | None, typer.Option(help="The kind of cards, to overrule what is noticed.")] = None,
    deck: DeckName = None,
    source: Annotated[
        Source | None, typer.Option("--from", help="For a report: what to go by, if not its video or else its log.")
    ] = None,
    annotate: Annotated[
        Path | None, typer.Option(parser=path, metavar="OUT.mp4", help="Save a copy with arms, cards and calls drawn.")
    ] = None,
    replace: Replace = False,
    as_json: AsJson = False,
    save: Annotated[bool, typer.Option("--save", help="Keep the game in the history.")] = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Referee a filmed game, or a problem report."""
    from companion.decks import decks_in
    from companion.record import game_record

    given = {"kind": game, "match": match, "one_flip": one_flip, "strict_order": strict_order}
    choices: dict[str, object] = {
        name: choice for name, choice in (given | {"card_set": cards, "deck": deck}).items() if choice
    }
    if annotate:
        _check_may_write(annotate, file, replace)
    if file.suffix.lower() == ".zip":
        if players is not None or choices:
            raise typer.BadParameter("A report has its own players and rules. Leave out the options for a film")
        if annotate and source not in (None, "video"):
            raise typer.BadParameter("--annotate draws over the video. Leave out --from")
        with TemporaryDirectory(prefix="pairwatch-", ignore_cleanup_errors=True) as scratch:
            source, session = _from_report(file, Path(scratch), "video" if annotate else source, annotate, as_json)
    else:
        if players is None:
            raise typer.BadParameter("A film needs its players' names, such as --players Ann,Ben")
        if game not in (None, "memory") and (match or one_flip or strict_order):
            raise typer.BadParameter("--match, --one-flip and --strict-order are for Memory only")
        if source not in (None, "video"):
            raise typer.BadParameter("Only a report has a trace and a log. Leave out --from")
        choices["players"] = [{"name": name} for name in players.split(",")]
        with decks_in(data_dir) if deck else nullcontext() as decks:
            if decks and deck:
                taught = taught_deck(decks, deck, cards)
                choices |= {"deck": taught.id, "card_set": taught.kind}
            source, session = "video", _from_film(file, choices, decks, annotate, as_json)

    print(json.dumps(game_record(session)) if as_json else _summary(session, "report" if source == "log" else source))
    if save:
        _save(session, data_dir)


def _check_may_write(copy: Path, film: Path, replace: bool) -> None:
    if copy.exists() and film.exists() and copy.samefile(film):
        raise typer.BadParameter("--annotate would write over the film itself. Give it another name")
    if copy.exists() and not replace:
        raise Refused(f"{copy} is there already. Give another name, or add --replace.")


def _from_film(
    file: Path, choices: dict[str, object], decks: Decks | None, copy: Path | None, quiet: bool
) -> GameSession:
    """Unless the choices settle it, the kind of cards is whichever lies on the table at the first flip."""
    from companion.replay import OtherCards
    from companion.session import GameSession
    from pairwatch.progress import referee_with_progress
    from referee.registry import setup_from
    from vision import VisionError
    from vision.sources import Video

    notices = choices.get("kind", "memory") == "memory" and choices.keys().isdisjoint({"card_set", "match"})
    session = GameSession(setup_from(choices))
    try:
        film = Video(file)
        frames = film.skimmed()
        while True:
            try:
                steps = referee_with_progress(frames, film.duration_s, session, decks=decks, copy=copy, notices=notices)
                _tell(steps, session, quietly=quiet)
                return session
            except OtherCards as other:
                session = GameSession(setup_from(choices | {"card_set": other.card_set}))
    except VisionError as error:
        raise Refused(str(error)) from None


def _from_report(
    file: Path, scratch: Path, source: Source | None, copy: Path | None, quiet: bool
) -> tuple[Source, GameSession]:
    from companion.journal.report import unpack_recording, unpack_report
    from companion.recording.files import TRACE, clips_in

    reported = unpack_report(file)
    if source != "log":
        unpack_recording(file, scratch)
    source = source or ("video" if clips_in(scratch) else "log")
    if source == "log":
        _tell(reported.steps, reported, quietly=quiet)
        return source, reported
    if source == "video" and not clips_in(scratch):
        raise Refused(f"{file} holds no video. Switch on Record this game, and save the report at the computer.")
    if source == "trace" and not (scratch / TRACE).exists():
        raise Refused(f"{file} holds no trace of what the camera saw. Leave out --from to read its log.")
    return source, _from_recording(file, scratch, source, reported, copy, quiet)


def _from_recording(
    file: Path, folder: Path, source: Source, reported: GameSession, copy: Path | None, quiet: bool
) -> GameSession:
    from companion.recording.clips import frame_times_in, frames_in
    from companion.recording.cues import read_cues
    from companion.recording.files import CUES
    from companion.replay import Original, referee_trace
    from companion.session import GameSession
    from pairwatch.progress import referee_with_progress
    from vision import VisionError

    session = GameSession(reported.setup)
    try:
        original = Original(reported, read_cues(folder / CUES))
        if source == "video":
            until_s = max(frame_times_in(folder), default=None)
            steps = referee_with_progress(frames_in(folder), until_s, session, original=original, copy=copy)
        else:
            steps = referee_trace(folder, session, original)
        _tell(steps, session, quietly=quiet)
    except (VisionError, ValueError, LookupError, ArithmeticError):
        raise Refused(f"The video or the trace in {file} is damaged. Add --from log to read the rest.") from None
    return session


def _tell(steps: Iterable[Step], session: GameSession, *, quietly: bool) -> None:
    """A film is refereed as its steps are taken, so they are gone through even if nothing is told."""
    for step in steps:
        if not quietly:
            for line in _lines(step, session):
                print(f"{_minutes(step.time_s):>5}  {line}")


def _lines(step: Step, session: GameSession) -> Iterator[str]:
    from referee import Miss, Outcome, Pair
    from referee.moves import Dealt

    if session.is_by_earlier_rules:
        yield from filter(None, [session.told(step)])
        return
    if isinstance(step.entry, Dealt):
        yield f"{len(step.entry.places)} cards. {step.game.to_play} starts."
    calls = [call for call in step.calls if not isinstance(call, Outcome)]
    if words := session.narrator(step.game).calls(calls):
        yield next((f"{call.by}: " for call in calls if isinstance(call, Pair | Miss)), "") + words


def _summary(session: GameSession, source: str) -> str:
    game = session.game
    result = session.narrator().call(game.outcome) if game.outcome else f"The {source} ends before the game does."
    if len(game.players) == 1:
        [pairs] = game.scores.values()
        return f"\n{result}\nPairs {pairs}, turns {len(game.turns)}, time {_minutes(session.played_s)}"
    return f"\n{result}\n" + ", ".join(f"{player} {score}" for player, score in game.scores.items())


def _minutes(time_s: float) -> str:
    return "{}:{:02}".format(*divmod(round(time_s), 60))


def _save(session: GameSession, data_dir: Path) -> None:
    from companion.journal.journal import Journal

    with closing(Journal(data_dir)) as journal:
        journal.save(session)
    if journal.trouble:
        raise Refused(f"{journal.trouble} The game was not saved. Mend that, or choose another --data-dir.")

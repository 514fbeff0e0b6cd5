"""What a change to the history would do to the tournaments and seasons."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from datetime import date
from functools import cache
from typing import Annotated, Literal
from uuid import uuid4

from pydantic import Field, TypeAdapter

from companion.groups.store import GroupChoices, Groups
from companion.history.editor import Editor, Tables
from companion.history.typed_in import FriendlyGame, TypedIn
from companion.journal.journal import Journal
from companion.storage.database import Statement
from companion.tournaments.preview import previews_of, with_news
from companion.tournaments.requests import Pairs
from companion.tournaments.store import TournamentStore
from i18n import tr
from referee.forms import Form, Json, parse


class AddGame(FriendlyGame):
    action: Literal["add-game"]


class CorrectGame(Form):
    action: Literal["correct-game"]
    id: str
    pairs: Pairs
    played_on: date | None = None


class ChangeDate(Form):
    action: Literal["change-date"]
    id: str
    played_on: date


class Delete(Form):
    action: Literal["delete-game", "delete-tournament"]
    id: str


class RenamePlayer(Form):
    action: Literal["rename-player"]
    player: str
    name: str
    merge: bool = False


class DeletePlayer(Form):
    action: Literal["delete-player"]
    player: str


class ChangeGroup(GroupChoices):
    action: Literal["change-group"]
    id: str


AnyChange = AddGame | CorrectGame | ChangeDate | Delete | RenamePlayer | DeletePlayer | ChangeGroup


class _NotForReal(Exception):
    """Stops a change just before it is written."""


class HistoryPreviews:
    """The real change is begun, and stopped at its one write. So a preview is refused whenever the change would be."""

    def __init__(
        self, journal: Journal, tournaments: TournamentStore, held_still: Callable[[], AbstractContextManager[Tables]]
    ) -> None:
        self._database = journal.database
        # Not the household's editor, which erases from the backups before it writes.
        self._editor = Editor(journal, tournaments, held_still)
        self._typed_in = TypedIn(journal, tournaments, held_still)

    def of(self, data: object) -> Json:
        change, changed = parse(_any_change(), data), []

        def look_instead(statements: Sequence[Statement]) -> None:
            changed.extend(with_news(previews_of(statements, self._database).values()))
            raise _NotForReal

        with suppress(_NotForReal), self._database.before_writing(look_instead):
            self._begin(change)
        return {"consequences": [] if changed else [tr("No tournament or season changes.")], "tournaments": changed}

    def _begin(self, change: AnyChange) -> None:
        match change:
            case AddGame():
                self._typed_in.add_game(change.model_dump(exclude={"action"}))
            case CorrectGame():
                result = {"request_id": uuid4().hex, "pairs": change.pairs, "played_on": change.played_on}
                self._editor.correct_game(change.id, result)
            case ChangeDate():
                self._typed_in.change_date(change.id, {"played_on": change.played_on})
            case Delete(action="delete-game"):
                self._editor.delete_game(change.id)
            case Delete():
                self._editor.delete_tournament(change.id)
            case RenamePlayer():
                self._editor.rename_player(change.player, change.name, merge=change.merge)
            case DeletePlayer():
                self._editor.delete_player(change.player)
            case ChangeGroup():
                Groups(self._database).change(change.id, change.model_dump(exclude={"action", "id"}))


@cache
def _any_change() -> TypeAdapter[AnyChange]:
    return TypeAdapter(Annotated[AnyChange, Field(discriminator="action")])

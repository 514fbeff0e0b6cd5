"""What a file does not settle by itself, and the answers that can be given."""

from collections.abc import Sequence
from typing import Literal

from referee.errors import Refused
from referee.forms import Form, Json

DateOrder = Literal["day-first", "month-first", "year-first"]


class ImportChoices(Form):
    dates: DateOrder | None = None
    """How to read 03/04/2026 or 26-03-04, if no other date in the file shows it."""
    ignore_unknown_columns: bool = False


class Unsettled(Refused):
    """A question. Each answer has its `text`, and the `choices` with which to send the file again."""

    def __init__(self, question: str, answers: Sequence[Json]) -> None:
        super().__init__(question)
        self.answers = answers

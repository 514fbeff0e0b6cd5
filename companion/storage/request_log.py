"""The requests that have been carried out, so that one which is sent again changes nothing more."""

import json
from collections import deque
from hashlib import sha256

from companion.storage.database import Database, Statement
from i18n import tr
from referee.errors import Stale
from referee.forms import Request

REQUESTS_STORED = 10_000
"""Some hundreds of games' worth."""
REQUESTS_IN_MEMORY = 2000
"""Far more than a game takes, for while the disk is in trouble."""


class RequestLog:
    """Of those that were sent to one `scope`, such as a table. Look and note within one `Database.transaction`."""

    def __init__(self, database: Database, scope: str) -> None:
        self._database, self._scope = database, scope
        self._recent: deque[tuple[str, str, str]] = deque(maxlen=REQUESTS_IN_MEMORY)

    def answer_to(self, request: Request) -> str | None:
        """None if it is new. Raises Stale if its id has been used for something else, which must not pass as done."""
        stored = "SELECT id, digest, answer FROM requests WHERE scope = ? AND id = ?"
        earlier = [each for each in self._recent if each[0] == request.request_id]
        for _, digest, answer in earlier or self._database.read(stored, self._scope, request.request_id):
            if digest not in (None, _digest(request)):
                raise Stale(
                    tr("That was saved already, before your last change. Have a look, and correct it if it is wrong.")
                )
            return str(answer)
        return None

    def statements_for(self, request: Request, answer: str = "") -> list[Statement]:
        """To be committed with whatever the request does."""
        row = (self._scope, request.request_id, _digest(request), answer)
        return [
            ("REPLACE INTO requests (scope, id, digest, answer) VALUES (?, ?, ?, ?)", row),
            ("DELETE FROM requests WHERE rowid <= (SELECT max(rowid) FROM requests) - ?", (REQUESTS_STORED,)),
        ]

    def note(self, request: Request, answer: str = "", *, is_lasting: bool = True) -> None:
        """For what is carried out even if it cannot be saved yet. Unless `is_lasting`, a restart undoes it anyway."""
        self._recent.append((request.request_id, _digest(request), answer))
        if is_lasting:
            self._database.write(self.statements_for(request, answer))


def _digest(request: Request) -> str:
    """A screen that sends a request again may have caught up meanwhile, which makes it no other request."""
    asked = json.dumps(request.model_dump(exclude={"edition", "moment"}), sort_keys=True, default=str)
    return sha256(asked.encode()).hexdigest()[:16]

"""The page of backups and its routes, all for the computer alone.

A file is sent twice, to be looked into and to be restored, so nothing waits on the disk for a yes that may never come.
"""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import IO

from flask import Blueprint, abort, g, render_template, request
from flask.typing import ResponseReturnValue

from companion.backups.service import LARGEST_BACKUP_BYTES
from companion.household import Household
from companion.storage.atomic_write import writing
from companion.storage.erasure import erasing
from companion.storage.unpacking import CHUNK_BYTES, too_large
from referee.forms import Form
from web.roles import Right
from web.routes.inputs import FileName, query
from web.routes.replies import NO_CONTENT, download
from web.routes.rights import require


class Upload(Form):
    file: FileName


def backup_routes(home: Household) -> Blueprint:
    routes, backups = Blueprint("backups", __name__), home.backups
    routes.before_request(lambda: require(Right.BACKUP))

    def preview(backup: IO[bytes], name: str) -> ResponseReturnValue:
        return {"markup": render_template("scorebook/backup-preview.html", comparison=backups.compare(backup, name))}

    @routes.get("/scorebook/backups")
    def page() -> str:
        context = {"kept": backups.kept(), "folder": home.database.folder, "most_bytes": LARGEST_BACKUP_BYTES}
        return render_template("scorebook/backups.html", **context)

    @routes.get("/api/backups/new")
    def save() -> ResponseReturnValue:
        with ExitStack() as until_sent:
            file = until_sent.enter_context(_scratch_file())
            backups.save_into(file)
            reply = download(iter(lambda: file.read(CHUNK_BYTES), b""), "backup", "zip")
            reply.content_length = file.tell()
            file.seek(0)
            reply.call_on_close(until_sent.pop_all().close)
            return reply

    @routes.post("/api/backups/file/preview")
    def preview_file() -> ResponseReturnValue:
        with _uploaded() as upload:
            return preview(*upload)

    @routes.post("/api/backups/file/restore")
    def restore_file() -> ResponseReturnValue:
        with _uploaded() as upload:
            backups.restore(*upload)
        return NO_CONTENT

    @routes.post("/api/backups/kept/<copy>/preview")
    def preview_kept(copy: str) -> ResponseReturnValue:
        with backups.opened(copy) as kept:
            return preview(*kept)

    @routes.post("/api/backups/kept/<copy>/restore")
    def restore_kept(copy: str) -> ResponseReturnValue:
        with backups.opened(copy) as kept:
            backups.restore(*kept)
        return NO_CONTENT

    @routes.delete("/api/backups/kept/<copy>")
    def delete(copy: str) -> ResponseReturnValue:
        backups.delete(copy)
        return NO_CONTENT

    return routes


def erasing_deletions(home: Household) -> Blueprint:
    """Whatever a DELETE request takes out of the database, on any route, it takes out of the kept backups too."""
    hooks = Blueprint("erasing", __name__)

    @hooks.before_app_request
    def begin() -> None:
        if request.method == "DELETE":
            g.erasing = ExitStack()
            g.erasing.enter_context(erasing(home.database))

    @hooks.teardown_app_request
    def end(_error: BaseException | None) -> None:
        g.pop("erasing", ExitStack()).close()

    return hooks


@contextmanager
def _uploaded() -> Iterator[tuple[IO[bytes], str]]:
    """The request's body, and the name that it goes by. Flask reads no more of a body than its stated length."""
    name = query(Upload).file
    if request.content_length is None:
        abort(HTTPStatus.LENGTH_REQUIRED, "Send the backup with a Content-Length.")
    if request.content_length > LARGEST_BACKUP_BYTES:
        abort(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, str(too_large(name, LARGEST_BACKUP_BYTES)))
    with _scratch_file() as file:
        shutil.copyfileobj(request.stream, file, CHUNK_BYTES)
        file.seek(0)
        yield file, name


@contextmanager
def _scratch_file() -> Iterator[IO[bytes]]:
    """The system deletes it even if pairwatch is killed."""
    with writing(Path(gettempdir())), TemporaryFile() as file:
        yield file

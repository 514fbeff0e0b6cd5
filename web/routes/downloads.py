"""Replies that a browser saves as a file. Its name is always ours, never anything that a user typed."""

import io
from datetime import date

from flask import Response, send_file

MEDIA_TYPES = {"csv": "text/csv", "json": "application/json", "pdf": "application/pdf", "zip": "application/zip"}


def download(data: bytes, subject: str, suffix: str) -> Response:
    name = f"pairwatch-{subject}-{date.today()}.{suffix}"
    response = send_file(io.BytesIO(data), MEDIA_TYPES[suffix], as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response

"""The text of a file that somebody has saved."""

import json

from i18n import current_language

_WESTERN_CODE_PAGE = "cp1252"
_OTHER_CODE_PAGES = {"pl": "cp1250"}
"""By language. Excel saves CSV in the code page that Windows has for it, and nothing in the file says which."""


def decoded(data: bytes) -> str:
    """Unicode, or else as a computer in the reader's language would have saved it."""
    if (text := as_unicode(data)) is not None:
        return text
    return data.decode(_OTHER_CODE_PAGES.get(current_language.get().code, _WESTERN_CODE_PAGE), errors="replace")


def as_unicode(data: bytes) -> str | None:
    try:
        return data.decode(json.detect_encoding(data))  # It tells UTF-8, 16 and 32 apart, with a BOM or without.
    except UnicodeDecodeError:
        return None

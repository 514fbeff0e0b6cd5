"""The text of a file that somebody has saved."""

import json


def decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))  # It tells UTF-8, 16 and 32 apart, with a BOM or without.
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # As Excel saves CSV.

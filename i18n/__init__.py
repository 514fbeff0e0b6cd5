"""Words for the family, in eight languages.

`messages` has `tr` and its kin, `languages` reads the gettext catalogues in `catalogues/`, `dates` writes dates, and
`update` brings the catalogues up to date with the source.
"""

from i18n.messages import (
    ENGLISH,
    Language,
    Text,
    capitalised,
    current_language,
    decimal,
    joined,
    listed,
    tr,
    translated,
    trc,
    trn,
)

__all__ = [
    "ENGLISH",
    "Language",
    "Text",
    "capitalised",
    "current_language",
    "decimal",
    "joined",
    "listed",
    "tr",
    "translated",
    "trc",
    "trn",
]

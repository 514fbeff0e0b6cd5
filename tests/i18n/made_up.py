"""A made-up language: every message with no plain letter left in it, and at least 40% longer."""

import re
from functools import cache
from math import ceil
from string import ascii_letters

from babel.messages.pofile import write_po

from i18n.languages import Translation
from i18n.update import messages_in_the_source

CODE = "el"
"""Greek's, so that the names of the months have no plain letters either."""

LETTERS = dict(zip(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ", strict=True))
LETTERS |= {vowel: LETTERS[vowel] * 2 for vowel in "aeiou"}
PADDING = "ƶ"
LONGER = 1.4

_GAP_OR_TAG = re.compile(r"(\{\w+\}|</?b>)")

source = cache(messages_in_the_source)


def made_up(message):
    parts = _GAP_OR_TAG.split(message)
    english = "".join(parts[::2])
    if len(english) == 1 or not re.search("[A-Za-z]", english):
        return LETTERS.get(message, message)  # No language makes a card's letter longer, or a message of gaps alone.
    parts[::2] = [part.translate(str.maketrans(LETTERS)) for part in parts[::2]]
    return "".join(parts) + PADDING * (ceil(LONGER * len(english)) - len("".join(parts[::2])))


def made_up_language(folder):
    catalogue = source()
    catalogue.locale, catalogue.fuzzy = CODE, False
    for message in filter(lambda message: message.id, catalogue):
        message.string = tuple(map(made_up, message.id)) if message.pluralizable else made_up(message.id)
    with (folder / "made-up.po").open("wb") as file:
        write_po(file, catalogue)
    return Translation(CODE, made_up("Made up"), folder / "made-up.po")


def in_either_language(english, *, exact):
    """Finds these words as they are or made up, and so a sentence that has a name in it too."""
    if isinstance(english, re.Pattern):
        english = re.sub(r"\\(.)", r"\1", english.pattern)
    signs = "".join(f"(?:{re.escape(sign)}|{LETTERS.get(sign, re.escape(sign))}){PADDING}*" for sign in english)
    return re.compile(rf"^\s*{signs}\s*$") if exact else re.compile(signs, re.IGNORECASE)

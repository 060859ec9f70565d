"""The words by which a label is found."""

import re

from assistant.locales import Locale
from assistant.skills.devices.spelling import IDEOGRAPHS
from assistant.skills.times.digits import plain

WORD = re.compile(rf"[{IDEOGRAPHS}]|\d+|[^\W\d_{IDEOGRAPHS}]+")
STEM_LETTERS = 5


def keywords(text: str, locale: Locale) -> set[str]:
    """Cut short, so that "egg" finds "eggs" and "Nudel" finds "Nudeln", but "tea" does not find "steak"."""
    words = WORD.findall(plain(text, locale).text.replace("'s", ""))
    return {word if word.isdigit() else re.sub(r"(?<=...)s$", "", word)[:STEM_LETTERS] for word in words}

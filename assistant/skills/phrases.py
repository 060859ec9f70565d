"""Names as people say them, and other people's text as it can be read out."""

import html
import re
import unicodedata
from collections.abc import Iterable

from assistant.text import printable

_PLURAL_ENDING = re.compile(r"(?<=\w[sx]|[cs]h)es$|(?<=\w\w\w)s$")
_MARKUP = re.compile(r"<(style|script)\b.*?(?:</\1>|\Z)|<[/!]?[a-z-][^<>]*>", re.IGNORECASE | re.DOTALL)


def folded(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def named(said: str, names: Iterable[str]) -> list[str]:
    """The name that was said, or else those of which it is a whole word."""
    wanted, names = folded(said), list(names)
    exact = [name for name in names if folded(name) == wanted]
    return (exact or [name for name in names if wanted in map(folded, name.split())]) if wanted else []


def mentions(text: str, topic: str) -> bool:
    """Whether each word of the topic is in the text, in the singular or the plural."""
    text = text.casefold()
    return all(any(holds(text, form) for form in _forms(word)) for word in topic.casefold().split())


def holds(text: str, word: str) -> bool:
    """As a whole word, in the scripts that put spaces between words. Both are in lower case."""
    return word in text and re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z])", text) is not None


def _forms(word: str) -> set[str]:
    return {word, word + "s", word + "es", _PLURAL_ENDING.sub("", word)}


def without_html(source: str) -> str:
    return html.unescape(_MARKUP.sub(" ", source))


def one_line(text: str, longest: int) -> str:
    line = " ".join(printable(text[: longest * 10]).split())
    return line if len(line) <= longest else line[:longest].rstrip() + "…"

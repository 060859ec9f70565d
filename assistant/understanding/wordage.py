"""A text as templates see it: its letters with no case, spaces or punctuation, and the way back to what was typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from assistant.locales import Locale
from assistant.skills.devices.spelling import IDEOGRAPHS, spelling_of
from assistant.skills.devices.vocabulary import phrases

MOST_COURTESIES = 12
_EDGES = ".,;:!?…\"“”„«»'‘’–—，。；：！？、「」"
_WORD = re.compile(rf"[{IDEOGRAPHS}%]|[^\s{IDEOGRAPHS}%，。；！？、]+")
_QUOTES = '"“”„'
_CLOSING_QUOTE = re.compile(f"[.!?]*[{_QUOTES}]")
_SILENT = str.maketrans("", "", _EDGES + "-`´ ")


def squeezed(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_SILENT)


class Wordage:
    def __init__(self, text: str, locale: Locale, written_out: Mapping[str, str] | None = None) -> None:
        """`written_out` gives the words that each contraction stands for."""
        self._text = text
        self._spans: dict[int, tuple[int, int]] = {}
        self._ends: dict[int, int] = {}
        self._courtesy = _courtesy(locale.language)
        self.letters = ""
        standard = spelling_of(locale.language).standard(text)
        for word, start, end in _words(standard if len(standard) == len(text) else text):
            for piece in (written_out or {}).get(word, word).split():
                self._spans[len(self.letters)] = start, end
                self.letters += piece
                self._ends[len(self.letters)] = end

    def is_break(self, at: int) -> bool:
        return at in self._spans or at == len(self.letters)

    def breaks_after(self, at: int) -> list[int]:
        return [end for end in self._ends if end > at]

    def typed(self, start: int, end: int) -> str:
        """What lies between two breaks, as it was typed."""
        first, last = self._spans[start][0], self._ends[end]
        # A quotation that opens or closes inside keeps its other mark.
        if sum(map(self._text[first:last].count, _QUOTES)) % 2:
            if closing := _CLOSING_QUOTE.match(self._text, last):
                last = closing.end()
            elif first and self._text[first - 1] in _QUOTES:
                first -= 1
        return self._text[first:last].strip()

    def starts(self) -> list[int]:
        """Where the request may begin: at the start, or after each opening courtesy."""
        return self.skipping(0, "before")

    def skipping(self, at: int, where: str = "anywhere") -> list[int]:
        reached = [at]
        for position in reached:
            for word in self._courtesy[where].get(self.letters[position : position + 1], ()):
                end = position + len(word)
                fits = self.letters.startswith(word, position) and self.is_break(position) and self.is_break(end)
                if fits and end not in reached and len(reached) < MOST_COURTESIES:
                    reached.append(end)
        return reached

    def ends_at(self, at: int, where: str = "after") -> bool:
        return len(self.letters) in self.skipping(at, where)

    def last_breaks(self, where: str) -> list[int]:
        """Where the request may end, the earliest first."""
        return [end for end in list(self._ends)[-MOST_COURTESIES:] if self.ends_at(end, where)]


def without_courtesy(text: str, locale: Locale) -> str:
    """ "Hey, could you please dim the lamp, thanks" gives "dim the lamp"."""
    wordage = Wordage(text, locale)
    start = max(wordage.starts())
    ends = [end for end in wordage.last_breaks("after_free_text") if end > start]
    return wordage.typed(start, ends[0]) if ends else text


def squeezed_phrases(listed: str) -> frozenset[str]:
    return frozenset(map(squeezed, phrases(listed)))


def _words(text: str) -> Iterator[tuple[str, int, int]]:
    for found in _WORD.finditer(text):
        if word := squeezed(found[0]):
            start = found.end() - len(found[0].lstrip(_EDGES))
            yield word, start, found.start() + len(found[0].rstrip(_EDGES))


def _by_first_letter(words: Iterable[str]) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for word in words:
        grouped.setdefault(word[0], []).append(word)
    return grouped


@cache
def _courtesy(language: str) -> dict[str, dict[str, list[str]]]:
    lists = {where: squeezed_phrases(listed) for where, listed in Locale(language).data("talk")["courtesy"].items()}
    lists["before"] |= lists["anywhere"]
    lists["after"] |= lists["anywhere"] | lists["after_free_text"]
    return {where: _by_first_letter(words) for where, words in lists.items()}

"""Finds the times in a text."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from assistant.locales import Locale
from assistant.skills.times.digits import Plain, plain
from assistant.skills.times.grammar import grammar_of
from assistant.skills.times.pieces import Piece, find_pieces
from assistant.skills.times.when import When

MAX_CHARACTERS = 600
ENGLISH = Locale("en")


@dataclass(frozen=True)
class Phrase:
    """Neighbouring words that name one time, such as "tomorrow at half past six"."""

    start: int
    end: int
    words: str
    """With numbers as digits. `read_when` reads them alike."""
    when: When | None
    """None for an impossible time."""
    weak: bool = False
    """It may be no time at all, as in "look at 3 houses"."""


def find_phrases(text: str, locale: Locale, loose: bool = False) -> tuple[Phrase, ...]:
    """With `loose`, bare numbers, lengths of time and parts of the day count too."""
    return _phrases(text, locale.language, loose) if len(text) <= MAX_CHARACTERS else ()


def read_when(text: str, locale: Locale) -> When | None:
    """What a text that is nothing but a time says. English and ISO 8601 are read in every language."""
    when = _whole(text, locale) or _whole(text, ENGLISH)
    if when and when.starts and not when.repeats:  # the first day is then the only one
        return replace(when, starts=None).joined(when.starts)
    return when


def read_duration(text: str, locale: Locale) -> float | None:
    """In seconds: "ten minutes", "for an hour and a half", "in 90 seconds"."""
    when = read_when(text, locale) or When()
    seconds = next((each for each in (when.span, when.length, when.after) if each is not None), None)
    return seconds if when in (When(span=seconds), When(length=seconds), When(after=seconds)) else None


def together(phrases: Iterable[Phrase]) -> When | None:
    """The one time that they name, or None if any is impossible or they contradict each other."""
    when: When | None = When()
    for phrase in phrases:
        when = when and phrase.when and when.joined(phrase.when)
    return when


def _whole(text: str, locale: Locale) -> When | None:
    filler = grammar_of(locale.language)[r"(?:[\W_]|<filler>)*"]
    phrases = find_phrases(text, locale, loose=True)
    gaps = zip([0, *(each.end for each in phrases)], [*(each.start for each in phrases), len(text)], strict=True)
    return together(phrases) if phrases and all(filler.fullmatch(text[start:end]) for start, end in gaps) else None


@lru_cache(maxsize=128)  # a request is read when it is judged, understood and planned
def _phrases(text: str, language: str, loose: bool) -> tuple[Phrase, ...]:
    locale = Locale(language)
    digits = plain(text, locale)
    runs: list[Piece] = []
    for piece in find_pieces(digits.text, locale, loose, lambda words: _whole(words, locale)):
        last = runs[-1] if runs and not digits.text[runs[-1].end : piece.start].strip(" ,，") else None
        if last and last.when and piece.when and (both := last.when.joined(piece.when)):
            runs[-1] = replace(last, end=piece.end, when=both, only=None)
        else:
            runs.append(piece)
    return tuple(_phrase(run, digits) for run in runs)


def _phrase(run: Piece, digits: Plain) -> Phrase:
    start, end = digits.starts[run.start], digits.ends[run.end - 1]
    return Phrase(start, end, digits.text[run.start : run.end], run.when, weak=run.only is not None)

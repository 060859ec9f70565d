"""A text with its numbers as digits, which still knows where each character came from."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.locales import Locale
from assistant.locales.numbers import numbers_in
from assistant.skills.times.grammar import grammar_of

LOOKALIKES = str.maketrans("’：０１２３４５６７８９–", "':0123456789-")


@dataclass(frozen=True)
class Plain:
    text: str
    starts: list[int]
    ends: list[int]
    """For each character, the part of the original that it stands for."""


def plain(text: str, locale: Locale) -> Plain:
    """Also in lower case, and with single spaces: or none, in a language that has none."""
    spaced = locale.data("numbers")["spaced"] == "true"
    characters: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for start, end, written in _parts(text.translate(LOOKALIKES), locale):
        if written.isspace():
            if not spaced or characters[-1:] in ([], [" "]):
                continue
            written = " "
        characters += written
        starts += [start] * len(written)
        ends += [end] * len(written)
    return Plain("".join(characters), starts, ends)


def _parts(text: str, locale: Locale) -> Iterator[tuple[int, int, str]]:
    masked = grammar_of(locale.language)["<no_number>"].sub(lambda kept: "|" * len(kept[0]), text)
    done = 0
    for start, end, value in numbers_in(masked, locale):
        if (value >= 1000 and not text[start:end].isdigit()) or any(map(str.isalpha, text[start:end])):
            yield from ((n, n + 1, text[n].lower()) for n in range(done, start))
            yield start, end, f"{value:.15g}"
            done = end
    yield from ((n, n + 1, text[n].lower()) for n in range(done, len(text)))

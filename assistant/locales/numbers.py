"""Numbers as people say and write them, from each language's `numbers.yaml`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from assistant.locales import Locale

GAP = r"[ -]?"
MAX_DIGITS = 15


def with_digits(text: str, locale: Locale) -> str:
    """The text with its number words as digits: "Seven thirty-five" gives "7 35". Other words stay as they are."""
    reader = _reader(locale.language)
    return reader.pattern.sub(lambda match: f"{reader.value(match):.15g}", text)


def number_in(text: str, locale: Locale) -> float | None:
    """The number that the whole text is, in words or digits. A whole number is an int."""
    reader = _reader(locale.language)
    text = text.strip().lower()
    sign = reader.minus.match(text)
    text = text[sign.end() :] if sign else text
    if text in reader.alone:
        value = reader.alone[text]
    elif match := reader.pattern.fullmatch(text) or reader.written.fullmatch(text):
        value = reader.value(match)
    else:
        return None
    return -value if sign else value


def numbers_in(text: str, locale: Locale) -> Iterator[tuple[int, int, float]]:
    """The start, end and value of each number, in words or digits."""
    reader = _reader(locale.language)
    for match in reader.either.finditer(text):
        yield match.start(), match.end(), reader.value(match)


def number_words(locale: Locale) -> set[str]:
    data = locale.data("numbers")
    return {*data["ones"], *data["teens"], *data["tens"], *data["scales"], *data["point"]}


def _any_of(words: Iterable[str]) -> str:
    longest_first = sorted(words, key=len, reverse=True)
    return (
        "(?:" + "|".join(re.escape(word).replace(r"\ ", GAP) for word in longest_first) + ")"
        if longest_first
        else "(?!)"
    )


def _squeezed(text: str) -> str:
    return re.sub(r"[ -]", "", text).casefold()


class _Reader:
    def __init__(self, language: str) -> None:
        data = Locale(language).data("numbers")
        ones, tens = data["ones"], data["tens"]
        small = {word: int(value) for part in ("ones", "teens", "tens") for word, value in data[part].items()}
        joined = {word: int(value) for word, value in (ones | data["in_compounds"]).items() if value != "0"}
        for ten in tens:
            small |= {data["compound"].format(tens=ten, ones=one): int(tens[ten]) + n for one, n in joined.items()}
        self.alone: dict[str, float] = {word: _plain(float(value)) for word, value in data["alone"].items()}
        self._scales = {word: int(value) for word, value in data["scales"].items()}
        self._values = {_squeezed(word): value for word, value in (small | joined | self._scales).items()}
        self._atom = re.compile(r"\d+|" + _any_of([*small, *joined, *self._scales]), re.IGNORECASE)
        self._point = re.compile(_any_of(data["point"]), re.IGNORECASE)
        self._half = re.compile(f"{GAP}{_any_of(data['and_a_half'])}$", re.IGNORECASE)
        self._thousands = re.compile(rf"[1-9]\d{{0,2}}(?:{re.escape(data['thousands_mark'])}\d{{3}})+")
        self._clipped = data.get("clipped") == "true"
        self.minus = re.compile(f"(?:-|{_any_of(data['minus'])}) ?")
        written = rf"(?<![\d.,])(?:{self._thousands.pattern}|\d{{1,{MAX_DIGITS}}}(?:[.,]\d{{1,6}})?)(?!\d)"
        spoken = self._spoken(data, small, joined)
        self.written = re.compile(written)
        self.pattern = re.compile(spoken, re.IGNORECASE)
        self.either = re.compile(f"{spoken}|{written}", re.IGNORECASE)

    def _spoken(self, data: dict[str, Any], small: Iterable[str], joined: Iterable[str]) -> str:
        edge = r"[\w']" if data["spaced"] == "true" else r"\d"
        below = _any_of(small)
        count = f"(?:(?:{below}|{_any_of([*joined, *data['article']])}){GAP})?"
        link = f"{GAP}(?:{_any_of(data['link'])}{GAP})?"
        whole = below
        for size in sorted(set(self._scales.values())):
            scale = _any_of(word for word, value in self._scales.items() if value == size)
            whole = f"(?:{count}(?!{_any_of(data['not_numbers'])}){scale}(?:{link}{whole})?|{whole})"
        digit = _any_of(data["ones"])
        fraction = rf"{GAP}{_any_of(data['point'])}(?:{GAP}(?:{digit}|\d)){{1,3}}|{GAP}{_any_of(data['and_a_half'])}"
        fraction = f"(?:{fraction})(?!{_any_of(data['never_after_decimals'])})"
        number = rf"{whole}(?:{fraction})?|(?<![\d.,])\d{{1,4}}{fraction}"
        return rf"(?<!{edge})(?!{_any_of(data['not_numbers'])})(?:{number})(?!{edge})"

    def value(self, match: re.Match[str]) -> float:
        text = match[0]
        if self._thousands.fullmatch(text):
            return int(re.sub(r"\D", "", text))
        if self.written.fullmatch(text):
            return _plain(float(text.replace(",", ".")))
        text, halves = self._half.subn("", text)
        whole, *decimals = self._point.split(text)
        digits = "".join(str(atom) for part in decimals for atom in self._atoms(part))
        return _plain(self._whole(whole) + float(f"0.{digits}0") + halves / 2)

    def _atoms(self, text: str) -> list[int]:
        return [int(atom) if atom.isdigit() else self._values[_squeezed(atom)] for atom in self._atom.findall(text)]

    def _whole(self, text: str) -> int:
        atoms = self._atoms(text)
        total = count = 0
        for atom in atoms:
            if atom in self._scales.values() and not text.isdigit():
                total, count = total + (count or 1) * atom, 0
            else:
                count += atom
        if self._clipped and len(atoms) > 1 and count < 10 and atoms[-2] >= 100:
            count *= atoms[-2] // 10  # 两千七 is 2,700
        return total + count


def _plain(value: float) -> float:
    return int(value) if value == int(value) else value


@cache
def _reader(language: str) -> _Reader:
    return _Reader(language)

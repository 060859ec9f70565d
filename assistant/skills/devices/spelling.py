"""Text cut into atoms (words, numbers, or characters where a language has no spaces), spelt one way."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from assistant.locales import Locale
from assistant.locales.numbers import number_in, with_digits

IDEOGRAPHS = "\u3400-\u9fff"
NUMBER_MARK = "<"
"""It opens the key of a number."""
_ATOM = re.compile(rf"(?:(?<![^ ])-)?\d+(?:[.,]\d+)*|[{IDEOGRAPHS}]|[^\W\d_{IDEOGRAPHS}]+|[%°]|[,;.!?。、]")
_PAUSES = frozenset(",;.!?。、")
_APOSTROPHES = re.compile(r"['’‘`´]|(?<=\b[a-z])\.(?=[a-z]\b)")


class Atom(NamedTuple):
    text: str
    key: str
    number: float | None = None
    after_pause: bool = False


class Spelling:
    def __init__(self, locale: Locale) -> None:
        data = locale.data("vocabulary")["spelling"]
        self._locale = locale
        self._letters = str.maketrans(data["letters"])
        self._symbols = str.maketrans(data["symbols"])
        self._sounds = [(re.compile(pattern), sound) for pattern, sound in data["sounds"]]
        self._respellings = [(re.compile(pattern), words) for pattern, words in data["respellings"]]
        self._unsaid = re.compile(data["beside_numbers"])
        self._chinese = data.get("script") == "chinese"
        self.gap: str = data["gap"]
        self.endings: list[str] = data["endings"]
        self.compound_links: list[str] = data["compound_links"]
        self._key = lru_cache(maxsize=4096)(self._key_of)

    def standard(self, text: str) -> str:
        """In Simplified characters, if it is Chinese."""
        return _simplifier()(text) if self._chinese else text

    def atoms(self, text: str) -> list[Atom]:
        text = unicodedata.normalize("NFKC", self.standard(text)).lower().translate(self._symbols)
        for pattern, words in self._respellings:
            text = pattern.sub(words, text)
        atoms, paused = [], False
        for piece in _ATOM.findall(self._unsaid.sub("", with_digits(_APOSTROPHES.sub("", text), self._locale))):
            if piece in _PAUSES:
                paused = True
                continue
            number = number_in(piece, self._locale) if piece[-1].isdigit() else None
            atoms.append(Atom(piece, self._key(piece) if number is None else f"{NUMBER_MARK}{number}>", number, paused))
            paused = False
        return atoms

    def key(self, text: str) -> str:
        """The same however the text is spaced, accented or capitalised."""
        return "".join(atom.key for atom in self.atoms(text))

    def sound(self, key: str) -> str:
        """The same for keys that sound alike."""
        if self._chinese:
            key = "".join(map(_pinyin, key))
        for pattern, sound in self._sounds:
            key = pattern.sub(sound, key)
        return key

    def join(self, words: Sequence[str]) -> str:
        return self.gap.join(words)

    def _key_of(self, word: str) -> str:
        letters = unicodedata.normalize("NFD", word.casefold().translate(self._letters))
        return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def spelling_of(language: str) -> Spelling:
    return Spelling(Locale(language))


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return lambda text: convert(text.encode(errors="replace").decode().replace("\0", " "))


@lru_cache(maxsize=4096)
def _pinyin(character: str) -> str:
    from pypinyin import lazy_pinyin

    return "".join(lazy_pinyin(character))

"""From a written reply to short pieces of text that a voice can read aloud."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from functools import partial

from unicode_rbnf import RbnfEngine

from assistant.locales import Locale

MAX_SPOKEN_CHARACTERS = 5000

MARKUP = [
    (r"\[([^\[\]]*)\]\([^()\s]*\)", r"\1"),  # a link's text
    (r"https?://(?:www\.)?([^\s/]*[^\s/.,])\S*?(?=[.,]?(?:\s|$))", r"\1"),  # an address's host
    (r"(?m)^[ \t]*(?:[-*•>]|#+)[ \t]+", ""),  # bullets and headings
    (r"(?<=\d) ?\* ?(?=\d)", " × "),
    (r"[*_`|\[\]]+", " "),  # also [[ ]], which both engines would take for phonemes
    (r"−", "-"),
]
SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[^\W\d]\.)(?<!\b[A-Z][a-z]\.)(?<!\bMrs\.) +(?![a-z])|(?<=[。！？])|\n")
CLAUSE_END = re.compile(r"(?<=[,;:] )|(?<=[，；：、])")


class Script:
    def __init__(self, language: str) -> None:
        self._reading = Locale(language).data("sound")["reading"]
        self._speller = RbnfEngine.for_language(language)
        # The time to the first sound, and the voice's memory, both grow with a piece's length.
        self._longest = int(self._reading["longest_piece"])
        joiners = "|".join(self._reading["joiners"])
        self._before_joiner = re.compile(f"(?={joiners})")

    def pieces(self, text: str, opening: bool = False) -> Iterator[str]:
        """If the text is a reply's `opening`, its first clause comes alone, so that the sound starts sooner."""
        first, *others = SENTENCE_END.split(self.spoken(text[:MAX_SPOKEN_CHARACTERS]))
        for sentence in [*(self._first_clause_apart(first) if opening else [first]), *others]:
            for piece in self._cut(sentence, [CLAUSE_END, self._before_joiner]):
                if any(character.isalnum() for character in piece):
                    yield piece.strip()

    def spoken(self, text: str) -> str:
        """With markup dropped, and units, times and symbols in words."""
        for pattern, replacement in [*MARKUP, *self._reading["rules"]]:
            text = re.sub(pattern, replacement, text)
        for unit, words in self._reading["units"].items():
            text = self._name_unit(text, unit, words)
        for pattern, rule in self._reading.get("spelled", ()):
            text = re.sub(pattern, partial(self._spell, rule), text)
        text = "".join(character if _is_readable(character) else " " for character in text)
        return re.sub(r" +(?=[ .,!?])", "", text).strip()

    def _first_clause_apart(self, sentence: str) -> list[str]:
        shortest = self._longest // 5  # it has to play for as long as the next piece takes to make
        joints = (joint.search(sentence, shortest) for joint in (CLAUSE_END, self._before_joiner))
        end = min((joint.start() for joint in joints if joint), default=len(sentence))
        is_worth_it = end <= self._longest and len(sentence) - end >= shortest
        return [sentence[:end], sentence[end:]] if is_worth_it else [sentence]

    def _spell(self, rule: str, found: re.Match[str]) -> str:
        return self._speller.format_number(found[1], ruleset_names=[rule]).text

    def _name_unit(self, text: str, unit: str, words: list[str]) -> str:
        """`words` is the unit's name after 1 and, where it differs, after other numbers."""

        def name(found: re.Match[str]) -> str:
            return f"{found[1]}{self._reading['before_unit']}{words[0 if found[1] == '1' else -1]}"

        return re.sub(rf"(?<![\d.,])(\d[\d.,]*) ?{re.escape(unit)}(?![A-Za-zäöü/²³])", name, text)

    def _cut(self, text: str, joints: list[re.Pattern[str]]) -> Iterator[str]:
        """At the most natural of the joints that leaves the pieces short enough."""
        if len(text) <= self._longest:
            yield text
        elif not joints:
            count = -(-len(text) // self._longest)
            yield from textwrap.wrap(text, min(self._longest, len(text) // count + self._longest // 6))
        else:
            piece = ""
            for part in joints[0].split(text):
                if len(piece) > self._longest // 5 and len(piece + part) > self._longest:
                    yield from self._cut(piece, joints[1:])
                    piece = ""
                piece += part
            yield from self._cut(piece, joints[1:])


def _is_readable(character: str) -> bool:
    """Not an emoji, nor a control character."""
    category = unicodedata.category(character)
    return character == "\n" or not (category == "So" or category.startswith("C") or character == "\ufe0f")

"""One sentence template, matched against a text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, permutations
from typing import NamedTuple

from hassil import expression as syntax
from hassil import parse_sentence

from assistant.understanding.wordage import Wordage, squeezed

MOST_WAYS = 200
MOST_PERMUTED = 5
DEEPEST_RULE = 10
ANYTHING = ""

Spans = tuple[tuple[str, int, int], ...]


class Way(NamedTuple):
    """One way of having matched so far."""

    at: int
    spans: Spans = ()
    slot: str | None = None
    """A slot that began at `at`, and ends wherever the next words are found."""


@dataclass(frozen=True)
class Slot:
    name: str


@dataclass(frozen=True)
class Choice:
    options: tuple[tuple["Part", ...], ...]


BREAK = " "
Part = str | Slot | Choice


class Template:
    def __init__(self, text: str, rules: Mapping[str, str]) -> None:
        """Raises ValueError if it is malformed."""
        self._parts = _compiled(text, rules, 0)
        self.openings = _openings(self._parts) or {ANYTHING}
        """How a text that matches must begin."""
        self._needed = [words for part in self._parts if (words := _one_needed(part))]

    def matches(self, wordage: Wordage) -> Iterator[Spans]:
        if not all(any(word in wordage.letters for word in words) for words in self._needed):
            return
        for way in _follow(self._parts, [Way(start) for start in wordage.starts()], wordage):
            if way.slot:
                ends = (end for end in wordage.last_breaks("after_free_text") if end > way.at)
                yield from ((*way.spans, (way.slot, way.at, end)) for end in ends)
            elif wordage.ends_at(way.at):
                yield way.spans


def _follow(parts: tuple[Part, ...], ways: list[Way], wordage: Wordage) -> list[Way]:
    for part in parts:
        if not ways:
            break
        if isinstance(part, Choice):
            further: Iterator[Way] = (way for option in part.options for way in _follow(option, ways, wordage))
        else:
            further = (step for way in ways for step in _steps(part, way, wordage))
        ways = list(dict.fromkeys(islice(further, MOST_WAYS)))
    return ways


def _steps(part: str | Slot, way: Way, wordage: Wordage) -> Iterator[Way]:
    if isinstance(part, Slot):
        if way.slot:
            yield from (
                Way(end, (*way.spans, (way.slot, way.at, end)), part.name) for end in wordage.breaks_after(way.at)
            )
        elif wordage.is_break(way.at):
            yield Way(way.at, way.spans, part.name)
    elif part == BREAK:
        if way.slot or wordage.is_break(way.at):
            yield way
    elif way.slot:
        found = way.at
        while (found := wordage.letters.find(part, found + 1)) > 0:
            if wordage.is_break(found):
                yield Way(found + len(part), (*way.spans, (way.slot, way.at, found)))
    elif wordage.letters.startswith(part, way.at):
        yield Way(way.at + len(part), way.spans)
    else:
        skipped = (at for at in wordage.skipping(way.at) if wordage.letters.startswith(part, at))
        yield from (Way(at + len(part), way.spans) for at in skipped)


def _compiled(text: str, rules: Mapping[str, str], depth: int) -> tuple[Part, ...]:
    if depth > DEEPEST_RULE:
        raise ValueError("its rules lead back to themselves")
    try:
        expression = parse_sentence(text).expression
    except Exception as error:  # the parser raises all kinds, assertions among them
        raise ValueError(f"it cannot be read: {error}") from None
    return tuple(_parts(expression, rules, depth))


def _parts(expression: syntax.Expression, rules: Mapping[str, str], depth: int) -> Iterator[Part]:
    match expression:
        case syntax.TextChunk(text=text):
            for at, word in enumerate(text.split(" ")):
                yield from filter(None, (BREAK if at else "", squeezed(word)))
        case syntax.ListReference():
            yield Slot(expression.slot_name)
        case syntax.RuleReference(rule_name=name):
            if name not in rules:
                raise ValueError(f"there is no rule called <{name}>")
            yield from _compiled(rules[name], rules, depth + 1)
        case syntax.Alternative(items=items):
            yield Choice(tuple(tuple(_parts(item, rules, depth)) for item in items))
        case syntax.Permutation(items=items):
            yield _in_any_order([tuple(_parts(item, rules, depth)) for item in items])
        case syntax.Group(items=items):
            for item in items:
                yield from _parts(item, rules, depth)


def _in_any_order(items: Sequence[tuple[Part, ...]]) -> Choice:
    if len(items) > MOST_PERMUTED:
        raise ValueError(f"more than {MOST_PERMUTED} parts may come in any order")
    return Choice(tuple(tuple(chain(*order)) for order in permutations(items)))


def _openings(parts: tuple[Part, ...]) -> set[str]:
    """Empty if the parts can match nothing at all."""
    openings: set[str] = set()
    for part in parts:
        if isinstance(part, Choice):
            openings.update(*map(_openings, part.options))
            if not _may_be_empty(part):
                break
        elif part != BREAK:
            return openings | {ANYTHING if isinstance(part, Slot) else part}
    return openings


def _may_be_empty(part: Part) -> bool:
    return (
        any(all(map(_may_be_empty, option)) for option in part.options) if isinstance(part, Choice) else part == BREAK
    )


def _one_needed(part: Part) -> set[str]:
    """Words of which a matching text holds at least one, if there are such."""
    if isinstance(part, Choice):
        needs = [max(map(_one_needed, option), key=_shortest, default=set()) for option in part.options]
        return set().union(*needs) if all(needs) else set()
    return {part} if isinstance(part, str) and part != BREAK else set()


def _shortest(words: set[str]) -> int:
    return min(map(len, words), default=0)

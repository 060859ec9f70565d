"""Which of the things scheduled are meant by "the pasta timer", "my 7 am alarm" or "tomorrow's reminders"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile

from assistant.skills.reminders.agenda import ACTIVE, Agenda
from assistant.skills.reminders.item import Item, Kind
from assistant.skills.reminders.keywords import keywords
from assistant.skills.reminders.parts import Part, dues_on
from assistant.skills.times import When, days_of, find_phrases, together
from assistant.skills.times.grammar import grammar_of
from assistant.skills.times.moments import at
from assistant.skills.times.when import DAY, MINUTE
from assistant.tools import Refusal, Turn

WORKING_DAYS = (0, 1, 2, 3, 4)
ALL = r"<start>(?:<all>|all\b)<edge>"


@dataclass(frozen=True)
class Found:
    items: Iterator[Item]
    all: bool = False
    """Every one of them is meant."""
    narrowed: bool = False
    part: Part = field(default_factory=Part)
    """The days and times that were named."""


def find(turn: Turn, kinds: Sequence[Kind], which: str, pick: str = "") -> Found:
    """`which` describes them, or is an id. `pick` is the answer to "Which one?". Raises Refusal."""
    item = turn.services.shared(Agenda).get((pick or which).strip())
    if item and item.state in ACTIVE:
        return Found(iter([item]), narrowed=True, part=_described(turn, kinds, which).part if pick else Part())
    return _described(turn, kinds, f"{which}; {pick}" if pick else which)


def _described(turn: Turn, kinds: Sequence[Kind], which: str) -> Found:
    agenda = turn.services.shared(Agenda)
    grammar = grammar_of(turn.locale.language, "schedule")
    rest, every = grammar[ALL].subn(" ", which)
    position = grammar["<start><position><edge>(?! ?<unit>| <weekday>| month)"].search(rest)
    if position and not any(each.start <= position.start() < each.end for each in find_phrases(rest, turn.locale)):
        rest = rest[: position.start()] + rest[position.end() :]
    else:
        position = None
    words = _words(rest, turn)
    named = agenda.named(kinds, words)
    part = Part()
    if words and not next(agenda.named(kinds, words), None):
        named, part = _by_time(turn, kinds, rest)
    if position:
        place = grammar.look_up("position", position[0]) or ""
        named, part = _at_position(named, place), replace(part, only_next=place == "next")
    return Found(named, bool(every), bool(words or position), part)


def is_named_in(text: str, which: str, turn: Turn) -> bool:
    which = grammar_of(turn.locale.language, "schedule")[ALL].sub(" ", which)
    return _words(which, turn) <= keywords(text, turn.locale)


def _words(text: str, turn: Turn) -> set[str]:
    bare = grammar_of(turn.locale.language, "schedule")["<start><little_word><edge>"].sub(" ", text)
    return keywords(bare, turn.locale)


def _by_time(turn: Turn, kinds: Sequence[Kind], text: str) -> tuple[Iterator[Item], Part]:
    text = re.sub(r"['’]s\b", "", text)
    phrases = find_phrases(text, turn.locale, loose=True)
    when = together(phrases)
    for phrase in reversed(phrases):
        text = f"{text[: phrase.start]} {text[phrase.end :]}"
    # "Until Monday" and "all but the pasta" pick nothing out, yet "You have no such timer" would be false.
    is_beyond_us = grammar_of(turn.locale.language, "schedule")["<start><no_description><edge>"].search(text)
    if is_beyond_us or (when and (when.after or when.until or when.starts)):
        raise Refusal(turn.say("reminders.which_unclear"))
    if when is None or when == When():
        return iter(()), Part()
    if when == When(weekdays=WORKING_DAYS):  # "my weekday alarm" is not only this week's
        when = replace(when, every="week")
    items = turn.services.shared(Agenda).named(kinds, _words(text, turn))
    days = days_of(when, turn.now().date()) if when.has_day and not when.repeats else []
    if days:
        end = at(days[-1], DAY, turn.settings.zone).timestamp()
        items = takewhile(lambda item: item.due < end, items)
    part = Part(when, days)
    return (item for item in items if _fits(item, part, turn)), part


def _fits(item: Item, part: Part, turn: Turn) -> bool:
    when = part.when
    if (length := when.span or when.length) is not None:
        return item.seconds == length
    if item.kind == "timer" and when.hour is not None:
        return item.seconds == when.hour * MINUTE
    if when.repeats and not (item.repeat and set(when.weekdays or ()) <= set(item.repeat.weekdays or range(7))):
        return False
    if item.repeat and not part.days and any(map(part.holds, item.repeat.times)):
        return True
    zone = turn.settings.zone
    return any(part.holds_moment(due, zone) for due in [item.due, *dues_on(item, part.days, zone)])


def _at_position(items: Iterable[Item], position: str) -> Iterator[Item]:
    if position == "last":
        return iter(sorted(items, key=lambda item: item.set_at)[-1:])
    if position == "next":
        return islice((item for item in items if item.state == "waiting"), 1)
    return islice(items, int(position) - 1, int(position))

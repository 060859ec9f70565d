"""Which of the things scheduled are meant by "the pasta timer", "my 7 am alarm" or "tomorrow's reminders"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice, takewhile

from assistant.skills.reminders.agenda import ACTIVE, Agenda
from assistant.skills.reminders.item import Item, Kind
from assistant.skills.reminders.keywords import keywords
from assistant.skills.times import When, days_of, find_phrases, together
from assistant.skills.times.grammar import grammar_of
from assistant.skills.times.moments import at, times_of_day
from assistant.skills.times.when import DAY, HOUR, MINUTE
from assistant.tools import Turn

HOURS_OF = {
    "morning": range(12),
    "midday": range(11, 14),
    "afternoon": range(12, 18),
    "evening": range(17, 24),
    "night": range(18, 24),
}
ALL = r"<start>(?:<all>|all\b)<edge>"


@dataclass(frozen=True)
class Found:
    items: Iterator[Item]
    all: bool = False
    """Every one of them is meant."""
    narrowed: bool = False
    days: Sequence[date] = ()
    """The days that were named."""


def find(turn: Turn, kinds: Sequence[Kind], which: str, pick: str = "") -> Found:
    """`which` describes them, or is an id. `pick` is the answer to "Which one?"."""
    item = turn.services.shared(Agenda).get((pick or which).strip())
    if item and item.state in ACTIVE:
        return Found(iter([item]), narrowed=True, days=_described(turn, kinds, which).days if pick else ())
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
    days: Sequence[date] = ()
    if words and not next(agenda.named(kinds, words), None):
        named, days = _by_time(turn, kinds, rest)
    if position:
        named = _at_position(named, grammar.look_up("position", position[0]) or "")
    return Found(named, bool(every), bool(words or position), days)


def is_named_in(text: str, which: str, turn: Turn) -> bool:
    which = grammar_of(turn.locale.language, "schedule")[ALL].sub(" ", which)
    return _words(which, turn) <= keywords(text, turn.locale)


def _words(text: str, turn: Turn) -> set[str]:
    bare = grammar_of(turn.locale.language, "schedule")["<start><little_word><edge>"].sub(" ", text)
    return keywords(bare, turn.locale)


def _by_time(turn: Turn, kinds: Sequence[Kind], text: str) -> tuple[Iterator[Item], Sequence[date]]:
    text = re.sub(r"['’]s\b", "", text)
    phrases = find_phrases(text, turn.locale, loose=True)
    when = together(phrases)
    for phrase in reversed(phrases):
        text = f"{text[: phrase.start]} {text[phrase.end :]}"
    if when is None or when == When() or when.starts:
        return iter(()), ()
    items = turn.services.shared(Agenda).named(kinds, _words(text, turn))
    days = days_of(when, turn.now().date()) if when.has_day and not when.repeats else []
    if days:
        end = at(days[-1], DAY, turn.settings.zone).timestamp()
        items = takewhile(lambda item: item.due < end, items)
    return (item for item in items if _fits(item, when, days, turn)), days


def _fits(item: Item, when: When, days: Sequence[date], turn: Turn) -> bool:
    if (length := when.span or when.length) is not None:
        return item.seconds == length
    if item.kind == "timer" and when.hour is not None:
        return item.seconds == when.hour * MINUTE
    if when.repeats and not (item.repeat and set(when.weekdays or ()) <= set(item.repeat.weekdays or range(7))):
        return False
    zone = turn.settings.zone
    dues = (
        [item.due, *(due for day in days for due in item.repeat.moments_on(day, zone))] if item.repeat else [item.due]
    )
    moments = (datetime.fromtimestamp(due, zone) for due in dues)
    return any((not days or moment.date() in days) and _is_at(moment, when) for moment in moments)


def _is_at(moment: datetime, when: When) -> bool:
    if when.hour is not None:
        return moment.hour * HOUR + moment.minute * MINUTE in [seconds % DAY for seconds in times_of_day(when)]
    return when.part is None or moment.hour in HOURS_OF[when.part]


def _at_position(items: Iterable[Item], position: str) -> Iterator[Item]:
    if position == "last":
        return iter(sorted(items, key=lambda item: item.set_at)[-1:])
    if position == "next":
        return islice((item for item in items if item.state == "waiting"), 1)
    return islice(items, int(position) - 1, int(position))

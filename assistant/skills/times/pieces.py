"""The smallest parts of a time, such as "tomorrow" or "at 7", as the `pieces` of each `times.yaml` describe them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from assistant.locales import Locale
from assistant.skills.times.grammar import Grammar, grammar_of
from assistant.skills.times.when import DAY, MINUTE, When

# ISO 8601, which a model or a script may give in any language.
ISO_PIECES: tuple[dict[str, Any], ...] = (
    {"say": r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)"},
    {
        "say": r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)[t ]?(?P<hour>\d\d):(?P<minute>\d\d)"
        r"(?::(?P<second>\d\d)(?:\.\d+)?)?(?! ?<half>)",
        "with": {"half": "exact"},
    },
)
DURATIONS = ("after", "length", "span", "step")
NAMES = ("half", "part", "sun", "every")
LIMITS = {
    "hour": range(25),
    "minute": range(60),
    "second": range(60),
    "day": range(-1, 32),
    "month": range(1, 13),
    "year": range(1900, 2200),
    "interval": range(1, 367),
    "days": range(-36_500, 36_500),
    "in_months": range(1200),
}
MAX_SECONDS = 10**9


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    when: When | None
    """None for an impossible time, such as 25:70."""
    only: str | None
    """weak: it may be no time at all. loose: it is one only where a time is expected. follows: only after another."""


def find_pieces(text: str, locale: Locale, loose: bool, read: Callable[[str], When | None]) -> list[Piece]:
    """From left to right, the longest at each place. `read` makes sense of a time within a time."""
    grammar = grammar_of(locale.language)
    found = [
        (match, rule)
        for rule in (*ISO_PIECES, *locale.data("times")["pieces"])
        if loose or rule.get("only") != "loose"
        for match in grammar[f"<start>(?=((?:{rule['say']})<end>))"].finditer(text)
    ]
    pieces: list[Piece] = []
    for match, rule in sorted(found, key=lambda each: (each[0].start(1), -each[0].end(1))):
        start, end = match.span(1)
        if pieces and start < pieces[-1].end:
            continue
        if rule.get("only") == "follows" and not (pieces and len(text[pieces[-1].end : start].removeprefix(",")) <= 1):
            continue
        pieces.append(Piece(start, end, _meaning(match, rule.get("with", {}), grammar, read), rule.get("only")))
    return pieces


def _meaning(
    match: re.Match[str], fixed: Mapping[str, str], grammar: Grammar, read: Callable[[str], When | None]
) -> When | None:
    fields: dict[str, Any] = {name: value if name in NAMES else int(value) for name, value in fixed.items()}
    for name, words in match.groupdict().items():
        if words is None:
            continue
        if name in ("until", "starts", "also"):
            if (inner := read(words)) is None:
                return None
            fields[name] = (inner,) if name == "also" else inner
        else:
            _take(fields, name.rstrip("_"), words, grammar)
    possible = all(fields.get(name, limit[0]) in limit for name, limit in LIMITS.items()) and fields.get("day") != 0
    return (
        When(**fields)
        if possible and all(abs(fields.get(name, 0)) < MAX_SECONDS for name in (*DURATIONS, "shift"))
        else None
    )


def _take(fields: dict[str, Any], name: str, words: str, grammar: Grammar) -> None:
    """Note what one named group says. Counts of days and shifts add up."""
    if name in ("before", "past"):
        minutes = grammar.look_up("minutes", words) or (words if words.isdigit() else None)
        seconds = int(minutes) * MINUTE if minutes else _seconds(words, grammar)
        fields["shift"] = fields.get("shift", 0) + (seconds if name == "past" else -seconds)
    elif name in ("days", "in_days", "in_weeks"):
        count = _number(words, "days" if name == "days" else "amount", grammar)
        if name == "in_days" and count % 1:  # half a day is no day of the calendar
            fields["after"] = count * DAY
        else:
            fields["days"] = fields.get("days", 0) + round(count * (7 if name == "in_weeks" else 1))
    elif name in ("in_months", "in_years"):
        months, part = divmod(_number(words, "amount", grammar) * (12 if name == "in_years" else 1), 1)
        fields |= {"in_months": int(months)} | ({"days": round(part * 30)} if part else {})
    elif name == "in_minutes":
        fields["after"] = int(words) * MINUTE
    elif name == "hour":
        fields |= {"hour": int(words[:-2]), "minute": int(words[-2:])} if len(words) > 2 else {"hour": int(words)}
        if words.startswith("0"):
            fields.setdefault("half", "exact")
    else:
        fields[name] = _value(name, words, grammar)


def _value(name: str, words: str, grammar: Grammar) -> Any:
    """Of a group that fills the field of its own name."""
    if name in DURATIONS:
        return _seconds(words, grammar)
    if name in NAMES:
        return grammar.look_up(name, words)
    if name == "weekdays":
        return _weekdays(words, grammar)
    table = {"month": "month", "day": "ordinal", "nth": "ordinal", "interval": "ordinal"}.get(name, "offset")
    return int(_number(words, table, grammar))


def _number(words: str, table: str, grammar: Grammar) -> float:
    if (value := grammar.look_up(table, words)) is not None:
        return float(value)
    return float(re.sub(r"[^\d.]", "", words.replace(",", ".")).rstrip("."))


def _seconds(words: str, grammar: Grammar) -> float:
    """Impossibly many for "5 minutes and 10 minutes", which is two lengths."""
    counts: dict[int, float] = {}
    unit, rest = 0, ""
    for term in grammar["<term>"].finditer(words):
        unit = int(grammar.look_up("unit", term["unit"]) or 0)
        if unit in counts:
            return MAX_SECONDS
        count = _number(term["count"], "amount", grammar) if term["count"] else 1
        counts[unit] = count + 0.5 * bool(term["and_a_half"])
        rest = words[term.end() :]
    if sixtieths := grammar[r"<minutes>|\d+"].search(rest):  # "1 hour 30", "an hour and a quarter"
        counts[unit] += _number(sixtieths[0], "minutes", grammar) / 60
    return round(float(sum(unit * count for unit, count in counts.items())), 6)


def _weekdays(words: str, grammar: Grammar) -> tuple[int, ...]:
    days: list[int] = []
    excepted: list[int] = []
    into, in_range = days, False
    for word in grammar["(<except>)|(<through>)|(<weekday>)"].finditer(words):
        if word[1]:
            into = excepted
        elif word[3]:
            named = [int(day) for day in (grammar.look_up("weekday", word[3]) or "").split()]
            first = into[-1] if in_range else named[0]
            into += [(first + n) % 7 for n in range((named[0] - first) % 7)] + named
        in_range = bool(word[2] and into)
    return tuple(sorted(set(days or range(7)) - set(excepted)))

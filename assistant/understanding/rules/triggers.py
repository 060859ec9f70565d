"""What sets a rule off: "the garage stays open for ten minutes after dark"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import time

from assistant.home import Device
from assistant.locales.numbers import number_in
from assistant.skills.devices import find_devices
from assistant.skills.history.record import VALUES, StateName, value_of
from assistant.skills.rules.model import Check, Condition, Trigger
from assistant.skills.times import When, find_phrases, read_duration, read_when, time_of_day
from assistant.skills.times.moments import start_before_its_end, times_of_day
from assistant.tools import Refusal, Turn
from assistant.understanding.rules.patterns import match, matches, pattern, trimmed

MAX_HOLD_SECONDS = 7 * 86_400
# "After 10 pm" lasts the night, and "before 7 am" begins at midnight.
MORNING, EVENING, MIDNIGHT = time(6), time(17), time(0)


def read_trigger(when: str, only: Sequence[str], turn: Turn) -> Trigger:
    trigger = trigger_in(pattern("opening", turn.locale).sub("", trimmed(when)), turn)
    if trigger is None:
        raise Refusal(turn.say("rules.no_trigger", words=when))
    conditions = list(trigger.conditions)
    for words in only:
        if (condition := _condition(trimmed(words), turn)) is None:
            raise Refusal(turn.say("rules.no_condition", words=words))
        conditions.append(condition)
    return Trigger(trigger.checks, trigger.seconds, tuple(conditions))


def trigger_in(text: str, turn: Turn) -> Trigger | None:
    text, times = without_times(text, turn)
    first, *others = map(trimmed, pattern("and_also", turn.locale).split(text))
    conditions = [_condition(words, turn) for words in (*times, *others) if words]
    first, seconds = _without_duration(first, turn)
    checks = _checks(first, turn)
    if not checks or None in conditions or seconds > MAX_HOLD_SECONDS:
        return None
    return Trigger(checks, seconds, tuple(filter(None, conditions)))


def without_times(text: str, turn: Turn) -> tuple[str, list[str]]:
    """The text without conditions such as "after dark", which may stand anywhere, and those conditions."""
    found: list[str] = []
    for each in reversed(list(pattern("time_condition", turn.locale).finditer(text))):
        if _time_condition(trimmed(each["condition"]), turn):
            found.insert(0, trimmed(each["condition"]))
            text = text[: each.start()] + text[each.end() :]
    return trimmed(" ".join(text.split())), found


def states_in(text: str, turn: Turn) -> Iterator[tuple[str, StateName, list[Device]]]:
    """Each reading of "the door opens" as some words, a state, and the devices by those words that can be in it."""
    for state in VALUES:
        for groups in matches(state, text, turn.locale):
            words = _subject(groups, turn)
            if devices := [device for device in find_devices(words, turn) if value_of(device, state)]:
                yield words, state, devices


def _subject(groups: dict[str, str], turn: Turn) -> str:
    return pattern("any_of", turn.locale).sub("", trimmed(f"{groups['what']} {groups.get('place', '')}"))


def _checks(text: str, turn: Turn) -> tuple[Check, ...]:
    for _, state, devices in states_in(text, turn):
        return tuple(Check(each.id, found[0], "is", found[1]) for each in devices if (found := value_of(each, state)))
    for test in ("above", "below"):
        for groups in matches(test, text, turn.locale):
            if (number := number_in(groups["number"], turn.locale)) is not None:
                meters = _meters(_subject(groups, turn), groups, turn)
                return tuple(Check(each.id, _measure(each), test, float(number)) for each in meters)
    return ()


def _meters(words: str, groups: dict[str, str], turn: Turn) -> list[Device]:
    """ "The freezer" is its thermometer, unless a percentage was named."""
    meters = [device for device in find_devices(words, turn) if device.kind in ("sensor", "climate")]
    if groups.get("percent"):
        meters = [device for device in meters if device.unit == "%"]
    elif not meters or groups.get("degrees") or len({device.device_class for device in meters}) > 1:
        meters = meters or list(find_devices(turn.say("rules.temperature_of", name=words), turn))
        meters = [each for each in meters if each.kind == "climate" or "°" in (each.unit or "°")]
    return meters if len({device.unit for device in meters}) == 1 else []


def _measure(device: Device) -> str:
    return "temperature" if device.kind == "climate" else "value"


def _without_duration(text: str, turn: Turn) -> tuple[str, float]:
    text = pattern("longer_than", turn.locale).sub("", text)
    # Read loosely, "above 10 for 5 minutes" would be one phrase, with an hour in it.
    for phrase in (*find_phrases(text, turn.locale), *find_phrases(text, turn.locale, loose=True)):
        if seconds := read_duration(phrase.words, turn.locale):
            rest = pattern("around_duration", turn.locale).sub("", f"{text[: phrase.start]}§{text[phrase.end :]}")
            return trimmed(" ".join(rest.split())), seconds
    return text, 0


def _condition(text: str, turn: Turn) -> Condition | None:
    if condition := _time_condition(text, turn):
        return condition
    checks = _checks(pattern("opening", turn.locale).sub("", text), turn)
    return Condition(checks) if checks else None


def _time_condition(text: str, turn: Turn) -> Condition | None:
    for name in ("dark", "daylight"):
        if match(name, text, turn.locale) is not None:
            return Condition(dark=name == "dark")
    if (groups := match("hours", text, turn.locale)) is None:
        return None
    said = {edge: _clock(words, turn) for edge, words in groups.items() if words}
    if None in said.values():
        return None
    first, last = _clocks(said.get("start"), said.get("end"))
    start = first or MIDNIGHT
    end = last or (MORNING if start >= EVENING or start < MORNING else MIDNIGHT)
    return Condition(hours=(start, end))


def _clocks(start: When | None, end: When | None) -> tuple[time | None, time | None]:
    """Each end helps to read the other: "between 7 and 9 pm", "zwischen 22 und 6 Uhr"."""
    first = time_of_day(start_before_its_end(replace(start, until=end))) if start else None
    if end is None:
        return first, None
    begun = first or MIDNIGHT
    options = [time_of_day(replace(end, half=half)) for half in ("am", "pm")]
    if len(times_of_day(end)) == 1 or not (first or end.hour == MORNING.hour):
        options = [time_of_day(end)]
    return first, min(filter(None, options), key=lambda each: (each <= begun, each))


def _clock(words: str, turn: Turn) -> When | None:
    when = read_when(words, turn.locale)
    return when if when and when.hour is not None and not when.has_day else None

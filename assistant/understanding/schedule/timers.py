"""Sentences that set timers: the length is cut out, and the rest must fit a frame."""

from assistant.locales import Locale
from assistant.skills.times import When, find_phrases, read_duration
from assistant.skills.times.when import HOUR, MINUTE
from assistant.tools import Call
from assistant.understanding.schedule.common import grammar, groups_of, without

MOST_TIMERS = 5


def timers_in(text: str, locale: Locale) -> list[Call]:
    if not grammar(locale)["<timer>"].search(text):
        return []
    return [call] if (call := _framed("<set_timer>", text, locale)) else _several_timers(text, locale)


def _framed(frame: str, text: str, locale: Locale) -> Call | None:
    phrases = find_phrases(text, locale, loose=True)
    lengths = [phrase for phrase in phrases if read_duration(phrase.words, locale) is not None]
    if len(lengths) > 1:
        return None
    chosen = lengths or [phrase for phrase in phrases if phrase.end == len(text)]
    if not (match := grammar(locale)[frame].fullmatch(without(text, chosen, locale))):
        return None
    arguments = groups_of(match)
    if lengths or not chosen:
        return Call("set_timer", arguments | ({"duration": lengths[0].words} if lengths else {}))
    when = chosen[0].when
    if when and when.length:
        return None
    if when and when.minute and when == When(hour=when.hour, minute=when.minute) and not chosen[0].words[-3:].isdigit():
        return Call("set_timer", arguments)  # "1:30" may be minutes, hours or the clock, so it asks
    if chosen[0].weak:  # "a timer for ten"
        return Call("set_timer", arguments | {"duration": chosen[0].words.split()[-1]})
    return Call("set_reminder", {"when": chosen[0].words, "kind": "alarm", "text": arguments.get("name", "")})


def _several_timers(text: str, locale: Locale) -> list[Call]:
    """ "A pasta timer for 8 minutes and another for 10", "two timers, 5 and 10 minutes"."""
    heading = grammar(locale)["<several_timers>"].match(text)
    parts = _parts(text[heading.end() :] if heading else text, locale, is_a_list=bool(heading))
    if not 1 < len(parts) <= MOST_TIMERS:
        return []
    calls: list[Call] = []
    for part in parts:
        call = _framed("<set_timer>", part, locale)
        if call is None and (heading or calls):
            call = _listed_timer(part, locale, is_announced=bool(heading))
        if call is None or "duration" not in call.arguments:
            return []
        calls.append(call)
    lengths = [read_duration(call.arguments["duration"], locale) for call in calls]
    # A bare number is minutes, which is not what "5 and 10 seconds" means.
    is_clear = None not in lengths or all(each % MINUTE == 0 and each < HOUR for each in filter(None, lengths))
    return calls if is_clear else []


def _parts(text: str, locale: Locale, is_a_list: bool) -> list[str]:
    """Outside a list, "an hour and ten minutes" stays whole."""
    whole = [] if is_a_list else [each for each in find_phrases(text, locale, loose=True) if each.when]
    parts, start = [], 0
    for joint in grammar(locale)["<between_timers>"].finditer(text):
        if not any(each.start < joint.start() < each.end and read_duration(each.words, locale) for each in whole):
            parts.append(text[start : joint.start()])
            start = joint.end()
    return [*parts, text[start:]]


def _listed_timer(text: str, locale: Locale, is_announced: bool) -> Call | None:
    """One without the word "timer". Unless several were announced, it needs a name or a word such as "another"."""
    text, is_another = grammar(locale)["^<another_timer>"].subn("", text)
    call = _framed("<listed_timer>", text, locale)
    return call if call and (is_announced or is_another or "name" in call.arguments) else None

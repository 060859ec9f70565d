"""Sentences that set a timer, an alarm or a reminder: the time is cut out, and the rest must fit a frame."""

from collections.abc import Sequence

from assistant.locales import Locale
from assistant.skills.times import Phrase, When, find_phrases, together
from assistant.skills.times.when import DAY
from assistant.tools import Call, Turn
from assistant.understanding.parse import Parse
from assistant.understanding.schedule.common import as_argument, fits, grammar, groups_of, without
from assistant.understanding.schedule.timers import timers_in


def interpret(text: str, turn: Turn) -> Parse | None:
    calls = timers_in(text, turn.locale) or list(filter(None, [_reminder(text, turn.locale)]))
    if not (calls and all(fits(call, turn) for call in calls)):
        return None
    return Parse(calls, free_text=any(call.arguments.get("name") or call.arguments.get("text") for call in calls))


def _reminder(text: str, locale: Locale) -> Call | None:
    patterns = grammar(locale)
    chosen = _leading(text, locale)
    chosen += _trailing(text, chosen, locale)
    rest = without(text, chosen, locale)
    for frame in locale.data("schedule")["settings"]:
        if not (match := patterns[frame["say"]].fullmatch(rest)) or (frame.get("if") == "time" and not chosen):
            continue
        groups = groups_of(match)
        label = patterns["^<connector>{1,2}|<after_label>$"].sub("", groups.get("text", "")).strip(" ,:，：")
        if patterns["<not_a_label>"].search(label) or not _is_read_whole(text, chosen, locale):
            return None
        kind = "insistent" if patterns["<insist>"].search(rest) and frame["kind"] == "reminder" else frame["kind"]
        label = patterns["<insist_tail>$"].sub("", label).strip(" ,，")
        arguments = {"when": as_argument(chosen), "text": label, "kind": "" if kind == "reminder" else kind}
        return Call("set_reminder", {name: value for name, value in arguments.items() if value})
    return None


def _is_read_whole(text: str, chosen: Sequence[Phrase], locale: Locale) -> bool:
    """In "the Friday after next" and "on alternate Mondays", the part that we can read is the wrong time."""
    patterns, when = grammar(locale), together(chosen)
    if when is None or (when.hour is not None and (when.length or 0) >= DAY and not when.repeats):
        return False
    return not any(
        patterns["<unread_before>[ ,]*$"].search(text[: each.start])
        or patterns["[ ,]*<unread_after>"].match(text, each.end)
        for each in chosen
    )


def _leading(text: str, locale: Locale) -> list[Phrase]:
    """The times that come before the reminder's own words. Here even a bare "7" can be one."""
    patterns = grammar(locale)
    strict = find_phrases(text, locale)
    chosen: list[Phrase] = []
    for loose in find_phrases(text, locale, loose=True):
        is_complete = patterns["<after_a_time>"].match(text, loose.end)
        phrase = loose if is_complete else next((each for each in strict if each.start == loose.start), None)
        if phrase and patterns["<lead_in>"].fullmatch(without(text[: phrase.start], chosen, locale)):
            chosen.append(phrase)
    return chosen


def _trailing(text: str, leading: Sequence[Phrase], locale: Locale) -> list[Phrase]:
    """From the last to the first. A time that does not fit with the others belongs to the reminder's words."""
    patterns = grammar(locale)
    before = together(leading)
    chosen: list[Phrase] = []
    for phrase in reversed(find_phrases(text, locale)):
        if leading and phrase.start < leading[-1].end:
            break
        is_last = bool(patterns["<after_a_time>"].match(text, phrase.end)) or bool(chosen)
        if phrase.when is None and not phrase.weak:
            return [phrase]
        if phrase.when is None or (phrase.weak and not is_last) or not together([*leading, *chosen, phrase]):
            continue
        if _describes_a_thing(text, phrase, locale):
            continue
        is_about_the_words = patterns["<part_of_label>"].search(text[: phrase.end]) or not is_last
        if before and before.has_time and is_about_the_words and not (phrase.when.repeats or phrase.when.starts):
            continue
        is_another_day = before and before.days is not None and phrase.when.has_day
        is_an_object = phrase.when.hour is not None and patterns["<for_a_time>"].match(phrase.words)
        if leading and (is_another_day or is_an_object or patterns["<ends_in_a_verb>"].search(text[: phrase.start])):
            continue  # "tomorrow, that the meeting is at 3"
        chosen.append(phrase)
    # "Run for 20 minutes" is the reminder's own business; "every 8 hours for a week" is ours.
    when = together([*leading, *chosen])
    if not (when and when.repeats):  # "that school is closed starting Monday"
        chosen = [each for each in chosen if not (leading and each.when and each.when.starts)]
    return [each for each in chosen if (when and when.repeats and _is_days(each)) or not _is_only_a_length(each)]


def _describes_a_thing(text: str, phrase: Phrase, locale: Locale) -> bool:
    """As in "the weekly report", "the 5:15 train" and "the notes from last Friday"."""
    when = phrase.when or When()
    marked = f"{text[: phrase.start]}«{phrase.words}»{text[phrase.end :]}"
    is_past = (when.days or when.week or when.months or 0) < 0
    return (is_past and not when.has_time) or bool(grammar(locale)["<attribute>"].search(marked))


def _is_only_a_length(phrase: Phrase) -> bool:
    when = phrase.when
    return bool(when and (when.length or when.until) and not (when.has_time or when.has_day or when.repeats))


def _is_days(phrase: Phrase) -> bool:
    return bool(phrase.when and ((phrase.when.length or 0) >= DAY or phrase.when.until))

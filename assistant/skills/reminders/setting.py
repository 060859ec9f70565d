"""The tools that set timers, alarms and reminders."""

import time
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator

from assistant.skills.reminders.item import Item, Kind
from assistant.skills.reminders.saving import Edit, apply, plan_timing
from assistant.skills.reminders.timing import Answer, Words, read
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times import read_duration
from assistant.skills.times.digits import plain
from assistant.skills.times.grammar import grammar_of
from assistant.skills.times.when import DAY, MINUTE
from assistant.text import printable
from assistant.tools import BadCall, Outcome, Plan, Question, Refusal, Turn, tool

LONGEST_TIMER_DAYS = 30
Label = Annotated[Words, AfterValidator(lambda text: printable(" ".join(text.split())).rstrip(".。"))]


def length_of(turn: Turn, words: str, argument: str) -> float:
    """In seconds; a bare number is minutes. With no words, it asks for them as `argument`."""
    if not words.strip():
        raise Question(turn.say("reminders.how_long"), argument=argument)
    seconds = read_duration(words, turn.locale)
    if seconds is None:
        seconds = read_duration(turn.say("times.minutes", count=words), turn.locale)
    if seconds is None:
        raise BadCall(turn.say("reminders.bad_length", text=words))
    if not 1 <= seconds <= LONGEST_TIMER_DAYS * DAY:
        raise Refusal(turn.say("reminders.length_limit", days=LONGEST_TIMER_DAYS))
    return seconds


@tool
def set_timer(turn: Turn, duration: Words = "", name: Label = "") -> Plan:
    """Start a countdown. duration is in words: "10 minutes"."""
    seconds = length_of(turn, duration, "duration")

    def start() -> Outcome:
        words = ItemWording(turn.services)
        text = words.say(
            "timer_set_labelled" if name else "timer_set", label=name, length=words.times.duration(seconds)
        )
        return apply(turn, Edit(after=[Item("timer", time.time() + seconds, name, seconds=seconds)]), text)

    return Plan(effect=start)


@tool
def set_reminder(
    turn: Turn,
    when: Words = "",
    text: Label = "",
    kind: Literal["reminder", "alarm", "insistent"] = "reminder",
    at: Answer = "",
) -> Plan:
    """Set a reminder or alarm. when is the user's words: "in 2 hours", "tomorrow at 7", "every weekday at 6 pm".
    insistent repeats until acknowledged."""
    said = read(turn, when, at)
    if said.length and not (said.has_time or said.repeats or said.has_day):
        said = replace(said, after=said.length, length=None)  # "an alarm for ten minutes"
    if said.has_day and not (said.has_time or said.part or said.step or at) and _hints_at_an_hour(turn, text):
        raise Question(turn.say("reminders.what_time"), argument="at")
    item_kind: Kind = "alarm" if kind == "alarm" else "reminder"
    _, timing = plan_timing(turn, said, item_kind, bool(at))

    async def save() -> Outcome:
        settled = await timing()
        item = Item(
            item_kind, settled.due, text, zone=settled.zone, repeat=settled.repeat, insistent=kind == "insistent"
        )
        return apply(turn, Edit(after=[item]), _read_back(turn, item))

    return Plan(effect=save)


def _hints_at_an_hour(turn: Turn, text: str) -> bool:
    """The usual hour will not do for "after dinner", or for "the 8:15 train"."""
    return bool(grammar_of(turn.locale.language, "schedule")["<hint_of_an_hour>"].search(plain(text, turn.locale).text))


def _read_back(turn: Turn, item: Item) -> str:
    words = ItemWording(turn.services)
    key = f"{item.kind}_set{'_labelled' if item.label else ''}"
    sentences = [words.say(key, when=words.understood(item), label=item.label)]
    if item.insistent:
        every = words.times.duration(turn.settings.reminders.insist_minutes * MINUTE)
        sentences.append(words.say("will_insist", every=every, count=turn.settings.reminders.insist_times))
    return turn.locale.paragraph(sentences)

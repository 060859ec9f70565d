"""The tool that schedules another tool's call."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from assistant.home import Change, Status
from assistant.home.wording import Wording
from assistant.skills.reminders.agenda import Agenda
from assistant.skills.reminders.endings import ending_of, exact_call
from assistant.skills.reminders.item import Item
from assistant.skills.reminders.saving import Edit, apply, plan_timing
from assistant.skills.reminders.settler import Settler
from assistant.skills.reminders.timing import Answer, Timing, Words, needs_the_sun, read
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times import When
from assistant.skills.times.when import DAY
from assistant.skills.weather import HomePlace
from assistant.tools import Call, Choice, Outcome, Plan, Question, Refusal, Runner, Step, Turn, tool
from assistant.tools.guards import confirmation_for
from assistant.tools.planning import plan

# Run unattended, these would arrange something that nobody has confirmed.
NOT_FOR_LATER = ("schedule_call", "change_scheduled", "restore_scheduled")
NOT_SENT = (Status.OFFLINE, Status.NO_BROKER)


@tool
def schedule_call(turn: Turn, when: Words, tool: str, arguments: dict[str, Any] | None = None, at: Answer = "") -> Plan:
    """Call another tool later, not now. when is the user's words: "in 20 minutes", "at sunset", "every day at 7".
    With "for an hour" it runs now and is reversed then."""
    said = read(turn, when, at)
    steps = _steps_of(Call(tool, arguments or {}), turn)
    lasts = _lasts(said)
    if lasts and not (_changes(steps) and len(_frozen(steps)) == 1):
        raise Refusal(turn.say("reminders.cannot_last"))
    if lasts and replace(said, length=None, until=None) == When():
        return _plan_for_a_while(steps, lasts, when, turn)
    confirmation_for(steps, replace(turn, source="unattended"))
    ending = ending_of(_changes(steps), 0, turn).after if lasts else ()
    planned, timing = plan_timing(turn, said, "command", bool(at))
    guard, label = _guard(steps, ending, turn), _action(steps, turn)

    def command(settled: Timing) -> Item:
        schedule: dict[str, Any] = {"zone": settled.zone, "repeat": settled.repeat, "lasts": lasts}
        return Item("command", settled.due, label, calls=_frozen(steps), room=turn.room, guard=guard, **schedule)

    async def save() -> Outcome:
        item = command(await timing())
        return apply(turn, Edit(after=[item]), turn.say("reminders.command_set", action=label, when=_time(item, turn)))

    question = turn.say("reminders.confirm", action=label, when=_time(command(planned), turn) if planned else when)
    return _guarded(Plan(effect=save), steps, guard, question)


def _plan_for_a_while(steps: Sequence[Step], lasts: When, words: str, turn: Turn) -> Plan:
    if not turn.services.is_daemon:
        raise Refusal(turn.say("reminders.no_daemon_to_end"))
    if lasts.length is not None and lasts.length < 1:
        raise Refusal(turn.say("reminders.no_time"))
    changes = _changes(steps)
    guard = _guard(steps, ending_of(changes, 0, turn).after, turn)

    async def start() -> Outcome:
        if needs_the_sun(lasts):
            await turn.services.shared(HomePlace).find()
        edit = ending_of(changes, Settler(turn, "command").end_of(lasts, time.time()), turn)
        [ending] = edit.after
        # The ending is on disk before anything starts.
        saved = apply(turn, edit, turn.say("reminders.command_set", action=ending.label, when=_time(ending, turn)))
        [done] = await Runner().run(plan(exact_call(changes), replace(turn, by_model=False)), turn)
        if all(result.status in NOT_SENT for result in done.outcome.results):
            turn.services.shared(Agenda).record(edit.before, [ending.id])
            return done.outcome
        text = turn.locale.paragraph([done.outcome.text, saved.text])
        return replace(done.outcome, text=text, data=saved.data, undo=[*done.outcome.undo, *saved.undo])

    how_long = _how_long(lasts, turn) if not needs_the_sun(lasts) else words
    question = turn.say("reminders.confirm", action=_action(steps, turn), when=how_long)
    return _guarded(Plan(effect=start), steps, guard, question)


def _steps_of(call: Call, turn: Turn) -> list[Step]:
    if call.tool in NOT_FOR_LATER:
        raise Refusal(turn.say("reminders.not_for_later"))
    try:
        steps = plan(call, turn)
    except Question as question:
        choices = [Choice(each.label, {"arguments": {**call.arguments, **each.arguments}}) for each in question.choices]
        raise (Question(str(question), choices) if choices else Refusal(str(question))) from None
    # A call that is kept as it stands is planned afresh when it runs, and might then mean something else.
    if any(step.plan.lets_in or (step.plan.effect and step.plan.confirm) for step in steps) or any(
        step.call.tool in NOT_FOR_LATER for step in steps
    ):
        raise Refusal(turn.say("reminders.not_for_later"))
    return steps


def _lasts(said: When) -> When | None:
    """Unless the words say when the repeats end."""
    if said.length is not None and not (said.repeats and said.length >= DAY):
        return When(length=said.length)
    if said.until and not (said.repeats and (said.until.has_day or (said.step and said.hour is not None))):
        return When(until=said.until)
    return None


def _changes(steps: Sequence[Step]) -> list[Change]:
    return [change for step in steps for change in step.plan.changes]


def _others(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.plan.effect and not (step.plan.changes or step.plan.calls)]


def _frozen(steps: Sequence[Step]) -> tuple[Call, ...]:
    changes = _changes(steps)
    return (*([exact_call(changes)] if changes else []), *(step.call for step in _others(steps)))


def _guard(steps: Sequence[Step], endings: Sequence[Item], turn: Turn) -> Literal["confirm", "lets_in"] | None:
    if any(change.lets_in for change in _changes(steps)) or any(ending.guard for ending in endings):
        return "lets_in"
    return "confirm" if confirmation_for(steps, replace(turn, source="typed")) else None


def _guarded(planned: Plan, steps: Sequence[Step], guard: str | None, question: str) -> Plan:
    devices = [change.device for change in _changes(steps)]
    return replace(planned, confirm=question if guard else None, lets_in=guard == "lets_in", about=devices)


def _action(steps: Sequence[Step], turn: Turn) -> str:
    changes = _changes(steps)
    actions = [Wording(turn.locale, turn.home, turn.room).action(changes)] if changes else []
    for step in _others(steps):
        details = "".join(f", {name} {value}" for name, value in step.call.arguments.items() if value)
        actions.append(turn.say("reminders.run_tool", tool=(step.tool.name + details).replace("_", " ")))
    return turn.locale.all_of(actions)


def _time(item: Item, turn: Turn) -> str:
    start = ItemWording(turn.services).understood(item)
    if item.lasts is None:
        return start
    return turn.say("reminders.lasting", when=start, how_long=_how_long(item.lasts, turn, item.due))


def _how_long(lasts: When, turn: Turn, start: float | None = None) -> str:
    words = ItemWording(turn.services)
    if lasts.length is not None:
        return words.say("for", length=words.times.duration(lasts.length))
    end = Settler(turn, "command").end_of(lasts, start or time.time())
    return words.say("until", end=words.times.clock(words.times.local(end)))

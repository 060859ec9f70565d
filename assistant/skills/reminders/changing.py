"""The tools that change what is scheduled."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Literal

from assistant.skills.devices import find_devices
from assistant.skills.reminders.agenda import ACTIVE, Agenda
from assistant.skills.reminders.edits import Edited, Editor
from assistant.skills.reminders.finding import Found, find, is_named_in
from assistant.skills.reminders.item import ANNOUNCED, KINDS, Item, Kind, insisting_id
from assistant.skills.reminders.ringing import JUST_NOW, LATELY, plan_snooze, plan_stop, unanswered, went_off
from assistant.skills.reminders.saving import Edit, apply, just_touched, recent_edits
from assistant.skills.reminders.setting import length_of
from assistant.skills.reminders.timing import Answer, Words
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times.when import MINUTE
from assistant.tools import Choice, Outcome, Plan, Question, Refusal, Turn, tool

Action = Literal["cancel", "pause", "resume", "restart", "add", "subtract", "move", "skip", "snooze", "stop"]
MOST_CHOICES = 4
MOST_CONSIDERED = 20
# These can only keep a command from running.
HARMLESS = ("cancel", "pause", "skip", "stop")


@tool
def change_scheduled(
    turn: Turn,
    action: Action,
    kind: Kind | None = None,
    which: Words = "",
    when: Words = "",
    at: Answer = "",
    pick: Answer = "",
) -> Plan:
    """Change something scheduled. which: its name or time, or "all". when: the new time, or how much to add.
    stop silences or acknowledges what went off."""
    if answer := _answer_what_went_off(turn, action, kind, which, when):
        return answer
    if kind == "timer" and action == "cancel" and _names_only_a_command(turn, which):
        kind = "command"
    found = find(turn, [kind] if kind else KINDS, which, pick)
    items = _chosen(turn, found, action, kind)
    edit = _edit_for(action, Editor(turn, when, at, found.part), found.part.is_passing)
    sentences = [edit(item)[1] for item in items[:MOST_CHOICES]]

    def change() -> Outcome:
        edited = [edit(item) for item in items]
        text = turn.locale.paragraph(sentence for _, sentence in edited)
        if len(items) > MOST_CHOICES:
            text = turn.say(
                "reminders.cancelled_many" if action == "cancel" else "reminders.changed_many", count=len(items)
            )
        gone = [item for item, (new, _) in zip(items, edited, strict=True) if not new]
        return apply(turn, Edit([*items, *_insisting(turn, gone)], [each for new, _ in edited for each in new]), text)

    if action not in HARMLESS:
        return _guarded(turn, change, items, turn.locale.paragraph(sentences))
    return Plan(effect=change, confirm=_question_before(turn, action, items, found))


@tool(hidden=True)
def cancel_scheduled(turn: Turn, id: str) -> Plan:
    """Cancel exactly one thing."""
    agenda = turn.services.shared(Agenda)

    def cancel() -> Outcome:
        item = agenda.get(id)
        if item is None or item.state not in ACTIVE:
            raise Refusal(turn.say("reminders.gone"))
        return apply(turn, Edit([item, *_insisting(turn, [item])]), Editor(turn).cancel(item)[1])

    return Plan(effect=cancel)


@tool(hidden=True)
def restore_scheduled(turn: Turn, edit: str) -> Plan:
    """Take back a recent change to what is scheduled."""
    if (made := turn.services.shared(recent_edits).get(edit)) is None:
        raise Refusal(turn.say("reminders.changed_meanwhile"))
    words = ItemWording(turn.services)
    entries = turn.locale.paragraph(map(words.entry, made.before[:MOST_CHOICES]))
    text = words.say("restored", entries=entries)
    return _guarded(turn, lambda: apply(turn, made.reversed(), text), made.before, entries)


def _edit_for(action: Action, editor: Editor, is_passing: bool) -> Callable[[Item], Edited]:
    if action == "skip" or (action in HARMLESS and is_passing):
        return editor.skip  # "cancel tomorrow's alarm" leaves the other days
    edits = {
        "cancel": editor.cancel,
        "stop": editor.cancel,
        "pause": editor.pause,
        "resume": editor.resume,
        "restart": editor.restart,
        "add": editor.add,
        "snooze": editor.add,
        "subtract": editor.subtract,
        "move": editor.move,
    }
    return edits[action]


def _answer_what_went_off(turn: Turn, action: Action, kind: Kind | None, which: str, when: str) -> Plan | None:
    """So that "stop the alarm", said as it rings or just after, never cancels tomorrow's."""
    kinds = [kind] if kind else ANNOUNCED
    ringing = turn.services.outbox.ringing
    if action == "stop" or (
        action == "cancel" and ringing and ringing.kind in kinds and not find(turn, kinds, which).all
    ):
        waiting = unanswered(turn) if "reminder" in kinds else []
        candidates = [*filter(None, [ringing and went_off(turn, 0, kinds)]), *waiting, went_off(turn, JUST_NOW, kinds)]
        named = (each for each in candidates if each and is_named_in(each.text, which, turn))
        if announcement := next(named, None):
            return plan_stop(turn, announcement)
        if kind is None and not (which or just_touched(turn)):
            return Plan.answer(turn.say("reminders.nothing_ringing"))
    has_ended = action == "add" and not next(turn.services.shared(Agenda).items(kinds), None)
    if action == "snooze" or has_ended:
        announcement = went_off(turn, LATELY, kinds)
        if announcement and is_named_in(announcement.text, which, turn):
            seconds = length_of(turn, when, "when") if when else turn.settings.reminders.snooze_minutes * MINUTE
            return plan_snooze(turn, announcement, seconds)
        if action == "snooze" and not (kind and when):
            raise Refusal(turn.say("reminders.nothing_ringing"))
    return None


def _names_only_a_command(turn: Turn, which: str) -> bool:
    """People call "turn off the fan in 20 minutes" the fan timer."""
    if not which or any(find(turn, ["timer"], which).items):
        return False
    commands = find(turn, ["command"], which)
    return commands.narrowed and any(commands.items) and bool(find_devices(which, turn))


def _chosen(turn: Turn, found: Found, action: Action, kind: Kind | None) -> list[Item]:
    if kind is None and not (found.narrowed or found.all) and (touched := just_touched(turn)):  # "make it 8"
        return touched
    words = ItemWording(turn.services)
    items = list(found.items if found.all else islice(found.items, MOST_CONSIDERED))
    if not items:
        raise Refusal(words.say(f"none_{kind or 'any'}{'_such' if found.narrowed else ''}"))
    if found.all:
        return items
    if action == "skip" and not found.narrowed:
        return items[:1]
    state = {"pause": "waiting", "resume": "paused"}.get(action)
    items = [item for item in items if item.state == state] or items
    if len({words.name(item) for item in items}) == 1:  # no answer could tell them apart
        return items[:1]
    if len(items) > MOST_CHOICES:
        raise Question(words.say("which_of_many"), argument="pick")
    choices = [Choice(words.name(item), {"pick": item.id}) for item in items]
    raise Question(words.say("which", names=turn.locale.one_of(each.label for each in choices)), choices, "pick")


def _question_before(turn: Turn, action: Action, items: Sequence[Item], found: Found) -> str | None:
    """Where one misheard or misread word would lose much."""
    words = ItemWording(turn.services)
    lasting = [item for item in items if item.kind != "timer"]
    if action == "stop" and items[0].repeat and not found.part.is_passing:
        return words.say("confirm_cancel", name=words.name(items[0]))
    if action in ("cancel", "stop") and len(lasting) > 1 and (turn.source == "spoken" or turn.by_model):
        return words.say("confirm_cancel_many", count=len(items))
    return None


def _guarded(turn: Turn, effect: Callable[[], Outcome], items: Sequence[Item], result: str) -> Plan:
    """A command that needed a yes needs one again to run at another time."""
    guards = {item.guard for item in items if item.guard}
    if guards and turn.source == "unattended":
        raise Refusal(turn.say("reminders.not_for_later"))
    question = turn.locale.paragraph([result, turn.say("reminders.go_ahead")])
    return Plan(effect=effect, confirm=question if guards else None, lets_in="lets_in" in guards)


def _insisting(turn: Turn, items: Sequence[Item]) -> list[Item]:
    agenda = turn.services.shared(Agenda)
    return [again for item in items if item.insistent and (again := agenda.get(insisting_id(item.id)))]

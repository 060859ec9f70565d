"""Rules in words."""

from collections.abc import Sequence

from assistant.home.wording import Wording
from assistant.skills.history.record import name_of
from assistant.skills.rules.model import Check, Condition, Trigger
from assistant.skills.times import TimeWording
from assistant.tools import Turn


def rule_in_words(turn: Turn, trigger: Trigger, actions: Sequence[str]) -> str:
    when = _event(turn, trigger) or _checks(turn, trigger.checks, trigger.seconds)
    only = turn.locale.all_of(_condition(turn, condition) for condition in trigger.conditions)
    return turn.say("rules.rule_only" if only else "rules.rule", when=when, only=only, do=turn.locale.all_of(actions))


def with_speech(turn: Turn, actions: Sequence[str], say: str, announce: bool = False) -> list[str]:
    clauses = list(actions)
    if say:
        clauses.append(turn.say("rules.saying", text=say))
    if announce:
        clauses.append(turn.say("rules.telling"))
    return clauses


def news_of(turn: Turn, check: Check, seconds: float) -> str:
    """What a rule that only tells says."""
    device = turn.home.layout.devices[check.device]
    wording = Wording(turn.locale, turn.home, None)
    state = wording.state(device, check.attribute, turn.home.state(device)[check.attribute])
    held = seconds and check.test == "is"
    key = "rules.news_held" if held else "rules.news"
    return turn.say(key, name=wording.name(device), state=state, duration=_times(turn).duration(seconds))


def _event(turn: Turn, trigger: Trigger) -> str | None:
    """As in "the door opens", where there is a verb for it."""
    first = trigger.checks[0]
    device = turn.home.layout.devices[first.device]
    state = name_of(device, first.attribute, first.value)
    if state is None or trigger.seconds or (device.kind == "binary_sensor" and state in ("on", "off")):
        return None
    return turn.say(f"rules.becomes_{state}", name=_names(turn, trigger.checks))


def _names(turn: Turn, checks: Sequence[Check]) -> str:
    wording, devices = Wording(turn.locale, turn.home, None), turn.home.layout.devices
    return turn.say("rules.or").join(wording.name(devices[check.device]) for check in checks)


def _checks(turn: Turn, checks: Sequence[Check], seconds: float = 0) -> str:
    devices, first = turn.home.layout.devices, checks[0]
    wording = Wording(turn.locale, turn.home, None)
    word = wording.state if first.test == "is" else wording.amount
    value = word(devices[first.device], first.attribute, first.value)
    return turn.say(
        "rules.check_held" if seconds else "rules.check",
        name=_names(turn, checks),
        state=value if first.test == "is" else turn.say(f"rules.{first.test}", value=value),
        duration=_times(turn).duration(seconds),
    )


def _condition(turn: Turn, condition: Condition) -> str:
    if condition.hours:
        start, end = map(_times(turn).clock, condition.hours)
        return turn.say("rules.hours", start=start, end=end)
    if condition.checks:
        return turn.say("rules.provided", check=_checks(turn, condition.checks))
    return turn.say("rules.dark" if condition.dark else "rules.daylight")


def _times(turn: Turn) -> TimeWording:
    return TimeWording(turn.locale, turn.now())

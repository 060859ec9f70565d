"""Text to tool calls, offline. It abstains when unsure, has no effects, and may run on any thread."""

from collections.abc import Iterator

from assistant.tools import Services, Turn
from assistant.understanding import devices, mixed, outside, rules, schedule, sentences
from assistant.understanding.answers import choose, digits_in, is_called_off, yes_or_no
from assistant.understanding.listening import expected_in
from assistant.understanding.parse import Expected, Pace, Parse, Verdict

__all__ = [
    "Expected",
    "Pace",
    "Parse",
    "Verdict",
    "choose",
    "digits_in",
    "expected",
    "understand",
    "yes_or_no",
]


def understand(text: str, turn: Turn) -> Parse:
    if is_called_off(text, turn.locale):
        return _called_off(text, turn)
    problem = None
    for parse in _parses(text, turn):
        if parse and parse.understood:
            return parse
        problem = problem or (parse.problem if parse else None)
    return Parse(problem=problem, pace=Pace.OPEN)


def _called_off(text: str, turn: Turn) -> Parse:
    if yes_or_no(text, turn.locale) is not False:
        return Parse(reply=turn.say("conversation.dropped"))
    # No request came with it, so nothing is dropped: what was done may belong to another conversation.
    reply = turn.say("talk.still_stands" if turn.recent.undo else "talk.nothing_dropped")
    return rules.note_dropped(text, turn) or Parse(reply=reply)


def _parses(text: str, turn: Turn) -> Iterator[Parse | None]:
    """Each reader's view, in order of precedence. Later ones run only if the earlier ones abstain."""
    yield mixed.interpret(text, turn, understand)
    # Devices take a text only if every word is theirs. Then "up by 10" is no time, and "tell me if" sets up no rule.
    for_devices = devices.interpret(text, turn)
    arguments = {name for call in for_devices.calls for name in call.arguments} if for_devices else set()
    if "condition" not in arguments:
        yield rules.interpret(text, turn, understand)
    if not arguments & {"value", "extent"}:
        yield schedule.interpret(text, turn, understand)
    yield sentences.interpret(text, turn, own=True)
    just_scheduled = any(call.tool == "schedule_call" for call in turn.recent.calls)
    if just_scheduled and for_devices and for_devices.reply == turn.say("devices.left_alone"):
        yield Parse(reply=turn.say("talk.still_stands"))  # "I'll leave it" would not be true
    yield for_devices
    yield outside.interpret(text, turn)
    yield sentences.interpret(text, turn, own=False)


def expected(services: Services) -> Expected:
    """The same object until the home changes."""
    return expected_in(services.home.layout, services.locale.language, services.settings.room)

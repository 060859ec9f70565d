"""Text to tool calls, offline. It abstains when unsure, has no effects, and may run on any thread."""

from collections.abc import Iterator

from assistant.tools import Services, Turn
from assistant.understanding import devices, outside, rules, schedule, sentences
from assistant.understanding.answers import choose, digits_in, is_called_off, yes_or_no
from assistant.understanding.listening import expected_in
from assistant.understanding.parse import Expected, Pace, Parse, Verdict

__all__ = ["Expected", "Pace", "Parse", "Verdict", "choose", "digits_in", "expected", "understand", "yes_or_no"]


def understand(text: str, turn: Turn) -> Parse:
    if is_called_off(text, turn.locale):
        return Parse(reply=turn.say("conversation.dropped"))
    problem = None
    for parse in _parses(text, turn):
        if parse and parse.understood:
            return parse
        problem = problem or (parse and parse.problem)
    return Parse(problem=problem, pace=Pace.OPEN)


def _parses(text: str, turn: Turn) -> Iterator[Parse | None]:
    yield rules.interpret(text, turn, understand)
    # Devices take a text only if every word is theirs. If that includes a number, as in "up by 10", it is no time.
    for_devices = devices.interpret(text, turn)
    if not (for_devices and any("value" in call.arguments for call in for_devices.calls)):
        yield schedule.interpret(text, turn, understand)
    yield sentences.interpret(text, turn, own=True)
    yield for_devices
    yield outside.interpret(text, turn)
    yield sentences.interpret(text, turn, own=False)


def expected(services: Services) -> Expected:
    """The same object until the home changes."""
    return expected_in(services.home.layout, services.locale.language, services.settings.room)

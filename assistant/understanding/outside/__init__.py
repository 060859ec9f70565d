"""Requests about the world outside whose wording is too free for templates: weather, the calendar and money."""

from assistant.tools import Turn
from assistant.understanding.outside import calendar, money, weather
from assistant.understanding.parse import Parse

MAX_CHARACTERS = 250
# Each is tried only if its skill is on.
INTERPRETERS = {"get_events": calendar.interpret, "convert_currency": money.interpret, "get_weather": weather.interpret}


def interpret(text: str, turn: Turn) -> Parse | None:
    if len(text) > MAX_CHARACTERS:
        return None
    for tool, interpreter in INTERPRETERS.items():
        if turn.services.registry.get(tool) and (parse := interpreter(text, turn)):
            return parse
    return None

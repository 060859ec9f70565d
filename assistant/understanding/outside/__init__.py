"""Requests about the world outside whose wording is too free for templates: weather, the calendar and money."""

from assistant.tools import Turn
from assistant.understanding.outside import calendar, money, weather
from assistant.understanding.parse import Parse

MAX_CHARACTERS = 250


def interpret(text: str, turn: Turn) -> Parse | None:
    if len(text) > MAX_CHARACTERS:
        return None
    for tool, interpreter in (("get_events", calendar), ("convert_currency", money), ("get_weather", weather)):
        if turn.services.registry.get(tool) and (parse := interpreter.interpret(text, turn)):
            return parse
    return None

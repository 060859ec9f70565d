"""Questions about the weather. Every word must be a known one, but for the name of one place."""

import re

from assistant.home import Device, Room
from assistant.skills.phrases import folded
from assistant.skills.times import read_when
from assistant.skills.times.grammar import Grammar, grammar_of
from assistant.tools import Call, Turn
from assistant.understanding.outside.shapes import match, without_time
from assistant.understanding.parse import Pace, Parse

TOOL = "get_weather"
SUN_EVENTS = {"sunrise": "sunrise", "dawn": "sunrise", "sunset": "sunset", "dusk": "sunset"}
COMING_WEEK = "7 days"


def interpret(text: str, turn: Turn) -> Parse | None:
    locale = turn.locale
    grammar = grammar_of(locale.language, "periods", "weather")
    earlier = next((call.arguments for call in turn.recent.calls if call.tool == TOOL), None)
    if earlier is None and not grammar["<topic>"].search(text):
        return None
    request = without_time(text, locale)
    if request is None or ((when := read_when(request.when, locale)) and when.repeats):
        return None
    follows = match("weather", "follow_ups", request.text, locale) if earlier is not None else None
    found = follows or match("weather", "questions", request.text, locale)
    if found is None or _is_at_home(place := (found.groupdict().get("place") or "").strip(" ,，"), turn, grammar):
        return None
    words = found[0].replace(place, " ", 1) if place else found[0]
    about = _about(words, grammar) or (SUN_EVENTS.get(when.sun) if when and when.sun else None)
    if not (follows or (about and grammar["<asking>"].search(words))):
        return None
    said = {"location": place, "when": request.when or _implied_time(words, about, grammar), "about": about}
    kept = earlier if earlier and follows else {}
    arguments = {**kept, **{name: value for name, value in said.items() if value}}
    if arguments.get("about") == "all":
        del arguments["about"]
    return Parse([Call(TOOL, arguments)], pace=Pace.WHOLE if place else Pace.EARLY, free_text=bool(place))


def _about(words: str, grammar: Grammar) -> str | None:
    topics = {grammar.look_up("topic", said[1]) for said in grammar["<start>(<topic>)<end>"].finditer(words)}
    # What to wear or carry is the question, and the rain or the cold only its reason.
    if advice := next((topic for topic in ("umbrella", "coat") if topic in topics), None):
        return advice
    particular = topics - {"all"}
    return particular.pop() if len(particular) == 1 else "all" if topics else None


def _implied_time(words: str, about: str | None, grammar: Grammar) -> str | None:
    if about in SUN_EVENTS:
        return None
    if grammar["<present>"].search(words):
        return "now"
    return COMING_WEEK if grammar["<someday>"].search(words) else None


def _is_at_home(place: str, turn: Turn, grammar: Grammar) -> bool:
    """The temperature in the bedroom is not the weather's business, whether or not the home can tell it."""
    if not place:
        return False
    layout = turn.home.layout
    things: list[Room | Device] = [*layout.rooms, *layout.devices.values()]
    names = {folded(name) for thing in things for name in (thing.name, *thing.aliases)}
    return folded(place) in names or bool(grammar["<no_town>"].search(place)) or not re.search(r"\w\w", place)

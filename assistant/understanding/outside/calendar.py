"""Questions about the calendar, and new events."""

from assistant.skills.times.grammar import grammar_of
from assistant.tools import Call, Turn
from assistant.understanding.outside.shapes import TIME, match, without_time
from assistant.understanding.parse import Pace, Parse


def interpret(text: str, turn: Turn) -> Parse | None:
    locale = turn.locale
    grammar = grammar_of(locale.language, "periods", "calendar")
    follows = any(call.tool == "get_events" for call in turn.recent.calls)
    if not (follows or grammar["<calendar_cue>"].search(text)):
        return None
    if (request := without_time(text, locale)) is None:
        return None
    when = {"when": request.when} if request.when else {}
    keys = ("questions", "follow_ups") if follows else ("questions",)
    if any(match("calendar", key, request.text, locale) for key in keys):
        return Parse([Call("get_events", when)], pace=Pace.EARLY)
    untimed = grammar[f"(?:[, ]*<lead_in>?{TIME})+"].sub("", request.text).strip(" ,，")
    if found := match("calendar", "additions", untimed, locale):
        title = (found.groupdict().get("title") or "").strip(" ,，:")
        title = "" if grammar["<no_title>"].fullmatch(title) else title[:1].upper() + title[1:]
        return Parse([Call("add_event", ({"title": title} if title else {}) | when)], free_text=True)
    return None

"""What the templates for lists cannot say: "and butter", compound words, and a second request after the first."""

from contextlib import suppress

from assistant.skills.devices import find_devices
from assistant.skills.lists.naming import LIST_TOOLS, NOTES, lists_of, matching
from assistant.tools import Call, Refusal, Turn
from assistant.understanding.parse import Parse, Understand
from assistant.understanding.rules.definitions import calls_in
from assistant.understanding.rules.patterns import match, pattern, trimmed


def list_request_in(text: str, turn: Turn, understand: Understand) -> Parse | None:
    if any(call.tool in LIST_TOOLS for call in turn.recent.calls) and (call := _follow_up(text, turn, understand)):
        return Parse([call], free_text=True)
    if parse := note_dropped(text, turn):
        return parse
    if not pattern("list_word", turn.locale).search(text):
        return None
    return _about_a_list(text, turn, understand)


def _about_a_list(text: str, turn: Turn, understand: Understand) -> Parse | None:
    if groups := match("list_and_more", text, turn.locale):
        with suppress(Refusal):
            calls = [call for part in groups.values() for call in calls_in(understand, part, turn)]
            return Parse(calls, free_text=True)
    groups = match("list_bare", text, turn.locale)
    if groups and not pattern("not_an_item", turn.locale).search(groups["items"]):
        return Parse([Call("add_to_list", groups)], free_text=True)
    if groups := match("list_compound", text, turn.locale):
        parse = understand(turn.say("rules.list_apart", **groups).strip(), turn)
        return parse if any(call.tool in LIST_TOOLS for call in parse.calls) else None
    return None


def note_dropped(text: str, turn: Turn) -> Parse | None:
    """Straight after a note, "forget that" is meant literally."""
    just_noted = any(call.tool == "remember" for call in turn.recent.calls)
    return Parse([Call("undo")]) if just_noted and match("drop_note", trimmed(text), turn.locale) is not None else None


def _follow_up(text: str, turn: Turn, understand: Understand) -> Call | None:
    name = next(call for call in turn.recent.calls if call.tool in LIST_TOOLS).arguments.get("name", "")
    if groups := match("list_fewer", text, turn.locale):
        lists = lists_of(turn)
        is_listed = any(matching(turn, groups["items"], lists.items(each)) for each in lists.names() if each != NOTES)
        return Call("remove_from_list", {**groups, "name": name}) if is_listed else None
    groups = match("list_more", text, turn.locale)
    adding = any(call.tool == "add_to_list" for call in turn.recent.calls)
    if not (groups and adding) or pattern("not_an_item", turn.locale).search(groups["items"]):
        return None
    if understand(groups["items"], turn).understood or any(d.abilities for d in find_devices(groups["items"], turn)):
        return None
    return Call("add_to_list", {**groups, "name": name})

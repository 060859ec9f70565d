"""Things to remember: the list called notes, in other words."""

import re

from assistant.skills.lists.editing import adding, removing
from assistant.skills.lists.naming import NOTES, is_vague, lists_of, matching, wording
from assistant.tools import BadCall, Plan, Question, Turn, tool

MAX_SPOKEN_NOTES = 5


@tool(hidden=True)
def remember(turn: Turn, text: str = "") -> Plan:
    """Keep a note."""
    if re.match(wording(turn, "not_a_note"), text.lower()):
        raise BadCall(turn.say("lists.what_to_remember"))
    if is_vague(turn, text):
        raise Question(turn.say("lists.what_to_remember"), argument="text")
    return adding(turn, NOTES, [text])


@tool(hidden=True, read_only=True)
def recall(turn: Turn, about: str = "", only_if_known: bool = False) -> Plan:
    """Read the notes about something. `only_if_known` is for questions that may not be about a note at all."""
    notes = lists_of(turn).items(NOTES)
    found = matching(turn, about, notes) if about else notes
    if found:
        quoted = (turn.say("lists.quoted", text=note) for note in reversed(found[-MAX_SPOKEN_NOTES:]))
        return Plan.answer(turn.say("lists.recalled", notes=turn.locale.all_of(quoted)), found)
    text = turn.say("lists.no_note", about=about) if about else turn.say("lists.no_notes")
    if only_if_known:
        raise BadCall(text)
    return Plan.answer(text, [])


@tool(hidden=True)
def forget(turn: Turn, about: str) -> Plan:
    """Drop the note about something."""
    if is_vague(turn, about) or not matching(turn, about, lists_of(turn).items(NOTES)):
        raise BadCall(turn.say("lists.no_note", about=about))
    return removing(turn, NOTES, [about])

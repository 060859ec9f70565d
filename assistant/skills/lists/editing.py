"""Changes to lists."""

import re
from collections.abc import Sequence
from typing import Literal

from assistant.skills.lists.naming import (
    NOTES,
    SHOPPING,
    is_vague,
    lists_of,
    matching,
    split_items,
    stored_name,
    title,
    which_list,
    wording,
)
from assistant.tools import BadCall, Call, Choice, Outcome, Plan, Question, Refusal, Turn, tool

MAX_LISTS = 50
MAX_ITEMS = 1000
MAX_ITEM_CHARACTERS = 500
MAX_SPOKEN_ITEMS = 20
MAX_CHOICES = 5


@tool
def edit_list(
    turn: Turn,
    action: Literal["add", "remove", "clear", "create", "delete"],
    name: str = "",
    items: Sequence[str] = (),
) -> Plan:
    """Change a list: shopping, todo, notes (facts to remember) or any other."""
    if action == "create":
        return _create(turn, stored_name(turn, name))
    name = which_list(turn, name)
    if action in ("clear", "delete"):
        return _clear(turn, name, keep_list=action == "clear")
    items = [tidy for item in items if (tidy := " ".join(item.split()))]
    if not items:
        raise BadCall(turn.say(f"lists.what_to_{action}"))
    return adding(turn, name, items) if action == "add" else removing(turn, name, items)


@tool(hidden=True)
def add_to_list(turn: Turn, items: str = "", name: str = "") -> Plan:
    """Add items, as they were said."""
    name = which_list(turn, name)
    if is_vague(turn, items):
        raise Question(turn.say("lists.what_to_add"), argument="items")
    if SHOPPING in name and re.search(wording(turn, "not_only_items"), items.lower()):  # "beer, no, cider"
        raise Question(turn.say("lists.what_to_add"), argument="items")
    if re.search(wording(turn, "second_list"), items.lower()):
        raise BadCall(turn.say("lists.what_to_add"))
    return adding(turn, name, split_items(turn, items, name))


@tool(hidden=True)
def remove_from_list(turn: Turn, items: str = "", name: str = "") -> Plan:
    """Remove items, as they were said."""
    if is_vague(turn, items):
        which_list(turn, name)
        raise Question(turn.say("lists.what_to_remove"), argument="items")
    lists = lists_of(turn)
    holding = [each for each in lists.names() if matching(turn, items, lists.items(each))]
    name = holding[0] if len(holding) == 1 and not stored_name(turn, name) else which_list(turn, name)
    found = matching(turn, items, lists.items(name))
    if 1 < len(found) <= MAX_CHOICES:
        question = turn.say("lists.which_item", items=turn.locale.one_of(found))
        raise Question(question, [Choice(item, {"items": item}) for item in found])
    return removing(turn, name, found if len(found) == 1 else split_items(turn, items, name))


def adding(turn: Turn, name: str, items: Sequence[str]) -> Plan:
    if any(len(item) > MAX_ITEM_CHARACTERS for item in items):
        raise Refusal(turn.say("lists.item_too_long", limit=MAX_ITEM_CHARACTERS))

    def add() -> Outcome:
        lists, list_title = lists_of(turn), title(turn, name)
        present = {item.casefold() for item in lists.items(name)}
        new = list({item.casefold(): item for item in items if item.casefold() not in present}.values())
        if not new:
            return Outcome(turn.say("lists.already_on", items=in_words(turn, items), list=list_title))
        if len(present) + len(new) > MAX_ITEMS:
            raise Refusal(turn.say("lists.full", list=list_title, limit=MAX_ITEMS))
        _check_room_for(turn, name)
        lists.add(name, new)
        words = in_words(turn, new)
        text = turn.say(
            "lists.remembered" if name == NOTES else "lists.added", items=words, text=words, list=list_title
        )
        return Outcome(text, undo=[_edit("remove", name, new)])

    return Plan(effect=add)


def removing(turn: Turn, name: str, wanted: Sequence[str]) -> Plan:
    present, list_title = lists_of(turn).items(name), title(turn, name)
    items = [_the_item(turn, words, present, list_title) for words in wanted]

    def remove() -> Outcome:
        lists_of(turn).remove(name, items)
        text = turn.say("lists.removed", items=in_words(turn, items), list=list_title)
        return Outcome(text, undo=[_edit("add", name, items)])

    return Plan(effect=remove)


def in_words(turn: Turn, items: Sequence[str]) -> str:
    more = len(items) - MAX_SPOKEN_ITEMS
    return turn.locale.all_of([*items[:MAX_SPOKEN_ITEMS], *([turn.say("lists.more", count=more)] if more > 0 else [])])


def _the_item(turn: Turn, words: str, present: Sequence[str], list_title: str) -> str:
    found = matching(turn, words, present)
    if not found:
        raise Refusal(turn.say("lists.not_on", item=words, list=list_title))
    if len(found) > 1:
        raise Refusal(turn.say("lists.several", items=in_words(turn, found), list=list_title))
    return found[0]


def _create(turn: Turn, name: str) -> Plan:
    if not name:
        raise Question(turn.say("lists.what_name"), argument="name")

    def create() -> Outcome:
        if name in lists_of(turn).names():
            return Outcome(turn.say("lists.exists", list=title(turn, name)))
        _check_room_for(turn, name)
        lists_of(turn).add(name, [])
        return Outcome(turn.say("lists.created", list=title(turn, name)), undo=[_edit("delete", name)])

    return Plan(effect=create)


def _clear(turn: Turn, name: str, keep_list: bool) -> Plan:
    lists, list_title = lists_of(turn), title(turn, name)
    if name not in lists.names():
        raise Refusal(turn.say("lists.no_such", list=list_title))

    def clear() -> Outcome:
        items = lists.items(name)
        lists.clear(name, keep_list)
        text = turn.say("lists.cleared" if keep_list else "lists.deleted", list=list_title)
        undo = [_edit("add" if items else "create", name, items)] if items or not keep_list else []
        return Outcome(text, undo=undo)

    count = len(lists.items(name))
    question = turn.say("lists.confirm_clear" if keep_list else "lists.confirm_delete", list=list_title, count=count)
    return Plan(effect=clear, confirm=question if count else None)


def _check_room_for(turn: Turn, name: str) -> None:
    names = lists_of(turn).names()
    if name not in names and len(names) >= MAX_LISTS:
        raise Refusal(turn.say("lists.too_many", limit=MAX_LISTS))


def _edit(action: str, name: str, items: Sequence[str] = ()) -> Call:
    return Call("edit_list", {"action": action, "name": name, "items": list(items)})

"""Questions about lists."""

from assistant.skills.lists.editing import in_words
from assistant.skills.lists.naming import is_vague, lists_of, matching, split_items, title, which_list
from assistant.tools import Plan, Turn, tool


@tool(read_only=True)
def read_list(turn: Turn, name: str = "", item: str = "") -> Plan:
    """What is on a list (shopping, todo, notes, ...), or whether an item is."""
    name = which_list(turn, name)
    lists, list_title = lists_of(turn), title(turn, name)
    items = lists.items(name)
    if not items:
        return Plan.answer(turn.say("lists.empty" if name in lists.names() else "lists.no_such", list=list_title), [])
    if is_vague(turn, item):
        text = turn.say("lists.holds", list=list_title, count=len(items), items=in_words(turn, items))
        return Plan.answer(text, items)
    if whole := matching(turn, item, items):
        matches = [(item, whole)]
    else:
        matches = [(words, matching(turn, words, items)) for words in split_items(turn, item, name)]
    found = [each for _, matched in matches for each in matched]
    missing = [words for words, matched in matches if not matched]
    sentences = [turn.say("lists.not_on", item=in_words(turn, missing), list=list_title)] if missing else []
    if found:
        key = "lists.already_on" if missing else "lists.is_on"
        sentences.append(turn.say(key, items=in_words(turn, found), list=list_title))
    return Plan.answer(turn.locale.paragraph(sentences), found)


@tool(read_only=True, hidden=True)
def read_lists(turn: Turn) -> Plan:
    """Which lists there are."""
    lists = lists_of(turn)
    data = [{"name": name, "title": title(turn, name), "items": lists.items(name)} for name in lists.names()]
    titles = turn.locale.all_of(str(each["title"]) for each in data)
    return Plan.answer(turn.say("lists.all", count=len(data), lists=titles) if data else turn.say("lists.none"), data)

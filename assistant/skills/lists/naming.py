"""Which list, and which of its items, some words mean."""

import re
from collections.abc import Sequence
from typing import Any

from assistant.store.lists import Lists
from assistant.tools import BadCall, Choice, Question, Turn

SHOPPING, NOTES = "shopping", "notes"
MAX_NAME_WORDS = 4
MAX_NAME_CHARACTERS = 40
LIST_TOOLS = ("add_to_list", "remove_from_list", "edit_list", "read_list")


def lists_of(turn: Turn) -> Lists:
    return Lists(turn.services.store)


def wording(turn: Turn, key: str) -> Any:
    return turn.locale.data("lists")[key]


def title(turn: Turn, name: str) -> str:
    """As it stands in a reply: "shopping list"."""
    return str(wording(turn, "titles").get(name) or turn.say("lists.title", name=name))


def which_list(turn: Turn, words: str) -> str:
    """The name under which the list is, or would be, stored. With no words: the one just used, or the only one."""
    if name := stored_name(turn, words):
        return name
    for call in turn.recent.calls:
        if call.tool in LIST_TOOLS and (name := stored_name(turn, call.arguments.get("name", ""))):
            return name
    names = [name for name in lists_of(turn).names() if name != NOTES]
    if len(names) > 1:
        question = turn.say("lists.which", lists=turn.locale.one_of(title(turn, name) for name in names))
        raise Question(question, [Choice(title(turn, name), {"name": name}) for name in names])
    return names[0] if names else SHOPPING


def stored_name(turn: Turn, words: str) -> str:
    """The built-in lists have one name in all languages. Raises BadCall for what is no list of ours."""
    words = " ".join(words.lower().split())
    existing = lists_of(turn).names()
    if words in existing or words in wording(turn, "titles"):
        return words
    name = re.sub(wording(turn, "around_name"), "", words).strip()
    for built_in, pattern in wording(turn, "built_in").items():
        if re.fullmatch(pattern, name):
            return str(built_in)
    too_long = len(name) > MAX_NAME_CHARACTERS or len(name.split()) > MAX_NAME_WORDS
    if name not in existing and (too_long or re.search(wording(turn, "not_a_name"), name)):
        raise BadCall(turn.say("lists.bad_name"))
    return name


def split_items(turn: Turn, words: str, name: str) -> list[str]:
    """ "Eggs and milk" are two things to buy, but "call Ann and Bob" is one thing to do."""
    if SHOPPING not in name:
        return [words]
    return [item for part in re.split(wording(turn, "between_items"), words, flags=re.I) if (item := part.strip())]


def is_vague(turn: Turn, words: str) -> bool:
    return bool(re.fullmatch(wording(turn, "vague"), words.strip().lower()))


def matching(turn: Turn, words: str, items: Sequence[str]) -> list[str]:
    """The items that are these words, or else those that hold them all."""
    if exact := [item for item in items if item.casefold() == words.casefold()]:
        return exact
    wanted = [_forms(word, wording(turn, "plural_endings")) for word in keywords(turn, words)]
    scored = [(item, keywords(turn, item)) for item in items]
    holding = [(item, has) for item, has in scored if wanted and all(forms.intersection(has) for forms in wanted)]
    return [item for item, has in holding if len(has) == len(wanted)] or [item for item, _ in holding]


def keywords(turn: Turn, text: str) -> list[str]:
    """Its words, or its Chinese characters, without those that say little."""
    return re.findall(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+", re.sub(wording(turn, "little_words"), " ", text.lower()))


def _forms(word: str, endings: Sequence[str]) -> set[str]:
    """Singular and plural."""
    return {word, *(word + ending for ending in endings), *(word.removesuffix(ending) for ending in endings)}

"""A locale file of regular expressions, in which `<name>` stands for one of its `macros` or `tables`."""

import re
from collections.abc import Mapping
from functools import cache

from assistant.locales import Locale


class Grammar:
    """Expressions are compiled as they are first used. A line break in one stands for nothing."""

    def __init__(self, language: str, topics: tuple[str, ...]) -> None:
        self._macros: dict[str, str] = {}
        self._tables: dict[str, Mapping[str, str]] = {}
        self._compiled: dict[str, re.Pattern[str]] = {}
        for topic in topics:
            data = Locale(language).data(topic)
            self._tables |= data.get("tables", {})
            self._macros |= data.get("macros", {})
        self._macros |= {name: "|".join(table.values()) for name, table in self._tables.items()}

    def __getitem__(self, expression: str) -> re.Pattern[str]:
        if expression not in self._compiled:
            self._compiled[expression] = re.compile(expanded(expression, self._macros), re.IGNORECASE)
        return self._compiled[expression]

    def look_up(self, table: str, words: str) -> str | None:
        """The key of the table's entry that the words are."""
        return next((key for key, said in self._tables[table].items() if self[said].fullmatch(words)), None)


def expanded(expression: str, macros: Mapping[str, str]) -> str:
    def inner(name: re.Match[str]) -> str:
        return f"(?:{expanded(macros[name[1]], macros)})"

    return re.sub(r"(?<!\(\?P)<([a-z_]+)>", inner, expression.replace("\n", ""))


@cache
def grammar_of(language: str, *topics: str) -> Grammar:
    """That of `times.yaml`, and of further topics that build on it."""
    return Grammar(language, ("times", *topics))

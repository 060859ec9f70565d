"""Words and replies: a folder for each language, and in it a YAML file for each topic.

Every value in these files is text, so `on`, `no` and `10` need no quotes.
"""

import locale
import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
DEFAULT = "en"


def languages() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/common.yaml"))


def language_of(tag: str) -> str:
    """`de` for de_AT.UTF-8."""
    return re.split(r"[-_.:@ ]", tag.strip().lower())[0]


def system_language() -> str:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    language = language_of(next(filter(None, variables), None) or locale.getlocale()[0] or DEFAULT)
    return language if language in languages() else DEFAULT


@cache
def _read(language: str, topic: str) -> dict[str, Any]:
    path = FOLDER / language / f"{topic}.yaml"
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.exists() else {}


class Locale:
    def __init__(self, language: str) -> None:
        self.language = language

    def topics(self) -> list[str]:
        return sorted(path.stem for path in (FOLDER / self.language).glob("*.yaml"))

    def data(self, topic: str) -> dict[str, Any]:
        """The whole of one topic's file. It is shared: do not change it."""
        return _read(self.language, topic)

    def say(self, key: str, /, **values: object) -> str:
        """The reply `topic.name`, filled in. One with `one` and `other` forms is chosen by the value `count`."""
        topic, name = key.split(".", 1)
        template = self.data(topic)["replies"][name]
        if isinstance(template, dict):
            template = template["one" if values["count"] == 1 else "other"]
        worded = {name: self.number(value) if isinstance(value, float) else value for name, value in values.items()}
        return str(template.format_map(worded))

    def number(self, value: float, decimals: int = 1) -> str:
        """With no needless decimals: 21, 21.5."""
        text = f"{round(value, decimals) + 0:.15g}".replace(".", self._format("decimal_mark"))
        return "0" if text == "-0" else text

    def all_of(self, items: Iterable[str]) -> str:
        return self._list(list(items), "and")

    def one_of(self, items: Iterable[str]) -> str:
        return self._list(list(items), "or")

    @property
    def between_sentences(self) -> str:
        return self._format("between_sentences")

    def paragraph(self, sentences: Iterable[str]) -> str:
        paragraph = ""
        for text in filter(None, sentences):
            paragraph += self.gap_after(paragraph) + text[0].upper() + text[1:]
        return paragraph

    def gap_after(self, text: str) -> str:
        """What parts it from a further sentence. A tool's result or an announcement may have no full stop."""
        if not text:
            return ""
        return (self._format("full_stop") if text[-1].isalnum() else "") + self.between_sentences

    def _list(self, items: list[str], conjunction: str) -> str:
        if len(items) < 2:
            return "".join(items)
        return self._format("between_items").join(items[:-1]) + self._format(conjunction) + items[-1]

    def _format(self, name: str) -> str:
        return str(self.data("common")["format"][name])

"""YAML text as plain data that remembers its lines.

Only `true`, `false`, `null` and numbers that read back the same are converted. All else stays text until a model says
what it should be, so a name such as No, ON or 007 arrives as typed.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import yaml

MOST_LEVELS = 20
MOST_VALUES = 500_000
"""Counted with every alias written out."""

Location = Sequence[str | int]
_CONSTANTS = {"": None, "~": None, "null": None, "Null": None, "NULL": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,15})?")
_CURLY_QUOTED = re.compile(r"[“”„‘’‚](.*)[“”‘’]")
_STRAIGHTENED = str.maketrans("“”„‘’‚", "\"\"\"'''")
_QUOTE_IT = "put the value in quotes"
_ODD_SPACE = "there is a no-break or wide space here; type ordinary spaces instead"
_CAUSES = {
    r"^ *\t": "indent with spaces, not tabs",
    "^```": "remove the ``` lines",
    "[\xa0\u3000]": _ODD_SPACE,
    "^ *[–—•] ": "start a list's item with a plain hyphen (-)",
    r"^[ -]*\w+：": "there is a wide colon here; type an ordinary colon and a space",
}
_HINTS = {
    "cannot start any token": f"if a value starts with % or @, {_QUOTE_IT}",
    "mapping values are not allowed": f"check the indentation; if a value holds a colon, {_QUOTE_IT}",
    "did not find expected key": "check the indentation and the quotes",
    "could not find expected ':'": "a key needs a colon and a space after it",
    "escape": "put a value with backslashes in 'single quotes'",
}


class Problem(NamedTuple):
    line: int
    text: str


class Unreadable(Exception):
    def __init__(self, line: int, text: str) -> None:
        self.problem = Problem(line, text)


class Document:
    def __init__(self, source: bytes) -> None:
        """Raises Unreadable. No message quotes a value, which might be a secret."""
        self.problems: list[Problem] = []
        self.data: Any = None
        self._lines: dict[int, dict[Any, int]] = {}
        self._containers: list[Any] = []  # kept alive, so that no id in `_lines` is used again
        self._anchors: dict[str | None, tuple[Any, int]] = {}
        self._values = 0
        self._events: Iterator[Any] = yaml.parse(source, yaml.CBaseLoader)
        try:
            self._read_stream()
        except yaml.MarkedYAMLError as error:
            raise _syntax_error(error, source) from None
        except yaml.reader.ReaderError as error:
            line = source.count(b"\n", 0, error.position) + 1
            raise Unreadable(line, "this is not plain UTF-8 text; save the file as UTF-8") from None

    def trail(self, location: Location) -> list[tuple[Any, Any]]:
        """Each container on the way to a value, with the key to take. Steps that are not in the file are skipped."""
        trail, value = [], self.data
        for step in location:
            in_list = isinstance(value, list) and isinstance(step, int) and step < len(value)
            if in_list or (isinstance(value, dict) and step in value):
                trail.append((value, step))
                value = value[step]
        return trail

    def line(self, location: Location) -> int:
        lines = (self._lines.get(id(container), {}).get(key) for container, key in reversed(self.trail(location)))
        return next(filter(None, lines), 1)

    def rename(self, mapping: dict[str, Any], old: str, new: str) -> None:
        mapping[new] = mapping.pop(old)
        self._lines[id(mapping)][new] = self._lines[id(mapping)][old]

    def remove(self, container: Any, key: Any) -> None:
        del container[key]
        if isinstance(container, list):
            lines = self._lines.get(id(container), {})
            self._lines[id(container)] = dict(enumerate(line for index, line in lines.items() if index != key))

    def _read_stream(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._read(event, 0)) is not None:
                if self.data is not None:
                    raise Unreadable(_line_of(event), "a second document starts here; remove the --- above it")
                self.data = value

    def _read(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._read_alias(event)
        if depth > MOST_LEVELS:
            raise Unreadable(_line_of(event), f"this is nested more than {MOST_LEVELS} levels deep")
        if event.tag == "!secret":
            raise Unreadable(
                _line_of(event), "!secret is not read; a password goes in .env as NAME=value, all else here"
            )
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool", ":map", ":seq")):
            raise Unreadable(_line_of(event), f"tags such as !include are not read; if it is text, {_QUOTE_IT}")
        counted = self._values
        self._count(1, event)
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._read_list(depth + 1)
        else:
            value = self._read_mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - counted
        return value

    def _read_alias(self, event: yaml.AliasEvent) -> Any:
        if event.anchor not in self._anchors:
            raise Unreadable(_line_of(event), f"nothing above has this anchor; if it is text, {_QUOTE_IT}")
        value, size = self._anchors[event.anchor]
        self._count(size, event)
        return value

    def _read_list(self, depth: int) -> list[Any]:
        items: list[Any] = []
        lines = self._lines_for(items)
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            if (item := self._read(event, depth)) is not None:
                lines[len(items)] = _line_of(event)
                items.append(item)
        return items

    def _read_mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        lines = self._lines_for(mapping)
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise Unreadable(_line_of(event), f"a key must be plain text; if this is a template, {_QUOTE_IT}")
            key, line = event.value, _line_of(event)
            if "\xa0" in key or "\u3000" in key:
                raise Unreadable(line, _ODD_SPACE)
            value = self._read(next(self._events), depth)
            if key in lines:
                self.problems.append(Problem(line, f"{key} is repeated; it is on line {lines[key]} already"))
            else:
                mapping[key], lines[key] = value, line
        if "<<" in mapping:
            self._merge(mapping, lines)
        return mapping

    def _merge(self, mapping: dict[str, Any], lines: dict[Any, int]) -> None:
        sources = mapping.pop("<<")
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, dict):
                raise Unreadable(lines["<<"], "<< takes an alias of a block of keys")
            for key in source.keys() - mapping.keys():
                mapping[key], lines[key] = source[key], self._lines[id(source)][key]

    def _lines_for(self, container: Any) -> dict[Any, int]:
        self._containers.append(container)
        return self._lines.setdefault(id(container), {})

    def _count(self, values: int, event: Any) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            raise Unreadable(_line_of(event), f"the file holds more than {MOST_VALUES:,} values, counting its aliases")


def _line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar(event: yaml.ScalarEvent) -> Any:
    text = event.value
    if event.style or (event.tag or "").endswith(":str"):
        return text
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if number := _NUMBER.fullmatch(text):
        value = float(text) if number[1] else int(text)
        return value if str(value) == text else text
    if quoted := _CURLY_QUOTED.fullmatch(text):
        # The forum that curled these quotes curled those within JSON or a template too.
        return quoted[1].translate(_STRAIGHTENED) if "{" in text else quoted[1]
    return text.strip()


def _syntax_error(error: yaml.MarkedYAMLError, source: bytes) -> Unreadable:
    problem = error.problem or "this is not YAML"
    # What was left open is noticed far below, but has to be fixed where it began.
    left_open = any(sign in (error.context or "") for sign in ("quoted", "flow", "simple key"))
    mark = error.context_mark if left_open else error.problem_mark
    line = mark.line + 1 if mark else 1
    nearby = b"\n".join(source.split(b"\n")[max(line - 2, 0) : line]).decode(errors="replace")
    if cause := next((cause for sign, cause in _CAUSES.items() if re.search(sign, nearby, re.MULTILINE)), None):
        return Unreadable(line, cause)
    hint = next((f"; {hint}" for sign, hint in _HINTS.items() if sign in problem), "")
    return Unreadable(line, " ".join(filter(None, (problem, error.context))) + hint)

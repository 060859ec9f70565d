"""One message from the model, merged from the chunks of a stream. Nothing about a chunk's form is taken on trust."""

import json
import math
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from assistant.llm.failures import Failure

MAX_CHARACTERS = 200_000
MAX_CALLS = 32
WHOLE = ("stop", "tool_calls", "function_call")

Part = TypeVar("Part", str, dict[str, Any], list[Any])


@dataclass
class Proposal:
    """A call as the model wrote it."""

    name: str = ""
    written: str = ""
    id: str = ""
    index: object = None
    extra: dict[str, Any] = field(default_factory=dict)
    """What the server wants back with the call, such as Gemini's thought signature."""

    @property
    def arguments(self) -> dict[str, Any] | None:
        """None unless they are one JSON object."""
        found = _objects(self.written)
        return found[0] if len(found) == 1 else None


class Message:
    def __init__(self) -> None:
        self.reasoning = ""
        self._finish_reason = ""
        self._calls: list[Proposal] = []
        self._characters = 0

    @property
    def has_ended(self) -> bool:
        return bool(self._finish_reason)

    @property
    def is_whole(self) -> bool:
        return self._finish_reason in WHOLE

    def add(self, chunk: object) -> str:
        """Returns the chunk's prose."""
        choice = next(iter(_part(chunk, "choices", list)), None)
        delta = _part(choice, "delta", dict)
        self._finish_reason = _part(choice, "finish_reason", str) or self._finish_reason
        self.reasoning += self._counted(_part(delta, "reasoning_content", str))
        for fragment in _part(delta, "tool_calls", list):
            if isinstance(fragment, dict):
                self._add_fragment(fragment)
        return self._counted(_part(delta, "content", str))

    def proposals(self) -> list[Proposal]:
        proposals = []
        for call in self._calls:
            # Parallel calls that came with no index and no id have run together: {..}{..}
            if len(several := _objects(call.written)) > 1:
                proposals += [replace(call, written=json.dumps(arguments)) for arguments in several]
            elif call.name or call.written:
                proposals.append(call)
        if len(proposals) > MAX_CALLS:
            raise Failure("garbled", "too many calls in one message")
        return proposals

    def _add_fragment(self, fragment: dict[str, Any]) -> None:
        function = _part(fragment, "function", dict)
        name = self._counted(_part(function, "name", str))
        call = self._call_for(_part(fragment, "id", str), fragment.get("index"), name)
        call.name = call.name or name
        call.extra = _part(fragment, "extra_content", dict) or call.extra
        parsed = _part(function, "arguments", dict)
        call.written += self._counted(json.dumps(parsed) if parsed else _part(function, "arguments", str))

    def _call_for(self, call_id: str, index: object, name: str) -> Proposal:
        call = next((each for each in reversed(self._calls) if index is None or each.index == index), None)
        if call and call_id in ("", call.id) and (not name or call.name in ("", name)):
            return call
        if call and not (call.name or call.id):  # a signature came ahead of its call
            call.id = call_id
            return call
        if len(self._calls) == MAX_CALLS:
            raise Failure("garbled", "too many calls in one message")
        self._calls.append(Proposal(id=call_id, index=index))
        return self._calls[-1]

    def _counted(self, text: str) -> str:
        self._characters += len(text)
        if self._characters > MAX_CHARACTERS:
            raise Failure("garbled", "the reply has no end")
        return text


def _part(holder: object, key: str, kind: type[Part]) -> Part:
    value = holder.get(key) if isinstance(holder, dict) else None
    if isinstance(value, str):
        value = value.encode(errors="replace").decode()  # half an emoji could be neither printed nor sent back
    return value if isinstance(value, kind) else kind()


def _objects(text: str) -> list[dict[str, Any]]:
    """The JSON objects that make up the text, or none if it holds anything else. No text is no arguments."""
    decoder = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
    found: list[Any] = []
    rest = text.strip() or "{}"
    try:
        while rest and len(found) <= MAX_CALLS:
            value, end = decoder.raw_decode(rest)
            json.dumps(value, ensure_ascii=False).encode()  # raises for half an emoji
            found.append(value)
            rest = rest[end:].lstrip()
    except (ValueError, RecursionError):
        return []
    return found if all(isinstance(value, dict) for value in found) else []


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number

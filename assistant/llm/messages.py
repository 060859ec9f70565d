"""The messages of a conversation, in the form that every server takes."""

import json
import re
from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from assistant.config.llm import Preset
from assistant.llm.stream import Proposal

Json = dict[str, Any]

BYTES_PER_TOKEN = 3.3
NOT_GEMINIS = {"google": {"thought_signature": "skip_thought_signature_validator"}}


def tokens(value: object) -> int:
    """An estimate, on the high side: each model has a tokenizer of its own."""
    return int(len(json.dumps(value, ensure_ascii=False).encode(errors="replace")) / BYTES_PER_TOKEN)


def clip(text: str, most_tokens: int) -> str:
    encoded, most = text.encode(errors="replace"), int(most_tokens * BYTES_PER_TOKEN)
    return encoded[:most].decode(errors="ignore") + (" [the rest is cut off]" if len(encoded) > most else "")


def user(text: str) -> Json:
    return {"role": "user", "content": text.encode(errors="replace").decode()}


def assistant(text: str) -> Json:
    return user(text) | {"role": "assistant"}


def answered(proposals: Sequence[Proposal], results: Sequence[str], reasoning: str = "") -> list[Json]:
    """Calls and their results are only ever made together, since one without the other spoils every later request."""
    calls: list[Json] = []
    for proposal in proposals:
        is_usable = proposal.id and all(proposal.id != call["id"] for call in calls)
        function = {
            "name": re.sub(r"[^A-Za-z0-9_-]", "_", proposal.name)[:64] or "unnamed",
            "arguments": json.dumps(proposal.arguments or {}, ensure_ascii=False),
        }
        call = {
            "id": proposal.id if is_usable else f"call_{uuid4().hex[:12]}",
            "type": "function",
            "function": function,
        }
        calls.append(call | ({"extra_content": proposal.extra} if proposal.extra else {}))
    answers = zip(calls, results, strict=True)
    return [
        {"role": "assistant", "content": None, "tool_calls": calls}
        | ({"reasoning_content": reasoning} if reasoning else {}),
        *({"role": "tool", "tool_call_id": call["id"], "content": result} for call, result in answers),
    ]


def latest(turns: Sequence[Sequence[Json]], most_tokens: int) -> list[Json]:
    """As many of the last turns as fit, each of them whole."""
    kept: list[Json] = []
    for turn in reversed(turns):
        most_tokens -= tokens(turn)
        if most_tokens < 0:
            break
        kept[:0] = turn
    return kept


def for_server(messages: Sequence[Json], server: Preset) -> list[Json]:
    return [_as_wanted(message, server) if message["role"] == "assistant" else message for message in messages]


def _as_wanted(message: Json, server: Preset) -> Json:
    if server.wants_reasoning_back:
        message = {"reasoning_content": ""} | message
    if server.wants_signatures and (calls := message.get("tool_calls")):
        message = message | {"tool_calls": [{"extra_content": NOT_GEMINIS} | calls[0], *calls[1:]]}
    return message

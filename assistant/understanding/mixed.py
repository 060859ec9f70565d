"""A question and a command in one sentence, in either order: "is the door locked, and turn off the fan"."""

import re
from collections.abc import Sequence

from assistant.skills.devices.index import index_of
from assistant.skills.devices.vocabulary import Token
from assistant.skills.times import find_phrases
from assistant.tools import Turn
from assistant.understanding.devices import MAX_CHARACTERS
from assistant.understanding.devices.clauses import TARGET, has, said_in
from assistant.understanding.devices.requests import COMMAND
from assistant.understanding.parse import Parse, Understand
from assistant.understanding.preview import turn_after

MOST_JOINTS = 5
_ASKING = ("ask", "is", "asks")


def interpret(text: str, turn: Turn, understand: Understand) -> Parse | None:
    joints = list(re.finditer(turn.locale.data("talk")["joint"], text, re.IGNORECASE))
    if len(text) > MAX_CHARACTERS or len(joints) > MOST_JOINTS:
        return None
    tokens = index_of(turn).phrase
    for joint in joints:
        before, after = text[: joint.start()], text[joint.end() :]
        asks_first = _is_a_question(before, turn) and _opens_an_order(tokens(after), tokens(before))
        if not (asks_first or (_is_a_question(after, turn) and not has(tokens(before), *_ASKING))):
            continue
        first = understand(before, turn)
        if not (_only_reads(first, turn) if asks_first else _only_commands(first)):
            continue
        second = understand(after, turn_after(first.calls, turn))
        if second.calls and (asks_first or _only_reads(second, turn)):
            return first.followed_by(second)
    return None


def _is_a_question(text: str, turn: Turn) -> bool:
    """A time in "at 7 tell me the news" may be meant for the other half too."""
    said = said_in(index_of(turn).phrase(text))
    if not has(said, *_ASKING) or has(said[:1], "and", "if", "not"):
        return False
    return has(said[:1], "is", "what", "how") or not find_phrases(text, turn.locale)


def _opens_an_order(words: Sequence[Token], question: Sequence[Token]) -> bool:
    """In "did you lock the door and turn off the fan", the question goes on."""
    if has(words[:1], "polite"):
        return True
    said = said_in(words)
    if has(question, "auxiliary") or not said or said[0].has("past", "ongoing", "locates", *_ASKING):
        return False
    return said[0].has("verb") or (said[0].has("action") and has(words[1:2], "article", "it", "all", *TARGET))


def _only_reads(parse: Parse, turn: Turn) -> bool:
    tools = [turn.services.registry.get(call.tool) for call in parse.calls]
    return bool(tools) and all(tool and tool.read_only for tool in tools)


def _only_commands(parse: Parse) -> bool:
    """Not for later and on no condition, which might be meant for the question too."""
    return bool(parse.calls) and all(call.tool == COMMAND and "only_if" not in call.arguments for call in parse.calls)

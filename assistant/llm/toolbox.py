"""Which tools the model is shown, when a small context cannot hold them all."""

import re
from collections import Counter
from functools import lru_cache

from assistant.llm.messages import Json, tokens
from assistant.llm.phrasing import content_terms
from assistant.locales import Locale
from assistant.skills.directory import find_devices, terms
from assistant.tools import Registry, Tool, Turn
from assistant.tools.declare import BUILT_IN, MCP_SERVER
from assistant.tools.schemas import flat

MAX_TOOLS = 128
MORE_TOOLS = "more_tools"
# Besides the device tools. Without schedule_call, a command for later would be carried out now.
ALWAYS_OFFERED = ("find_devices", "get_weather", "schedule_call")
RELEVANT_TOKENS = 450
"""Kept free for the tools that a request's words point to."""
NAMES_TOKENS = 400
MOST_SHARING_A_TERM = 4
MOST_FOUND = 4


def controls_home(registry: Registry) -> bool:
    return any(map(_is_for_devices, registry))


class Toolbox:
    """First come the tools that every request gets, in a fixed order. Any tool can be called, shown or not."""

    def __init__(self, turn: Turn, topic: str, most_tokens: int, needs_directory: bool) -> None:
        self._language = turn.locale.language
        usable = (tool for tool in turn.services.registry if not tool.hidden)
        self._all = tuple(sorted((tool for tool in usable if needs_directory or tool is not find_devices), key=_rank))
        self._fixed = list(self._all)
        self._relevant: list[Tool] = []
        if len(self._all) > MAX_TOOLS or tokens(self.offered()) > most_tokens:
            self._choose(topic, most_tokens)

    def offered(self) -> list[Json]:
        way_to_more = [self._way_to_more()] if self._others() else []
        return [*map(definition, self._fixed), *way_to_more, *map(definition, self._relevant)]

    def show_more(self, wanted: str) -> str:
        """Answers a call of MORE_TOOLS."""
        named = [tool for tool in self._others() if tool.name in re.findall(r"[\w-]+", wanted)]
        found = (named or self._matching(wanted))[:MOST_FOUND]
        if not found:
            return "No such tool. Try other words, or say that you cannot do this."
        self._relevant = found
        return f"You can now call: {', '.join(tool.name for tool in found)}."

    def _choose(self, topic: str, most_tokens: int) -> None:
        self._fixed = [tool for tool in self._all if _is_core(tool)]
        spare = most_tokens - tokens(self.offered()) - RELEVANT_TOKENS
        self._fixed += _fitting(self._others(), spare)[: MAX_TOOLS // 2]
        spare = max(most_tokens - tokens(self.offered()), RELEVANT_TOKENS)
        self._relevant = _fitting(self._matching(topic), spare)[: MAX_TOOLS // 4]

    def _others(self) -> list[Tool]:
        fixed = set(self._fixed)
        return [tool for tool in self._all if tool not in fixed]

    def _way_to_more(self) -> Json:
        names = [tool.name for tool in self._others()]
        while tokens(names) > NAMES_TOKENS:
            names = names[: len(names) * 3 // 4]
        rest = ", and more" if len(names) < len(self._others()) else ""
        wanted = {"type": "string", "description": "Names or keywords"}
        parameters = {"type": "object", "properties": {"wanted": wanted}, "required": ["wanted"]}
        return _function(MORE_TOOLS, f"Get further tools: {', '.join(names)}{rest}.", parameters)

    def _matching(self, text: str) -> list[Tool]:
        """The best first. A term counts for less the more tools share it."""
        asked = terms(text)
        hits = {tool: asked & _terms_of(tool, self._language) for tool in self._others()}
        sharing = Counter(term for found in hits.values() for term in found)
        scores = {
            tool: sum(1 / sharing[term] for term in found if sharing[term] <= MOST_SHARING_A_TERM)
            + 2 * len(asked & terms(tool.name))
            for tool, found in hits.items()
        }
        return sorted((tool for tool in scores if scores[tool]), key=lambda tool: -scores[tool])


@lru_cache(maxsize=1024)
def definition(tool: Tool) -> Json:
    return _function(tool.name, tool.description, flat(tool.schema))


def _function(name: str, description: str, parameters: Json) -> Json:
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


def _fitting(tools: list[Tool], most_tokens: int) -> list[Tool]:
    chosen = []
    for tool in tools:
        if (size := tokens(definition(tool)) + 1) <= most_tokens:
            chosen.append(tool)
            most_tokens -= size
    return chosen


@lru_cache(maxsize=1024)
def _terms_of(tool: Tool, language: str) -> set[str]:
    hints = (hint for subject, hint in Locale(language).data("llm")["tool_words"].items() if subject in tool.name)
    return content_terms(" ".join([tool.name, tool.description, *tool.sentences, *hints]))


def _is_for_devices(tool: Tool) -> bool:
    return tool.origin == BUILT_IN and tool.function.__module__.startswith("assistant.skills.devices")


def _is_core(tool: Tool) -> bool:
    return _is_for_devices(tool) or tool.name in ALWAYS_OFFERED


def _rank(tool: Tool) -> tuple[bool, bool, bool]:
    """Core tools, then the user's own, the other built-in ones, and those of MCP servers."""
    return not _is_core(tool), tool.origin.startswith(MCP_SERVER), tool.origin == BUILT_IN

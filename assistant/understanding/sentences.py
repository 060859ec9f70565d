"""Sentence templates, from `@tool(sentences=...)` and from the `sentences` of each topic in `locales/`.

    sentences:
      get_weather:
        - "how is the weather [in {location}]"
        - say: ["do I need an umbrella"]
          with: {about: rain}
    rules:                # for use as <name> in any template
      what_is: "(what is|what's)"

A `{slot}` takes any words for the argument of that name. A tool turns a match down by raising BadCall.
"""

import re
from contextlib import suppress
from typing import Any

from hassil import Intents, recognize_all

from assistant.tools import BadCall, Call, Refusal, Services, Turn
from assistant.tools.planning import plan
from assistant.understanding.parse import Parse


def interpret(text: str, turn: Turn) -> Parse | None:
    matches = recognize_all(text, turn.services.shared(_intents))
    for match in sorted(matches, key=lambda match: -match.text_chunks_matched):
        arguments = {name: entity.value.strip() for name, entity in match.entities.items()}
        call = Call(match.intent.name, arguments)
        with suppress(BadCall):
            try:
                plan(call, turn)
            except BadCall:
                raise
            except Refusal:
                pass
            return Parse([call], free_text=any(entity.is_wildcard for entity in match.entities.values()))
    return None


def _intents(services: Services) -> Intents:
    locale = services.locale
    topics = [locale.data(topic) for topic in locale.topics()]
    intents: dict[str, Any] = {}
    for tool in services.registry:
        entries = [*tool.sentences, *(e for topic in topics for e in topic.get("sentences", {}).get(tool.name, ()))]
        groups = [{"say": [entry]} if isinstance(entry, str) else entry for entry in entries]
        intents[tool.name] = {"data": [{"sentences": g["say"], "slots": g.get("with", {})} for g in groups]}
    rules = {name: rule for topic in topics for name, rule in topic.get("rules", {}).items()}
    slots = re.findall(r"\{(\w+)\}", str([intents, rules]))
    return Intents.from_dict(
        {
            "language": locale.language,
            "intents": intents,
            "expansion_rules": rules,
            "lists": {slot: {"wildcard": True} for slot in slots},
            "settings": {"ignore_whitespace": locale.language == "zh"},
        }
    )

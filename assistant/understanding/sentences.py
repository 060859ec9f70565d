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

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from assistant.locales import Locale
from assistant.locales.numbers import number_in
from assistant.tools import BadCall, Call, Refusal, Services, Tool, Turn
from assistant.tools.planning import plan
from assistant.tools.schemas import flat
from assistant.understanding.parse import Pace, Parse
from assistant.understanding.templates import ANYTHING, Spans, Template
from assistant.understanding.wordage import Wordage

log = logging.getLogger(__name__)

MOST_TRIED = 30
LONGEST_OPENING = 12


@dataclass(frozen=True, eq=False)
class Sentence:
    tool: Tool
    template: Template
    fixed: Mapping[str, Any]
    place: int
    """Of equally good matches, the one declared first is taken."""


@dataclass(frozen=True)
class Match:
    sentence: Sentence
    wordage: Wordage
    spans: Spans

    @property
    def rank(self) -> tuple[int, int, int]:
        """The fewer letters are left to slots, the better."""
        return sum(end - start for _, start, end in self.spans), len(self.spans), self.sentence.place


def interpret(text: str, turn: Turn, *, own: bool) -> Parse | None:
    """By the templates of the user's own tools, or else by those in `locales/`."""
    shelf = turn.services.shared(Shelves).current()[own]
    if not shelf:
        return None
    plain = Wordage(text, turn.locale)
    written_out = Wordage(text, turn.locale, turn.locale.data("talk")["contractions"])
    wordages = [plain] if plain.letters == written_out.letters else [plain, written_out]
    matches = sorted((match for wordage in wordages for match in _matches(shelf, wordage)), key=lambda m: m.rank)
    return next(filter(None, (_accepted(match, turn) for match in islice(matches, MOST_TRIED))), None)


Shelf = dict[str, list[Sentence]]
"""Sentences by how they can begin."""


def _matches(shelf: Shelf, wordage: Wordage) -> Iterator[Match]:
    openings = {wordage.letters[at : at + length] for at in wordage.starts() for length in range(LONGEST_OPENING + 1)}
    for sentence in {sentence for opening in openings | {ANYTHING} for sentence in shelf.get(opening, ())}:
        yield from (Match(sentence, wordage, spans) for spans in sentence.template.matches(wordage))


def _accepted(match: Match, turn: Turn) -> Parse | None:
    tool = match.sentence.tool
    said = {name: match.wordage.typed(start, end) for name, start, end in match.spans}
    values = {name: _value(words, tool, name, turn.locale) for name, words in said.items()}
    call = Call(tool.name, {**match.sentence.fixed, **values})
    try:
        plan(call, turn)
    except BadCall:
        return None
    except Refusal:
        pass  # understood; the tool will ask, or say why not
    free_text = any(isinstance(value, str) for value in values.values())
    is_whole_question = tool.read_only and not tool.outbound and not values
    return Parse([call], pace=Pace.EARLY if is_whole_question else Pace.WHOLE, free_text=free_text)


def _value(words: str, tool: Tool, name: str, locale: Locale) -> Any:
    schema = flat(tool.schema)["properties"].get(name, {})
    if schema.get("type") in ("integer", "number") and (number := number_in(words, locale)) is not None:
        return number
    return next((choice for choice in schema.get("enum", ()) if str(choice).casefold() == words.casefold()), words)


class Shelves:
    """The compiled templates, kept in step with the registry."""

    def __init__(self, services: Services) -> None:
        self._services = services
        topics = [services.locale.data(topic) for topic in services.locale.topics()]
        self._rules = {name: rule for topic in topics for name, rule in _part(topic, "rules").items()}
        self._built_in = [_part(topic, "sentences") for topic in topics]
        self._templates: dict[str, Template | None] = {}
        self._built: tuple[int, dict[bool, Shelf]] = (-1, {})

    def current(self) -> dict[bool, Shelf]:
        """The user's own under True, and the built-in ones under False."""
        revision = self._services.registry.revision
        if self._built[0] != revision:
            self._built = revision, {own: self._shelf(own) for own in (True, False)}
        return self._built[1]

    def _shelf(self, own: bool) -> Shelf:
        shelf = defaultdict(list)
        for place, (tool, text, fixed) in enumerate(self._declared(own)):
            if template := self._template(text, tool):
                sentence = Sentence(tool, template, fixed, place)
                for opening in {opening[:LONGEST_OPENING] for opening in template.openings}:
                    shelf[opening].append(sentence)
        return dict(shelf)

    def _declared(self, own: bool) -> Iterator[tuple[Tool, str, Mapping[str, Any]]]:
        for tool in self._services.registry:
            entries = tool.sentences if own else [e for topic in self._built_in for e in topic.get(tool.name, ())]
            for entry in entries:
                group: Any = {"say": [entry]} if isinstance(entry, str) else entry
                texts = [group["say"]] if isinstance(group["say"], str) else group["say"]
                yield from ((tool, text, group.get("with", {})) for text in texts)

    def _template(self, text: str, tool: Tool) -> Template | None:
        if text not in self._templates:
            try:
                self._templates[text] = Template(text, self._rules)
            except ValueError as error:
                log.warning("A sentence of the tool %s is left out, because %s", tool.name, error)
                self._templates[text] = None
        return self._templates[text]


def _part(topic: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    """A topic that has no templates may use these names for something else."""
    return topic.get(name, {}) if "sentences" in topic else {}

"""All rules and routines: those in assistant.yaml, then those made by voice."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter

from assistant.config.memory import RoutineSettings, RuleSettings
from assistant.skills.rules.model import Routine, Rule, Trigger, phrase_key
from assistant.skills.rules.wording import rule_in_words, with_speech
from assistant.skills.rules.words import Reader, check_needs_nobody, read_back, steps_of, turn_for
from assistant.skills.weather import HomePlace
from assistant.store.rules import Kind, StoredRules
from assistant.tools import Call, Refusal, Services, Turn

MAX_RULES = 500
"""And as many routines."""


class Rulebook:
    """It may be read from any thread."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._stored = StoredRules(services.store)
        self._written: tuple[object, list[Rule]] = (None, [])
        self._made: list[Rule] = []
        self._by_phrase: dict[str, Routine] = {}
        self.routines: list[Routine] = []
        self.paused: set[str] = set()
        self.revision = 0
        self._load()
        services.store.on_replaced(self._load)

    @property
    def rules(self) -> list[Rule]:
        version = (self._services.home.layout, self._services.registry.revision)
        if self._written[0] != version:
            self._written = (version, self._written[1])  # reading a rule's commands may ask for the rules
            self._written = (version, [self._rule_from_yaml(entry) for entry in self._services.settings.rules])
        return [*self._written[1], *self._made]

    def routine(self, phrase: str) -> Routine | None:
        return self._by_phrase.get(phrase_key(phrase))

    def put(self, kind: Kind, key: str, entry: Rule | Routine | None) -> Call:
        """Save it or, with None, delete it. Returns the call that takes this back."""
        entries = self._made if kind == "rule" else self.routines
        before = next((each for each in entries if each.key == key and not each.in_yaml), None)
        if entry and not before and len(entries) >= MAX_RULES:
            raise Refusal(self._services.locale.say("rules.too_many", limit=MAX_RULES))
        self._stored.put(kind, key, _to_json(entry))
        self._load()
        return _restoring(kind, key, before)

    def delete(self, entries: Sequence[Rule | Routine]) -> list[Call]:
        """All of them or none. Returns the calls that take this back."""
        with self._services.store.transaction():
            for entry in entries:
                self._stored.put(entry.kind, entry.key, None)
        self._load()
        return [_restoring(entry.kind, entry.key, entry) for entry in entries]

    def set_paused(self, rules: list[Rule], paused: bool) -> None:
        with self._services.store.transaction():
            for rule in rules:
                self._stored.set_paused(rule.key, paused)
        self._load()

    def _load(self) -> None:
        written = map(self._routine_from_yaml, self._services.settings.routines)
        self.routines = [*written, *map(routine_from, self._stored.all("routine"))]
        self._by_phrase = {phrase_key(n): each for each in reversed(self.routines) for n in (each.name, *each.aliases)}
        self._made = list(map(rule_from, self._stored.all("rule")))
        self.paused = self._stored.paused()
        self.revision += 1

    def _routine_from_yaml(self, entry: RoutineSettings) -> Routine:
        text = self._services.locale.all_of(with_speech(Turn(self._services), entry.do, entry.say))
        return Routine(entry.name, text, entry.do, entry.say, aliases=entry.aliases, in_yaml=True)

    def _rule_from_yaml(self, entry: RuleSettings) -> Rule:
        turn = Turn(self._services, room=entry.room or self._services.settings.room)
        key = hashlib.sha256((entry.name or entry.model_dump_json()).encode()).hexdigest()[:8]
        try:
            rule = compose(turn, entry)
        except Refusal as refusal:
            rule = Rule(key, entry.when, Trigger(), problem=str(refusal))
        return replace(rule, key=key, name=entry.name, in_yaml=True)


def compose(turn: Turn, asked: RuleSettings, announce: bool = False) -> Rule:
    """The rule that some words describe. Raises Refusal if it could not work, or may not."""
    trigger = turn.services.shared(Reader).trigger(asked.when, asked.only, turn)
    if trigger.needs_sun and not turn.services.shared(HomePlace).is_set:
        raise Refusal(turn.say("rules.no_place"))
    turn = turn_for(trigger, turn)
    check_needs_nobody(steps_of(asked.do, turn), turn)
    announce = announce or not (asked.do or asked.say)
    text = rule_in_words(turn, trigger, with_speech(turn, read_back(asked.do, turn), asked.say, announce))
    key = hashlib.sha256(text.encode()).hexdigest()[:8]  # the same rule twice is one rule
    return Rule(key, text, trigger, asked.do, asked.say, announce, turn.room)


@cache
def _adapter(kind: Kind) -> TypeAdapter[Any]:
    return TypeAdapter(Rule if kind == "rule" else Routine)


def rule_from(definition: str) -> Rule:
    return cast(Rule, _adapter("rule").validate_json(definition))


def routine_from(definition: str) -> Routine:
    return cast(Routine, _adapter("routine").validate_json(definition))


def _restoring(kind: Kind, key: str, entry: Rule | Routine | None) -> Call:
    return Call("restore_rule", {"kind": kind, "key": key, "definition": _to_json(entry)})


def _to_json(entry: Rule | Routine | None) -> str | None:
    return _adapter(entry.kind).dump_json(entry).decode() if entry else None

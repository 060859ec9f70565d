"""New rules."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from assistant.config.memory import RuleSettings
from assistant.skills.rules.book import Rulebook, compose
from assistant.skills.rules.words import lets_in, steps_of, turn_for
from assistant.tools import Outcome, Plan, Turn, tool

MAX_CHARACTERS = 500
Words = Annotated[str, Field(max_length=MAX_CHARACTERS)]


@tool
def add_rule(
    turn: Turn,
    when: Annotated[Words, Field(min_length=1)],
    do: Sequence[Words] = (),
    say: Words = "",
    announce: bool = False,
) -> Plan:
    """Act when a device changes. Plain words: when="the door stays open for 5 minutes after dark", do=["lamp on"]."""
    rule = compose(turn, RuleSettings(when=when, do=tuple(do), say=say), announce)

    def save() -> Outcome:
        book = turn.services.shared(Rulebook)
        undo = book.put("rule", rule.key, rule)
        book.set_paused([rule], False)
        return Outcome(turn.say("rules.saved" if turn.services.is_daemon else "rules.saved_no_daemon"), undo=[undo])

    steps = steps_of(rule.do, turn_for(rule.trigger, turn))
    return Plan(effect=save, confirm=turn.say("rules.confirm", rule=rule.text), lets_in=lets_in(steps))

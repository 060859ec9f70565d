"""Routines, rules and the history."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from assistant.config.fields import as_list
from assistant.config.section import Section

Sentences = Annotated[tuple[str, ...], BeforeValidator(as_list, json_schema_input_type=str | list[str])]


class HistorySettings(Section):
    enabled: bool = True
    """Record when devices switch, open and lock, and who made them."""
    days: int = Field(30, ge=1, le=3650)
    """How long that is kept."""


class RoutineSettings(Section):
    name: str = Field(min_length=1)
    """What you say to run it."""
    aliases: tuple[str, ...] = ()
    do: Sentences = ()
    """Commands, as you would say them."""
    say: str = ""
    """Said when it runs."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.do or self.say):
            raise ValueError("a routine needs `do` or `say`")
        return self


class RuleSettings(Section):
    name: str = ""
    when: str = Field(min_length=1)
    """What sets it off, such as "the back door opens"."""
    only: Sentences = ()
    """Conditions, such as "after dark". All must hold."""
    do: Sentences = ()
    """Commands, as you would say them. With neither this nor `say`, it announces what happened."""
    say: str = ""
    """Announced when it fires."""
    room: str | None = None
    """Where "the lights" are. Default: the microphone's room."""

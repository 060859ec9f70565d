"""`@tool`: one typed function gives a schema, validation and offline sentences."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypedDict, Unpack, get_type_hints, overload

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from assistant.tools.plans import BadCall, Plan
from assistant.tools.turn import Turn

Function = Callable[..., Any]


class Options(TypedDict, total=False):
    sentences: Sequence[str]
    confirm: bool
    untrusted: bool
    read_only: bool
    outbound: bool
    hidden: bool
    timeout: float


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    description: str
    function: Function
    sentences: Sequence[str] = ()
    """Templates that call it offline. Those of built-in tools stand in `locales/`."""
    confirm: bool = False
    """Read the arguments back, and wait for a yes."""
    untrusted: bool = False
    """Its result is other people's text."""
    read_only: bool = False
    """It changes nothing."""
    outbound: bool = False
    """Its arguments can carry text out of the house."""
    hidden: bool = False
    """Never offered to a model, nor run for one."""
    timeout: float = 15
    """Seconds."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)

    @property
    def plans(self) -> bool:
        """Whether the function returns a plan, rather than doing the work itself."""
        return self._hints.get("return") is Plan

    @cached_property
    def schema(self) -> dict[str, Any]:
        return self._model.model_json_schema(by_alias=True)

    def bind(self, arguments: Mapping[str, Any], turn: Turn) -> dict[str, Any]:
        """The function's keyword arguments, validated."""
        try:
            checked = self._model.model_validate(arguments)
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise BadCall(turn.say("tools.bad_arguments", tool=self.name, faults="; ".join(faults))) from None
        values = {str(field.alias): getattr(checked, name) for name, field in self._model.model_fields.items()}
        return values | {name: turn for name, hint in self._hints.items() if hint is Turn}

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    @cached_property
    def _model(self) -> type[BaseModel]:
        # Fields go by alias, so that a parameter may be called `json`, `copy` or `schema`.
        fields: dict[str, Any] = {
            f"field_{name}": (
                self._hints.get(name, str),
                Field(... if parameter.default is parameter.empty else parameter.default, alias=name),
            )
            for name, parameter in inspect.signature(self.function).parameters.items()
            if self._hints.get(name) is not Turn
        }
        config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)
        return create_model(self.name, __config__=config, **fields)


@overload
def tool(function: Function, /) -> Tool: ...
@overload
def tool(**options: Unpack[Options]) -> Callable[[Function], Tool]: ...
def tool(function: Function | None = None, /, **options: Unpack[Options]) -> Tool | Callable[[Function], Tool]:
    """Make a tool of a typed function, plain or async. Its docstring tells the model what it is for."""

    def declare(function: Function) -> Tool:
        return Tool(function.__name__, inspect.getdoc(function) or "", function, **options)

    return declare(function) if function else declare

"""`@tool`: one typed function gives a schema, validation and offline sentences."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, TypedDict, Unpack, get_type_hints, overload

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from assistant.tools.plans import BadCall, Plan
from assistant.tools.turn import Turn

Function = Callable[..., Any]

BUILT_IN = "built-in"
MCP_SERVER = "MCP server"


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
    origin: str = BUILT_IN
    """Or the file, package or MCP server that it came from."""
    on_own_loop: bool = False
    """If async, it runs apart from the assistant's event loop, which it might block."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)

    @property
    def label(self) -> str:
        """Its name as it is said."""
        return self.name.replace("_", " ")

    @cached_property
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
            raise self._bad_call(((fault["loc"], fault["msg"]) for fault in error.errors()), turn) from None
        values = {str(field.alias): getattr(checked, name) for name, field in self._model.model_fields.items()}
        return values | {name: turn for name, hint in self._hints.items() if hint is Turn}

    def _bad_call(self, faults: Iterable[tuple[Iterable[object], str]], turn: Turn) -> BadCall:
        listed = "; ".join(f"{'.'.join(map(str, path))}: {message}".lstrip(": ") for path, message in faults)
        return BadCall(turn.say("tools.bad_arguments", tool=self.name, faults=listed))

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    @cached_property
    def _model(self) -> type[BaseModel]:
        # Fields go by alias, so that a parameter may be called `json`, `copy` or `schema`.
        fields: dict[str, Any] = {
            f"field_{name}": (
                Annotated[self._hints.get(name, str), Field(alias=name)],
                ... if parameter.default is parameter.empty else parameter.default,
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
        given: Options = {"outbound": _passes_text_on(function), **options}
        return Tool(function.__name__, inspect.getdoc(function) or "", function, **given)

    return declare(function) if function else declare


def _passes_text_on(function: Function) -> bool:
    """Where a function does its own work, there is no telling where its arguments go."""
    signature = inspect.signature(function)
    has_arguments = any(each.annotation not in (Turn, "Turn") for each in signature.parameters.values())
    return has_arguments and signature.return_annotation not in (Plan, "Plan")

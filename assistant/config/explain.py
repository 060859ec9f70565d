"""What is wrong with a file, in words for the person who typed it. No message quotes a value: it might be a secret."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import Any, get_args
from zoneinfo import available_timezones

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from assistant.config.document import Location
from assistant.config.home_assistant import ABBREVIATIONS

_SECRET_KEY = re.compile(r"(.*[_-])?(password|passwd|pass|pwd|api_?key|key|token|secret|pin)", re.IGNORECASE)
_NAME_OF_SECRET = re.compile(r"[A-Z_][A-Z0-9_]*|[a-z_]{1,40}")
_LOGIN_IN_URL = re.compile(r"\w+://[^/\s:]*:[^/\s]+@")
_KEEP_IT_OUT = "a secret does not belong in this file; put it in .env as NAME=value"
_EXPECTED = {
    "bool": "should be true or false",
    "int": "should be a whole number",
    "float": "should be a number, such as 1.5",
    "string_type": "should be text; if it starts with { or [, put it in quotes",
    "tuple_type": "should be a list: [a, b], or a line for each that starts with a dash",
    "list_type": "should be a list: [a, b], or a line for each that starts with a dash",
    "dict_type": "should be a block of `key: value` lines, with a space after each colon",
    "model_type": "should be a block of `key: value` lines, with a space after each colon",
    "missing": "is missing",
}
_ELSEWHERE_CALLED = ABBREVIATIONS | {
    "broker": "host",
    "server": "host",
    "base_topic": "zigbee2mqtt_topic",
    "area": "room",
    "friendly_name": "name",
    "entities": "devices",
    "state": "on",
}
_OF_DEVICES_FILE = ("devices", "rooms", "groups", "scenes", "discovered", "light", "switch", "sensor", "cover")
_OF_THE_BROKER = ("host", "broker", "port", "username")
MOST_KEYS_LISTED = 16


def did_you_mean(typed: object, choices: Iterable[str]) -> str:
    """A clause to append, or nothing."""
    by_folded = {choice.casefold(): choice for choice in choices}
    close = difflib.get_close_matches(str(typed)[:100].casefold(), by_folded, n=1)
    return f"; did you mean {by_folded[close[0]]}?" if close else ""


def explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    kind, location = error["type"], error["loc"]
    if other_file := _file_meant(error, model):
        return f"this belongs in {other_file}"
    if kind == "extra_forbidden":
        return _unknown_key(str(location[-1]), keys_at(model, location[:-1]))
    if kind.startswith("zoneinfo"):
        places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
        return f"should be a time zone, such as Europe/London{did_you_mean(error['input'], places)}"
    if kind == "model_type" and not location and isinstance(error["input"], list):
        return "a list needs a key on the line above it, such as `devices:` or `light:`"
    if choices := choices_of(error):
        return f"should be one of {', '.join(choices)}{did_you_mean(error['input'], choices)}"
    if error["input"] is None and kind != "value_error":
        return "needs a value"
    plain = next((text for prefix, text in _EXPECTED.items() if kind.startswith(prefix)), None)
    if kind == "model_type":
        return f"{plain}{_listing(keys_at(model, location))}"
    return plain or re.sub(r"^(Value error, |Input |String )", "", error["msg"])


def choices_of(error: ErrorDetails) -> list[str]:
    return re.findall(r"'([^']*)'", error["ctx"]["expected"]) if error["type"] in ("literal_error", "enum") else []


def keys_at(model: type[BaseModel], location: Location) -> set[str]:
    models = [model]
    for step in location:
        fields = [field for each in models for name, field in each.model_fields.items() if step in (name, field.alias)]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return {field.alias or name for each in models for name, field in each.model_fields.items()}


def misplaced_secrets(data: Any, location: Location = ()) -> Iterator[tuple[Location, str]]:
    """Secrets under keys that are right in themselves."""
    if not isinstance(data, dict | list):
        return
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from misplaced_secrets(value, (*location, key))
        elif str(key).endswith("_env") and value and not _NAME_OF_SECRET.fullmatch(str(value)):
            yield (*location, key), f"{_KEEP_IT_OUT}, and give only the NAME here"
        elif str(key).endswith("url") and _LOGIN_IN_URL.match(str(value)):
            yield (*location, key), f"the address holds a password, and {_KEEP_IT_OUT}"


def _unknown_key(key: str, known: set[str]) -> str:
    if _SECRET_KEY.fullmatch(key) or key == "unlock_pin":
        naming_keys = sorted(name for name in known if name.endswith("_env"))
        return _KEEP_IT_OUT + (f", and give the NAME as {' or '.join(naming_keys)}" if naming_keys else "")
    if ":" in key:
        return "a colon needs a space after it"
    meant = _ELSEWHERE_CALLED[key] if _ELSEWHERE_CALLED.get(key) in known else key
    return f"there is no such key here{did_you_mean(meant, known) or _listing(known)}"


def _listing(keys: set[str]) -> str:
    return f"; the keys are {', '.join(sorted(keys))}" if len(keys) <= MOST_KEYS_LISTED else ""


def _file_meant(error: ErrorDetails, model: type[BaseModel]) -> str | None:
    location = error["loc"]
    if "devices" in model.model_fields:
        is_of_broker = location[:1] == ("mqtt",) and len(location) > 2 and location[2] in _OF_THE_BROKER
        return "assistant.yaml" if is_of_broker else None
    is_pasted = location[:-1] in ((), ("mqtt",)) and error["type"] == "extra_forbidden"
    return "devices.yaml" if is_pasted and location[-1] in _OF_DEVICES_FILE else None


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation

"""Reading a YAML file into a model, with every error at once and each on its line."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from assistant.config.document import Document, Location, Problem, Unreadable
from assistant.config.explain import choices_of, explain, keys_at, misplaced_secrets
from assistant.errors import UserError

LARGEST_FILE = 4 * 1024 * 1024
MOST_ERRORS_SHOWN = 50
MOST_ROUNDS = 8

Model = TypeVar("Model", bound=BaseModel)
Findings = Iterable[tuple[Location, str]]


def read_yaml(path: Path, model: type[Model], check: Callable[[Model], Findings] = lambda _: ()) -> Model:
    """A missing or empty file gives the model's defaults. `check` finds the errors that the model cannot."""
    try:
        document = Document(_read_bytes(path))
    except Unreadable as error:
        raise _refusal(path, [error.problem]) from None
    _note(document, misplaced_secrets(document.data))
    result = _validate(document, model, path.parent)
    if result is not None:
        _note(document, check(result))
    if result is None or document.problems:
        raise _refusal(path, document.problems)
    return result


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            source = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}") from None
    if len(source) > LARGEST_FILE:
        raise UserError(f"{path} is larger than {LARGEST_FILE // 2**20} MB")
    return source


def _validate(document: Document, model: type[Model], folder: Path) -> Model | None:
    """Mends what is only typed loosely. An entry that is wrong is noted and left out, so that the rest is checked."""
    for rounds_left in reversed(range(MOST_ROUNDS)):
        try:
            return model.model_validate({} if document.data is None else document.data, context={"folder": folder})
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        if rounds_left and sum(_mend(document, model, error) for error in errors):
            continue
        _note(document, _findings(errors, model))
        if not _leave_out_entries(document, errors):
            break
    return None


def _findings(errors: list[ErrorDetails], model: type[BaseModel]) -> Findings:
    shown = errors[: MOST_ERRORS_SHOWN + 1]
    holding_errors = {error["loc"][:depth] for error in shown for depth in range(len(error["loc"]))}
    for error in shown:
        # A list is not too short just because its items are wrong.
        if error["type"] != "too_short" or error["loc"] not in holding_errors:
            yield error["loc"], explain(error, model)


def _mend(document: Document, model: type[BaseModel], error: ErrorDetails) -> bool:
    if not (trail := document.trail(error["loc"])):
        return False
    container, key = trail[-1]
    value, kind = container[key], error["type"]
    if value is not error["input"] or kind == "missing":
        return False
    if kind == "extra_forbidden":
        tidy = _tidy(key)
        if mendable := tidy not in container and tidy in keys_at(model, error["loc"][:-1]):
            document.rename(container, key, tidy)
        return mendable
    if value is None and kind != "value_error":
        document.remove(container, key)
        return True
    container[key] = _as_meant(value, error)
    return container[key] is not value


def _as_meant(value: Any, error: ErrorDetails) -> Any:
    if error["type"] == "string_type" and isinstance(value, bool):
        return str(value).lower()
    if error["type"] in ("tuple_type", "list_type") and (isinstance(value, dict) or "," not in str(value)):
        return [value]
    return next((choice for choice in choices_of(error) if _tidy(choice) == _tidy(value)), value)


def _tidy(word: object) -> str:
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", str(word)).strip().lower())


def _leave_out_entries(document: Document, errors: list[ErrorDetails]) -> bool:
    entries = {}
    for error in errors:
        entry = next((step for step in document.trail(error["loc"]) if isinstance(step[0], list)), None)
        if entry is None:
            return False
        entries[entry[1], id(entry[0])] = entry
    if len(entries) > MOST_ERRORS_SHOWN:
        return False
    for place in sorted(entries, reverse=True):
        document.remove(*entries[place])
    return True


def _note(document: Document, findings: Findings) -> None:
    for location, text in findings:
        keys = [key for _, key in document.trail(location) if isinstance(key, str)]
        if text == "is missing":
            keys.append(str(location[-1]))
        # What follows a colon in a mistyped key may be its value.
        where = ".".join(re.split(r"[:=：]", key)[0][:60] for key in keys)
        document.problems.append(Problem(document.line(location), f"{where}: {text}" if where else text))


def _refusal(path: Path, problems: list[Problem]) -> UserError:
    ordered = sorted(set(problems))
    lines = [f"{path}, line {line}: {text}" for line, text in ordered[:MOST_ERRORS_SHOWN]]
    return UserError("\n".join([*lines, *(["There are more errors."] if len(ordered) > MOST_ERRORS_SHOWN else [])]))

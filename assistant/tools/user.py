"""The user's own tools: from the config folder's `tools/`, and from installed packages. A fault spoils only its own."""

import inspect
import logging
import re
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from importlib import invalidate_caches
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from assistant.threads import in_thread
from assistant.tools.declare import Tool
from assistant.tools.registry import Registry, tools_in
from assistant.tools.schemas import flat
from assistant.tools.turn import Services

log = logging.getLogger(__name__)

ENTRY_POINTS = "assistant.tools"
IMPORT_SECONDS = 5
NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


def load_user_tools(services: Services) -> None:
    """Whatever is still importing after IMPORT_SECONDS joins the registry when it is ready."""
    sources: dict[str, Callable[[], object]] = {}
    if services.folders and (files := sorted(services.folders.tools.glob("[!.]*.py"))):
        _make_importable(services.folders.tools, files)
        sources |= {f"tools/{path.name}": partial(_import_file, path) for path in files}
    sources |= {f"package {point.name}": point.load for point in entry_points(group=ENTRY_POINTS)}
    imports = {origin: in_thread(load) for origin, load in sources.items()}
    wait(imports.values(), IMPORT_SECONDS)
    for origin, imported in imports.items():
        if not imported.done():
            report(services, origin, f"it is still loading after {IMPORT_SECONDS} seconds")
        imported.add_done_callback(partial(_take_tools, services, origin))


def adopt(registry: Registry, tool: Tool) -> None:
    """Add a tool that is not ours. Raises ValueError, which says what is wrong with it."""
    if not NAME.fullmatch(tool.name):
        raise ValueError("a tool's name is up to 64 ASCII letters, digits and underscores")
    if inspect.isgeneratorfunction(tool.function) or inspect.isasyncgenfunction(tool.function):
        raise ValueError("a tool must return its result, not yield it")
    for parameter in inspect.signature(tool.function).parameters.values():
        if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise ValueError(f"the parameter {parameter} cannot be passed by name")
    if not isinstance(tool.timeout, int | float) or not tool.timeout > 0:
        raise ValueError("its timeout must be a number of seconds")
    try:
        parameters = flat(tool.schema)["properties"]
    except Exception as error:
        raise ValueError(f"its parameters have no JSON Schema: {str(error).splitlines()[0].split('. ')[0]}") from None
    sentences = [tool.sentences] if isinstance(tool.sentences, str) else list(tool.sentences)
    for sentence in sentences:
        _check_sentence(sentence, set(parameters))
    registry.add(replace(tool, sentences=sentences))


def report(services: Services, name: str, problem: str) -> None:
    problem = services.secrets.redact(problem)
    if services.registry.problems.get(name) != problem:
        services.registry.problems[name] = problem
        log.warning("%s is left out: %s", name, problem)


def _make_importable(folder: Path, files: list[Path]) -> None:
    """So that the files can import each other, as they are now and not as they were before an edit."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))  # last, so that a calendar.py hides nothing
    invalidate_caches()
    for path in files:
        if getattr(sys.modules.get(path.stem), "__file__", None) == str(path):
            del sys.modules[path.stem]


def _import_file(path: Path) -> object:
    spec = spec_from_file_location(f"assistant_user_tools_{path.stem}", path)
    assert spec and spec.loader
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _take_tools(services: Services, origin: str, imported: Future[object]) -> None:
    services.registry.problems.pop(origin, None)
    if error := imported.exception():
        return report(services, origin, _described(error, origin))
    loaded = imported.result()
    if not isinstance(loaded, Tool) and not inspect.ismodule(loaded):
        return report(services, origin, "it is neither a module nor a function marked with @tool")
    for tool in [loaded] if isinstance(loaded, Tool) else tools_in(loaded):
        if _is_there(tool, services.registry):
            continue
        try:
            adopt(services.registry, replace(tool, origin=origin, on_own_loop=True))
        except (ValueError, TypeError) as fault:
            report(services, f"{tool.name} in {origin}", str(fault))
    return None


def _is_there(tool: Tool, registry: Registry) -> bool:
    """As it is when one file imports a tool from another."""
    there = registry.get(tool.name)
    return there is not None and _place(there) == _place(tool)


def _place(tool: Tool) -> str | None:
    code = getattr(inspect.unwrap(tool.function), "__code__", None)
    return code.co_filename if code else None


def _described(error: BaseException, origin: str) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if Path(frame.filename).name == Path(origin).name]
    return f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")


def _check_sentence(sentence: str, parameters: set[str]) -> None:
    """One bad template would otherwise spoil the matching of all."""
    from hassil import parse_sentence

    if unknown := set(re.findall(r"\{(.*?)\}", sentence)) - parameters:
        raise ValueError(f"the sentence {sentence!r} has a slot that is no parameter: {', '.join(sorted(unknown))}")
    is_balanced = all(sentence.count(opens) == sentence.count(closes) for opens, closes in ("()", "[]", "{}"))
    try:
        is_sound = is_balanced and "<" not in sentence and parse_sentence(sentence)
    except Exception:
        is_sound = False
    if not is_sound:
        raise ValueError(f"the sentence {sentence!r} is not a template: check its brackets")

"""Adding to a YAML file. Lines are only inserted, so its comments and layout stay as they are."""

import re
import shutil
import textwrap
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import yaml

from assistant.errors import UserError


def append_entry(path: Path, section: str, entry: Mapping[str, Any], verify: Callable[[Path], object]) -> None:
    """Add an entry to a top-level list. The file is replaced only once `verify` has accepted the result."""
    path = path.resolve()
    draft = path.with_name(f"{path.name}.new")
    try:
        text = path.read_bytes().decode("utf-8-sig") if path.exists() else ""
        edited = _with_entry(
            text.replace("\r\n", "\n"), section, yaml.safe_dump([entry], allow_unicode=True, sort_keys=False)
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(edited, encoding="utf-8", newline="\r\n" if "\r\n" in text else "\n")
        verify(draft)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except (OSError, UnicodeError) as error:
        raise UserError(f"{path} cannot be changed: {error}") from None
    finally:
        draft.unlink(missing_ok=True)


def _with_entry(text: str, section: str, entry: str) -> str:
    text += "\n" if text and not text.endswith("\n") else ""
    heading = re.search(rf"^{section}:(?P<empty> *\[ *\])?(?P<comment> *(#.*)?\n)", text, re.MULTILINE)
    if heading is None:
        return f"{text}{section}:\n{textwrap.indent(entry, '  ')}"
    before, after = text[: heading.start()], text[heading.end() :]
    items = re.match(r"(?: *(?:#.*)?\n)*(?P<indent> *)- .*\n(?:(?: *(?:#.*)?\n)*(?: +[^ #\n]|- ).*\n)*", after)
    end, indent = (items.end(), items["indent"]) if items else (0, "  ")
    return f"{before}{section}:{heading['comment']}{after[:end]}{textwrap.indent(entry, indent)}{after[end:]}"

"""The rows of `assistant devices`, as a table or as lines."""

from itertools import groupby
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from assistant.text import printable

TRUE_AND_FALSE = {
    "on": ("on", "off"),
    "open": ("open", "closed"),
    "locked": ("locked", "unlocked"),
    "muted": ("muted", ""),
}
OPENINGS = ("door", "window", "opening", "garage_door")
FORMS = {
    "kelvin": "{} K",
    "speed": "speed {}%",
    "volume": "volume {}%",
    "setpoint": "set to {}",
    "temperature": "now {}",
}
NO_DEVICES = "No devices yet. Give mqtt.host in assistant.yaml to discover them, or describe them in devices.yaml."

NO_ROOM = "No room"

Row = dict[str, Any]


def as_line(row: Row) -> str:
    return "\t".join([printable(row["room"] or NO_ROOM), *_cells(row)])


def as_table(rows: list[Row], problems: list[str]) -> RenderableType:
    table = Table("Room", "Device", "Type", "State", "Source", "Try", box=None, pad_edge=False)
    for room, members in groupby(rows, lambda row: row["room"] or NO_ROOM):
        for index, row in enumerate(members):
            heading = Text("" if index else printable(room), style="bold")
            table.add_row(heading, *map(Text, _cells(row)), style=None if row["available"] else "dim")
    return Group(table if rows else Text(NO_DEVICES), *(Text(printable(problem)) for problem in problems))


def _cells(row: Row) -> list[str]:
    kind = row["type"].replace("_", " ") + (", guarded" if row["guarded"] else "")
    return [printable(cell) for cell in (row["name"], kind, _state_in_words(row), row["source"], row["try"])]


def _state_in_words(row: Row) -> str:
    known = ", ".join(filter(None, (_value_in_words(row, name, value) for name, value in row["state"].items())))
    if not row["available"]:
        return f"offline (was {known})" if known else "offline"
    if row["state"].get("on") is False:
        known = "off"
    return f"{known} (old)" if row["stale"] else known or ("" if row["type"] == "button" else "unknown")


def _value_in_words(row: Row, attribute: str, value: Any) -> str:
    if isinstance(value, bool):
        usual = TRUE_AND_FALSE["open" if row["class"] in OPENINGS else "on"]
        if_true, if_false = TRUE_AND_FALSE.get(attribute, usual)
        return if_true if value else if_false
    if attribute == "color":
        return f"#{bytes(value).hex()}"
    if attribute in ("brightness", "position"):
        return f"{value}%"
    unit = f" {row['unit']}" if row["unit"] and not isinstance(value, str) else ""
    return FORMS.get(attribute, "{}").format(value) + unit

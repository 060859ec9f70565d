"""`assistant devices`."""

import json
import sys
import time
from contextlib import suppress
from itertools import groupby
from typing import Any

import click
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.table import Table
from rich.text import Text

from assistant.cli.options import json_option, pass_folders
from assistant.cli.session import Session, open_session
from assistant.config.folders import Folders
from assistant.text import printable

WATCH_SECONDS = 1.0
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

Row = dict[str, Any]


@click.command
@json_option
@click.option("--watch", is_flag=True, help="Keep it up to date, until Ctrl-C.")
@click.option("--setup", is_flag=True, help="Name and place discovered devices.")
@click.option("--all", "show_all", is_flag=True, help="Show settings and diagnostics too.")
@pass_folders
def devices(folders: Folders, as_json: bool, watch: bool, setup: bool, show_all: bool) -> None:
    """List the devices by room, each with its state, its source and a sentence to try."""
    with open_session(folders) as session:
        if setup:
            from assistant.cli.devices_setup import set_up

            set_up(session, folders.devices_file)
        elif watch:
            with suppress(KeyboardInterrupt):
                _watch(session, as_json, show_all)
        else:
            _show(session.perform("devices"), as_json, show_all)


def _show(listing: Row, as_json: bool, show_all: bool) -> None:
    if as_json:
        print(json.dumps(listing["devices"], ensure_ascii=False, indent=2))
    elif sys.stdout.isatty():
        Console().print(_table(listing, show_all))
        return
    else:
        print("\n".join(map(_line, _shown(listing, show_all))) or NO_DEVICES)
    for problem in listing["problems"]:
        click.echo(printable(problem), err=True)


def _shown(listing: Row, show_all: bool) -> list[Row]:
    return [row for row in listing["devices"] if show_all or not row["setting"]]


def _watch(session: Session, as_json: bool, show_all: bool) -> None:
    if as_json or not sys.stdout.isatty():
        _print_changes(session, as_json)
    with Live(auto_refresh=False) as live:
        while True:
            live.update(_table(session.perform("devices"), show_all), refresh=True)
            time.sleep(WATCH_SECONDS)


def _print_changes(session: Session, as_json: bool) -> None:
    """A line for each device, and then one for each change."""
    known: dict[str, Row] = {}
    while True:
        for row in session.perform("devices")["devices"]:
            if known.get(row["id"]) != row:
                known[row["id"]] = row
                print(json.dumps(row, ensure_ascii=False) if as_json else _line(row), flush=True)
        time.sleep(WATCH_SECONDS)


def _cells(row: Row) -> list[str]:
    kind = row["type"].replace("_", " ") + (", guarded" if row["guarded"] else "")
    return [printable(cell) for cell in (row["name"], kind, state_in_words(row), row["source"], row["try"])]


def _line(row: Row) -> str:
    return "\t".join([printable(row["room"] or "No room"), *_cells(row)])


def _table(listing: Row, show_all: bool) -> RenderableType:
    rows = _shown(listing, show_all)
    table = Table("Room", "Device", "Type", "State", "Source", "Try", box=None, pad_edge=False)
    for room, members in groupby(rows, lambda row: row["room"] or "No room"):
        for index, row in enumerate(members):
            heading = Text("" if index else printable(room), style="bold")
            table.add_row(heading, *map(Text, _cells(row)), style=None if row["available"] else "dim")
    return Group(table if rows else Text(NO_DEVICES), *(Text(printable(problem)) for problem in listing["problems"]))


def state_in_words(row: Row) -> str:
    known = ", ".join(filter(None, (_value_in_words(row, name, value) for name, value in row["state"].items())))
    if not row["available"]:
        return f"offline (was {known})" if known else "offline"
    if row["state"].get("on") is False:
        known = "off"
    return f"{known} (old)" if row["stale"] else known or ("" if row["type"] == "button" else "unknown")


def _value_in_words(row: Row, attribute: str, value: Any) -> str:
    if isinstance(value, bool):
        return TRUE_AND_FALSE.get(attribute, TRUE_AND_FALSE["open" if row["class"] in OPENINGS else "on"])[not value]
    if attribute == "color":
        return f"#{bytes(value).hex()}"
    if attribute in ("brightness", "position"):
        return f"{value}%"
    unit = f" {row['unit']}" if row["unit"] and not isinstance(value, str) else ""
    return FORMS.get(attribute, "{}").format(value) + unit

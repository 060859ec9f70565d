"""`assistant devices --setup`: names and rooms for discovered devices, written into devices.yaml."""

import re
from pathlib import Path

import click

from assistant.cli.devices_table import Row
from assistant.cli.session import Session
from assistant.config.editing import append_entry
from assistant.errors import UserError
from assistant.home.described import read_devices
from assistant.text import printable

FACTORY_NAME = re.compile(r"(?=[0-9a-f]*\d)[0-9a-f]{6,}|tasmota|shelly|sonoff|\besp", re.IGNORECASE)
SWITCHED = ("on", "open", "locked", "setpoint", "activity")
HIDE = "-"


def set_up(session: Session, path: Path) -> None:
    listing = session.perform("devices")
    for problem in listing["problems"]:
        click.echo(printable(problem), err=True)
    passed: set[str] = set()
    while waiting := _in_need(listing["devices"], path, passed):
        question = f"\n{len(waiting)} to go. Switch one by hand now, then press Enter (Enter alone: the next; q: stop)"
        if click.prompt(question, default="", show_default=False).strip().lower() == "q":
            return
        listing = session.perform("devices")
        now = {row["id"]: _switched(row) for row in listing["devices"]}
        switched = [row for row in waiting if now.get(row["id"]) not in (None, {}, _switched(row))]
        row, opening = (switched[0], "That was") if switched else (waiting[0], "Next is")
        passed.add(row["id"])
        click.echo(printable(f"{opening} {row['name']}, a {row['type']} from {row['source']}."))
        _ask_and_save(row, path)
        listing = session.perform("devices")
    click.echo("Every discovered device has been seen to." if listing["devices"] else "No devices were discovered.")


def _in_need(rows: list[Row], path: Path, passed: set[str]) -> list[Row]:
    settled = passed | {entry.id for entry in read_devices(path).file.discovered}
    return [
        row
        for row in rows
        if row["source"] != path.name
        and not (row["setting"] or {row["id"], row["id"].partition("/")[0]} & settled)
        and (not row["room"] or FACTORY_NAME.search(row["name"]))
    ]


def _switched(row: Row) -> Row:
    """What a person changes by hand, unlike a temperature."""
    return {name: value for name, value in row["state"].items() if name in SWITCHED or isinstance(value, bool)}


def _ask_and_save(row: Row, path: Path) -> None:
    name = click.prompt(f"What is it? ({HIDE} hides it)", default=printable(row["name"])).strip()
    if name == HIDE:
        changes: Row = {"hidden": True}
    else:
        room = click.prompt(
            "Where is it?", default=printable(row["room"] or ""), show_default=bool(row["room"])
        ).strip()
        answers = {"name": name, "room": room}
        changes = {key: answer for key, answer in answers.items() if answer and answer != row[key]}
    try:
        if changes:
            append_entry(path, "discovered", {"id": row["id"], **changes}, read_devices)
            click.echo(f"Saved in {path}.")
    except UserError as error:
        click.echo(printable(f"Not saved: {error}"), err=True)

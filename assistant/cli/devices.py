"""`assistant devices`."""

import json
import sys
import time
from contextlib import suppress

import click
from rich.console import Console
from rich.live import Live

from assistant.cli.devices_table import NO_DEVICES, Row, as_line, as_table
from assistant.cli.options import json_option, pass_folders
from assistant.cli.session import Session, open_session
from assistant.config.folders import Folders
from assistant.text import printable

WATCH_SECONDS = 1.0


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
                if as_json or not sys.stdout.isatty():
                    _print_changes(session, as_json)
                else:
                    _keep_table_fresh(session, show_all)
        else:
            _show(session.perform("devices"), as_json, show_all)


def _show(listing: Row, as_json: bool, show_all: bool) -> None:
    if as_json:
        print(json.dumps(listing["devices"], ensure_ascii=False, indent=2))
    elif sys.stdout.isatty():
        Console().print(as_table(_shown(listing, show_all), listing["problems"]))
        return
    else:
        print("\n".join(map(as_line, _shown(listing, show_all))) or NO_DEVICES)
    for problem in listing["problems"]:
        click.echo(printable(problem), err=True)


def _shown(listing: Row, show_all: bool) -> list[Row]:
    return [row for row in listing["devices"] if show_all or not row["setting"]]


def _keep_table_fresh(session: Session, show_all: bool) -> None:
    drawn = None
    with Live(auto_refresh=False) as live:
        while True:
            if (listing := session.perform("devices")) != drawn:
                live.update(as_table(_shown(listing, show_all), listing["problems"]), refresh=True)
                drawn = listing
            time.sleep(WATCH_SECONDS)


def _print_changes(session: Session, as_json: bool) -> None:
    """A line for each device, and then one for each change."""
    known: dict[str, Row] = {}
    while True:
        for row in session.perform("devices")["devices"]:
            if known.get(row["id"]) != row:
                known[row["id"]] = row
                print(json.dumps(row, ensure_ascii=False) if as_json else as_line(row), flush=True)
        time.sleep(WATCH_SECONDS)

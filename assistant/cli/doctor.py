"""`assistant doctor`."""

import asyncio
import json
import logging
import sys
from dataclasses import asdict
from typing import Any

import click

from assistant.cli.options import json_option, pass_folders
from assistant.cli.session import running_daemon
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.secrets import Secrets
from assistant.config.settings import Settings
from assistant.daemon.logs import start_logging
from assistant.doctor import CHECKS, Finding, Setup, examine
from assistant.errors import UserError
from assistant.text import printable

COLOURS = {"ok": "green", "off": None, "failed": "red"}
DAEMON_PATIENCE_SECONDS = 10
METER_WIDTH = 30
METER_FLOOR_DB = -70


@click.command
@json_option
@pass_folders
def doctor(folders: Folders, as_json: bool) -> None:
    """Check every part, and say how to fix what fails. Exits with 1 if anything does."""
    start_logging(logging.ERROR)  # the findings say what the warnings would
    settings = read_yaml(folders.settings_file, Settings)
    status = _daemon_status(folders)
    setup = Setup(folders, settings, Secrets(folders.secrets_file), status, None if as_json else show_level)
    findings = {name: run_check(name, setup, quietly=as_json) for name in CHECKS}
    if as_json:
        print(json.dumps({name: asdict(finding) for name, finding in findings.items()}, ensure_ascii=False))
    if any(finding.status == "failed" for finding in findings.values()):
        sys.exit(1)


def _daemon_status(folders: Folders) -> dict[str, Any] | None:
    daemon = running_daemon(folders, DAEMON_PATIENCE_SECONDS)
    try:
        return daemon.perform("status") if daemon else None
    except UserError as error:
        return {"online": False, "problems": [f"{error} If it stays so, restart it."]}


def run_check(name: str, setup: Setup, quietly: bool = False) -> Finding:
    finding = asyncio.run(examine(CHECKS[name], setup))
    if not quietly:
        over_the_meter = "\r\x1b[K" if sys.stdout.isatty() else ""
        status = click.style(f"{finding.status:7}", fg=COLOURS[finding.status])
        click.echo(f"{over_the_meter}{status}{name:11}{printable(finding.text)}")
    return finding


def show_level(decibels: float) -> None:
    if sys.stdout.isatty():
        filled = round(METER_WIDTH * max(0, 1 - decibels / METER_FLOOR_DB))
        click.echo(f"\rSay something: [{'#' * filled:{METER_WIDTH}}] {decibels:4.0f} dB", nl=False)

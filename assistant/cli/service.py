"""`assistant service`."""

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from assistant.cli.models import fetch_needed
from assistant.cli.options import pass_folders
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.service import Command, Service

kind_option = click.option(
    "--system/--user", default=None, help="Default: a user unit where there is a sound server, else a system unit."
)
dry_run_option = click.option("--dry-run", is_flag=True, help="Show what would be done, and do nothing.")


@click.group
def service() -> None:
    """Run it under systemd."""


@service.command
@kind_option
@click.option(
    "--credential", metavar="NAME=FILE", multiple=True, help="Let systemd hand over a secret that is not in .env."
)
@dry_run_option
@pass_folders
def install(folders: Folders, system: bool | None, credential: tuple[str, ...], dry_run: bool) -> None:
    """Fetch the models, and start the assistant now and at every boot. Run it as yourself: it uses sudo if it must."""
    chosen = Service.for_this_machine(system)
    read_yaml(folders.settings_file, Settings)  # a mistake is easier to read here than in the journal
    unit = chosen.unit(folders, dict(map(_credential, credential)))
    if dry_run:
        print(f"# {chosen.path}\n{unit}\nassistant models fetch")
    else:
        _require_systemd()
        fetch_needed(folders)
    _carry_out(chosen.installing(unit), dry_run)
    if not dry_run:
        print("It is running. It reads keys from .env, not from this shell. See: assistant service status")


@service.command
@kind_option
def status(system: bool | None) -> None:
    """Show whether it runs, what troubles it, and the end of its log."""
    _require_systemd()
    sys.exit(subprocess.run(_installed(system).status().words).returncode)


@service.command
@kind_option
@dry_run_option
def uninstall(system: bool | None, dry_run: bool) -> None:
    """Stop it and remove its unit. Settings, stored data and models stay."""
    _carry_out(_installed(system).uninstalling(), dry_run)


def _installed(system: bool | None) -> Service:
    chosen = Service.for_this_machine(system)
    if not chosen.path.exists():
        raise UserError("The service is not installed. Run: assistant service install")
    return chosen


def _require_systemd() -> None:
    if not Path("/run/systemd/system").is_dir():
        raise UserError("systemd is not running on this machine. Start `assistant run` in some other way.")


def _credential(given: str) -> tuple[str, Path]:
    name, _, file = given.partition("=")
    if not re.fullmatch(r"\w+", name, re.ASCII) or not file.startswith(("/", ".", "~")):
        raise UserError("--credential takes a name and the path of a file, such as DEEPSEEK_API_KEY=/etc/deepseek.key")
    return name, Path(file).expanduser()


def _carry_out(commands: Sequence[Command], dry_run: bool) -> None:
    for command in commands:
        print(command, flush=True)
        if not dry_run:
            command.run()

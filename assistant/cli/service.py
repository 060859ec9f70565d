"""`assistant service`."""

import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.models import fetch
from assistant.cli.options import ConfigOption, DataOption
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.service import Command, Service

app = typer.Typer(help="Run it under systemd.", no_args_is_help=True)

KindOption = Annotated[
    bool | None,
    typer.Option("--system/--user", help="Default: a user unit where there is a sound server, else a system unit."),
]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Show what would be done, and do nothing.")]
CredentialOption = Annotated[
    list[str] | None,
    typer.Option("--credential", metavar="NAME=FILE", help="Let systemd hand over a secret that is not in .env."),
]


@app.command()
def install(
    system: KindOption = None,
    credential: CredentialOption = None,
    dry_run: DryRunOption = False,
    config: ConfigOption = None,
    data: DataOption = None,
) -> None:
    """Fetch the models, and start the assistant now and at every boot. Run it as yourself: it uses sudo if it must."""
    folders, service = Folders.of_user(config, data), Service.for_this_machine(system)
    read_yaml(folders.settings_file, Settings)  # a mistake is easier to read here than in the journal
    unit = service.unit(folders, dict(map(_credential, credential or ())))
    if dry_run:
        print(f"# {service.path}\n{unit}\nassistant models fetch")
    else:
        _require_systemd()
        fetch(config)
    _carry_out(service.installing(unit), dry_run)
    if not dry_run:
        print("It is running. It reads keys from .env, not from this shell. See: assistant service status")


@app.command()
def status(system: KindOption = None) -> None:
    """Show whether it runs, what troubles it, and the end of its log."""
    _require_systemd()
    raise typer.Exit(subprocess.run(_installed(system).status().words).returncode)


@app.command()
def uninstall(system: KindOption = None, dry_run: DryRunOption = False) -> None:
    """Stop it and remove its unit. Settings, stored data and models stay."""
    _carry_out(_installed(system).uninstalling(), dry_run)


def _installed(system: bool | None) -> Service:
    service = Service.for_this_machine(system)
    if not service.path.exists():
        raise UserError("The service is not installed. Run: assistant service install")
    return service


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

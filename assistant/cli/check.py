"""`assistant check`."""

import click

from assistant.cli.options import pass_folders
from assistant.cli.session import open_session
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.home import gatherings
from assistant.home.described import read_devices
from assistant.text import printable


@click.command
@pass_folders
def check(folders: Folders) -> None:
    """Find every error in assistant.yaml and devices.yaml. Exits with 1 if there is any."""
    errors = []
    for check_file in (_check_names, _check_settings, _check_devices):
        try:
            check_file(folders)
        except UserError as error:
            errors.append(str(error))
    if errors:
        raise UserError(printable("\n".join(errors)))
    _check_rules(folders)


def _check_names(folders: Folders) -> None:
    for path in (folders.settings_file, folders.devices_file):
        for misnamed in (path.with_suffix(".yml"), path.with_suffix(".yaml.txt")):
            if misnamed.exists() and not path.exists():
                raise UserError(f"{misnamed} is not read; rename it to {path.name}")


def _check_settings(folders: Folders) -> None:
    read_yaml(folders.settings_file, Settings)
    verdict = "no errors" if folders.settings_file.exists() else "not there, so defaults apply"
    print(f"{folders.settings_file}: {verdict}")


def _check_devices(folders: Folders) -> None:
    path = folders.devices_file
    described = read_devices(path)
    verdict = f"no errors; devices: {len(described.bindings)}" if path.exists() else "not there"
    print(f"{path}: {verdict}")
    devices = (binding.device for binding in described.bindings)
    renamed = {name for entry in described.file.discovered for name in (entry.id, entry.name, *entry.aliases)}
    for warning in gatherings.unknown_names(described.file, devices, renamed):
        print(printable(f"{path}: unless it is discovered: {warning}"))


def _check_rules(folders: Folders) -> None:
    """Rules and routines may name discovered devices, so these are tried on the live home."""
    settings = read_yaml(folders.settings_file, Settings)
    if not (settings.rules or settings.routines):
        return
    with open_session(folders) as session:
        _, rows = session.call("manage_rules", action="list")
        circumstances = session.perform("devices")["problems"]
    findings = [
        ((f"{kind}s", index), row["problem"])
        for kind in ("rule", "routine")
        for index, row in enumerate(row for row in rows if row["in_yaml"] and row["kind"] == kind)
        if row["problem"]
    ]
    try:
        read_yaml(folders.settings_file, Settings, lambda _: findings)
    except UserError as error:
        raise UserError(printable("\n".join([str(error), *circumstances]))) from None

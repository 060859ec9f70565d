"""The daemon, the clock and the disk."""

import shutil
import subprocess
import tempfile
from contextlib import closing
from datetime import datetime

from assistant.doctor.check import NotInUse, Setup
from assistant.errors import UserError
from assistant.store import Store

LEAST_FREE_MB = 100
CLOCK_SLACK_SECONDS = 120
SET_THE_CLOCK = "Run: sudo timedatectl set-ntp true"


async def daemon(setup: Setup) -> str:
    status = setup.daemon_status
    if status is None:
        raise NotInUse("It is not running. Start it with `assistant run`, or `assistant service install`.")
    if status["problems"]:
        raise UserError(" ".join(status["problems"]))
    return "It is running." if status["online"] else "It is still starting, or downloading its models."


async def clock(setup: Setup) -> str:
    now, database = datetime.now(setup.settings.zone), setup.folders.database
    reading = f"{now:%Y-%m-%d %H:%M} in {setup.settings.zone}"
    if database.exists() and now.timestamp() < database.stat().st_mtime - CLOCK_SLACK_SECONDS:
        raise UserError(f"It says {reading}, which is before something was last stored. {SET_THE_CLOCK}")
    if _is_unsynchronised():
        raise UserError(f"It says {reading}, but has not been set from the network. {SET_THE_CLOCK}")
    return f"{reading}. If the zone is wrong, set timezone in assistant.yaml."


async def disk(setup: Setup) -> str:
    folders = setup.folders
    folders.make_data()
    try:
        tempfile.TemporaryFile(dir=folders.data).close()
    except OSError as error:
        raise UserError(f"{folders.data} cannot be written: {error.strerror}. Check its owner and the disk.") from None
    free = shutil.disk_usage(folders.data).free // 10**6
    if free < LEAST_FREE_MB:
        raise UserError(f"Only {free} MB are free for {folders.data}. Make room: see `assistant models list`.")
    if folders.database.exists():
        with closing(Store(folders.database)) as store:
            if store.problem:
                raise UserError(store.problem)
    return f"{free:,} MB are free for {folders.data}."


def _is_unsynchronised() -> bool:
    """False where there is no systemd to ask."""
    command = ["timedatectl", "show", "--value", "--property", "NTPSynchronized"]
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=5).stdout.strip() == "no"
    except (OSError, subprocess.TimeoutExpired):
        return False

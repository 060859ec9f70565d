"""The demo from start to end."""

import asyncio
import logging
import tempfile
from pathlib import Path
from typing import Any

import yaml

from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.conversation import Request
from assistant.daemon.daemon import Daemon
from assistant.daemon.logs import start_logging
from assistant.demo.broker import embedded_broker
from assistant.demo.devices import PretendHome
from assistant.demo.screen import Screen, printing_above_the_home
from assistant.locales import Locale
from assistant.text import WORDS_TO_LEAVE


async def run_demo(language: str, audio: dict[str, str]) -> None:
    """Nothing of the user's own is read or changed, but for the models in their cache."""
    with tempfile.TemporaryDirectory(prefix="assistant-demo-") as scratch, printing_above_the_home():
        start_logging(logging.INFO)
        async with embedded_broker() as port, asyncio.TaskGroup() as group:
            home = PretendHome(port, Locale(language))
            pretending = group.create_task(home.broker.run())
            await home.broker.ready(timeout=10)
            folders = Folders(Path(scratch), Path(scratch))
            settings = {"language": language, "audio": audio, "mqtt": {"port": port}, "web": {"port": 0}}
            _write_files(folders, home, settings)
            daemon = Daemon(folders, read_yaml(folders.settings_file, Settings))
            running = group.create_task(daemon.run())
            await daemon.core.home_known()
            _welcome(daemon)
            inviting = group.create_task(_invite_speech(daemon))
            async for line in Screen(daemon.core.services).typed_lines():
                if line.strip().lower() in WORDS_TO_LEAVE:
                    break
                if line.strip():
                    await daemon.core.conversations.ask(Request(line.strip(), conversation="demo"))
            for task in (inviting, running, pretending):
                task.cancel()


def _write_files(folders: Folders, home: PretendHome, settings: dict[str, Any]) -> None:
    devices = home.devices_file()
    settings = settings | {"room": devices["devices"][0]["room"], "log_requests": True}
    folders.devices_file.write_text(yaml.safe_dump(devices), encoding="utf-8")
    folders.settings_file.write_text(yaml.safe_dump(settings), encoding="utf-8")


def _welcome(daemon: Daemon) -> None:
    locale = daemon.core.services.locale
    print(locale.say("demo.welcome"), *locale.data("demo")["examples"], sep="\n    ", flush=True)


async def _invite_speech(daemon: Daemon) -> None:
    await daemon.online.wait()
    services = daemon.core.services
    if daemon.speech and not daemon.speech.problem and services.settings.audio.input != "none":
        print(services.locale.say("demo.speak"), flush=True)

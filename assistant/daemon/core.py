"""The parts that every use needs: the daemon, a one-off command and the tests."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Self

from assistant.automation.watcher import keep_history
from assistant.broker import Broker
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.mqtt import MqttSettings
from assistant.config.secrets import Secrets
from assistant.config.settings import Settings
from assistant.conversation import Conversations
from assistant.frontends.catalogue import offer_tools
from assistant.frontends.control import Control
from assistant.frontends.devices import offer_devices
from assistant.frontends.explain import offer_explanations
from assistant.frontends.terminal import offer_requests
from assistant.home import Home
from assistant.locales import Locale
from assistant.skills import load_skills
from assistant.store import Outbox, Store
from assistant.store.backup import restore_operation
from assistant.tools import Registry, Runner, Services
from assistant.tools.mcp_client import McpClients
from assistant.tools.user import load_user_tools

Part = Callable[[], Coroutine[None, None, None]]
BROKER_PATIENCE_SECONDS = 3


def has_home(settings: Settings, folders: Folders) -> bool:
    """Without one it is a desktop assistant, and looks for no broker."""
    return settings.mqtt is not None or folders.devices_file.exists()


class Core:
    """Build it on the event loop. It raises UserError for a bad file, and touches no network until its parts run."""

    def __init__(self, folders: Folders, settings: Settings, is_daemon: bool) -> None:
        folders.make_data()
        secrets = Secrets(folders.secrets_file)
        store = Store(folders.database)
        self.mqtt = settings.mqtt or MqttSettings()
        self.status_topic = f"{self.mqtt.prefix}/status"
        will = (self.status_topic, "offline") if is_daemon else None
        self.broker = Broker(self.mqtt, secrets, will) if has_home(settings, folders) else None
        home = Home(settings, folders, self.broker, store)
        locale = Locale(settings.language)
        self.services = Services(settings, folders, secrets, locale, store, Outbox(store), home, Registry(), is_daemon)
        load_skills(self.services)
        load_user_tools(self.services)
        self.mcp_clients = McpClients(self.services)
        self.runner = Runner()
        keep_history(self.services, self.runner)
        self.conversations = Conversations(self.services, self.runner)
        self.control = Control()
        offer_tools(self.control, self.services)
        offer_requests(self.control, self.conversations)
        offer_explanations(self.control, self.services)
        self.control.offer("restore", restore_operation(store))
        offer_devices(self.control, self.services, self.broker)

    @classmethod
    def for_command(cls, folders: Folders) -> Self:
        return cls(folders, read_yaml(folders.settings_file, Settings), is_daemon=False)

    def parts(self) -> list[Part]:
        return [self.services.home.run, self.mcp_clients.run, *([self.broker.run] if self.broker else [])]

    async def home_known(self) -> None:
        """Wait until retained states have been read, or the broker has proved to be away."""
        if self.broker:
            await self.broker.ready(BROKER_PATIENCE_SECONDS)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        """Connected, for a one-off command."""
        tasks = [asyncio.create_task(part()) for part in self.parts()]
        try:
            await asyncio.gather(self.home_known(), self.mcp_clients.ready())
            yield self
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            self.services.store.close()

"""The long-running assistant under one set of settings: its frontends, automation and health."""

import asyncio
import logging
import sys
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from assistant.automation.clock import Clock
from assistant.automation.watcher import Watcher
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.conversation import Request
from assistant.daemon import systemd
from assistant.daemon.core import Core, Part
from assistant.daemon.health import Health
from assistant.errors import UserError
from assistant.frontends.control import Emit
from assistant.frontends.mqtt import MqttFrontend
from assistant.frontends.printer import Printer
from assistant.llm import warm_up

if TYPE_CHECKING:
    from assistant.frontends.speech import SpeechFrontend
    from assistant.frontends.web import WebFrontend

log = logging.getLogger(__name__)

GIVE_WAY_SECONDS = 0.02


class Daemon:
    def __init__(self, folders: Folders, settings: Settings) -> None:
        self.core = core = Core(folders, settings, is_daemon=True)
        self.online = asyncio.Event()
        self._folders = folders
        self.speech = self._speech_frontend()
        self.web = self._web_frontend()
        self._health = Health(self._problems, self.speech.alive if self.speech else lambda: True)
        self._parts = [*core.parts(), *self._own_parts()]
        if core.broker:
            core.broker.on_ready(self._publish_status)
        core.control.offer("web", self._web_link)
        core.control.offer("status", self._status)

    async def run(self) -> None:
        """Until cancelled. A part that fails ends them all, so that nothing goes on half alive."""
        server = await self.core.control.start(self._folders.address_file)
        try:
            async with asyncio.TaskGroup() as group:
                for part in self._parts:
                    group.create_task(part())
                try:
                    await asyncio.Event().wait()
                finally:
                    await self.core.conversations.close()  # while the broker can still carry their replies
        finally:
            server.close()
            self.core.services.store.close()

    def _own_parts(self) -> Iterator[Part]:
        core, services = self.core, self.core.services
        yield Clock(services, core.runner, core.broker).run
        yield Watcher(services, core.runner).run
        yield Printer(services, core.conversations).run
        if core.broker and core.mqtt.ask:
            yield MqttFrontend(services, core.conversations, core.broker, core.mqtt.prefix).run
        if services.settings.desktop and services.settings.desktop.announcements:
            from assistant.skills.desktop import show_announcements

            yield partial(show_announcements, services)
        if self.speech:
            yield self.speech.run
        if self.web:
            yield self.web.run
            yield partial(_tell_of_page, self.web)
        yield self._come_online
        yield self._health.report

    def _speech_frontend(self) -> "SpeechFrontend | None":
        core, audio = self.core, self.core.services.settings.audio
        if audio.input == audio.output == "none":
            return None
        from assistant.frontends.speech import SpeechFrontend

        return SpeechFrontend(core.services, core.conversations, core.control, core.broker)

    def _web_frontend(self) -> "WebFrontend | None":
        if self.core.services.settings.web is None:
            return None
        from assistant.frontends.web import WebFrontend

        return WebFrontend(self.core.services, self.core.conversations, self.speech)

    async def _web_link(self, _: Emit) -> str:
        if self.web is None or self.web.problem:
            raise UserError(self.web.problem if self.web else "The web page is off. Add `web:` to assistant.yaml.")
        await self.web.listening.wait()
        return self.web.link

    async def _come_online(self) -> None:
        systemd.notify("READY=1")  # typing works now; a download or the network may take for ever
        await self.core.home_known()
        if self.speech:
            await self._rehearse()  # while the models load
            await self.speech.loaded.wait()
        self.online.set()
        self._publish_status()
        log.info("Ready.")
        if not self.speech:
            await self._rehearse()
        await warm_up(self.core.services)

    async def _rehearse(self) -> None:
        """Build the grammars, giving way to requests. On a thread it would build them twice, and slow the request."""
        for text in self.core.services.locale.data("conversation")["rehearsal"]:
            await asyncio.sleep(GIVE_WAY_SECONDS)
            self.core.conversations.judge(Request(text))

    def _publish_status(self) -> None:
        if self.core.broker and self.online.is_set():
            self.core.broker.publish(self.core.status_topic, "online", retain=True)

    def _problems(self) -> list[str]:
        parts = (self.core.broker, self.speech, self.web, self.core.services.home, self.core.services.store)
        return [part.problem for part in parts if part and part.problem]

    async def _status(self, _: Emit) -> dict[str, Any]:
        return {"online": self.online.is_set(), "problems": self._health.problems()}


async def _tell_of_page(web: "WebFrontend") -> None:
    await web.listening.wait()
    # The link carries the token, so it goes to a terminal but never to a log.
    print(f"The web page: {web.link if sys.stdout.isatty() else 'run `assistant web`'}", flush=True)

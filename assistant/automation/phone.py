"""Sends announcements to a phone, through ntfy or a webhook."""

import asyncio
import logging
from collections.abc import Iterator
from datetime import datetime
from typing import Any, Self

from assistant.config.reminders import PhoneSettings
from assistant.skills.remote import DEADLINE_SECONDS, http_client
from assistant.store import Announcement
from assistant.tools import Services

log = logging.getLogger(__name__)

LONGEST_PAUSE_SECONDS = 120
# The server will never take this message, so it must not hold up those behind it.
REFUSED_FOR_GOOD = (400, 413, 422)


class Phone:
    def __init__(self, services: Services, channel: str, settings: PhoneSettings) -> None:
        self._services = services
        self._channel = channel
        self._settings = settings
        self._failures = 0

    @classmethod
    def all_of(cls, services: Services) -> Iterator[Self]:
        reminders = services.settings.reminders
        for channel, settings in (("ntfy", reminders.ntfy), ("webhook", reminders.webhook)):
            if settings:
                yield cls(services, channel, settings)

    async def run(self) -> None:
        await self._services.outbox.drain(self._channel, self._deliver, self._settings.send)

    async def _deliver(self, announcement: Announcement) -> bool:
        problem, for_good = await self._post(announcement)
        if problem and (for_good or not self._failures):
            then = "It is left out" if for_good else "It is tried again"
            log.warning("An announcement did not reach reminders.%s: %s. %s.", self._channel, problem, then)
        if not problem or for_good:
            self._failures = 0
            return True
        await asyncio.sleep(min(2**self._failures - 1, LONGEST_PAUSE_SECONDS))
        self._failures = min(self._failures + 1, 10)
        return False

    async def _post(self, announcement: Announcement) -> tuple[str | None, bool]:
        """What went wrong, never with the address, and whether that is for good."""
        secrets, settings = self._services.secrets, self._settings
        url = settings.url or secrets.get(settings.url_env or "")
        token = secrets.get(settings.token_env) if settings.token_env else None
        if url is None or (settings.token_env and token is None):
            return f"the secret {settings.token_env if url else settings.url_env} is not set", False
        client = await asyncio.to_thread(http_client)
        import httpx2

        message = self._message(announcement)
        if token:
            message["headers"]["Authorization"] = f"Bearer {token}"
        try:
            async with (
                asyncio.timeout(DEADLINE_SECONDS),
                client,
                client.stream("POST", url, follow_redirects=False, **message) as response,
            ):
                status = response.status_code
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError, UnicodeError) as error:
            return f"the server could not be reached ({type(error).__name__})", False
        return None if response.is_success else f"the server answered {status}", status in REFUSED_FOR_GOOD

    def _message(self, announcement: Announcement) -> dict[str, Any]:
        if self._channel == "ntfy":
            priority = "default" if announcement.kind == "notice" else "high"
            return {"content": announcement.text.encode(errors="replace"), "headers": {"Priority": priority}}
        at = datetime.fromtimestamp(announcement.at, self._services.settings.zone).isoformat(timespec="seconds")
        return {
            "json": {"id": announcement.id, "text": announcement.text, "kind": announcement.kind, "at": at},
            "headers": {},
        }

"""All of the user's calendars as one."""

from datetime import datetime

from assistant.config.skills import Feed
from assistant.skills.calendar.events import Agenda, Event
from assistant.skills.calendar.server import Server
from assistant.skills.remote import Memo, Remote, each_of
from assistant.tools import Services

FRESH_SECONDS = 600
LARGEST_FEED = 10 * 1024 * 1024


class Sources:
    def __init__(self, services: Services) -> None:
        settings = services.settings.calendar
        assert settings
        self.server = Server(services, settings) if settings.url else None
        self._feeds = settings.feeds
        self._services = services
        self._agendas: Memo[Agenda] = Memo(FRESH_SECONDS)

    async def between(self, start: datetime, end: datetime) -> tuple[list[Event], list[str]]:
        """The events in order, and why any calendar is missing from them. Raises Refusal if all are."""
        sources = [self._from_feed(feed, start, end) for feed in self._feeds]
        if server := self.server:
            sources.insert(0, server.remote.wait_for(lambda: server.between(start, end)))
        found, failures = await each_of(sources)
        return sorted({event for events in found for event in events}), failures

    async def _from_feed(self, feed: Feed, start: datetime, end: datetime) -> list[Event]:
        locale = self._services.locale
        remote = Remote(locale, locale.say("calendar.feed", name=feed.name), LARGEST_FEED)

        async def fetch() -> Agenda:
            body = await remote.get_feed(feed, self._services.secrets)
            return await remote.wait_for(lambda: Agenda(body))

        try:
            agenda = await self._agendas.get(feed, fetch)
            return await remote.wait_for(lambda: list(agenda.between(start, end)))
        except ValueError:
            raise remote.failure("garbled") from None

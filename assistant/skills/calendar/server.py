"""A CalDAV account. Every call blocks."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from assistant.config.skills import CalendarSettings
from assistant.skills import remote
from assistant.skills.calendar.events import Agenda, Event, NewEvent
from assistant.skills.phrases import named
from assistant.tools import Refusal, Services

# A server has its own idea of where a whole day begins.
MARGIN = timedelta(days=1)


class Server:
    def __init__(self, services: Services, settings: CalendarSettings) -> None:
        self.remote = remote.Remote(services.locale, services.locale.say("calendar.service"))
        self._settings = settings
        self._secrets = services.secrets
        self._locale = services.locale
        self._urls: list[str] = []

    def between(self, start: datetime, end: datetime) -> list[Event]:
        with self._calendars() as calendars:
            found = [
                each.search(start=start - MARGIN, end=end + MARGIN, event=True, post_filter=False) for each in calendars
            ]
            return [event for items in found for item in items for event in Agenda(item.data).between(start, end)]

    def add(self, event: NewEvent, uid: str) -> None:
        with self._calendars() as calendars:
            try:
                calendars[0].add_event(event.to_ical(uid))
            except OSError:
                raise Refusal(self._locale.say("calendar.uncertain")) from None

    def remove(self, uid: str) -> None:
        with self._calendars() as calendars:
            calendars[0].get_event_by_uid(uid).delete()

    @contextmanager
    def _calendars(self) -> Iterator[list[Any]]:
        from caldav.collection import Calendar
        from caldav.davclient import DAVClient
        from caldav.lib import error

        logging.getLogger("caldav").setLevel(logging.CRITICAL + 1)  # its messages quote events
        url, username = self._settings.url, self._settings.username
        password = username and self.remote.secret(self._secrets, self._settings.password_env)
        try:
            with DAVClient(
                url, username=username, password=password, timeout=int(remote.DEADLINE_SECONDS), enable_rfc6764=False
            ) as client:
                self._urls = self._urls or self._discover(client)
                yield [Calendar(client, url=url) for url in self._urls]
        except error.DAVError as failure:
            self._urls = []
            reasons: dict[type, remote.Reason] = {
                error.AuthorizationError: "login",
                error.NotFoundError: "missing",
                error.RateLimitError: "busy",
            }
            raise self.remote.failure(reasons.get(type(failure), "rejected")) from None
        except (ValueError, SyntaxError, AttributeError, LookupError, TypeError):  # it trips over what is no CalDAV
            raise self.remote.failure("garbled") from None

    def _discover(self, client: Any) -> list[str]:
        calendars = [
            each
            for each in client.principal().calendars()
            if "VEVENT" in (each.get_supported_components() or ["VEVENT"])
        ]
        urls = {str(each.url): each.get_display_name() or "" for each in calendars}
        if not urls:
            raise Refusal(self._locale.say("calendar.no_calendars"))
        chosen = []
        for wanted in self._settings.calendars:
            if not (names := named(wanted, urls.values())):
                raise Refusal(self._locale.say("calendar.no_such_calendar", name=wanted))
            chosen += [url for url, name in urls.items() if name == names[0]]
        return chosen or list(urls)

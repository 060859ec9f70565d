"""Times each skill on a usual input and on ten times that, against servers on loopback, with its imports done.

Run it from a checkout, with the tests' programs installed: python -m benchmarks.skills
"""

import asyncio
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from statistics import median

import yaml

from assistant.config.folders import Folders
from assistant.conversation import Request
from assistant.daemon.core import Core
from tests.skills import mail_servers, radicale_server
from tests.skills.open_meteo import OpenMeteo
from tests.skills.radicale_server import ics
from tests.skills.web import Web

ROUNDS = 3
Case = tuple[str, dict, str]


def events(count: int) -> list[str]:
    """Spread over the past years and the next weeks; one in twenty repeats."""
    days = (date.today() + timedelta(20 - n % 1000) for n in range(count))  # noqa: DTZ011
    return [
        f"UID:{n}|SUMMARY:Event {n}|DTSTART:{day:%Y%m%d}T090000Z" + ("|RRULE:FREQ=WEEKLY" if n % 20 == 0 else "")
        for n, day in enumerate(days)
    ]


@contextmanager
def cases(scale: int, folder: Path) -> Iterator[list[Case]]:
    with Web() as web, OpenMeteo() as meteo, mail_servers.Dovecot() as imap, radicale_server.Radicale(folder) as dav:
        items = (
            f"<item><title>Story {n}</title><description>{'Text. ' * 60}</description></item>"
            for n in range(40 * scale)
        )
        web.pages = {
            "/rss": f'<rss version="2.0"><channel>{"".join(items)}</channel></rss>',
            "/ics": ics(*events(300 * scale)),
            "/rates": {
                "base": "EUR",
                "date": "2027-01-04",
                "rates": {"USD": 1.1} | {f"X{n}": 2 for n in range(30 * scale)},
            },
        }
        for n in range(100 * scale):
            imap.deliver(f"From: a{n}@example.org\nSubject: Mail {n}\n\nHello.\n")
        calendar = dav.make_calendar("Home")
        for event in events(20 * scale):
            calendar.add_event(ics(event))
        mail_servers.AUTHORITY.cert_pem.write_to_path(folder / "ca.pem")
        email = {"address": "me@example.org", "imap_host": "127.0.0.1", "imap_port": imap.port, "ca_file": "ca.pem"}
        apps = {f"App {n}": "true" for n in range(10 * scale)}
        yield [
            (f"weather, {scale} days", {"weather": meteo.settings(location="Leeds")}, f"{scale} day forecast"),
            (f"news, {40 * scale} items", {"news": {"feeds": [{"name": "A", "url": web.url("/rss")}]}}, "news"),
            (
                f"ICS, {300 * scale} events",
                {"calendar": {"feeds": [{"name": "A", "url": web.url("/ics")}]}},
                "what's on today",
            ),
            (f"CalDAV, {20 * scale} events", {"calendar": dav.settings()}, "what's on today"),
            (f"mail, {100 * scale} unread", {"email": email}, "check my email"),
            (f"rates, {30 * scale} currencies", {"prices": {"rates_url": web.url("/rates")}}, "5 euros in dollars"),
            (f"desktop, {10 * scale} apps", {"desktop": {"apps": apps}}, "open app 7"),
        ]


async def first_and_again(folder: Path, settings: dict, text: str) -> list[float]:
    """Milliseconds for a new assistant's first answer, and for the same question again."""
    (folder / "assistant.yaml").write_text(yaml.safe_dump({"language": "en"} | settings))
    times = []
    async with Core.for_command(Folders(folder, folder / "data")).running() as core:
        for _ in range(2):
            started = time.perf_counter()
            reply = await core.conversations.ask(Request(text))
            times.append((time.perf_counter() - started) * 1000)
            assert reply.calls and reply.calls[0]["ok"], reply.text
    return times


async def main() -> None:
    os.environ |= {"EMAIL_PASSWORD": mail_servers.PASSWORD, "CALENDAR_PASSWORD": radicale_server.PASSWORD}
    print(f"{'median of ' + str(ROUNDS):28}{'first, ms':>12}{'again, ms':>12}")
    for scale in (1, 10):
        with tempfile.TemporaryDirectory() as name, cases(scale, Path(name)) as each:
            for label, settings, text in each:
                rounds = [await first_and_again(Path(name), settings, text) for _ in range(ROUNDS)]
                first, again = map(median, zip(*rounds, strict=True))
                print(f"{label:28}{first:12.1f}{again:12.1f}")


if __name__ == "__main__":
    asyncio.run(main())

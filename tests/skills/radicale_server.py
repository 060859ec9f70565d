"""A real Radicale on loopback."""

import subprocess
import sys

from caldav.davclient import DAVClient

from assistant.demo.broker import free_port
from tests.skills.mail_servers import wait_for_port

PASSWORD = "open-sesame"


def ics(*events):
    """Each event is its lines, with | between them."""
    blocks = [
        f"BEGIN:VEVENT|UID:{abs(hash(lines))}|{lines}|END:VEVENT"
        if "UID:" not in lines
        else f"BEGIN:VEVENT|{lines}|END:VEVENT"
        for lines in events
    ]
    return "|".join(["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:test", *blocks, "END:VCALENDAR", ""]).replace(
        "|", "\r\n"
    )


class Radicale:
    def __init__(self, folder):
        self._folder = folder
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}/"

    def settings(self, **more):
        return {"url": self.url, "username": "me", **more}

    def make_calendar(self, name):
        return DAVClient(self.url, username="me", password=PASSWORD).principal().make_calendar(name=name)

    def __enter__(self):
        (self._folder / "users").write_text(f"me:{PASSWORD}\n")
        options = {
            "server-hosts": f"127.0.0.1:{self._port}",
            "auth-type": "htpasswd",
            "auth-htpasswd-filename": self._folder / "users",
            "auth-htpasswd-encryption": "plain",
            "auth-delay": 0,
            "storage-filesystem-folder": self._folder / "collections",
            "logging-level": "error",
        }
        arguments = [f"--{name}={value}" for name, value in options.items()]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "radicale", "--config", "", *arguments], stderr=subprocess.DEVNULL
        )
        wait_for_port(self._port, self._process)
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

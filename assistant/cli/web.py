"""`assistant web`."""

import sys
from urllib.parse import urlsplit

import click

from assistant.cli.options import pass_folders
from assistant.cli.session import running_daemon
from assistant.config.folders import Folders
from assistant.errors import UserError

LOOPBACK = ("127.0.0.1", "::1", "localhost")


@click.command
@pass_folders
def web(folders: Folders) -> None:
    """Print the web page's link, and a QR code for a phone. Whoever has the link can control the home."""
    session = running_daemon(folders)
    if session is None:
        raise UserError("The web page is served by the daemon, and none is running. Start it with: assistant run")
    link = session.perform("web")
    print(link)
    if urlsplit(link).hostname in LOOPBACK:
        print("Only this machine can open it. For a phone, set web.host in assistant.yaml.", file=sys.stderr)
    else:
        import segno

        segno.make(link).terminal(sys.stderr, compact=True)

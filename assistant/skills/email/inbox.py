"""IMAP, always over TLS. Nothing is ever marked as read."""

import imaplib
from contextlib import suppress
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.message import EmailMessage
from typing import Any

from assistant.config.skills import EmailSettings
from assistant.skills import remote
from assistant.skills.email.account import Account, mail_server
from assistant.skills.phrases import one_line, without_html
from assistant.tools import Refusal, Services

STARTTLS_PORT = 143
MOST_READ_OUT = 5
BYTES_OF_EACH = 32 * 1024
LONGEST_HEADER = 120
LONGEST_BEGINNING = 240


@dataclass(frozen=True)
class Mail:
    sender: str
    subject: str
    beginning: str


async def unread(services: Services, settings: EmailSettings, sender: str) -> tuple[int, list[Mail]]:
    """How many there are, and the newest few. Raises Refusal."""
    return await mail_server(services).wait_for(lambda: _unread(Account.load(services, settings), settings, sender))


def _unread(account: Account, settings: EmailSettings, sender: str) -> tuple[int, list[Mail]]:
    host, port = settings.imap_host or "", settings.imap_port
    starttls = port == STARTTLS_PORT if settings.imap_starttls is None else settings.imap_starttls
    try:
        if starttls:
            imap = imaplib.IMAP4(host, port, timeout=remote.DEADLINE_SECONDS)
        else:
            imap = imaplib.IMAP4_SSL(host, port, ssl_context=account.tls, timeout=remote.DEADLINE_SECONDS)
        try:
            _log_in(imap, account, starttls)
            return _search(imap, sender)
        finally:
            with suppress(OSError):
                imap.shutdown()
    except imaplib.IMAP4.abort as error:
        raise account.server.lost(error) from None
    except imaplib.IMAP4.error:
        raise account.server.failure("rejected") from None


def _log_in(imap: imaplib.IMAP4, account: Account, starttls: bool) -> None:
    if starttls:
        if "STARTTLS" not in imap.capabilities:
            raise Refusal(account.server.locale.say("email.no_tls"))
        imap.starttls(account.tls)
    try:
        if (account.username + account.password).isascii():
            imap.login(account.username, account.password)
        else:  # which LOGIN cannot carry
            imap.authenticate("PLAIN", lambda _: f"\0{account.username}\0{account.password}".encode())
    except imaplib.IMAP4.abort:
        raise
    except imaplib.IMAP4.error:
        raise account.server.failure("login") from None


def _search(imap: imaplib.IMAP4, sender: str) -> tuple[int, list[Mail]]:
    _checked(imap.select("INBOX", readonly=True))
    if sender:
        imap.literal = sender.encode()  # type: ignore[assignment]  # sent apart, so that it stays text
    found = imap.search("UTF-8", "UNSEEN", "FROM") if sender else imap.search(None, "UNSEEN")
    numbers = sorted(map(int, (_checked(found)[0] or b"").split()))
    if not numbers:
        return 0, []
    parts = _checked(imap.fetch(",".join(map(str, numbers[-MOST_READ_OUT:])), f"(BODY.PEEK[]<0.{BYTES_OF_EACH}>)"))
    return len(numbers), [_read(part[1]) for part in reversed(parts) if isinstance(part, tuple)]


def _checked(response: tuple[str, list[Any]]) -> list[Any]:
    status, data = response
    if status != "OK":
        raise imaplib.IMAP4.error(status)
    return data


def _read(source: bytes) -> Mail:
    """Anyone can send a malformed mail, and it must not hide the others."""
    sender = subject = beginning = ""
    with suppress(Exception):
        mail: EmailMessage = message_from_bytes(source, policy=policy.default)
        subject = str(mail["Subject"] or "")
        with suppress(Exception):
            author = mail["From"].addresses[0]
            sender = author.display_name or author.addr_spec
        if body := mail.get_body(("plain", "html")):
            beginning = body.get_content()
            if body.get_content_subtype() == "html":
                beginning = " ".join(without_html(beginning).split())
    return Mail(
        one_line(sender, LONGEST_HEADER), one_line(subject, LONGEST_HEADER), one_line(beginning, LONGEST_BEGINNING)
    )

"""SMTP, always over TLS."""

import asyncio
from contextlib import closing
from datetime import datetime
from email.message import EmailMessage
from email.utils import format_datetime, formataddr, make_msgid

import aiosmtplib

from assistant.config.skills import EmailSettings
from assistant.skills import remote
from assistant.skills.email.account import Account
from assistant.skills.phrases import one_line
from assistant.tools import Refusal, Services

TLS_AT_ONCE_PORT = 465
LONGEST_NAME = 100
PERMANENT_FROM = 500


async def send(services: Services, settings: EmailSettings, contact: str, subject: str, body: str) -> None:
    """Returns once the server has taken the mail. Raises Refusal."""
    account = await asyncio.to_thread(Account.load, services, settings)
    mail = _compose(settings, contact, subject, body, datetime.now(services.settings.zone))
    starttls = settings.smtp_port != TLS_AT_ONCE_PORT if settings.smtp_starttls is None else settings.smtp_starttls
    smtp = aiosmtplib.SMTP(
        hostname=settings.smtp_host,
        port=settings.smtp_port,
        use_tls=not starttls,
        start_tls=False,
        tls_context=account.tls,
        local_hostname="localhost",  # this machine's name is nobody's business
        timeout=remote.DEADLINE_SECONDS,
    )
    with closing(smtp):
        await _log_in(smtp, account, starttls)
        try:
            await smtp.send_message(mail, sender=settings.address, recipients=[settings.contacts[contact]])
        except aiosmtplib.SMTPRecipientsRefused:
            raise Refusal(services.locale.say("email.address_refused", name=contact)) from None
        except aiosmtplib.SMTPResponseException as error:
            raise account.server.failure("rejected" if error.code >= PERMANENT_FROM else "down") from None
        except aiosmtplib.SMTPNotSupported:
            raise account.server.failure("rejected") from None
        except (aiosmtplib.SMTPException, OSError):
            raise Refusal(services.locale.say("email.uncertain")) from None


async def _log_in(smtp: aiosmtplib.SMTP, account: Account, starttls: bool) -> None:
    server = account.server
    try:
        await smtp.connect()
        if starttls:
            await smtp.ehlo()
            if not smtp.supports_extension("starttls"):
                raise Refusal(server.locale.say("email.no_tls"))
            await smtp.starttls()
        await smtp.login(account.username, account.password)
    except aiosmtplib.SMTPAuthenticationError:
        raise server.failure("login") from None
    except OSError as error:
        raise server.lost(error) from None
    except aiosmtplib.SMTPException:
        raise server.failure("rejected") from None


def _compose(settings: EmailSettings, contact: str, subject: str, body: str, now: datetime) -> EmailMessage:
    mail = EmailMessage()
    mail["From"] = _mailbox(settings.name, settings.address)
    mail["To"] = _mailbox(contact, settings.contacts[contact])
    mail["Subject"] = _literal(subject)
    mail["Date"] = format_datetime(now)
    mail["Message-ID"] = make_msgid(domain=settings.address.rpartition("@")[2])
    mail.set_content(body, cte="quoted-printable")
    return mail


def _mailbox(name: str, address: str) -> str:
    return formataddr((_literal(one_line(name, LONGEST_NAME)), address)) if address.isascii() else address


def _literal(text: str) -> str:
    """The email package decodes `=?…?=` in a header, which could put a line break back in."""
    return text.replace("=?", "= ?")

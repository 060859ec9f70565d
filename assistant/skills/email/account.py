"""What sending and reading both need to log in."""

import ssl
from dataclasses import dataclass, field
from typing import Self

from assistant.config.skills import EmailSettings
from assistant.skills.remote import Remote
from assistant.tools import Refusal, Services


def mail_server(services: Services) -> Remote:
    return Remote(services.locale, services.locale.say("email.service"))


@dataclass(frozen=True)
class Account:
    server: Remote
    tls: ssl.SSLContext
    username: str
    password: str = field(repr=False)

    @classmethod
    def load(cls, services: Services, settings: EmailSettings) -> Self:
        """It reads files, so it belongs on a worker thread."""
        server = mail_server(services)
        try:
            tls = ssl.create_default_context(cafile=settings.ca_file)
        except OSError:
            raise Refusal(services.locale.say("email.bad_ca_file")) from None
        password = server.secret(services.secrets, settings.password_env)
        return cls(server, tls, settings.username or settings.address, password)

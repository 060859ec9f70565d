"""Who may use the page: its token, its host names and its certificate."""

import hmac
import ipaddress
import logging
import secrets
import socket
import ssl
from contextlib import suppress
from pathlib import Path

from assistant.config.folders import path_from
from assistant.config.web import WebSettings
from assistant.errors import UserError

log = logging.getLogger(__name__)

TOKEN_FILE = "web-token"
TOKEN_BYTES = 24
EVERY_ADDRESS = ("0.0.0.0", "::")


class Access:
    def __init__(self, settings: WebSettings, config: Path, data: Path) -> None:
        self._settings = settings
        self._token = _lasting_token(data / TOKEN_FILE)
        machine = socket.gethostname().split(".")[0].lower()
        self._machine = f"{machine}.local"
        self._names = {name.lower() for name in ("localhost", machine, self._machine, settings.host, *settings.names)}
        self.tls = _tls(settings, config)

    def link(self, port: int) -> str:
        """The token stands in the fragment, which a browser sends to no server, proxy or log."""
        own = self._machine if self._settings.host in EVERY_ADDRESS else self._settings.host
        host = next(iter(self._settings.names), own)
        return f"{'https' if self.tls else 'http'}://{f'[{host}]' if ':' in host else host}:{port}/#token={self._token}"

    def accepts(self, token: str) -> bool:
        return hmac.compare_digest(token.encode(errors="replace"), self._token.encode())

    def knows_host(self, host: str) -> bool:
        """Another site can point its own name at this machine, but it cannot take on an address."""
        with suppress(ValueError):
            ipaddress.ip_address(host)
            return True
        return host.lower() in self._names


def _lasting_token(path: Path) -> str:
    """Kept, so that a phone stays paired across restarts."""
    with suppress(OSError, UnicodeError):
        if len(token := path.read_text(encoding="ascii").strip()) >= TOKEN_BYTES:
            return token
    token = secrets.token_urlsafe(TOKEN_BYTES)
    try:
        path.touch(mode=0o600)
        path.write_text(token, encoding="ascii")
    except OSError as error:
        log.warning("The web page's link will change at each start: %s cannot be written (%s)", path, error.strerror)
    return token


def _tls(settings: WebSettings, config: Path) -> ssl.SSLContext | None:
    if settings.certificate is None:
        return None
    certificate = path_from(config, settings.certificate)
    key = path_from(config, settings.key) if settings.key else certificate
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        reason = "they must be a matching PEM pair, with no passphrase" if isinstance(error, ssl.SSLError) else None
        raise UserError(f"web: cannot use {certificate} with the key in {key}: {reason or error.strerror}.") from None
    return context

"""The skills that reach a service or the desktop."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from assistant.config.fields import Addressed, ConfigPath, Port, Url, as_list
from assistant.config.section import Section

MOST_FEEDS = 30


def _mail_address(address: str) -> str:
    if not re.fullmatch(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w.-]+", address):
        raise ValueError("should be one bare address, such as anna@example.org")
    return address


def _host(host: str) -> str:
    if not re.fullmatch(r"[\w.-]+", host):
        raise ValueError("give only the name, such as mail.example.org; the port is a key of its own")
    return host


MailAddress = Annotated[str, AfterValidator(_mail_address)]
Host = Annotated[str, AfterValidator(_host)]
Command = Annotated[tuple[str, ...], BeforeValidator(as_list), Field(min_length=1)]


class WeatherSettings(Section):
    location: str | None = None
    """The home's town, such as "Cambridge, UK"."""
    latitude: float | None = Field(None, ge=-90, le=90)
    """With longitude, the home's exact place. The town is then never looked up."""
    longitude: float | None = Field(None, ge=-180, le=180)
    forecast_url: Url = "https://api.open-meteo.com/v1/forecast"
    geocoding_url: Url = "https://geocoding-api.open-meteo.com/v1/search"

    @model_validator(mode="after")
    def _both_coordinates(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("give both latitude and longitude, or neither")
        return self


class EmailSettings(Section):
    address: MailAddress
    name: str = ""
    """The sender's name, as recipients see it."""
    username: str | None = None
    """Default: the address."""
    password_env: str = "EMAIL_PASSWORD"
    """The secret that holds the password."""
    smtp_host: Host | None = None
    """Without it, nothing can be sent."""
    smtp_port: Port = 587
    smtp_starttls: bool | None = None
    """Start TLS after connecting, rather than at once. Default: on any port but 465."""
    imap_host: Host | None = None
    """Without it, nothing can be read."""
    imap_port: Port = 993
    imap_starttls: bool | None = None
    """Start TLS after connecting, rather than at once. Default: on port 143."""
    ca_file: ConfigPath | None = None
    """The authority that signed the servers' certificates. Default: those that the system trusts."""
    contacts: dict[str, MailAddress] = Field(default_factory=dict)
    """Names and addresses. Mail goes to nobody else."""

    @model_validator(mode="after")
    def _has_a_server(self) -> Self:
        if not (self.smtp_host or self.imap_host):
            raise ValueError("give smtp_host to send mail, imap_host to read it, or both")
        return self


class Feed(Addressed):
    name: str


class CalendarSettings(Section):
    url: Url | None = None
    """A CalDAV server."""
    username: str | None = None
    password_env: str = "CALENDAR_PASSWORD"
    """The secret that holds the password."""
    calendars: tuple[str, ...] = ()
    """The names of those to read. New events go into the first. Default: all that the account has."""
    feeds: tuple[Feed, ...] = Field((), max_length=MOST_FEEDS)
    """ICS addresses, which can only be read."""

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        if not (self.url or self.feeds):
            raise ValueError("give the url of a CalDAV server, feeds, or both")
        return self


class NewsSettings(Section):
    feeds: tuple[Feed, ...] = Field(min_length=1, max_length=MOST_FEEDS)
    """RSS or Atom."""
    headlines: int = Field(5, ge=1, le=10)
    """How many are read out."""


class PriceSettings(Section):
    currency: Annotated[str, Field(pattern="^[A-Za-z]{3}$"), AfterValidator(str.upper)] | None = None
    """What to convert into when a question names one currency only, such as EUR."""
    stocks: dict[str, str] = Field(default_factory=dict)
    """Your own names for ticker symbols. Any other name is looked up."""
    api_key_env: str = "FINNHUB_API_KEY"
    """The secret that holds the Finnhub key, which stock prices need."""
    rates_url: Url = "https://api.frankfurter.dev/v1/latest"
    stocks_url: Url = "https://finnhub.io/api/v1"


class DesktopSettings(Section):
    announcements: bool = True
    """Show reminders, timers and other announcements as notifications."""
    apps: dict[str, Command] = Field(default_factory=dict)
    """What may be opened: a name, and its program or [program, argument, ...]. No shell reads it."""
    sites: dict[str, Url] = Field(default_factory=dict)
    """What may be opened in the browser: a name, and its address."""
    lock_command: Command | None = None
    """What locks the screen, on a desktop with a locker of its own."""

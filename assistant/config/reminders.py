"""Timers and reminders."""

from typing import Literal

from pydantic import Field, model_validator

from assistant.config.fields import Addressed
from assistant.config.section import Section


class PhoneSettings(Addressed):
    token_env: str | None = None
    """The secret that holds an access token, if the server wants one."""
    send: tuple[Literal["reminder", "alarm", "timer", "notice"], ...] = ("reminder", "notice")
    """Notices are what rules tell you, and commands for later that failed."""

    @model_validator(mode="before")
    @classmethod
    def _address_alone(cls, given: object) -> object:
        return {"url": given} if isinstance(given, str) else given


class ReminderSettings(Section):
    ring_seconds: float = Field(60, gt=0, le=3600)
    """How long a timer or an alarm rings if nobody stops it."""
    snooze_minutes: float = Field(10, gt=0, le=1440)
    insist_minutes: float = Field(5, gt=0, le=1440)
    """How long an insistent reminder waits before it is repeated."""
    insist_times: int = Field(5, ge=1, le=100)
    """How often it is repeated."""
    too_late_minutes: float = Field(15, gt=0, le=1440)
    """A command for later that is overdue by more than this is reported, and not run."""
    ntfy: PhoneSettings | None = None
    """A topic that announcements also go to, such as https://ntfy.sh/my-secret-topic."""
    webhook: PhoneSettings | None = None
    """An address that announcements are posted to as JSON."""

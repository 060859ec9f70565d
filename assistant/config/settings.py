"""assistant.yaml."""

from typing import Any, Literal
from zoneinfo import ZoneInfo

import tzlocal
from pydantic import Field, field_validator, model_validator

from assistant import locales
from assistant.config.hearing import SpeechSettings
from assistant.config.llm import LlmSettings, McpSettings
from assistant.config.memory import HistorySettings, RoutineSettings, RuleSettings
from assistant.config.mqtt import MqttSettings
from assistant.config.reminders import ReminderSettings
from assistant.config.section import Section
from assistant.config.skills import (
    CalendarSettings,
    DesktopSettings,
    EmailSettings,
    NewsSettings,
    PriceSettings,
    WeatherSettings,
)
from assistant.config.sound import AudioSettings, VoiceSettings
from assistant.config.web import WebSettings

# Blocks that switch something on: `web:` alone on a line asks for the page with its defaults.
SWITCHED_ON_BY_NAME = ("mqtt", "web", "desktop", "prices")


class Settings(Section):
    language: str = Field(default_factory=locales.system_language)
    """en, de or zh. Default: the system's."""
    room: str | None = None
    """Where this microphone stands: "the lights" means the lights here."""
    timezone: ZoneInfo | None = None
    """Such as Europe/London. Default: the system's."""
    units: Literal["metric", "imperial"] = "metric"
    wake_word: str = "hey_jarvis"
    """A built-in wake word, a model file, or none to take every utterance for a request."""
    unlock_by_voice: Literal["never", "confirm", "pin"] = "never"
    """What a spoken request needs to unlock a lock, or to open a garage door, gate or door."""
    pin_env: str = "ASSISTANT_PIN"
    """The secret that holds the PIN."""
    log_requests: bool = False
    """Write what was said, and the replies, to the log."""
    audio: AudioSettings = AudioSettings()
    speech: SpeechSettings = SpeechSettings()
    voice: VoiceSettings = VoiceSettings()
    mqtt: MqttSettings | None = None
    llm: LlmSettings | None = None
    mcp: McpSettings = McpSettings()
    weather: WeatherSettings = WeatherSettings()
    reminders: ReminderSettings = ReminderSettings()
    history: HistorySettings = HistorySettings()
    routines: tuple[RoutineSettings, ...] = ()
    rules: tuple[RuleSettings, ...] = ()
    email: EmailSettings | None = None
    calendar: CalendarSettings | None = None
    news: NewsSettings | None = None
    prices: PriceSettings | None = None
    desktop: DesktopSettings | None = None
    web: WebSettings | None = None

    @property
    def zone(self) -> ZoneInfo:
        return self.timezone or tzlocal.get_localzone()

    @model_validator(mode="before")
    @classmethod
    def _keys_with_no_value(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {
            key: {} if value is None else value
            for key, value in given.items()
            if value is not None or key in SWITCHED_ON_BY_NAME
        }

    @field_validator("wake_word")
    @classmethod
    def _none_in_any_case(cls, name: str) -> str:
        return "none" if name.lower() == "none" else name

    @field_validator("language")
    @classmethod
    def _known_language(cls, tag: str) -> str:
        if (language := locales.language_of(tag)) not in locales.languages():
            raise ValueError(f"there is no language {tag!r}; choose from {', '.join(locales.languages())}")
        return language

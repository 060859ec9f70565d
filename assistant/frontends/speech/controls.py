"""Mute and the assistant's own volume, which outlast a restart."""

import logging
from collections.abc import Callable
from datetime import datetime

from assistant.config.sound import gain_of
from assistant.store import StoreError
from assistant.tools import Services

log = logging.getLogger(__name__)

QUIETEST_ALARM = 50


class Controls:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._audio = services.settings.audio
        self._listeners: list[Callable[[], None]] = []
        stored = services.store.db.execute("SELECT * FROM speech_controls").fetchone()
        self.muted = bool(stored and stored["muted"])
        # An edit of assistant.yaml is newer than whatever was stored before it.
        still_holds = stored and stored["configured"] == self._audio.volume
        self.volume: int = stored["volume"] if still_holds else self._audio.volume

    def on_change(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def set_muted(self, muted: bool) -> None:
        self.muted = muted
        self._changed()

    def set_volume(self, volume: int) -> None:
        self.volume = volume
        self._changed()

    def gain(self, *, alarm: bool = False) -> float:
        volume, quiet = self.volume, self._audio.quiet_hours
        if alarm:
            volume = max(volume, QUIETEST_ALARM)
        elif quiet and quiet.include(datetime.now(self._services.settings.zone).time()):
            volume = min(volume, quiet.volume)
        return gain_of(volume)

    def _changed(self) -> None:
        for listener in self._listeners:
            listener()
        try:
            with self._services.store.transaction() as db:
                values = (self.muted, self.volume, self._audio.volume)
                db.execute("REPLACE INTO speech_controls VALUES (1, ?, ?, ?)", values)
        except StoreError as error:
            log.warning("Mute and volume hold only until a restart, since they cannot be saved: %s", error)

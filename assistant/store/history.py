"""What devices did and who made them. It gathers in memory and is saved in batches, to spare an SD card."""

import json
import time
from collections import deque
from dataclasses import asdict, dataclass
from sqlite3 import Row
from typing import Any, Self

from assistant.store.database import Store

MAX_EVENTS = 200_000
MAX_EVENTS_PER_SAVE = 300
MICROSECONDS = 1_000_000


@dataclass(frozen=True)
class Event:
    microseconds: int
    """Since the epoch. An event replaces an earlier one of the same time."""
    device: str
    attribute: str
    value: Any
    cause: str
    """outside, assistant, spoken, typed, web, routine, rule or schedule."""
    detail: str = ""
    """The room, routine or rule."""

    @property
    def at(self) -> float:
        return self.microseconds / MICROSECONDS

    @property
    def row(self) -> tuple[int, str, str, str, str, str]:
        return self.microseconds, self.device, self.attribute, json.dumps(self.value), self.cause, self.detail

    @classmethod
    def from_row(cls, row: Row) -> Self:
        return cls(**{**dict(row), "value": json.loads(row["value"])})


@dataclass(frozen=True)
class Action:
    """The last thing that was done through one frontend."""

    at: float
    tool: str
    undo: list[dict[str, Any]]
    left: dict[str, dict[str, Any]]
    """How it left each device."""


class History:
    def __init__(self, store: Store, enabled: bool) -> None:
        """When not enabled, it keeps only the last actions, and only in memory."""
        self._store = store
        self._enabled = enabled
        self._unsaved: deque[Event] = deque(maxlen=MAX_EVENTS_PER_SAVE)
        self._unsaved_latest: dict[tuple[str, str, Any], Event] = {}
        self._unsaved_actions: dict[str, Action] = {}

    def add(self, event: Event) -> None:
        if self._enabled:
            self._unsaved.append(event)
            self._unsaved_latest[event.device, event.attribute, event.value] = event

    def latest(self, device: str) -> list[Event]:
        """The last time that the device took each of its values, newest first."""
        rows = self._store.db.execute("SELECT * FROM latest_events WHERE device = ?", (device,)).fetchall()
        events = [*map(Event.from_row, rows), *(e for e in list(self._unsaved_latest.values()) if e.device == device)]
        by_value = {(event.attribute, event.value): event for event in events}
        return sorted(by_value.values(), key=lambda event: -event.microseconds)

    def events(self, limit: int, devices: list[str] | None = None) -> list[Event]:
        """The newest first."""
        query = """SELECT * FROM events WHERE :all OR device IN (SELECT value FROM json_each(:devices))
                   ORDER BY microseconds DESC LIMIT :limit"""
        values = {"all": devices is None, "devices": json.dumps(devices), "limit": limit}
        saved = map(Event.from_row, self._store.db.execute(query, values).fetchall())
        unsaved = (event for event in self._unsaved.copy() if devices is None or event.device in devices)
        by_time = {event.microseconds: event for event in (*saved, *unsaved)}
        return [by_time[moment] for moment in sorted(by_time, reverse=True)[:limit]]

    def set_last_action(self, origin: str, action: Action) -> None:
        self._unsaved_actions[origin] = action

    def last_action(self, origin: str) -> Action | None:
        if action := self._unsaved_actions.get(origin):
            return action
        row = self._store.db.execute("SELECT action FROM last_actions WHERE origin = ?", (origin,)).fetchone()
        return Action(**json.loads(row["action"])) if row else None

    def save(self) -> None:
        if not self._enabled or not (self._unsaved or self._unsaved_actions):
            return
        latest = [event.row for event in self._unsaved_latest.values()]
        actions = [(origin, json.dumps(asdict(action))) for origin, action in self._unsaved_actions.items()]
        with self._store.transaction(durable=False) as db:
            db.executemany("REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?)", [event.row for event in self._unsaved])
            db.executemany("REPLACE INTO latest_events VALUES (?, ?, ?, ?, ?, ?)", latest)
            db.executemany("REPLACE INTO last_actions VALUES (?, ?)", actions)
        self._drop_unsaved()

    def prune(self, days: int) -> None:
        oldest = int((time.time() - days * 86_400) * MICROSECONDS)
        first_too_many = "SELECT microseconds FROM events ORDER BY microseconds DESC LIMIT 1 OFFSET ?"
        with self._store.transaction(durable=False) as db:
            db.execute("DELETE FROM events WHERE microseconds < ?", (oldest,))
            db.execute("DELETE FROM latest_events WHERE microseconds < ?", (oldest,))
            db.execute(f"DELETE FROM events WHERE microseconds <= ({first_too_many})", (MAX_EVENTS,))

    def erase(self) -> None:
        """From the write-ahead log too."""
        with self._store.transaction() as db:
            for table in ("events", "latest_events", "last_actions"):
                db.execute(f"DELETE FROM {table}")
        self._drop_unsaved()
        self._store.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _drop_unsaved(self) -> None:
        self._unsaved.clear()
        self._unsaved_latest.clear()
        self._unsaved_actions.clear()

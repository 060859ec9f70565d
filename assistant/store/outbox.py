"""Announcements, stored until each channel has delivered them."""

import asyncio
import json
import sqlite3
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, get_args

from assistant.store.database import Store, StoreError

Kind = Literal["notice", "reminder", "timer", "alarm", "done"]
"""done: a command for later that simply worked. It is for the record, and is not said aloud."""

DAY = 86400
KEPT_SECONDS = 2 * DAY
MAX_KEPT = 20_000
MAX_WAITING_NOTICES = 1000
# A channel that comes back, or falls behind, passes over what another has delivered.
OLD_NEWS_SECONDS = 3600
MAX_BEHIND = 200
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 0.05, 1.0
# Nobody may be looking at these, so their deliveries do not count for the others.
UNWATCHED = ("terminal",)
# Only these are told of what simply worked.
KEEP_A_RECORD = ("terminal", "mqtt")


@dataclass(frozen=True)
class Announcement:
    id: int
    text: str
    kind: Kind
    calls: Sequence[Mapping[str, Any]] = ()
    """What was done unattended, each with `tool`, `arguments` and `ok`."""
    at: float = 0
    """When it was made, in seconds since the epoch."""
    about: str | None = None
    """The id of the timer, alarm or reminder that it announces."""


class Outbox:
    def __init__(self, store: Store) -> None:
        self.ringing: Announcement | None = None
        """Set by the speaker, for as long as it rings."""
        self.before_delivery: Callable[[Announcement], Announcement] = lambda announcement: announcement
        """Rewords one that has waited long."""
        self._store = store
        self._unsaved: deque[Announcement] = deque(maxlen=MAX_WAITING_NOTICES)
        self._wakers: set[asyncio.Event] = set()
        self._positions: dict[str, int] = {}
        self._listeners: list[Callable[[Announcement], None]] = []
        self._last_id = self._highest_id()
        self._first_of_this_run = self._last_id + 1

    def add(
        self, text: str, kind: Kind = "notice", calls: Sequence[Mapping[str, Any]] = (), about: str | None = None
    ) -> None:
        """Inside a transaction, it stands or falls with that. Otherwise a full disk only makes it less durable.

        Raises StoreError for a flood of notices.
        """
        if kind == "notice" and not (calls or about) and self._waiting_notices() >= MAX_WAITING_NOTICES:
            raise StoreError(f"{MAX_WAITING_NOTICES} announcements are waiting already")
        self._last_id = max(self._last_id, self._highest_id()) + 1
        announcement = Announcement(self._last_id, text, kind, calls, time.time(), about)
        try:
            self._save(announcement)
        except StoreError:
            self._unsaved.append(announcement)
        for waker in self._wakers:
            waker.set()

    async def drain(
        self, channel: str, deliver: Callable[[Announcement], Awaitable[bool]], kinds: Sequence[Kind] = get_args(Kind)
    ) -> None:
        """Hand each announcement to `deliver`, in order and again until it returns True. Runs until cancelled."""
        waker, started = asyncio.Event(), time.time()
        position, is_new = self._position(channel)
        kinds = [kind for kind in kinds if kind != "done" or channel in KEEP_A_RECORD]
        self._wakers.add(waker)
        try:
            while True:
                waker.clear()
                self._positions[channel] = position
                if (following := self._after(position)) is None:
                    await waker.wait()
                    continue
                announcement, delivered = following
                wanted = announcement.kind in kinds and not self._is_old_news(announcement, delivered, is_new, started)
                if wanted:
                    await self._insist(announcement, deliver)
                position = announcement.id
                self._record(channel, position, delivered=wanted and channel not in UNWATCHED)
                await asyncio.sleep(0)  # a backlog must not hold up requests
        finally:
            self._wakers.discard(waker)

    def since(self, moment: float) -> list[Announcement]:
        """Oldest first. It may be read from any thread."""
        rows = self._store.db.execute("SELECT * FROM outbox WHERE at >= ?", (moment,))
        found = [*map(_announcement, rows), *(each for each in self._unsaved.copy() if each.at >= moment)]
        return sorted(found, key=lambda each: each.id)

    def acknowledge(self, announcement: Announcement) -> None:
        """Somebody has heard it: it rings no longer, and is not repeated."""
        for listener in self._listeners:
            listener(announcement)

    def on_acknowledged(self, listener: Callable[[Announcement], None]) -> None:
        self._listeners.append(listener)

    def erase_delivered(self) -> None:
        """All but what a channel is still to deliver."""
        with self._store.transaction() as db:
            if self._positions:
                db.execute("DELETE FROM outbox WHERE id <= ?", (min(self._positions.values()),))
            else:
                db.execute("DELETE FROM outbox WHERE delivered")

    def save_unsaved(self) -> None:
        """What a full disk refused and nobody has heard yet, so that it outlives a restart."""
        heard = max((position for channel, position in self._positions.items() if channel not in UNWATCHED), default=0)
        with suppress(StoreError):
            for announcement in [each for each in self._unsaved if each.id > heard]:
                self._save(announcement)
                self._unsaved.remove(announcement)

    def _save(self, new: Announcement) -> None:
        with self._store.transaction() as db:
            db.execute(
                "INSERT INTO outbox (id, at, text, kind, calls, about) VALUES (?, ?, ?, ?, ?, ?)",
                (new.id, new.at, new.text, new.kind, json.dumps(new.calls), new.about),
            )
            db.execute("DELETE FROM outbox WHERE at < ? AND delivered", (new.at - KEPT_SECONDS,))
            db.execute("DELETE FROM outbox WHERE id <= ?", (new.id - MAX_KEPT,))

    def _highest_id(self) -> int:
        query = "SELECT max(id) FROM (SELECT max(id) AS id FROM outbox UNION SELECT max(last_id) FROM deliveries)"
        return self._store.db.execute(query).fetchone()[0] or 0

    def _waiting_notices(self) -> int:
        query = "SELECT count(*) FROM outbox WHERE at > ? AND kind = 'notice' AND NOT delivered"
        return int(self._store.db.execute(query, (time.time() - DAY,)).fetchone()[0])

    def _position(self, channel: str) -> tuple[int, bool]:
        """The last announcement that the channel has dealt with, and whether the channel is a new one."""
        row = self._store.db.execute("SELECT last_id FROM deliveries WHERE channel = ?", (channel,)).fetchone()
        if row is None:
            self._record(channel, 0, delivered=False)
        return (row[0], False) if row else (0, True)

    def _after(self, position: int) -> tuple[Announcement, bool] | None:
        """The next announcement, and whether any channel has delivered it."""
        row = self._store.db.execute("SELECT * FROM outbox WHERE id > ? ORDER BY id LIMIT 1", (position,)).fetchone()
        unsaved = next((each for each in self._unsaved if each.id > position), None)
        if row and (unsaved is None or row["id"] < unsaved.id):
            return _announcement(row), bool(row["delivered"])
        return (unsaved, False) if unsaved else None

    def _is_old_news(self, announcement: Announcement, delivered: bool, is_new: bool, started: float) -> bool:
        if delivered and announcement.kind == "notice" and self._last_id - announcement.id > MAX_BEHIND:
            return True
        if announcement.id >= self._first_of_this_run and announcement.at > started - OLD_NEWS_SECONDS:
            return False
        age = started - announcement.at
        return (delivered or age > DAY) if is_new else (delivered and age > OLD_NEWS_SECONDS)

    async def _insist(self, announcement: Announcement, deliver: Callable[[Announcement], Awaitable[bool]]) -> None:
        pause = FIRST_RETRY_SECONDS
        while not await deliver(self.before_delivery(announcement)):
            await asyncio.sleep(pause)
            pause = min(pause * 2, LAST_RETRY_SECONDS)

    def _record(self, channel: str, position: int, delivered: bool) -> None:
        with suppress(StoreError), self._store.transaction(durable=delivered) as db:
            db.execute("REPLACE INTO deliveries VALUES (?, ?)", (channel, position))
            if delivered:
                db.execute("UPDATE outbox SET delivered = 1 WHERE id = ?", (position,))


def _announcement(row: sqlite3.Row) -> Announcement:
    return Announcement(row["id"], row["text"], row["kind"], json.loads(row["calls"]), row["at"], row["about"])

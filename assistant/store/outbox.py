"""Announcements, stored until each channel has delivered them."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from assistant.store.database import Store

Kind = Literal["notice", "reminder", "timer", "alarm"]


@dataclass(frozen=True)
class Announcement:
    id: int
    text: str
    kind: Kind
    calls: Sequence[dict[str, Any]] = ()
    """What was done unattended, each with `tool`, `arguments` and `ok`."""


class Outbox:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, text: str, kind: Kind = "notice", calls: Sequence[dict[str, Any]] = ()) -> None:
        with self._store.transaction() as db:
            db.execute("INSERT INTO outbox (text, kind, calls) VALUES (?, ?, ?)", (text, kind, json.dumps(calls)))

    async def drain(self, channel: str, deliver: Callable[[Announcement], Awaitable[bool]]) -> None:
        """Hand each announcement to `deliver`, in order and again until it returns True. Runs until cancelled."""
        query = "SELECT * FROM outbox WHERE id > coalesce((SELECT last_id FROM deliveries WHERE channel = ?), 0)"
        while True:
            row = self._store.db.execute(query, (channel,)).fetchone()
            if row and await deliver(Announcement(row["id"], row["text"], row["kind"], json.loads(row["calls"]))):
                with self._store.transaction() as db:
                    db.execute("REPLACE INTO deliveries VALUES (?, ?)", (channel, row["id"]))
            else:
                await asyncio.sleep(0.1)

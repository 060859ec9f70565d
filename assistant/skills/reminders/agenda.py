"""The records of all that is scheduled. Tools edit them, and the clock watches them."""

import heapq
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from assistant.skills.reminders import uptime
from assistant.skills.reminders.item import KINDS, Item, Kind, State, insisting_id
from assistant.skills.reminders.keywords import keywords
from assistant.store import Announcement, StoreError
from assistant.tools import Services

MAX_ITEMS = 20_000
ACTIVE: tuple[State, ...] = ("waiting", "paused")


@cache
def _codec() -> TypeAdapter[Item]:
    return TypeAdapter(Item)


class Agenda:
    """Get it with `services.shared(Agenda)`. Write on the event loop; read from any thread."""

    def __init__(self, services: Services) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.countdowns: dict[str, float] = {}
        """Those begun in this run, each with the boot time then: they follow when the clock is set."""
        self._store = services.store
        self._locale = services.locale
        self._unsaved: dict[str, Item | None] = {}
        services.outbox.on_acknowledged(self._stop_insisting)
        services.store.on_replaced(self._start_afresh)

    def get(self, item_id: str) -> Item | None:
        unsaved = self._unsaved
        return unsaved[item_id] if item_id in unsaved else next(self._stored("id = ?", item_id), None)

    def items(self, kinds: Iterable[Kind] = KINDS, states: Sequence[State] = ACTIVE) -> Iterator[Item]:
        """Soonest first, and read only as far as they are used."""
        wanted = [(state, kind) for kind in kinds for state in states]
        unsaved = [item for item in self._unsaved.values() if item and (item.state, item.kind) in wanted]
        stored = (self._stored("state = ? AND kind = ? ORDER BY due", *pair) for pair in wanted)
        return heapq.merge(sorted(unsaved, key=_due), *stored, key=_due)

    def named(self, kinds: Sequence[Kind], words: Collection[str]) -> Iterator[Item]:
        """Those whose label has all of these keywords, soonest first."""
        if not words:
            return self.items(kinds)
        having_all = " INTERSECT ".join(["SELECT id FROM schedule_words WHERE word = ?"] * len(words))
        unsaved = (item for item in self._unsaved.values() if item and set(words) <= keywords(item.label, self._locale))
        stored = self._stored(f"id IN ({having_all}) ORDER BY +due", *words)
        found = heapq.merge(sorted(unsaved, key=_due), stored, key=_due)
        return (item for item in found if item.kind in kinds and item.state in ACTIVE)

    def count(self, kinds: Iterable[Kind], limit: int = MAX_ITEMS) -> int:
        """Exact below the limit."""
        query = "SELECT count(*) FROM (SELECT 1 FROM schedule WHERE state = ? AND kind = ? LIMIT ?)"
        wanted = ((state, kind, limit) for kind in kinds for state in ACTIVE)
        return sum(self._store.db.execute(query, each).fetchone()[0] for each in wanted)

    def is_full(self) -> bool:
        all_rows = self._store.db.execute("SELECT count(*) FROM schedule").fetchone()[0]  # which is quick to count
        return bool(all_rows >= MAX_ITEMS and self.count(KINDS) >= MAX_ITEMS)

    def in_other_zones(self, zone: str) -> list[Item]:
        return list(self._stored("zone < ?1 OR zone > ?1", zone))

    def set_after(self, moment: float) -> Iterator[Item]:
        return self._stored("set_at > ?", moment)

    def save(self, items: Sequence[Item] = (), remove: Sequence[str] = ()) -> None:
        """On disk when it returns, or StoreError and nothing has changed."""
        self._write(items, remove)
        self._changed(items, remove, saved=True)

    def record(
        self, items: Sequence[Item], remove: Sequence[str] = (), along: Callable[[], None] | None = None
    ) -> None:
        """Note what has happened, in one transaction with `along`. If the disk refuses, it holds until we stop."""
        saved = True
        try:
            with self._store.transaction():
                self._write(items, remove)
                if along:
                    along()
        except StoreError:
            saved = False
            if along:
                along()
        self._changed(items, remove, saved)

    def save_unsaved(self) -> None:
        if unsaved := self._unsaved:
            self.record([item for item in unsaved.values() if item], [key for key in unsaved if not unsaved[key]])

    def _write(self, items: Sequence[Item], remove: Sequence[str]) -> None:
        ids = [(item_id,) for item_id in {*remove, *(item.id for item in items)}]
        words = [(word, item.id) for item in items for word in keywords(item.label, self._locale)]
        with self._store.transaction() as db:
            db.executemany("DELETE FROM schedule WHERE id = ?", ids)
            db.executemany("DELETE FROM schedule_words WHERE id = ?", ids)
            db.executemany("REPLACE INTO schedule VALUES (?, ?, ?, ?, ?, ?, ?)", map(_row, items))
            db.executemany("REPLACE INTO schedule_words VALUES (?, ?)", words)

    def _changed(self, items: Sequence[Item], remove: Sequence[str], saved: bool) -> None:
        changes: dict[str, Item | None] = dict.fromkeys(remove) | {item.id: item for item in items}
        for item_id, item in changes.items():
            if item and item.zone is None and item.state in ("waiting", "insisting"):
                self.countdowns[item_id] = uptime.boot_time()
            else:
                self.countdowns.pop(item_id, None)
        # A new dict each time, for readers on other threads.
        others = {item_id: item for item_id, item in self._unsaved.items() if item_id not in changes}
        self._unsaved = others if saved else others | changes
        self.on_change()

    def _stored(self, condition: str, *values: object) -> Iterator[Item]:
        for row in self._store.db.execute(f"SELECT id, item FROM schedule WHERE {condition}", values):
            if row["id"] not in self._unsaved:
                yield _codec().validate_json(row["item"])

    def _stop_insisting(self, announcement: Announcement) -> None:
        if announcement.about and (again := self.get(insisting_id(announcement.about))):
            self.record([], [again.id])

    def _start_afresh(self) -> None:
        self._unsaved, self.countdowns = {}, {}
        self.on_change()


def _due(item: Item) -> float:
    return item.due


def _row(item: Item) -> tuple[Any, ...]:
    whole = _codec().dump_json(item, exclude_none=True).decode()
    return item.id, item.kind, item.state, item.due, item.zone, item.set_at, whole

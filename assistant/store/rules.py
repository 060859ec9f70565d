"""The rules and routines that were made by voice, each as JSON, which rules are paused, and their waits."""

from contextlib import suppress
from typing import Literal

from assistant.store.database import Store, StoreError

Kind = Literal["rule", "routine"]


class StoredRules:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self, kind: Kind) -> list[str]:
        rows = self._store.db.execute("SELECT definition FROM rules WHERE kind = ? ORDER BY rowid", (kind,))
        return [row["definition"] for row in rows.fetchall()]

    def put(self, kind: Kind, key: str, definition: str | None) -> None:
        """None deletes it."""
        with self._store.transaction() as db:
            db.execute("DELETE FROM rules WHERE kind = ? AND key = ?", (kind, key))
            if definition is not None:
                db.execute("INSERT INTO rules VALUES (?, ?, ?)", (kind, key, definition))

    def paused(self) -> set[str]:
        return {row["key"] for row in self._store.db.execute("SELECT key FROM paused_rules").fetchall()}

    def set_paused(self, key: str, paused: bool) -> None:
        with self._store.transaction() as db:
            db.execute(
                "REPLACE INTO paused_rules VALUES (?)" if paused else "DELETE FROM paused_rules WHERE key = ?", (key,)
            )


class Waits:
    """When each "stays open for ten minutes" that has begun runs out. On a full disk they last until a restart."""

    def __init__(self, store: Store) -> None:
        self._store = store
        rows = store.db.execute("SELECT * FROM rule_waits").fetchall()
        self._ends: dict[tuple[str, str], float] = {(row["rule"], row["device"]): row["ends"] for row in rows}

    def end_of(self, rule: str, device: str) -> float | None:
        return self._ends.get((rule, device))

    def begin(self, rule: str, device: str, ends: float) -> None:
        self._ends[rule, device] = ends
        with suppress(StoreError), self._store.transaction(durable=False) as db:
            db.execute("REPLACE INTO rule_waits VALUES (?, ?, ?)", (rule, device, ends))

    def drop(self, rule: str, device: str) -> None:
        if self._ends.pop((rule, device), None) is not None:
            with suppress(StoreError), self._store.transaction(durable=False) as db:
                db.execute("DELETE FROM rule_waits WHERE rule = ? AND device = ?", (rule, device))

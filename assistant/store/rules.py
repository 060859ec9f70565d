"""The rules and routines that were made by voice, each as JSON, and which rules are paused."""

from typing import Literal

from assistant.store.database import Store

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

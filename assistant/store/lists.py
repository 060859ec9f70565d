"""Named lists of short texts."""

from collections.abc import Sequence

from assistant.store.database import Store


class Lists:
    def __init__(self, store: Store) -> None:
        self._store = store

    def names(self) -> list[str]:
        return [row["name"] for row in self._store.db.execute("SELECT name FROM lists ORDER BY rowid").fetchall()]

    def items(self, name: str) -> list[str]:
        rows = self._store.db.execute("SELECT text FROM list_items WHERE list = ? ORDER BY id", (name,)).fetchall()
        return [row["text"] for row in rows]

    def add(self, name: str, items: Sequence[str]) -> None:
        """Makes the list if there is none."""
        with self._store.transaction() as db:
            db.execute("INSERT OR IGNORE INTO lists VALUES (?)", (name,))
            db.executemany("INSERT INTO list_items (list, text) VALUES (?, ?)", [(name, item) for item in items])

    def remove(self, name: str, items: Sequence[str]) -> None:
        with self._store.transaction() as db:
            db.executemany("DELETE FROM list_items WHERE list = ? AND text = ?", [(name, item) for item in items])

    def clear(self, name: str, keep_list: bool) -> None:
        with self._store.transaction() as db:
            db.execute("DELETE FROM list_items WHERE list = ?", (name,))
            if not keep_list:
                db.execute("DELETE FROM lists WHERE name = ?", (name,))

"""The devices' last known states. One compressed row costs an SD card far fewer writes than a row for each."""

import json
import zlib
from typing import Any

from assistant.store.database import Store


def load_snapshot(store: Store) -> dict[str, Any]:
    row = store.db.execute("SELECT snapshot FROM device_states").fetchone()
    try:
        return dict(json.loads(zlib.decompress(row[0]))) if row else {}
    except (zlib.error, ValueError):
        return {}  # devices report again


def save_snapshot(store: Store, snapshot: dict[str, Any]) -> int:
    """Returns its size in bytes."""
    packed = zlib.compress(json.dumps(snapshot, separators=(",", ":")).encode())
    with store.transaction(durable=False) as db:
        db.execute("INSERT OR REPLACE INTO device_states VALUES (1, ?)", (packed,))
    return len(packed)

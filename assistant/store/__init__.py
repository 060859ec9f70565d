"""What outlives the process, in one SQLite file."""

from assistant.store.database import Store, StoreError
from assistant.store.outbox import Announcement, Outbox

__all__ = ["Announcement", "Outbox", "Store", "StoreError"]

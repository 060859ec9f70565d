"""What the home remembers across a restart, and when a reading is too old to trust."""

import asyncio
import time
from collections.abc import Container

from assistant.home.binding import HEADING, Binding
from assistant.home.model import Reading
from assistant.store import Store, StoreError
from assistant.store.states import load_snapshot, save_snapshot

HOUR = 3600
MEASUREMENT_LIFETIME = 3 * HOUR
SLOW_MEASUREMENT_LIFETIME = 48 * HOUR
SLOW_CLASSES = ("battery", "energy", "water", "gas")
UNWATCHED_LIFETIME = 1 * HOUR
"""For a state from before a restart, which may have changed unseen."""
FORGET_AFTER = 30 * 24 * HOUR
BYTES_A_DAY = 6_000_000
BYTES_FOR_A_COMMIT = 32 * 1024
CHECK_SECONDS = 2
URGENT_CREDIT = 4 * HOUR
"""How far ahead of the allowance urgent saves may run."""


def is_stale(binding: Binding, attribute: str, reading: Reading) -> bool:
    """A reading from before a restart or an outage has `stale` set until the device reports again."""
    device, age = binding.device, time.time() - reading.at
    if binding.wiring.expires_after:
        return age > binding.wiring.expires_after
    if binding.wiring.off_after:  # its silence means off
        return False
    if attribute == "temperature" or (device.kind == "sensor" and not isinstance(reading.value, str)):
        return age > (SLOW_MEASUREMENT_LIFETIME if device.device_class in SLOW_CLASSES else MEASUREMENT_LIFETIME)
    return reading.stale and (device.guarded or age > UNWATCHED_LIFETIME)


def pause_after_saving(size: int) -> float:
    """In seconds. SQLite writes each page twice."""
    return (2 * size + BYTES_FOR_A_COMMIT) / BYTES_A_DAY * 24 * HOUR


class Recollection:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_urgent = False
        self._saved = snapshot = load_snapshot(store)
        self.once_guarded: set[str] = set(snapshot.get("guarded", ()))
        self.readings = {
            device_id: {
                attribute: Reading(tuple(value) if isinstance(value, list) else value, at, stale=True)
                for attribute, (value, at) in readings.items()
            }
            for device_id, readings in snapshot.get("readings", {}).items()
        }

    def hurry(self) -> None:
        """Something was switched. Unlike a sensor's chatter, that is worth saving at once."""
        self._is_urgent = True

    async def keep(self) -> None:
        """Save as often as the day's allowance of writes permits, and when cancelled."""
        paid_until = time.monotonic() + pause_after_saving(0)
        try:
            while True:
                await asyncio.sleep(CHECK_SECONDS)
                if time.monotonic() + (URGENT_CREDIT if self._is_urgent else 0) >= paid_until:
                    self._is_urgent = False
                    paid_until = max(paid_until, time.monotonic()) + pause_after_saving(self._save())
        finally:
            self._save()

    def forget_all_but(self, device_ids: Container[str]) -> None:
        """A device that is gone may be back soon, so only old readings go."""
        for device_id, readings in list(self.readings.items()):
            if device_id not in device_ids and all(time.time() - each.at > FORGET_AFTER for each in readings.values()):
                del self.readings[device_id]

    def _save(self) -> int:
        readings = {
            device_id: {name: [each.value, int(each.at)] for name, each in readings.items() if name != HEADING}
            for device_id, readings in self.readings.items()
        }
        snapshot = {"guarded": sorted(self.once_guarded), "readings": readings}
        if snapshot == self._saved or not (readings or self.once_guarded):
            return 0
        try:
            size = save_snapshot(self._store, snapshot)
        except StoreError:  # the store has logged why
            return 0
        self._saved = snapshot
        return size

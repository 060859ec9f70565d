import asyncio

import pytest

from assistant.store import Outbox, Store, StoreError, outbox
from tests.house import eventually


async def drained(box, channel, refusals=0):
    """All that the channel is given, up to an announcement made now."""
    texts, tries = [], iter(range(refusals))

    async def deliver(announcement):
        if next(tries, None) is not None:
            return False
        texts.append(announcement.text)
        return True

    task = asyncio.create_task(box.drain(channel, deliver))
    box.add(f"end of {channel}", "reminder")
    await eventually(lambda: f"end of {channel}" in texts)
    task.cancel()
    return [text for text in texts if not text.startswith("end of")]


async def test_each_is_delivered_once_in_order_however_often_it_is_refused():
    store = Store(None)
    box = Outbox(store)
    box.add("one")
    box.add("two")
    assert await drained(box, "mqtt", refusals=3) == ["one", "two"]
    assert await drained(Outbox(store), "mqtt") == []


async def test_a_new_channel_gets_what_nobody_has_heard_and_no_old_news():
    store = Store(None)
    box = Outbox(store)
    box.add("published")
    await drained(box, "mqtt")
    box.add("only printed")
    await drained(box, "terminal")
    assert await drained(Outbox(store), "speaker") == ["only printed"]


async def test_what_simply_worked_is_published_but_not_spoken():
    box = Outbox(Store(None))
    box.add("the light is off", "done")
    assert (await drained(box, "speaker"), await drained(box, "mqtt")) == ([], ["the light is off"])


async def test_a_flood_of_notices_is_refused_and_a_reminder_never(monkeypatch):
    monkeypatch.setattr(outbox, "MAX_WAITING_NOTICES", 2)
    box = Outbox(Store(None))
    box.add("one")
    box.add("two")
    with pytest.raises(StoreError):
        box.add("three")
    box.add("pills", "reminder")
    assert await drained(box, "mqtt") == ["one", "two", "pills"]


def test_what_a_full_disk_refused_is_saved_once_there_is_room():
    store = Store(None)
    outbox = Outbox(store)
    store.db.execute("PRAGMA query_only = ON")
    outbox.add("Take your pills.", "reminder")
    outbox.save_unsaved()
    store.db.execute("PRAGMA query_only = OFF")
    assert Outbox(store).since(0) == []
    outbox.save_unsaved()
    assert (
        [each.text for each in Outbox(store).since(0)]
        == [each.text for each in outbox.since(0)]
        == ["Take your pills."]
    )

import time

import pytest
import time_machine

from assistant.skills.history.record import history_of
from assistant.store import Store
from assistant.store import history as stored
from assistant.store.history import MICROSECONDS, Event, History
from tests.house import eventually

ON, OFF = {"state": "ON"}, {"state": "OFF"}
WHY = "why is the hall light on?"


@pytest.mark.parametrize(
    ("language", "command", "undo"),
    [
        ("en", "turn on the fan", "oops, undo that"),
        ("en", "turn on the fan", "cancel that"),
        ("de", "schalte den Ventilator ein", "mach das rückgängig"),
        ("zh", "打开风扇", "撤销"),
    ],
)
async def test_undo_goes_back_once(home, house, command, undo):
    await home.start()
    for sentence in (undo, command, undo, undo):
        await home.say(sentence)
    assert house.commands == [(home.fan, ON), (home.fan, OFF)]


async def test_undoing_a_lock_is_an_unlock(home, house):
    await home.start()
    await home.say("lock the front door")
    assert (await house.ask("undo that", source="spoken")).awaiting is None
    assert house.states[home.lock] == {"state": "LOCK"}
    await home.agree_to("undo that")
    assert house.states[home.lock] == {"state": "UNLOCK"}


async def test_undo_from_the_record_takes_back_only_what_is_fresh_its_own_and_unchanged(home, house):
    await home.start()
    await home.say("turn on the fan", conversation=None)
    await house.stop()
    await home.start()
    assert await home.say("undo that", conversation=None, origin="mqtt") == "There is nothing to undo."
    with time_machine.travel(time.time() + 3600):
        assert await home.say("undo that", conversation=None) == "There is nothing to undo."
    await house.report(home.fan, state="OFF")
    assert "changed since" in await home.say("undo that", conversation=None)
    await house.report(home.fan, state="ON")
    await home.say("undo that", conversation=None)
    assert house.commands == [(home.fan, ON), (home.fan, OFF)]


async def test_why_names_who_did_it(home, house):
    await home.start(
        rules=[{"name": "porch", "when": "the back door opens", "do": "turn on the hall light"}],
        routines=[{"name": "morning", "do": "set the hall light to 40 percent"}],
    )
    assert "no record" in await home.say(WHY)
    for sentence, source, cause in [("lights on", "spoken", "by voice (Hall)"), ("morning", "typed", '"morning"')]:
        await home.say(sentence, source=source)
        assert cause in await home.say(WHY)
        await house.report(home.light, state="OFF")
    await house.report(home.light, state="ON")
    assert "wasn't me" in await home.say("who turned on the hall light")
    await house.report(home.light, state="OFF")
    assert (await home.say(WHY)).endswith("It is off now.")
    await house.report(home.door, value=True)
    await eventually(lambda: house.states[home.light]["state"] == "ON")
    await house.ask_over_mqtt("")
    await house.ask_over_mqtt("")
    assert 'the rule "porch"' in await home.say(WHY)


async def test_a_change_while_away_is_not_blamed_on_an_older_command(home, house):
    await home.start()
    await home.say("turn on the hall light")
    await home.say("turn off the hall light")
    await house.stop()
    house.states[home.light]["state"] = "ON"
    await home.start()
    assert "no record" in await home.say(WHY)


@pytest.mark.parametrize(
    ("language", "question", "word"),
    [
        ("en", "when did the back door last open?", "I last saw the back door open today at"),
        ("en", "when was the last time the back door was opened", "today at"),
        ("de", "wann wurde die Hintertür zuletzt geöffnet", "heute"),
        ("zh", "后门上次是什么时候打开的", "今天"),
    ],
)
async def test_when_outlives_a_restart(home, house, question, word):
    with time_machine.travel(1_900_000_000):
        await home.start()
        await house.report(home.door, value=True)
        await house.report(home.door, value=False)
        await house.stop()
        await home.start()
        assert word in await home.say(question)


async def test_turned_off_it_stores_nothing(home, house):
    await home.start(history={"enabled": False})
    await home.say("turn on the hall light", conversation=None)
    assert "turned off" in await home.say(WHY)
    await home.say("undo that", conversation=None)
    assert house.states[home.light]["state"] == "OFF"
    await house.stop()
    assert home.light.encode() not in house.folders.database.read_bytes()


async def test_erased_is_gone(home, house):
    await home.start()
    await home.say("turn on the hall light")
    await house.stop()
    await home.start()
    await home.agree_to("erase the history")
    assert "no record" in await home.say(WHY)
    assert await home.say("undo that", conversation=None) == "There is nothing to undo."


async def test_chatty_sensors_write_nothing_at_once(home, house):
    await home.start()
    writes = house.services.store.db.total_changes
    for number in range(10):
        await house.report(home.freezer, value=number)
        await house.report(home.motion, value=number % 2 == 0)
    assert house.services.store.db.total_changes == writes


def test_it_is_bounded_by_age_and_number(monkeypatch):
    monkeypatch.setattr(stored, "MAX_EVENTS", 5)
    history = History(Store(None), enabled=True)
    for days_ago in range(20, 0, -1):
        history.add(Event(int((time.time() - days_ago * 86_400 + 60) * MICROSECONDS), f"d{days_ago}", "on", True, "x"))
    history.save()
    history.prune(days=10)
    assert [event.device for event in history.events(100)] == ["d1", "d2", "d3", "d4", "d5"]
    assert history.latest("d10") and not history.latest("d11")


async def test_the_history_can_be_read_on_a_full_disk(home):
    await home.start()
    home.house.services.store.db.execute("PRAGMA query_only = ON")
    await home.say("turn on the fan")
    (event,) = home.house.services.shared(history_of).events(10)
    assert (event.attribute, event.value, event.cause) == ("on", True, "typed")

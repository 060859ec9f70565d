"""Timers and reminders go off once, whatever happens to the daemon, the disk and the clock."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.house import eventually


async def test_a_timer_goes_off_by_the_real_clock(house):
    await house.start()
    await house.ask("set a tea timer for one second")
    await eventually(lambda: house.announcements)
    assert house.announcements[0]["text"] == "Your tea timer is done."


async def test_what_fell_due_while_the_daemon_was_down_is_announced_once_as_late(day):
    await day.start()
    await day.say("remind me every day at 3 pm to water the fern")
    await day.house.stop()
    await day.wait(hours=49)
    await day.start()
    [text] = await day.announced(1)
    assert text.startswith("Reminder: water the fern. This is late: it was due on Tuesday")
    await day.house.stop()
    await day.start()
    await day.wait(1)
    assert await day.announced(1) == [text]
    assert day.dues == ["2027-01-08 15:00"]
    assert "water the fern" in await day.say("what did I miss?")


async def test_an_insistent_reminder_repeats_until_it_is_acknowledged(day):
    await day.start()
    await day.say("make sure I take my pills at 3")
    await day.wait(minutes=30)
    await day.wait(minutes=5)
    assert await day.announced(2) == ['Reminder: take my pills. Say "done" when you have.'] * 2
    assert await day.say("I've taken them") == "Take my pills: done. I won't repeat it."
    await day.wait(minutes=5)
    await day.announced(2)


async def test_an_insistent_reminder_gives_up_in_the_end_and_says_so(day):
    await day.start(reminders={"insist_times": 2})
    await day.say("make sure I take my pills in 5 minutes")
    for _ in range(5):
        await day.wait(minutes=5)
    assert (await day.announced(3))[-1] == "Reminder: take my pills. This is the last time I'll say it."


@pytest.mark.parametrize("words", ["stop the alarm", "turn off the alarms", "cancel my alarm", "stop"])
async def test_stopping_a_ringing_alarm_keeps_tomorrows(day, words):
    await day.start()
    outbox, stopped = day.house.services.outbox, []
    outbox.on_acknowledged(stopped.append)
    await day.say("wake me every day at 3 pm")
    await day.wait(minutes=30)
    [outbox.ringing] = outbox.since(0)
    assert await day.say(words) == "Stopped."
    assert stopped == [outbox.ringing]
    assert day.dues == ["2027-01-06 15:00"]


async def test_a_snoozed_alarm_rings_again(day):
    await day.start()
    await day.say("set an alarm for 3 pm called tea")
    await day.wait(minutes=30)
    assert await day.say("snooze for 5 minutes") == "I'll tell you again in 5 minutes."
    await day.wait(minutes=5)
    assert await day.announced(2) == ["Alarm: tea. It's 3:00 PM.", "Alarm: tea. It's 3:05 PM."]


async def test_when_the_clock_is_set_a_countdown_keeps_its_length_and_an_alarm_its_time(day):
    await day.start()
    await day.say("set a timer for 10 minutes")
    await day.say("set an alarm for 3 pm")
    await day.set_clock(day.now + 3 * 3600)
    [text] = await day.announced(1)
    assert "alarm" in text and "late" in text
    assert await day.say("how much time is left") == "The timer for 10 minutes has 10 minutes left."


async def test_a_pi_that_boots_in_the_past_repeats_nothing_and_owns_up(day):
    await day.start()
    await day.say("remind me every day at 3 pm to rest")
    await day.wait(minutes=31)
    await day.announced(1)
    await day.house.stop()
    true_time = day.now
    await day.set_clock(true_time - 5 * 86400)
    await day.start()
    assert "My clock may be wrong" in await day.say("remind me on March 3 to vote")
    await day.set_clock(true_time + 60)
    await day.announced(1)
    assert day.dues == ["2027-01-06 15:00", "2027-03-03 09:00"]


async def test_a_clock_that_was_years_ahead_does_not_silence_a_daily_reminder(day):
    await day.start()
    await day.say("remind me every day at 3 pm to rest")
    true_time = day.now
    await day.set_clock(true_time + 3000 * 86400)
    await day.set_clock(true_time)
    assert day.dues == ["2027-01-05 15:00"]


async def test_in_another_time_zone_an_alarm_keeps_its_hour_and_a_timer_its_length(day):
    await day.start()
    await day.say("wake me every day at 7")
    await day.say("set a timer for 1 hour")
    await day.house.stop()
    await day.start(timezone="America/New_York")
    assert day.dues == ["2027-01-05 10:30", "2027-01-06 07:00"]


async def test_on_a_full_disk_nothing_is_promised_and_what_was_promised_is_kept(day):
    await day.start()
    await day.say("remind me in 5 minutes to rest")
    day.house.services.store.db.execute("PRAGMA query_only = ON")
    assert (await day.say("set a timer for 1 minute")).startswith("I couldn't save that")
    assert (await day.say("heater on for an hour")).startswith("I couldn't save that")
    assert day.house.commands == []
    await day.wait(minutes=5)
    await day.wait(minutes=1)
    assert await day.announced(1) == ["Reminder: rest."]
    day.house.services.store.db.execute("PRAGMA query_only = OFF")
    await day.wait(minutes=2)
    await day.house.stop()
    await day.start()
    assert day.items == []


@pytest.fixture
def phone():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            status = server.statuses.pop(0) if server.statuses else 200
            if status == 200:
                server.received[self.path] = (body, self.headers["Authorization"])
            self.send_response(status)
            self.end_headers()

        def log_message(self, *_):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.statuses, server.received = [503], {}
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


async def test_a_reminder_reaches_ntfy_and_a_webhook_though_a_server_fails_at_first(day, phone, monkeypatch, caplog):
    monkeypatch.setenv("NTFY_TOKEN", "tk_secret")
    base = f"http://127.0.0.1:{phone.server_port}"
    await day.start(reminders={"ntfy": {"url": f"{base}/topic", "token_env": "NTFY_TOKEN"}, "webhook": f"{base}/hook"})
    await day.say("remind me in a minute to call Zoë")
    await day.wait(minutes=1)
    await eventually(lambda: len(phone.received) == 2)
    assert phone.received["/topic"] == ("Reminder: call Zoë.", "Bearer tk_secret")
    assert json.loads(phone.received["/hook"][0])["text"] == "Reminder: call Zoë."
    assert "503" in caplog.text

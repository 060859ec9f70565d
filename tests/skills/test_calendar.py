from datetime import UTC, datetime

import pytest

from assistant.demo.broker import free_port
from tests.skills.radicale_server import PASSWORD, Radicale, ics
from tests.skills.web import Answer

# New York's clocks change on 14 March, and London's on the 28th.
STAND_UP = "UID:s|SUMMARY:Stand-up|DTSTART;TZID=America/New_York:20270304T090000|DURATION:PT15M|RRULE:FREQ=WEEKLY"


@pytest.fixture
def radicale(tmp_path, monkeypatch):
    monkeypatch.setenv("CALENDAR_PASSWORD", PASSWORD)
    with Radicale(tmp_path) as server:
        yield server


@pytest.fixture
def start(house, clock):
    async def start(calendar, **settings):
        await house.start(timezone="Europe/London", calendar=calendar, **settings)

    return start


async def test_reads_adds_and_takes_back(house, start, say, radicale):
    work, home = radicale.make_calendar("Work"), radicale.make_calendar("Home")
    work.add_event(ics(STAND_UP))
    await start(radicale.settings(calendars=["home", "Work"]))
    assert await say("add the dentist to my calendar tomorrow at 4 pm") == (
        'Shall I add "The dentist" to your calendar, tomorrow from 4:00 PM to 5:00 PM?'
    )
    assert home.events() == []
    assert await say("yes") == 'I\'ve added "The dentist" to your calendar.'
    assert await say("what's on tomorrow") == "Tomorrow: Stand-up at 2:00 PM and The dentist at 4:00 PM."
    assert await say("and on Friday?") == "There is nothing in your calendar on Friday."

    assert (await say("put Sam's birthday in my calendar on March 12th every year")).endswith(
        "all day, repeating yearly?"
    )
    await say("yes")
    assert await say("what's on my calendar on March 12 2028") == "On Sunday, March 12, 2028: Sam's birthday all day."
    assert await say("put choir in my calendar") == "When is it?"
    assert "from 7:00 PM to 9:00 PM, repeating weekly" in await say("every Monday from 7 to 9 pm")
    await say("yes")
    assert await say("what's on my calendar on March 29th") == "On Monday, March 29: Choir at 7:00 PM."

    await say("add lunch to my calendar on Saturday at noon")
    added = await house.ask("yes")
    assert len(home.events()) == 4
    await house.ask(calls=added.done[0].outcome.undo)
    assert (len(home.events()), len(work.events())) == (3, 1)
    assert "has passed" in await say("add lunch to my calendar yesterday at noon")


async def test_each_failure_of_the_server_has_its_reason(house, start, say, radicale, web, monkeypatch):
    async def reason(**settings):
        await start(radicale.settings(**settings))
        text = await say("what's on today")
        await house.stop()
        return text

    assert "no calendar for events" in await reason()
    radicale.make_calendar("Home")
    assert "no calendar called Choir" in await reason(calendars=["Choir"])
    assert await reason(url=f"http://127.0.0.1:{free_port()}/") == "I can't reach the calendar server."
    for page in ("<html>Hello<br></html>", Answer(status=500), Answer(status=404)):
        web.pages["/"] = page
        assert (await reason(url=web.url("/"))).startswith("The calendar server ")
    monkeypatch.setenv("CALENDAR_PASSWORD", "wrong")
    assert "refused access" in await reason()


async def test_a_feed_with_repeats_exceptions_and_whole_days(start, say, web, monkeypatch, clock):
    web.pages["/secret.ics"] = ics(
        f"{STAND_UP}|EXDATE;TZID=America/New_York:20270325T090000",
        "UID:s|RECURRENCE-ID;TZID=America/New_York:20270401T090000|SUMMARY:Moved|DTSTART:20270402T100000Z",
        "SUMMARY:Trip|DTSTART;VALUE=DATE:20270312|DTEND;VALUE=DATE:20270314",
        "SUMMARY:Night shift|DTSTART:20270315T220000|DTEND:20270316T060000",
        "SUMMARY:Off|STATUS:CANCELLED|DTSTART:20270314T100000Z",
        "SUMMARY:Endless|DTSTART:20000101T000000Z|RRULE:FREQ=SECONDLY",
        "SUMMARY:Broken|DTSTART:soon",
    )
    monkeypatch.setenv("FAMILY_ICS", web.url("/secret.ics"))
    await start({"feeds": [{"name": "Family", "url_env": "FAMILY_ICS"}]})
    assert await say("what's on this weekend") == "On Saturday: Trip all day."
    assert await say("what's on my calendar on Tuesday") == "On Tuesday: Night shift until 6:00 AM."
    assert await say("what's on my calendar on March 18th") == "On Thursday, March 18: Stand-up at 1:00 PM."
    clock.move_to(datetime(2027, 3, 19, tzinfo=UTC))
    assert (await say("when is my next appointment")).startswith(
        "On Friday, April 2: Moved at 11:00 AM. On Thursday, April 8"
    )
    assert "only read" in await say("add lunch to my calendar tomorrow")


async def test_a_calendar_that_is_missing_is_not_called_empty(start, say, web):
    web.pages |= {"/a": ics(), "/b": "<html>Log in</html>"}
    await start({"feeds": [{"name": "Bins", "url": web.url("/a")}, {"name": "School", "url": web.url("/b")}]})
    assert await say("am I free today") == (
        "I found nothing today in the calendars that I could read. "
        "The calendar School sent something that I can't read."
    )


async def test_an_event_is_found_by_its_title(start, say, web):
    web.pages["/ics"] = ics("SUMMARY:Gym|DTSTART:20270311T080000Z", "SUMMARY:Dentist|DTSTART:20271104T150000Z")
    await start({"feeds": [{"name": "Mine", "url": web.url("/ics")}]})
    assert await say("when is my dentist appointment") == "On Thursday, November 4: Dentist at 3:00 PM."
    assert await say("when is the vet in my calendar") == "I found no event about vet over the next 365 days."


async def test_the_read_back_names_each_weekday_and_the_last_day(start, say):
    await start({"url": f"http://127.0.0.1:{free_port()}/"})
    question = await say("add yoga to my calendar every Tuesday and Thursday at 6pm until May 1st")
    assert question.endswith("repeating weekly on Tuesday and Thursday until Saturday, May 1?")

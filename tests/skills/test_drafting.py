"""A new event, written as iCalendar and read back."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.locales import Locale
from assistant.skills.calendar.drafting import draft
from assistant.skills.calendar.events import Agenda
from assistant.skills.periods import understood

ENGLISH = Locale("en")
NOW = datetime(2027, 3, 10, 9, tzinfo=ZoneInfo("Europe/London"))  # a Wednesday


def occurrences(when, now=NOW, title="Choir"):
    text = draft(title, understood(when, ENGLISH), now, ENGLISH).to_ical("uid")
    return sorted(Agenda(text).between(now, now + timedelta(70)))


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("Friday from 10 pm to 2 am", ["03-12 22:00 to 03-13 02:00"]),
        ("Friday from 9 to 5", ["03-12 09:00 to 03-12 17:00"]),
        ("tomorrow at 3 pm for 90 minutes", ["03-11 15:00 to 03-11 16:30"]),
        ("2027-04-01T08:00", ["04-01 08:00 to 04-01 09:00"]),
        ("the weekend", ["03-13 00:00 to 03-15 00:00"]),
        ("Monday for 3 days", ["03-15 00:00 to 03-18 00:00"]),
        ("the last Friday of every month", ["03-26 00:00 to 03-27 00:00", "04-30 00:00 to 05-01 00:00"]),
        ("every Monday at 7 pm until March 22nd", ["03-15 19:00 to 03-15 20:00", "03-22 19:00 to 03-22 20:00"]),
    ],
)
def test_when_it_takes_place(when, expected):
    assert [f"{each.start:%m-%d %H:%M} to {each.end:%m-%d %H:%M}" for each in occurrences(when)] == expected


@settings(max_examples=25)
@given(
    st.dates(date(2027, 1, 1), date(2028, 1, 1)),
    st.sampled_from(["Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "Asia/Shanghai"]),
    st.text("ab;,:\\é北", min_size=1),
)
def test_a_weekly_event_keeps_its_hour_and_its_title(day, zone, title):
    found = occurrences("every Monday at 7 pm", datetime(day.year, day.month, day.day, tzinfo=ZoneInfo(zone)), title)
    assert [(each.start.weekday(), each.start.hour, each.title) for each in found] == [(0, 19, title)] * 10

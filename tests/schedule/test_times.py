"""Reading times, and working out when something comes round again."""

from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.locales import Locale, languages
from assistant.skills.reminders.repeat import Repeat
from assistant.skills.times import TimeWording, days_of, find_phrases, next_moment, read_duration, read_when

NOW = datetime(2027, 1, 5, 14, 30, tzinfo=ZoneInfo("Europe/London"))
ZONES = ["Europe/London", "America/New_York", "Australia/Lord_Howe", "America/Santiago", "Africa/Cairo", "Asia/Tokyo"]


@pytest.mark.parametrize(
    ("language", "words", "moment"),
    [
        ("en", "on Friday at 3", "01-08 15:00"),
        ("en", "at 7", "01-05 19:00"),
        ("en", "at 2", "01-06 14:00"),
        ("en", "half past six tomorrow morning", "01-06 06:30"),
        ("en", "at quarter to eight", "01-05 19:45"),
        ("en", "seven oh five p.m.", "01-05 19:05"),
        ("en", "07:00", "01-06 07:00"),
        ("en", "tonight at 1", "01-06 01:00"),
        ("en", "midnight", "01-06 00:00"),
        ("en", "12 am tomorrow", "01-06 00:00"),
        ("en", "the twenty second of May at noon", "05-22 12:00"),
        ("en", "next Tuesday at 4 pm", "01-12 16:00"),
        ("en", "the last Monday of this month", "01-25 09:00"),
        ("en", "in an hour and a half", "01-05 16:00"),
        ("de", "morgen früh um halb acht", "01-06 07:30"),
        ("de", "Freitagabend um 8", "01-08 20:00"),
        ("de", "am 3.4. um viertel vor neun", "04-03 08:45"),
        ("de", "2027-02-01T07:00", "02-01 07:00"),
        ("de", "tomorrow at 7 pm", "01-06 19:00"),
        ("zh", "周三十点", "01-06 10:00"),
        ("zh", "下周五下午三点一刻", "01-15 15:15"),
        ("zh", "一个半小时后", "01-05 16:00"),
        ("zh", "今晚十二点", "01-06 00:00"),
    ],
)
def test_words_give_the_moment_that_a_person_means(language, words, moment):
    assert f"{next_moment(read_when(words, Locale(language)), NOW):%m-%d %H:%M}" == moment


@pytest.mark.parametrize(
    "words", ["at 25:70", "soon", "at 7 pm at 9 am", "tomorrow the moon", "", "in 5 minutes " * 99]
)
def test_what_is_no_time_is_not_read_as_one(words):
    assert read_when(words, Locale("en")) is None


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "every day at 9 starting Monday"), ("de", "jeden Tag um 9 ab Montag"), ("zh", "从周一开始每天九点")],
)
def test_a_first_day_is_not_taken_for_the_only_day(language, words):
    when = read_when(words, Locale(language))
    assert (when.every, when.weekdays, when.starts.weekdays) == ("day", None, (0,))


def test_a_weekend_is_two_days_and_february_has_no_thirtieth():
    assert days_of(read_when("this weekend", Locale("en")), NOW.date()) == [date(2027, 1, 9), date(2027, 1, 10)]
    assert days_of(read_when("February 30", Locale("en")), NOW.date()) == []


@given(st.sampled_from(languages()), st.integers(1, 30 * 86400))
def test_a_worded_duration_is_read_back_alike(language, seconds):
    locale = Locale(language)
    assert read_duration(TimeWording(locale, NOW).duration(seconds, most_units=4), locale) == seconds


@given(st.sampled_from(languages()), st.integers(1, 400 * 1440))
def test_a_worded_moment_is_read_back_alike(language, minutes):
    now = NOW.astimezone(ZoneInfo("Asia/Tokyo"))
    locale, moment = Locale(language), now + timedelta(minutes=minutes)
    if language == "de" and moment.hour < 13:  # "3 Uhr" may be in the afternoon
        moment = moment.replace(hour=23)
    assert next_moment(read_when(TimeWording(locale, now).moment(moment), locale), now) == moment


@settings(max_examples=300)
@given(st.sampled_from(languages()), st.data())
def test_any_jumble_of_time_words_is_read_or_not_without_failing(language, data):
    locale = Locale(language)
    words = st.sampled_from(locale.data("schedule")["vocabulary"].split()) | st.from_regex(
        r"\d{1,4}[:.]?", fullmatch=True
    )
    text = " ".join(data.draw(st.lists(words | st.text(max_size=3), max_size=8)))
    for phrase in find_phrases(text, locale, loose=True):
        assert 0 <= phrase.start < phrase.end <= len(text)
        if phrase.when and (moment := next_moment(phrase.when, NOW)):
            assert moment >= NOW


def occurrences(repeat, zone, count):
    found = [datetime(2026, 12, 30, tzinfo=UTC).timestamp()]
    for _ in range(count):
        found.append(repeat.after(found[-1], zone, found[-1]))
    return [datetime.fromtimestamp(moment, zone) for moment in found[1:]]


@settings(max_examples=60)
@given(st.sampled_from(ZONES).map(ZoneInfo), st.integers(0, 3 * 60) | st.integers(0, 1439))
def test_a_daily_time_comes_once_a_day_through_both_clock_changes(zone, minute):
    first = date(2027, 1, 1)
    for n, moment in enumerate(occurrences(Repeat(first, times=(minute * 60,)), zone, 366)):
        wanted = datetime(2027, 1, 1) + timedelta(days=n, minutes=minute)
        exists = wanted.replace(tzinfo=zone).astimezone(UTC).astimezone(zone).replace(tzinfo=None) == wanted
        late = moment.replace(tzinfo=None) - wanted
        assert late == timedelta(0) if exists else timedelta(0) < late <= timedelta(hours=1)
        assert moment.fold == 0


@given(st.sampled_from(ZONES).map(ZoneInfo), st.sets(st.integers(0, 6), min_size=1), st.integers(1, 3))
def test_weekly_times_keep_their_days_and_weeks(zone, weekdays, interval):
    monday = date(2027, 1, 4)
    repeat = Repeat(monday, "week", interval, times=(9000,), weekdays=tuple(weekdays))
    days = [monday + timedelta(weeks=week * interval, days=day) for week in range(45) for day in sorted(weekdays)]
    assert [moment.date() for moment in occurrences(repeat, zone, len(days))] == days


@given(st.sampled_from(ZONES).map(ZoneInfo), st.integers(5, 23))
def test_every_so_many_hours_is_elapsed_time_whatever_the_clocks_do(zone, hours):
    moments = occurrences(Repeat(date(2027, 1, 1), step=hours * 3600), zone, 9000 // hours)
    assert {b.timestamp() - a.timestamp() for a, b in pairwise(moments)} == {hours * 3600}


def test_the_thirty_first_falls_on_the_last_day_of_shorter_months():
    repeat = Repeat(date(2027, 1, 1), "month", times=(32400,), day=31)
    assert [moment.day for moment in occurrences(repeat, UTC, 4)] == [31, 28, 31, 30]

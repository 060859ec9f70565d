"""What people say, and what is scheduled for it. It is Tuesday, 5 January 2027, 14:30."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.conversation import Request
from assistant.skills.reminders.item import Item
from assistant.tools import Turn
from assistant.understanding import Pace, understand
from tests.schedule.conftest import first_three_times

SET = {
    "en": [
        ("set a pasta timer for eight minutes", "timer", "pasta", "01-05 14:38"),
        ("Ten minute timer, please.", "timer", "", "01-05 14:40"),
        ("remind me in ten minutes to buy one Apple", "reminder", "buy one Apple", "01-05 14:40"),
        ("remind me to call Mum at 7 tomorrow", "reminder", "call Mum", "01-06 07:00"),
        ("remind me at 5 to book a table for 7 pm", "reminder", "book a table for 7 pm", "01-05 17:00"),
        ("remind me in an hour to run for 20 minutes", "reminder", "run for 20 minutes", "01-05 15:30"),
        ("remind me on Friday to look at 3 houses", "reminder", "look at 3 houses", "01-08 09:00"),
        ("at 9 pm remind me to turn off the heater", "reminder", "turn off the heater", "01-05 21:00"),
        ("remind me to pay the rent on the first of each month", "reminder", "pay the rent", "02-01 09:00"),
        ("remind me every 8 hours to take the drops", "reminder", "take the drops", "01-05 22:30"),
        ("remind me to stretch every hour from 9 to 5", "reminder", "stretch", "01-05 15:00"),
        ("remind me every day until Friday at 8 to walk", "reminder", "walk", "01-06 08:00"),
        ("remind me to turn the oven on at 5", "reminder", "turn the oven on", "01-05 17:00"),
        ("remember dinner on Thursday", "reminder", "dinner", "01-07 09:00"),
        ("remember to buy milk tomorrow at 5", "reminder", "buy milk", "01-06 17:00"),
        ("I need to be up at 6:30", "alarm", "", "01-06 06:30"),
        ("when it gets dark, turn on the porch light", "command", "turn on the porch light", "01-05 16:46"),
        ("remind me to take my pills every day at 8 except Wednesday", "reminder", "take my pills", "01-07 08:00"),
        ("remind me daily at 8 to walk, but not on weekends", "reminder", "walk", "01-06 08:00"),
        ("remind me tomorrow to book a table for Friday", "reminder", "book a table for Friday", "01-06 09:00"),
        ("remind me tomorrow that the meeting is at 3", "reminder", "the meeting is at 3", "01-06 09:00"),
        ("remind me to take my pills at 9, 1 and 5 every day", "reminder", "take my pills", "01-05 17:00"),
        ("ping me in two hours", "reminder", "", "01-05 16:30"),
        ("alert me in two hours", "reminder", "", "01-05 16:30"),
        ("wake me up at seven", "alarm", "", "01-06 07:00"),
        ("alarm 6:45", "alarm", "", "01-06 06:45"),
        ("set an alarm for 20 minutes", "alarm", "", "01-05 14:50"),
        ("turn off the fan in 20 minutes", "command", "turn off the fan", "01-05 14:50"),
        ("in 20 minutes, turn off the fan", "command", "turn off the fan", "01-05 14:50"),
        ("wait five minutes, then turn off the fan", "command", "turn off the fan", "01-05 14:35"),
        ("set a timer for 5 minutes to turn off the fan", "command", "turn off the fan", "01-05 14:35"),
        ("remind me to get the Sunday paper in an hour", "reminder", "get the Sunday paper", "01-05 15:30"),
        ("close the blinds at sunset", "command", "close the blinds", "01-05 16:05"),
        ("porch light on every day at 7", "command", "turn on the porch light", "01-06 07:00"),
        ("turn on the porch light at 7", "command", "turn on the porch light", "01-05 19:00"),
        ("turn on the heater from 11 to 1 pm", "command", "turn on the heater", "01-06 11:00"),
        ("set a timer for 1 hour 30", "timer", "", "01-05 16:00"),
        ("set a timer for an hour and a quarter", "timer", "", "01-05 15:45"),
        ("set a timer for 1 1/2 hours", "timer", "", "01-05 16:00"),
        ("remind me in half a day to rest", "reminder", "rest", "01-06 02:30"),
        ("remind me on Tuesday the 12th to call", "reminder", "call", "01-12 09:00"),
        ("remind me tomorrow to send the weekly report", "reminder", "send the weekly report", "01-06 09:00"),
        ("remind me at 4 to catch the 5:15 train", "reminder", "catch the 5:15 train", "01-05 16:00"),
        ("remind me at ten to midnight to lock up", "reminder", "lock up", "01-05 23:50"),
        ("remind me at quarter to twelve in the morning to eat", "reminder", "eat", "01-06 11:45"),
        ("remind me at the end of February to pay", "reminder", "pay", "02-28 09:00"),
        ("remind me every last Friday to pay", "reminder", "pay", "01-29 09:00"),
        ("remind me every 3 months to change the filter", "reminder", "change the filter", "04-05 09:00"),
    ],
    "de": [
        ("Stelle einen Timer für die Eier auf fünf Minuten", "timer", "Eier", "01-05 14:35"),
        ("Erinnere mich morgen um halb acht an den Müll", "reminder", "den Müll", "01-06 07:30"),
        ("Kannst du mich am Freitag um 15 Uhr an Oma erinnern?", "reminder", "Oma", "01-08 15:00"),
        ("Erinnere mich jeden Tag um 9 an Oma, außer mittwochs", "reminder", "Oma", "01-07 09:00"),
        ("Timer für 1 Stunde 30", "timer", "", "01-05 16:00"),
        ("Erinnere mich Ende Februar an die Miete", "reminder", "die Miete", "02-28 09:00"),
        ("Erinnere mich um fünf vor Mitternacht an den Sekt", "reminder", "den Sekt", "01-05 23:55"),
        ("Weck mich werktags um 6 Uhr", "alarm", "", "01-06 06:00"),
        ("Schalte den Ventilator in 20 Minuten aus", "command", None, "01-05 14:50"),
    ],
    "zh": [
        ("定一个八分钟的面条计时器", "timer", "面条", "01-05 14:38"),
        ("提醒我明天下午三点开会", "reminder", "开会", "01-06 15:00"),
        ("八点一定要提醒我吃药", "reminder", "吃药", "01-05 20:00"),
        ("除了周三每天九点提醒我吃药", "reminder", "吃药", "01-07 09:00"),
        ("十分鐘後提醒我吃藥", "reminder", "吃药", "01-05 14:40"),
        ("明天 早上 七 点 叫 我 起床", "alarm", "", "01-06 07:00"),
        ("计时一小时三十", "timer", "", "01-05 16:00"),
        ("明天上午十二点提醒我吃饭", "reminder", "吃饭", "01-06 12:00"),
        ("下个月底提醒我交房租", "reminder", "交房租", "02-28 09:00"),
        ("定时十分钟关闭风扇", "command", None, "01-05 14:40"),
        ("二十分钟后关闭风扇", "command", None, "01-05 14:50"),
    ],
}


@pytest.mark.parametrize("language", SET)
async def test_a_request_schedules_one_thing_and_moves_nothing_now(day, language):
    await day.start(language)
    for text, kind, label, due in SET[language]:
        reply = await day.house.ask(text)
        found = [(item.kind, label and item.label, at[5:]) for item, at in zip(day.items, day.dues, strict=True)]
        assert found == [(kind, label, due)], (text, reply.text)
        await day.house.ask(calls=reply.done[0].outcome.undo)
    assert day.house.commands == []


REPEATS = {
    "en": [
        ("remind me to take my pills every day at 9 starting Monday", ["11 09:00", "12 09:00", "13 09:00"]),
        ("wake me at 6 every weekday from next week", ["11 06:00", "12 06:00", "13 06:00"]),
        ("beginning Friday, remind me every other day at 5 pm to water", ["08 17:00", "10 17:00", "12 17:00"]),
        ("remind me every 8 hours starting Monday at 7 am to drink", ["11 07:00", "11 15:00", "11 23:00"]),
        ("remind me every day at 9 for 2 days starting Monday to drink", ["11 09:00", "12 09:00"]),
        ("remind me starting tomorrow at 7 to run", ["06 07:00"]),
        ("remind me to take my pills every morning and evening", ["05 19:00", "06 09:00", "06 19:00"]),
        ("remind me every morning and evening at 8 to stretch", ["05 20:00", "06 08:00", "06 20:00"]),
        ("remind me every morning at 7 and evening at 9 to stretch", ["05 21:00", "06 07:00", "06 21:00"]),
        ("remind me every morning, afternoon and evening to drink", ["05 15:00", "05 19:00", "06 09:00"]),
        ("remind me on Monday mornings to plan", ["11 09:00", "18 09:00", "25 09:00"]),
    ],
    "de": [
        ("Erinnere mich jeden Tag um 9 ab Montag an Oma", ["11 09:00", "12 09:00", "13 09:00"]),
        ("Erinnere mich jeden Morgen und Abend an Oma", ["05 19:00", "06 09:00", "06 19:00"]),
    ],
    "zh": [
        ("从周一开始每天九点提醒我吃药", ["11 09:00", "12 09:00", "13 09:00"]),
        ("每隔一天早上八点提醒我浇花", ["06 08:00", "08 08:00", "10 08:00"]),
        ("每天早晚提醒我吃药", ["05 21:00", "06 09:00", "06 21:00"]),
    ],
}
TIMERS = {
    "en": [
        ("set a timer for 5 minutes and another for 10 minutes", [("", 300), ("", 600)]),
        ("set an egg timer for 5 minutes and a pasta timer for 8", [("egg", 300), ("pasta", 480)]),
        ("set two timers, one for 30 seconds and one for an hour", [("", 30), ("", 3600)]),
        ("a timer for 5 minutes for the tea and 10 minutes for the rice", [("tea", 300), ("rice", 600)]),
        ("set a timer for 1 hour and 10 minutes for the roast", [("roast", 4200)]),
    ],
    "de": [("Stelle einen Timer auf 5 Minuten und einen auf 10 Minuten", [("", 300), ("", 600)])],
    "zh": [("定一个五分钟的计时器，再定一个十分钟的", [("", 300), ("", 600)])],
}


@pytest.mark.parametrize("language", REPEATS)
async def test_a_repeat_may_have_a_first_day_and_several_parts_of_the_day(day, language):
    await day.start(language)
    for text, times in REPEATS[language]:
        reply = await day.house.ask(text)
        assert [first_three_times(item) for item in day.items] == [times], (text, reply.text)
        await day.house.ask(calls=reply.done[0].outcome.undo)


@pytest.mark.parametrize("language", TIMERS)
async def test_one_sentence_may_set_several_timers(day, language):
    await day.start(language)
    for text, timers in TIMERS[language]:
        reply = await day.house.ask(text)
        assert [(item.label, item.seconds) for item in day.items] == timers, (text, reply.text)
        await day.house.ask(calls=[call for done in reply.done for call in done.outcome.undo])


async def test_an_empty_day_is_said_to_be_empty(day):
    await day.start()
    await day.say("remind me tomorrow at 9 to rest")
    assert await day.say("what are my reminders today") == "You have no reminders today."
    assert await day.say("what are my reminders tomorrow evening") == "You have no such reminder."


async def test_what_cannot_be_scheduled_rightly_is_left_to_the_model(day):
    await day.start()
    for text in [
        "remind me an hour before the meeting tomorrow",
        "remind me to take the drops twice a day",
        "remind me when I get home to feed the cat",
        "remind me at 25:70 to sleep",
        "turn on the fan now and the heater in ten minutes",
        "remind me to take my pills at 8 every day but Sunday",
        "remind me every weekday at 8 to run except on Friday",
        "remind me at 9 to call Bob and at 10 to call Ann",
        "set a timer for 5 minutes and 10 minutes",
        "set timers for 5 and 10 seconds",
        "timer for 5 minutes and 30",
        "turn off the fan when the timer ends",
        "what time does the bakery open",
        "turn off the fan in a blue moon",
        "turn off the fan ten minutes",
        "set a timer for -5 minutes",
        "remind me at 9 pm EST to call",
        "remind me the Friday after next to call",
        "remind me on alternate Mondays to call",
        "what day was March 3",
    ]:
        assert (await day.house.ask(text, conversation=None)).route == "none", text
    assert day.items == day.house.commands == []


async def test_a_level_is_not_a_time_and_a_siren_is_not_an_alarm_clock(day):
    day.furnish()
    siren = day.house.add("Alarm", "switch", "Study", {"state": "OFF"})
    await day.start()
    await day.say("turn on the porch light at 50")
    await day.say("turn on the alarm")
    assert [topic for topic, _ in day.house.commands] == [day.light, siren]
    assert day.items == []


async def test_what_is_missing_or_unclear_is_asked_about(day):
    await day.start()
    assert await day.say("set a timer") == "For how long?"
    assert await day.say("ten") == "Timer set for 10 minutes."
    assert await day.say("turn on the heater on Friday") == "At what time?"
    assert await day.say("6 am") == "I'll turn on the heater on Friday at 6:00 AM."
    assert await day.say("remind me at 2:25 to rest") == "2:25 PM has just passed. Do you mean tomorrow at 2:25 PM?"
    assert await day.say("yes") == "I'll remind you tomorrow at 2:25 PM: rest."
    assert await day.say("remind me today at 9 am to rest") == "That time has already passed."
    await day.wait(hours=3)
    assert await day.say("set an alarm for 7") == "In the morning, or in the evening?"
    assert await day.say("in the morning") == "The alarm will ring tomorrow at 7:00 AM."


async def test_a_time_that_may_be_another_is_asked_about(day):
    await day.start()
    for text, question in {
        "set a timer for 1:30": "For how long?",
        "remind me on Monday the 12th to call": "That date is Tuesday, January 12. When do you mean?",
        "remind me tomorrow to catch the 8:15 train": "At what time?",
        "remind me tomorrow to call Bob after dinner": "At what time?",
    }.items():
        assert await day.say(text, conversation=text) == question
    assert await day.say("wake me tomorrow at 3") == "At night, or in the afternoon?"
    await day.say("at night")
    assert day.dues == ["2027-01-06 03:00"]


async def test_of_two_times_one_that_has_passed_is_tomorrows(day):
    await day.start()
    await day.say("remind me at 9 am and 9 pm to take my pills")
    await day.wait_until("2027-01-05 21:00")
    await day.announced(1)
    assert day.dues == ["2027-01-06 09:00"]
    await day.wait_until("2027-01-06 09:00")
    await day.announced(2)
    assert day.dues == []


async def test_tomorrow_at_one_in_the_morning(day):
    await day.start()
    await day.wait_until("2027-01-06 01:00")
    assert await day.say("wake me tomorrow at 7") == "The alarm will ring today at 7:00 AM."
    assert "Wednesday, which is today, or Thursday?" in await day.say("remind me tomorrow at 3 to phone")
    assert await day.say("Wednesday") == "I'll remind you today at 3:00 PM: phone."
    await day.say("remind me tomorrow at 3 to phone")
    assert await day.say("Thursday") == "I'll remind you tomorrow at 3:00 PM: phone."


async def test_a_long_list_is_cut_short(day):
    await day.start()
    for total, ending in ((7, "And 2 more."), (150, "And many more.")):
        day.agenda.save([Item("reminder", day.now + 60, f"job {n}", id=str(n)) for n in range(total)])
        assert (await day.say("what are my reminders")).endswith(ending)


async def test_two_named_days_are_both_kept_and_no_more(day):
    await day.start()
    await day.say("wake me on Saturday and Sunday at 8")
    await day.wait_until("2027-01-09 08:00")
    assert day.dues == ["2027-01-10 08:00"]
    await day.wait(hours=24)
    assert day.dues == []


@pytest.mark.parametrize(
    ("language", "answers"),
    [
        (
            "en",
            {
                "what time is it?": "It's 2:30 PM.",
                "what's the time in Beijing": "It's 10:30 PM in Beijing.",
                "what time is it in Paris, Texas": "It's 8:30 AM in Paris, Texas.",
                "what's today's date": "It's Tuesday, January 5, 2027.",
                "what day is the 4th of July": "That's Sunday, July 4.",
            },
        ),
        ("de", {"Wie spät ist es in Tokio?": "In Tokio ist es 23:30 Uhr."}),
        ("zh", {"现在几点了？": "现在是下午2点30分。", "明天星期几": "那是1月6日星期三。"}),
    ],
)
async def test_the_time_and_the_date(day, language, answers):
    await day.start(language)
    assert {question: await day.say(question) for question in answers} == answers


async def test_hearing_is_told_what_is_whole_and_what_is_free_text(day):
    await day.start()
    judge = day.house.daemon.core.conversations.judge
    assert judge(Request("remind me to call")).pace is Pace.OPEN
    assert judge(Request("remind me at 5 to call Bob")).free_text
    assert judge(Request("timer for five minutes")).meaning == judge(Request("Timer for 5 minutes.")).meaning
    assert day.items == []


async def test_every_sentence_in_the_manual_is_understood(day):
    await day.start()
    page = Path(__file__).parents[2].joinpath("docs/reminders.md").read_text(encoding="utf-8")
    table = page.split("## What you can say")[1].split("\n## ")[0]
    sentences = re.findall('"([^"]+)"', table)
    assert len(sentences) > 30
    assert [text for text in sentences if not understand(text, Turn(day.house.services)).calls] == []


@pytest.mark.parametrize("language", SET)
async def test_no_jumble_of_these_words_breaks_understanding(day, language):
    await day.start(language)
    judge = day.house.daemon.core.conversations.judge
    known = day.house.services.locale.data("schedule")["vocabulary"].split()
    words = st.sampled_from([*known, "0", "1", "7", "31", "7:30", "999999999", "2.5"])

    @settings(max_examples=400)
    @given(st.sampled_from([text for text, *_ in SET[language]]), st.lists(words, max_size=4), st.integers(0, 60))
    def jumble(text, extra, at):
        at = text.rfind(" ", 0, at) + 1 if language != "zh" else at % len(text)
        assert judge(Request(f"{text[:at]}{' '.join(extra)} {text[at:]}")).pace in Pace

    jumble()
    assert day.items == []

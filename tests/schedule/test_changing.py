"""Sentences that change what is scheduled. It is Tuesday, 5 January 2027, 14:30."""

import pytest

from tests.schedule.conftest import first_three_times


async def test_a_first_day_does_not_widen_what_is_cancelled(day):
    await day.start()
    await day.say("set an alarm for 9 pm")
    assert (await day.say("cancel my alarms starting tomorrow")).startswith("I can't tell which you mean")


async def test_timers_are_paused_lengthened_and_cancelled_by_name(day):
    await day.start()
    await day.say("set a pasta timer for 8 minutes")
    await day.say("set an egg timer for 5 minutes")
    await day.wait(minutes=1)
    assert await day.say("pause the pasta timer") == "The pasta timer is paused with 7 minutes left."
    await day.wait(minutes=2)
    assert await day.say("resume the timer") == "The pasta timer has 7 minutes left."
    assert await day.say("add a minute to the egg timer") == "The egg timer has 3 minutes left."
    assert await day.say("cancel the timer") == "Which one: the egg timer or the pasta timer?"
    assert await day.say("the egg one") == "I've cancelled the egg timer."
    assert await day.say("how much time is left?") == "The pasta timer has 7 minutes left."


@pytest.mark.parametrize(
    ("language", "talk", "dues"),
    [
        ("en", "timer for an hour|no, half an hour", ["01-05 15:00"]),
        ("en", "remind me tomorrow at six to call|no, at seven pm", ["01-06 19:00"]),
        ("en", "turn off the fan in 5 minutes|no, in ten", ["01-05 14:40"]),
        ("en", "heater on for an hour|no, for two hours", ["01-05 16:30"]),
        ("en", "turn off the fan in 5 minutes|and the heater too", ["01-05 14:35"] * 2),
        ("en", "timer for an hour|wake me at 6:30|what alarms are set|change it to 7", ["01-05 15:30", "01-06 07:00"]),
        ("en", "remind me at 5 to call|move it to Friday|delete it", []),
        ("en", "timer for an hour|turn it off", []),
        ("en", "timer for 10 minutes|make it 5 minutes longer", ["01-05 14:45"]),
        ("en", "timer for 2 hours|no, 3", ["01-05 16:30"]),
        ("en", "remind me in 10 minutes to stir|no, 20", ["01-05 14:40"]),
        ("en", "turn off the fan in 10 minutes|no, 20", ["01-05 14:40"]),
        ("en", "wake me at 7|move my alarm up by 15 minutes", ["01-06 06:45"]),
        ("de", "Weck mich um sieben|nein, um acht", ["01-06 08:00"]),
        ("de", "Timer 5 Minuten|fünf Minuten mehr", ["01-05 14:40"]),
        ("de", "Timer 5 Minuten|brich ihn ab", []),
        ("zh", "计时五分钟|再加五分钟", ["01-05 14:40"]),
        ("zh", "计时五分钟|取消", []),
    ],
)
async def test_a_follow_up_is_about_what_was_just_scheduled(day, language, talk, dues):
    await day.start(language)
    replies = [await day.say(text) for text in talk.split("|")]
    assert [due[5:] for due in day.dues] == dues, replies


async def test_a_name_is_not_found_inside_another(day):
    await day.start()
    await day.say("set a steak timer for 4 minutes")
    assert await day.say("cancel the tea timer") == "You have no such timer."


async def test_cancelling_one_day_of_a_repeating_alarm_keeps_the_others(day):
    await day.start()
    await day.say("set an alarm for every weekday at 6:30")
    await day.say("wake me tomorrow at 9")
    await day.say("cancel tomorrow's alarm")
    assert await day.say("the 6:30 one") == "I'll skip it tomorrow. The next is on Thursday at 6:30 AM."
    await day.say("move my 6:30 alarm to 6:45")
    await day.say("make it 7")
    assert day.dues == ["2027-01-06 09:00", "2027-01-07 07:00"]


WEEKDAYS, TWICE_DAILY = "wake me every weekday at 6:30", "remind me at 8 am and 8 pm every day to feed the cat"
AFTER_TOMORROW = ["07 06:30", "08 06:30", "11 06:30"]


@pytest.mark.parametrize(
    ("repeat", "change", "times"),
    [
        (WEEKDAYS, "cancel my next alarm", [AFTER_TOMORROW]),
        (WEEKDAYS, "cancel my weekday alarm", []),
        (WEEKDAYS, "cancel my alarm on Thursdays", [["06 06:30", "08 06:30", "11 06:30"]]),
        (WEEKDAYS, "move Friday's alarm to 8", [["06 06:30", "07 06:30", "11 06:30"], ["08 08:00"]]),
        (WEEKDAYS, "delay my alarm by 20 minutes", [["06 06:50"], AFTER_TOMORROW]),
        (WEEKDAYS, "move tomorrow's alarm to 7|no, 7:15", [["06 07:15"], AFTER_TOMORROW]),
        (WEEKDAYS, "move tomorrow's alarm to 7|undo that", [["06 06:30", "07 06:30", "08 06:30"]]),
        (WEEKDAYS, "pause my alarm until Monday", [["06 06:30", "07 06:30", "08 06:30"]]),
        (TWICE_DAILY, "cancel the 8 pm reminder", [["06 08:00", "07 08:00", "08 08:00"]]),
        (TWICE_DAILY, "move the 8 pm reminder to 9", [["05 21:00", "06 08:00", "06 21:00"]]),
        (TWICE_DAILY, "pause the 8 pm reminder", [["05 20:00", "06 08:00", "06 20:00"]]),
    ],
)
async def test_changing_part_of_a_repeat_leaves_the_rest(day, repeat, change, times):
    await day.start()
    replies = [await day.say(text) for text in (repeat, *change.split("|"))]
    assert [first_three_times(item) for item in day.items] == times, replies


async def test_undo_takes_back_setting_and_cancelling(day):
    await day.start()
    await day.say("remind me at 5 to rest")
    await day.say("cancel all reminders")
    await day.say("undo that")
    await day.say("turn off the fan in an hour")
    await day.say("undo that")
    assert [item.label for item in day.items] == ["rest"]


async def test_a_spoken_request_to_cancel_many_waits_for_a_yes(day):
    await day.start()
    await day.say("remind me at 5 to rest")
    await day.say("remind me at 6 to eat")
    assert await day.say("cancel all reminders", source="spoken") == "Shall I cancel all 2 of them?"
    assert len(day.items) == 2

import pytest

ON, OFF = {"state": "ON"}, {"state": "OFF"}


@pytest.mark.parametrize(
    ("language", "definition", "phrase"),
    [
        ("en", "When I say good night, turn off the hall light and turn on the fan.", "Goodnight!"),
        ("en", "when i say off to bed turn off the hall light and turn on the fan", "please run off to bed"),
        ("de", "Wenn ich gute Nacht sage, schalte das Flurlicht aus und den Ventilator ein", "Gute Nacht"),
        ("zh", "当我说晚安时，关掉走廊灯，打开风扇", "晚安"),
    ],
)
async def test_a_routine_made_by_voice_outlives_a_restart(home, house, definition, phrase):
    await home.start()
    await home.say(definition)
    await house.stop()
    await home.start()
    assert house.commands == []
    await home.say(phrase)
    assert house.commands == [(home.light, OFF), (home.fan, ON)]


@pytest.mark.parametrize(
    ("language", "saving", "phrase"),
    [
        ("en", "save this as movie time", "movie time"),
        ("de", "speichere das als Kinoabend", "starte Kinoabend"),
        ("zh", "把现在的灯光保存为观影模式", "观影模式"),
    ],
)
async def test_a_room_is_saved_as_it_is(home, house, saving, phrase):
    await home.start()
    await house.report(home.light, state="ON", brightness=127)
    await home.say(saving)
    await house.report(home.light, state="OFF", brightness=254)
    await home.say(phrase)
    assert dict(house.commands) == {home.light: {"state": "ON", "brightness": 127}, home.fan: OFF}


async def test_a_routine_is_guarded_as_its_commands_are(home, house):
    await home.start(routines=[{"name": "I'm home", "do": ["open the garage door", "fan on"], "say": "Welcome."}])
    assert (await house.ask("I'm home", source="spoken")).awaiting is None
    assert (await house.ask("I'm home")).awaiting == "confirmation"
    assert house.commands == []
    assert "Welcome." in await home.say("yes")
    assert house.commands == [(home.garage, {"state": "OPEN"}), (home.fan, ON)]


@pytest.mark.parametrize("command", ["round we go", "round we go in 5 minutes", "juggle"])
async def test_a_routine_that_cannot_run_whole_does_nothing(home, house, command):
    await home.start(routines=[{"name": "round we go", "do": ["turn on the fan", command]}])
    assert [call["ok"] for call in (await house.ask("round we go")).calls] == [False]
    assert house.commands == []


async def test_a_relative_command_is_worked_out_each_time(home, house):
    await home.start()
    assert "dim the lights" in await home.say("when I say movie time dim the lights and turn on the fan")
    await home.say("movie time")
    assert house.commands == [(home.fan, ON)]
    await house.report(home.light, state="ON", brightness=127)
    await home.say("movie time")
    assert 0 < house.states[home.light]["brightness"] < 127


async def test_a_yaml_routine_that_cannot_work_says_why(home, house):
    await home.start(routines=[{"name": "circus", "do": "juggle"}, {"name": "help me", "do": "list my routines"}])
    first, second = (row["problem"] for row in (await house.ask("list my routines")).done[0].outcome.data)
    assert "juggle" in first and second is None


async def test_a_name_that_means_something_is_not_taken_lightly(home, house):
    await home.start()
    assert await home.say("when I say yes, turn on the fan") == "I can't call a routine that."
    assert (await house.ask("when I say lights on, turn on the fan")).awaiting == "confirmation"

import json
from datetime import UTC, datetime

import pytest

from assistant.config.skills import WeatherSettings
from assistant.conversation import Request
from assistant.demo.broker import free_port
from assistant.locales import Locale
from assistant.skills import remote
from assistant.skills.weather import find_town
from assistant.tools import Call, Refusal
from tests.scripted_llm import calls, says
from tests.skills.web import HANG, Answer

RAIN = {"weather_code": 61, "precipitation_probability": 80}


@pytest.fixture
def start(house, meteo):
    async def start(weather=None, **settings):
        await house.start(
            timezone="Europe/London", weather=meteo.settings(**{"location": "Leeds"} | (weather or {})), **settings
        )

    return start


async def test_now_and_the_days_ahead(start, say, meteo):
    meteo.weather = lambda at: RAIN if at.day in (11, 14) and at.hour == 15 else {}
    await start()
    assert meteo.requests == []
    assert (
        await say("what's the weather like?") == "Right now in Leeds, England: clear, 10°C. Today: clear, 10 to 20°C."
    )
    assert await say("and tomorrow?") == "Tomorrow in Leeds, England: light rain, 10 to 20°C, 80% chance of rain."
    assert await say("how cold will it be tonight") == "Tonight in Leeds, England: 10°C."
    assert await say("will it rain at the weekend") == (
        "On Saturday in Leeds, England: no rain is expected. On Sunday: rain is likely, 80% chance."
    )
    assert await say("ten day forecast") == (
        "Over the next 10 days in Leeds, England: 10 to 20°C, rain is likely tomorrow and on Sunday."
    )
    assert (await say("do I need an umbrella tomorrow afternoon")).endswith("80% chance. Take an umbrella.")
    assert (await say("do I need an umbrella tomorrow morning")).endswith("You won't need an umbrella.")
    assert (
        await say("will it rain tomorrow at 3 pm")
        == "Tomorrow at 3:00 PM in Leeds, England: rain is likely, 80% chance."
    )
    assert await say("what was the weather yesterday") == "I only have the forecast, not past weather."
    assert await say("what's the weather on June 3rd") == "The forecast only goes 14 days ahead."
    assert len(meteo.requests) == 2


async def test_snow_wind_and_coats_in_imperial_units(start, say, meteo):
    snow = {"weather_code": 73, "precipitation_probability": 90, "wind_speed_10m": 48.3}
    meteo.weather = lambda _: snow | {"temperature_2m": -5, "apparent_temperature": -10}
    await start(units="imperial")
    assert await say("how windy is it") == "Right now in Leeds, England: a strong wind of 30 mph."
    assert await say("is it raining") == "Right now in Leeds, England: no rain, snow."
    assert "no rain is expected, snow is likely" in await say("will it rain today")
    assert await say("should I wear a coat today") == (
        "Today in Leeds, England: 23°F, feeling like 14°F, 90% chance of snow. Wear a warm coat."
    )


async def test_german_and_chinese(house, start, say, meteo):
    meteo.weather = lambda _: RAIN
    await start(language="de")
    assert await say("Brauche ich morgen in Berlin einen Schirm?") == (
        "Morgen in Berlin, Deutschland: wahrscheinlich Regen, zu 80 %. Nimm einen Schirm mit."
    )
    await house.stop()
    await start(language="zh")
    assert await say("北京明天天气怎么样") == "中国北京市明天：小雨，10到20°C，降雨概率80%。"


async def test_the_sun_needs_no_network(house, start, say, meteo, clock):
    await start({"latitude": 53.8, "longitude": -1.5})
    assert (await say("when is sunset")).startswith("Today in Leeds, the sun sets at 5:59")
    assert (await say("when does the sun rise")).startswith("Tomorrow in Leeds, the sun rises at 6:3")
    assert meteo.requests == []
    assert "there is no sunset" in await say("when is sunset in Tromsø on June 21st")


async def test_the_home_is_looked_up_once_until_it_moves(house, start, say, meteo):
    for town in ("Leeds", "Leeds", "Bath"):
        await start({"location": town})
        assert town in await say("weather")
        await house.stop()
    assert [query["name"] for query in meteo.queries("/v1/search")] == ["Leeds", "Bath"]


async def test_asks_for_the_town_when_none_is_set(house, start, say):
    await start({"location": None})
    reply = await house.ask("will it rain tomorrow")
    assert (reply.text, reply.awaiting) == ("For which town?", "clarification")
    assert await say("in Bath") == "Tomorrow in Bath, England: no rain is expected."


@pytest.mark.parametrize(
    ("said", "latitude"),
    [
        ("Leeds", 53.8),
        ("bath", 51.4),
        ("Portland", 45.5),
        ("portland maine", 43.7),
        ("Portland, Maine, USA", 43.7),
        ("San Francisco, CA", 37.8),
        ("San Francisco CA", 37.8),
        ("Leeds，UK", 53.8),
        ("北京", 39.9),
        ("北 京市", 39.9),
    ],
)
async def test_finds_the_town_that_is_meant(meteo, said, latitude):
    assert (await find_town(said, WeatherSettings(**meteo.settings()), Locale("en"))).latitude == latitude


@pytest.mark.parametrize("said", ["Atlantis", "Portland, Texas", "x"])
async def test_takes_no_other_town_for_an_unknown_one(meteo, said):
    with pytest.raises(Refusal, match=f"can't find a place called {said}"):
        await find_town(said, WeatherSettings(**meteo.settings()), Locale("en"))


async def test_tomorrow_is_the_places_own_even_from_the_cache(start, say, meteo, clock):
    meteo.weather = lambda at: {"temperature_2m": at.day}
    await start()
    clock.move_to(datetime(2027, 3, 10, 10, 58, tzinfo=UTC))  # two minutes to midnight there
    assert (await say("temperature in Auckland tomorrow")).endswith("11°C.")
    clock.shift(180)
    assert (await say("temperature in Auckland tomorrow")).endswith("12°C.")
    assert len(meteo.queries("/v1/forecast")) == 1


async def test_hours_are_right_after_the_clocks_change(start, say, meteo, clock):
    meteo.weather = lambda at: {"temperature_2m": at.hour}
    clock.move_to(datetime(2027, 3, 27, 9, tzinfo=UTC))
    await start()
    assert (await say("how warm will it be tomorrow at 3 pm")).endswith(": 15°C.")


async def test_mist_at_dawn_does_not_make_a_foggy_day(start, say, meteo):
    meteo.weather = lambda at: {"weather_code": 45} if at.hour in (6, 7) else {}
    await start()
    assert await say("weather tomorrow") == "Tomorrow in Leeds, England: clear, 10 to 20°C."


async def test_says_nothing_of_what_the_service_left_out(start, say, meteo):
    meteo.weather = lambda _: dict.fromkeys(["weather_code", "precipitation_probability"])
    await start()
    assert await say("weather tomorrow") == "Tomorrow in Leeds, England: 10 to 20°C."
    for question in ("do I need an umbrella", "is it raining", "will it snow this week"):
        assert await say(question) == "The weather service has no figures for that."


@pytest.mark.parametrize(
    ("page", "reason"),
    [
        (Answer({"error": True, "reason": "Daily limit"}, 429), "too many requests"),
        (Answer("<html>Overloaded</html>", 503), "out of order"),
        (Answer({"error": True, "reason": "Latitude"}, 400), "turned the request down"),
        (Answer(status=404), "nothing at the address"),
        ("<html>Log in to the hotel's network</html>", "can't read"),
        (json.dumps({"hourly": []}), "can't read"),
        (Answer(b"no gzip", headers={"Content-Encoding": "gzip"}), "can't read"),
        pytest.param(b" " * (remote.LARGEST_ANSWER + 1), "more than I can take", id="huge"),
        (HANG, "took too long"),
    ],
)
async def test_each_failure_has_its_reason_and_passes(house, start, say, meteo, monkeypatch, page, reason):
    await start({"latitude": 53.8, "longitude": -1.5})
    working, meteo.pages["/v1/forecast"] = meteo.pages["/v1/forecast"], page
    with monkeypatch.context() as patch:
        patch.setattr(remote, "DEADLINE_SECONDS", 0.2 if page is HANG else 60)
        reply = await house.ask("weather")
    assert reason in reply.text
    assert not reply.calls[0]["ok"]
    meteo.pages["/v1/forecast"] = working
    assert "10°C" in await say("weather")


async def test_a_service_that_is_gone(start, say):
    await start({"geocoding_url": f"http://127.0.0.1:{free_port()}/"})
    assert await say("weather") == "I can't reach the weather service."


async def test_a_model_asks_for_beijing(start, say, llm):
    llm.script(calls(("get_weather", {"location": "Beijing"})), says("It is clear there."))
    await start(llm=llm.settings(always=True))
    await say("How's the weather in Beijing?")
    assert "Right now in Beijing, China: clear, 20°C" in llm.results[0]


async def test_a_time_that_is_none(house, start):
    await start()
    reply = await house.daemon.core.conversations.ask(Request(calls=[Call("get_weather", {"when": "whenever"})]))
    assert reply.text == 'I can\'t tell when "whenever" is.'

"""How people ask, and what must be left alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.skills.periods import understood
from assistant.tools import Call, Recent, Turn
from assistant.understanding import outside, understand

UNUSED = "http://127.0.0.1:1/"
EVERYTHING = {
    "weather": {"location": "Leeds", "geocoding_url": UNUSED, "forecast_url": UNUSED},
    "email": {
        "address": "me@example.org",
        "smtp_host": "127.0.0.1",
        "imap_host": "127.0.0.1",
        "contacts": {"Anna": "anna@example.org", "妈妈": "ma@example.org"},
    },
    "calendar": {"url": UNUSED},
    "news": {"feeds": [{"name": "Gazette", "url": UNUSED}]},
    "prices": {"rates_url": UNUSED, "stocks_url": UNUSED},
    "desktop": {"announcements": False, "apps": {"Firefox": "firefox"}},
}


def weather(about=None, when=None, location=None):
    given = {"about": about, "when": when, "location": location}
    return "get_weather", {name: value for name, value in given.items() if value}


def money(amount, base, to):
    return "convert_currency", {"amount": amount, "base": base, "to": to}


CASES = {
    "en": {
        "How's the weather in Beijing?": weather(location="Beijing"),
        "could you tell me what the weather will be like in new york on friday please": weather(
            None, "friday", "new york"
        ),
        "Beijing weather": weather(location="Beijing"),
        "new york weather tomorrow": weather(None, "tomorrow", "new york"),
        "forecast for Nice": weather(location="Nice"),
        "weather Paris tomorrow": weather(None, "tomorrow", "Paris"),
        "is it going to be cold in Cold Lake": weather("temperature", location="Cold Lake"),
        "weather in Frankfurt am Main": weather(location="Frankfurt am Main"),
        "any chance of snow next week": weather("snow", "next week"),
        "what's tomorrow's weather": weather(None, "tomorrow"),
        "Friday's forecast": weather(None, "friday"),
        "when will it rain": weather("rain", "7 days"),
        "is it snowing": weather("snow", "now"),
        "is it going to snow": weather("snow"),
        "what's the forecast for the week": weather(None, "7 days"),
        "weather for the next three days": weather(None, "for 3 days"),
        "should I pack a rain jacket for work": weather("coat"),
        "what time does it get dark": weather("sunset"),
        "what time is sunrise tomorrow": weather("sunrise", "sunrise tomorrow"),
        "what's the temperature in the bedroom": None,
        "what's the temperature in snug": None,
        "how warm is it in here": None,
        "it's cold": None,
        "I love the rain": None,
        "what's the weather on Mars": None,
        "check my email": ("check_email", {}),
        "any new emails from Anna": ("check_email", {"sender": "Anna"}),
        "email Anna that I'm late": ("send_email", {"to": "Anna", "message": "I'm late"}),
        "what's on my calendar tomorrow": ("get_events", {"when": "tomorrow"}),
        "when is my next meeting": ("get_events", {}),
        "am I free on Friday afternoon": ("get_events", {"when": "friday afternoon"}),
        "put lunch with Sam in my calendar for Friday at noon": (
            "add_event",
            {"title": "Lunch with Sam", "when": "friday at noon"},
        ),
        "schedule a meeting with Kim tomorrow at 3": (
            "add_event",
            {"title": "Meeting with Kim", "when": "tomorrow at 3"},
        ),
        "email Anna saying see you tomorrow at 5": ("send_email", {"to": "Anna", "message": "see you tomorrow at 5"}),
        "wipe my calendar": None,
        "what's the latest news": ("get_news", {}),
        "any news about trains": ("get_news", {"topic": "trains"}),
        "how much is twenty five pounds in Japanese yen": money(25, "GBP", "JPY"),
        "how many dollars is a euro": money(1, "EUR", "USD"),
        "what is 5 pounds in kilograms": None,
        "what's the share price of Apple": ("get_stock_price", {"company": "Apple"}),
        "lock my computer": ("control_computer", {"action": "lock"}),
        "set the computer volume to forty percent": ("control_computer", {"action": "volume", "percent": 40}),
        "open Firefox": ("open_on_computer", {"name": "Firefox"}),
        "open a terminal": None,
        "give me my morning briefing": ("briefing", {}),
    },
    "de": {
        "Wie wird das Wetter übermorgen in Bad Homburg?": weather(None, "the day after tomorrow", "Bad Homburg"),
        "Regnet es gerade?": weather("rain", "now"),
        "Wird es am Wochenende schneien": weather("snow", "weekend"),
        "Wie viel Grad hat es draußen": weather("temperature"),
        "Wann geht morgen die Sonne auf": weather("sunrise", "tomorrow"),
        "Muss ich heute Abend eine Jacke mitnehmen": weather("coat", "this evening"),
        "Wie wird das Wetter in den nächsten Tagen": weather(None, "3 days"),
        "Wie warm ist es im Schlafzimmer": None,
        "Mir ist kalt": None,
        "Habe ich neue E-Mails?": ("check_email", {}),
        "Schreib Anna eine Mail mit dem Text bin gleich da": ("send_email", {"to": "Anna", "message": "bin gleich da"}),
        "Was steht morgen in meinem Kalender": ("get_events", {"when": "tomorrow"}),
        "Trag Zahnarzt morgen um 15 Uhr in den Kalender ein": (
            "add_event",
            {"title": "Zahnarzt", "when": "morgen um 15 Uhr"},
        ),
        "Lies mir die Nachrichten vor": ("get_news", {}),
        "Wie viel sind hundert Dollar in Euro": money(100, "USD", "EUR"),
        "Wie steht die Aktie von Apple": ("get_stock_price", {"company": "Apple"}),
        "Mach den Computer leiser": ("control_computer", {"action": "quieter"}),
        "Gib mir mein Briefing": ("briefing", {}),
    },
    "zh": {
        "今天天气怎么样": weather(None, "today"),
        "明天多伦多会下雪吗": weather("snow", "tomorrow", "多伦多"),
        "帮我查一下上海周末的天气": weather(None, "weekend", "上海"),
        "太原现在多少度": weather("temperature", "now", "太原"),
        "出门要带伞吗": weather("umbrella"),
        "明天几点日出": weather("sunrise", "明天 日出"),
        "外面冷不冷": weather("temperature"),
        "卧室温度是多少": None,
        "我喜欢这个天气": None,
        "有新邮件吗": ("check_email", {}),
        "给妈妈发邮件说我到家了": ("send_email", {"to": "妈妈", "message": "我到家了"}),
        "我明天有什么安排": ("get_events", {"when": "tomorrow"}),
        "把明天下午三点的面试加到日历": ("add_event", {"title": "面试", "when": "tomorrow afternoon at 3"}),
        "今天有什么新闻": ("get_news", {}),
        "一百美元等于多少人民币": money(100, "USD", "CNY"),
        "苹果的股价是多少": ("get_stock_price", {"company": "苹果"}),
        "锁屏": ("control_computer", {"action": "lock"}),
        "播报今日简报": ("briefing", {}),
    },
}


def comparable(tool, arguments, locale):
    """With what its time means in place of the words."""
    when = arguments.get("when", "now")
    return tool, {name: str(value) for name, value in arguments.items()} | {
        "when": arguments.get("when") if when == "now" else understood(when, locale)
    }


@pytest.mark.parametrize("language", CASES)
async def test_sentences(house, language):
    house.add("Lamp", "light", room="Snug")
    await house.start(language=language, **EVERYTHING)
    turn, wrong = Turn(house.services), {}
    for text, expected in CASES[language].items():
        calls = understand(text, turn).calls
        found = [comparable(call.tool, call.arguments, turn.locale) for call in calls]
        if expected is None:
            found = [call for call in found if call[0] in {case[0] for case in CASES[language].values() if case}]
        if found != ([comparable(*expected, turn.locale)] if expected else []):
            wrong[text] = calls
    assert wrong == {}


async def test_a_follow_up_keeps_the_rest_of_the_question(house):
    await house.start(**EVERYTHING)
    asked = {"about": "rain", "when": "tomorrow", "location": "Bath"}
    turn = Turn(house.services, recent=Recent([Call("get_weather", asked)]))
    assert understand("and in Berlin?", turn).calls == [Call("get_weather", asked | {"location": "Berlin"})]
    assert understand("what about Friday", turn).calls == [Call("get_weather", asked | {"when": "friday"})]
    assert not understand("what about Friday", Turn(house.services)).calls
    assert not outside.interpret("and in the kitchen?", turn)


@pytest.mark.parametrize("language", CASES)
async def test_no_jumble_of_words_breaks_the_reading(house, language):
    await house.start(language=language, **EVERYTHING)
    pieces = sorted({piece for text in CASES[language] for piece in (text if language == "zh" else text.split())})
    turn = Turn(house.services)

    @given(st.lists(st.sampled_from([*pieces, "§", "(", ","]), max_size=30))
    def check(words):
        parse = outside.interpret(("" if language == "zh" else " ").join(words), turn)
        assert parse is None or turn.services.registry.get(parse.calls[0].tool)

    check()

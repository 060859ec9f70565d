"""A model's true account of what a skill found reaches the person whole. The sentences are model-written."""

from tests.scripted_llm import calls, says
from tests.skills.open_meteo import OpenMeteo
from tests.skills.radicale_server import ics
from tests.skills.test_news import feeds, rss
from tests.skills.web import Web

WEATHER = ("get_weather", {"location": "Beijing", "when": "tomorrow"})
ACCOUNTS = [
    ("How's the weather in Beijing tomorrow?", WEATHER, "It will be sunny, from 10 to 20°C. A fine day for a walk!"),
    ("Beijing weather tomorrow", WEATHER, "Clear skies, and up to 20 degrees."),
    ("I fly to Beijing tomorrow, what should I pack?", WEATHER, "It will be 10 to 20°C, so take a light jacket."),
    ("I'm in Beijing tomorrow. Will I need a coat?", WEATHER, "Yes, in the morning. It warms up to 20°C."),
    ("Anything big going on?", ("get_news", {}), "The old bridge has been opened again. That's the main story."),
    ("What's in the news?", ("get_news", {}), "The bridge has reopened, and the trains are running late."),
    ("Am I busy tomorrow?", ("get_events", {"when": "tomorrow"}), "You have an appointment: choir, all day."),
    ("What's on tomorrow?", ("get_events", {"when": "tomorrow"}), "Choir is scheduled for the whole day."),
]


async def test_a_true_account_is_relayed(house, llm):
    with OpenMeteo() as meteo, Web() as web:
        web.pages["/ics"] = ics("SUMMARY:Choir|DTSTART;VALUE=DATE:20200101|RRULE:FREQ=DAILY")
        await house.start(
            llm=llm.settings(always=True),
            weather=meteo.settings(),
            news=feeds(web, Gazette=rss("Old bridge opened again", "Trains late")),
            calendar={"feeds": [{"name": "Mine", "url": web.url("/ics")}]},
        )
        replies = []
        for asked, call, account in ACCOUNTS:
            llm.answers = [calls(call), says(account)]
            replies.append((await house.ask(asked, conversation=None)).text)
    assert replies == [account for _, _, account in ACCOUNTS]

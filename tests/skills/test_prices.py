from datetime import UTC, datetime

import pytest

from tests.skills.web import Answer

KEY = "finnhub-key-123"
CLOSE = int(datetime(2027, 3, 9, 21, tzinfo=UTC).timestamp())
LISTINGS = {"FORD": "FORWARD INDUSTRIES INC", "F": "FORD MOTOR CO", "AAPL": "APPLE INC"}
QUOTES = {"AAPL": {"c": 201.456, "dp": -1.26, "t": CLOSE}, "F": {"c": 12, "dp": None, "t": CLOSE}}


def search(query):
    found = [{"symbol": s, "description": d} for s, d in LISTINGS.items() if query["q"].upper() in f"{s} {d}"]
    return (
        {"count": len(found), "result": found} if query["token"] == KEY else Answer({"error": "Invalid API key"}, 401)
    )


@pytest.fixture
def start(house, web, clock, monkeypatch):
    monkeypatch.setenv("FINNHUB_API_KEY", KEY)
    web.pages = {
        "/latest": {"amount": 1.0, "base": "EUR", "date": "2027-03-09", "rates": {"USD": 1.25, "GBP": 0.8, "JPY": 160}},
        "/search": search,
        "/quote": lambda query: QUOTES.get(query["symbol"], {"c": 0, "d": None, "dp": None, "t": 0}),
    }

    async def start(language="en", **prices):
        urls = {"rates_url": web.url("/latest"), "stocks_url": web.url("/")}
        await house.start(language=language, timezone="Europe/London", prices=urls | prices)

    return start


async def test_rates_are_said_with_their_day(start, say, web):
    await start()
    assert await say("what is 100 dollars in pounds") == (
        "100 US dollars is 64 British pounds, at the reference rate of Tuesday, March 9."
    )
    assert (await say("and in yen?")).startswith("100 US dollars is 12800 Japanese yen")
    assert (await say("what's a yen in euros")).startswith("1 Japanese yen is 0.00625 euros")
    assert await say("what's the dollar worth") == "Into which currency?"
    assert "0.8 euros" in await say("euros")
    assert await say("convert 5 euros to Kenyan shillings") == "I have no rate for Kenyan shillings."
    assert web.requests == [("/latest", {})]


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [("de", "Was kostet ein Dollar", "1 US-Dollar sind 0,8 Euro"), ("zh", "美元汇率是多少", "1美元等于0.8欧元")],
)
async def test_the_users_own_currency(start, say, language, question, answer):
    await start(language, currency="eur")
    assert answer in await say(question)


async def test_stocks_are_said_with_their_time(start, say):
    await start(stocks={"SAP": "SAP.DE", "Gone": "GONE"})
    assert (
        await say("what's the stock price of apple")
        == "Apple Inc was at 201.46 US dollars yesterday at 9:00 PM, down 1.3%."
    )
    assert await say("how is Ford stock doing") == "Ford Motor Co was at 12 US dollars yesterday at 9:00 PM."
    assert "outside the United States" in await say("SAP share price")
    assert "can't find" in await say("stock price of Gone")
    assert "can't find" in await say("stock price of Nonesuch")


async def test_each_failure_has_its_reason(start, say, web, monkeypatch):
    await start()
    web.pages["/latest"] = {"base": "EUR", "date": "2027-03-09", "rates": {"USD": 0}}
    assert await say("what is a dollar in euros") == "The exchange rate service sent something that I can't read."
    monkeypatch.setenv("FINNHUB_API_KEY", "wrong")
    assert "refused access" in await say("Apple stock price")
    monkeypatch.delenv("FINNHUB_API_KEY")
    assert "needs the secret FINNHUB_API_KEY" in await say("Apple stock price")

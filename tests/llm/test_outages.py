"""The daemon while the model or the internet is gone: it says why, goes on working offline, and recovers by itself."""

import socket

import pytest

from assistant.llm import warm_up
from tests.scripted_llm import Status, delta, hangs, says, trickles

QUESTION = "Who wrote Emma?"
OUTAGES = [
    (hangs(), "took too long"),
    (trickles(), "took too long"),
    ([delta(content="a"), 0.05] * 2000, "took too long"),
    (Status(401), "refused my key"),
    (Status(402), "out of credit"),
    (Status(429), "too many requests"),
    (Status(500), "has a problem"),
]


@pytest.fixture(autouse=True)
def lamp(house):
    house.add("Lamp", "light", state={"state": "OFF"})


async def lamp_works(house):
    return (await house.ask_over_mqtt("turn on the lamp"))["calls"][0]["ok"]


async def test_each_failure_of_the_model_is_named_and_passes(house, llm):
    await house.start(llm=llm.settings("deepseek", timeout=2))
    await warm_up(house.services)
    for outage, reason in OUTAGES:
        llm.answers = [outage]
        assert reason in (await house.ask_over_mqtt(QUESTION, conversation="one"))["text"]
        assert await lamp_works(house)
        llm.answers = [says("Austen.")]
        assert (await house.ask_over_mqtt(QUESTION, conversation="one"))["text"] == "Austen."


async def test_with_no_internet_each_service_says_so_until_it_is_back(house, llm, monkeypatch):
    resolve, is_online = socket.getaddrinfo, False

    def resolver(host, *arguments, **options):
        if host != "127.0.0.1" and not is_online:
            raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")
        return resolve("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolver)
    monkeypatch.setenv("EMAIL_PASSWORD", "secret")
    monkeypatch.setenv("no_proxy", "*")
    away = llm.url.replace("127.0.0.1", "localhost")
    await house.start(
        llm=llm.settings(base_url=away),
        weather={"location": "Leeds", "geocoding_url": away},
        news={"feeds": [{"name": "Gazette", "url": away}]},
        calendar={"url": away},
        prices={"rates_url": away},
        email={"address": "me@example.org", "imap_host": "localhost"},
    )
    requests = ["what's the weather", "the news", "what's on my calendar", "a dollar in euros", "check my email"]
    for request in [QUESTION, *requests]:
        assert "can't reach" in (await house.ask_over_mqtt(request))["text"], request
    assert await lamp_works(house)

    is_online = True
    llm.script(says("Austen."))
    assert (await house.ask_over_mqtt(QUESTION))["text"] == "Austen."

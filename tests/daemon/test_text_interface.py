import json

import pytest

from tests.house import eventually

LAMP = "home/study/desk_lamp"


@pytest.fixture(autouse=True)
def lamp(house):
    house.add("Desk lamp", "light", "Study", {"state": "OFF"})


async def reply_to(house, payload):
    house.client.publish("assistant/ask", payload)
    return (await eventually(lambda: house.replies))[0]


async def test_a_request_gets_one_reply_in_the_documented_form(house):
    await house.start()
    reply = await house.ask_over_mqtt("lights on", room="Study")
    assert set(reply) == {"id", "heard", "text", "route", "awaiting", "calls", "timings_ms"}
    assert (reply["heard"], reply["route"], reply["awaiting"]) == ("lights on", "local", None)
    assert [set(call) for call in reply["calls"]] == [{"tool", "arguments", "ok"}]
    assert (house.commands, house.replies, house.status) == ([(LAMP, {"state": "ON"})], [reply], "online")


@pytest.mark.parametrize("payload", ["desk lamp on", "\ufeffdesk lamp on\r\n", '{"text": "desk lamp on", "x": 1}'])
async def test_only_the_text_is_needed(house, payload):
    await house.start()
    assert (await reply_to(house, payload))["calls"][0]["ok"]


@pytest.mark.parametrize(
    "payload",
    ['{"text": "desk lamp on"', '{"text": ["desk lamp on"]}', '{"a":' * 50_000, b"\xff\xfe\x00", "x" * 2_000_000, ""],
    ids=["cut off", "list", "nested", "bytes", "huge", "empty"],
)
async def test_junk_gets_a_refusal(house, payload):
    await house.start()
    assert ((await reply_to(house, payload))["route"], house.commands) == ("none", [])


async def test_a_refusal_carries_the_id_as_it_was_sent(house):
    await house.start()
    assert (await reply_to(house, json.dumps({"id": 7, "text": None})))["id"] == 7


async def test_retained_requests_and_announcements_are_ignored(house):
    house.client.publish("assistant/ask", "desk lamp on", retain=True)
    house.client.publish("assistant/say", "Stale news", retain=True)
    await house.start()
    house.client.publish("assistant/say", "Dinner is ready")
    await eventually(lambda: house.replies)
    assert [(r["id"], r["heard"], r["text"], r["route"]) for r in house.replies] == [
        (None, None, "Dinner is ready", "announcement")
    ]
    assert house.commands == []


async def test_it_is_off_by_default(house):
    await house.start(mqtt={"ask": False})
    house.client.publish("assistant/ask", "desk lamp on")
    await house.sync()
    await house.ask("is the desk lamp on?")
    assert (house.commands, house.replies) == ([], [])


async def test_another_prefix_leaves_the_usual_topics_to_another_assistant(house):
    await house.start(mqtt={"prefix": "attic"})
    house.client.publish("assistant/ask", "desk lamp off")
    house.client.publish("attic/ask", "desk lamp on")
    assert await eventually(lambda: house.commands) == [(LAMP, {"state": "ON"})]
    assert house.status is None


async def test_a_huge_request_is_refused_under_its_id(house):
    await house.start()
    assert "too long" in (await house.ask_over_mqtt("x" * 2_000_000))["text"]

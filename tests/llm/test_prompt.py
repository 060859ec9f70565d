"""The prompt stays small and stable, however large the home and however many the tools."""

import pytest

from assistant.conversation.conversations import MAX_CHARACTERS
from assistant.llm.messages import tokens
from tests.scripted_llm import calls, says

ROOMS = ["Kitchen", "Living room", "Main bedroom", "Study", "Bathroom", "Hall", "Garage", "Nursery", "Attic", "Porch"]
THINGS = [
    ("Ceiling light", "light"),
    ("Reading lamp", "light"),
    ("Window blind", "cover"),
    ("Radiator", "climate"),
    ("Air quality", "sensor"),
]
EVERY_SKILL = {
    "email": {"address": "me@example.org", "smtp_host": "localhost", "imap_host": "localhost"},
    "calendar": {"url": "http://localhost/dav"},
    "news": {"feeds": [{"name": "Gazette", "url": "http://localhost/feed"}]},
    "prices": {},
    "desktop": {},
}
OWN_TOOL = '@tool\ndef {name}(what: str, count: int = 1) -> str:\n    """{purpose}"""\n    return "ok"\n'


def furnish(house, count):
    for number in range(count):
        name, kind = THINGS[number % len(THINGS)]
        wing, room = divmod(number // len(THINGS), len(ROOMS))
        house.add(name, kind, ROOMS[room] + (f" {wing}" if wing else ""))


def own_tools(house, **purposes):
    house.folders.tools.mkdir()
    sources = (OWN_TOOL.format(name=name, purpose=purpose) for name, purpose in purposes.items())
    (house.folders.tools / "own.py").write_text("from assistant import tool\n" + "".join(sources))


@pytest.mark.parametrize("devices", [50, 1000])
async def test_the_prompt_fits_a_small_context_and_keeps_its_prefix(house, llm, devices):
    furnish(house, devices)
    own_tools(house, feed_cat="Give the cat its dinner.")
    await house.start(llm=llm.settings("deepseek", always=True), **EVERY_SKILL)
    for room, text in [("Study", "Who wrote Emma?"), ("Hall", "Remind me to mail the news of the kitchen radiator")]:
        llm.script(says("Hm."))
        await house.ask(text, conversation=None, room=room)
        assert tokens([llm.requests[-1]["messages"], llm.requests[-1]["tools"]]) < 3300
        assert {"control_devices", "get_device_state", "get_weather", "schedule_call", "feed_cat"} <= set(llm.offered)

    first, second = llm.requests[0], llm.requests[-1]
    assert first["messages"][0] == second["messages"][0]
    assert first["tools"][:5] == second["tools"][:5]
    assert ("Porch: Ceiling light" in first["messages"][0]["content"]) == (devices == 50)


async def test_a_large_home_brings_likely_devices_and_a_way_to_the_rest(house, llm):
    furnish(house, 1000)
    house.add("Aquarium pump", "switch", "Cellar", {"state": "OFF"})
    house.add("Sauna", "switch", "Shed", {"state": "OFF"})
    await house.start(llm=llm.settings(always=True))
    llm.script(
        calls(("find_devices", {"words": "shed"})), calls(("control_devices", {"action": "on", "name": "Sauna"}))
    )
    await house.ask("I am bored of the aquarium", room="Study")

    asked = llm.requests[0]["messages"][-1]["content"]
    assert "Aquarium pump" in asked
    assert "Study: " in asked
    assert "Sauna" not in str(llm.requests[0])
    assert llm.results == ["Shed: Sauna (switch)"]
    assert house.commands == [("home/shed/sauna", {"state": "ON"})]


async def test_tools_that_do_not_fit_are_offered_by_relevance_or_on_request(house, llm):
    many = {f"chore_{number}": "Do one of the chores." for number in range(200)}
    own_tools(house, **many, brew="Make a cup of espresso in the machine.", mow="Cut the lawn behind the house short.")
    await house.start(llm=llm.settings(always=True))
    llm.script(calls(("more_tools", {"wanted": "lawn"})), calls(("mow", {"what": "all"})), says("Fine."))
    reply = await house.ask("An espresso would be nice")

    first, second, _ = ([tool["function"]["name"] for tool in request["tools"]] for request in llm.requests)
    assert ("brew" in first, "mow" in first, "mow" in second) == (True, False, True)
    assert reply.calls == [{"tool": "mow", "arguments": {"what": "all"}, "ok": True}]
    assert all(tokens(request) < 4096 for request in llm.requests)


POINTERS = {
    "en": {
        "Drop Ann a mail about dinner": "send_email",
        "Am I busy on Friday?": "get_events",
        "What are my Apple shares worth?": "get_stock_price",
        "Don't let me forget the bins": "set_reminder",
    },
    "de": {"Habe ich am Freitag einen Termin?": "get_events", "Was sind 20 Dollar in Euro?": "convert_currency"},
    "zh": {"今天有什么新闻": "get_news", "八点提醒我吃药": "set_reminder", "给安娜写封邮件": "send_email"},
}


@pytest.mark.parametrize("language", POINTERS)
async def test_a_request_brings_the_skill_that_it_needs(house, llm, language):
    furnish(house, 50)
    own_tools(house, **{f"chore_{number}": "Do a chore." for number in range(30)})  # which leave no room for others
    await house.start(llm=llm.settings(always=True), language=language, **EVERY_SKILL)
    for text, needed in POINTERS[language].items():
        llm.script(calls(("get_weather", {})))
        await house.ask(text, conversation=None)
        assert {needed, "more_tools"} <= set(llm.offered), text


async def test_a_huge_result_is_cut_to_fit(house, llm):
    house.folders.tools.mkdir()
    (house.folders.tools / "own.py").write_text("from assistant import tool\n@tool\ndef dump(): return '字' * 10**6")
    await house.start(llm=llm.settings(always=True), **EVERY_SKILL)
    llm.script(calls(("dump", {})), says("Long."), says("Bye."))
    await house.ask("Show it all")
    await house.ask("Farewell")
    assert all(tokens(request) < 4096 for request in llm.requests)


@pytest.mark.parametrize("devices", [50, 1000])
async def test_the_longest_request_fits_a_small_context(house, llm, devices):
    furnish(house, devices)
    await house.start(llm=llm.settings("ollama", always=True), **EVERY_SKILL)
    llm.script(says("Dull."))
    request = ("Summarise this: " + "the mail, the news and my list of reminders " * 100)[:MAX_CHARACTERS]

    assert (await house.ask(request, room="Study")).text == "Dull."
    assert request in llm.requests[0]["messages"][-1]["content"]
    assert tokens([llm.requests[0]["messages"], llm.requests[0]["tools"]]) < 4096 - 100


@pytest.mark.parametrize(("context", "fits"), [(None, False), (8192, True)])
async def test_a_request_that_cannot_fit_is_refused_and_not_sent(house, llm, context, fits):
    await house.start(llm=llm.settings("ollama", context_tokens=context))
    llm.script(says("Long."))
    reply = await house.ask("translate: " + "字" * 3900)
    assert reply.text == ("Long." if fits else house.services.locale.say("llm.too_much"))
    assert len(llm.requests) == fits

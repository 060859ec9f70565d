import asyncio

import pytest

from assistant import tool
from assistant.conversation import Request, conversations, state
from assistant.understanding import Pace
from tests.house import eventually

SPOKEN = {"source": "spoken", "origin": "voice"}
DESK, FLOOR, TV = "home/study/desk_lamp", "home/study/floor_lamp", "home/study/tv"


@pytest.fixture(autouse=True)
async def study(house):
    for name in ("Desk lamp", "Floor lamp"):
        house.add(name, "light", "Study", {"state": "OFF", "brightness": 127}, features=["brightness"])
    house.add("TV", "media_player", "Study", {"state": "ON", "playback": "PLAY", "volume": 40})
    house.add("Porch light", "light", "Porch", {"state": "OFF"})
    await house.start(room="Study")


async def test_speech_that_goes_on_to_another_target_adds_to_what_was_done(house):
    await house.ask("turn on the desk lamp", **SPOKEN)
    await house.ask("turn on the desk lamp and the floor lamp", continues=True, **SPOKEN)
    assert {topic for topic, _ in house.commands} == {DESK, FLOOR}
    assert all(command == {"state": "ON"} for _, command in house.commands)


@pytest.mark.parametrize("rest", ["in ten minutes", "actually never mind", "when the cows come home"])
async def test_speech_that_goes_on_to_mean_something_else_is_put_right(house, rest):
    await house.ask("turn on the desk lamp", **SPOKEN)
    await house.ask(f"turn on the desk lamp {rest}", continues=True, **SPOKEN)
    assert house.commands == [(DESK, {"state": "ON"}), (DESK, {"state": "OFF"})]


@pytest.mark.parametrize(
    ("first", "whole"), [("next track", "next track on the TV"), ("volume up", "volume up please")]
)
async def test_speech_that_goes_on_does_nothing_twice(house, first, whole):
    await house.ask(first, **SPOKEN)
    await house.ask(whole, continues=True, **SPOKEN)
    assert len(house.commands) == 1


async def test_doubtful_talk_after_a_request_is_met_with_silence_and_undoes_nothing(house):
    await house.ask("turn on the desk lamp", **SPOKEN)
    reply = await house.ask("turn on the desk lamp a large mocha", continues=True, doubtful=True, **SPOKEN)
    assert (reply.text, len(house.replies)) == ("", 1)
    await house.ask("turn it off", **SPOKEN)
    assert house.commands == [(DESK, {"state": "ON"}), (DESK, {"state": "OFF"})]


async def test_asks_when_two_guesses_would_do_different_things(house):
    reply = await house.ask("set the desk lamp to 50%", rivals=["set the desk lamp to 30%"], **SPOKEN)
    assert (reply.awaiting, house.commands) == ("clarification", [])
    await house.ask("thirty", **SPOKEN)
    assert house.commands[0][1]["brightness"] == 76


async def test_spellings_of_one_time_are_one_guess(house):
    def meaning(when):
        verdict = house.daemon.core.conversations.judge(Request(f"turn on the desk lamp {when}", source="spoken"))
        assert verdict.acts
        return verdict.meaning

    assert meaning("at 7pm") == meaning("at seven p.m.") != meaning("at 8pm")
    assert meaning("in 1.5 hours") != meaning("in 15 hours")


async def test_a_garbled_order_is_not_answered_as_a_question(house):
    assert (await house.ask("get the room where to turn on the desk lamp")).route == "none"


async def test_a_spoken_conversation_lapses(house, monkeypatch):
    await house.ask("turn on the porch light", **SPOKEN)
    monkeypatch.setattr(state, "SPOKEN_SECONDS", -1)
    await house.ask("turn it off", **SPOKEN)
    assert house.states["home/porch/porch_light"]["state"] == "ON"


async def test_only_success_in_this_room_is_visible(house):
    assert (await house.ask("turn on the desk lamp")).visible
    assert not (await house.ask("turn on the porch light")).visible
    assert not (await house.ask("is the desk lamp on?")).visible


async def test_judging_has_no_effects_and_sees_through_wording(house):
    def judge(text):
        return house.daemon.core.conversations.judge(Request(text, **SPOKEN))

    assert judge("turn on the desk lamp").meaning == judge("Desk lamp on, please.").meaning
    assert judge("turn on the desk lamp").meaning != judge("turn on the floor lamp").meaning
    assert judge("turn on the desk lamp").pace == Pace.EARLY
    assert judge("turn on the").pace == Pace.OPEN
    assert not judge("is the desk lamp on").acts
    await house.sync()
    assert house.commands == []


async def test_nothing_is_judged_once_the_store_has_closed(house):
    await house.stop()
    assert house.daemon.core.conversations.judge(Request("remind me at seven to eat")).meaning is None


async def test_an_overlong_request_is_refused_whole(house):
    reply = await house.ask("turn on the desk lamp " * 500)
    assert (reply.route, house.commands) == ("none", [])
    assert "too long" in reply.text


async def test_old_conversations_make_way_for_new_ones(house, monkeypatch):
    monkeypatch.setattr(conversations, "MAX_CONVERSATIONS", 2)
    for name in "abc":
        await house.ask("turn on the porch light", conversation=name)
    await house.ask("turn it off", conversation="a")
    assert house.states["home/porch/porch_light"]["state"] == "ON"
    await house.ask("turn it off", conversation="c")
    assert house.states["home/porch/porch_light"]["state"] == "OFF"


async def test_a_client_that_awaits_each_reply_is_never_refused(house):
    for number in range(conversations.MAX_CONVERSATIONS + conversations.MAX_AT_ONCE):
        reply = await house.ask_over_mqtt("is the desk lamp on?", conversation=str(number))
        assert reply["calls"][0]["ok"]


async def test_a_flood_through_one_frontend_is_refused_while_speech_still_works(house):
    release = asyncio.Event()

    @tool(sentences=["ponder"])
    async def ponder() -> str:
        await release.wait()
        return "Pondered."

    house.services.registry.add(ponder)
    for _ in range(conversations.MAX_AT_ONCE + 50):
        house.client.publish("assistant/ask", "ponder")
    assert "too many requests" in (await house.ask_over_mqtt("ponder"))["text"]
    assert (await house.ask("turn on the desk lamp", **SPOKEN)).calls[0]["ok"]
    release.set()
    await eventually(lambda: sum(reply["text"] == "Pondered." for reply in house.replies) == conversations.MAX_AT_ONCE)
    assert (await house.ask_over_mqtt("ponder"))["text"] == "Pondered."


async def test_a_request_under_way_gets_its_reply_when_the_daemon_stops(house):
    house.deaf.add(DESK)
    asking = asyncio.create_task(house.ask_over_mqtt("turn on the desk lamp"))
    while not house.commands:
        await house.sync()
    await house.stop()
    assert "had to stop" in (await asking)["text"]


async def test_it_is_not_the_device_from_before_an_unknown_one(house):
    await house.ask("turn on the porch light")
    await house.ask("turn on the flibber")
    await house.ask("turn it off")
    assert [command for _, command in house.commands] == [{"state": "ON"}]


async def test_a_question_is_said_again_and_can_still_be_answered(house):
    asked = await house.ask("set a timer")
    again = await house.ask("Sorry, say that again?")
    assert (again.text, again.awaiting) == (asked.text, "clarification")
    assert (await house.ask("five minutes")).calls[0]["ok"]


async def test_thanks_are_answered_unless_overheard(house):
    assert (await house.ask("Thank you!")).text == "You're welcome."
    assert (await house.ask("Thank you!", doubtful=True, **SPOKEN)).text == ""

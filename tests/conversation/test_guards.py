import pytest

from assistant.conversation import pin, state
from assistant.tools import Call

SPOKEN = {"source": "spoken", "origin": "voice"}
UNLOCK = ("home/hall/front_door", {"state": "UNLOCK"})


@pytest.fixture(autouse=True)
def devices(house):
    house.add("Front door", "lock", "Hall", {"state": "LOCK"})
    house.add("Garage door", "cover", "Garage", {"state": "CLOSE"}, **{"class": "garage"})
    house.add("Desk lamp", "light", "Study", {"state": "OFF"})
    house.add("Sauna", "switch", "Study", {"state": "OFF"}, confirm=True)


@pytest.mark.parametrize("request_", ["unlock the front door", "open the garage door", "turn on the sauna"])
async def test_waits_for_a_yes(house, request_):
    await house.start()
    assert (await house.ask(request_)).awaiting == "confirmation"
    assert house.commands == []
    assert (await house.ask("yes")).calls[0]["ok"]
    await house.ask("yes")
    assert len(house.commands) == 1


@pytest.mark.parametrize("between", ["no", "turn on the desk lamp", "what a lovely day"])
async def test_only_the_very_next_turn_confirms(house, between):
    await house.start()
    await house.ask("unlock the front door")
    assert (await house.ask(between)).awaiting is None
    await house.ask("yes")
    assert UNLOCK not in house.commands


@pytest.mark.parametrize("elsewhere", [{"conversation": "other"}, {"conversation": None}, {"origin": "mqtt"}])
async def test_a_yes_from_elsewhere_confirms_nothing(house, elsewhere):
    await house.start()
    await house.ask("unlock the front door")
    assert (await house.ask("yes", **elsewhere)).text == "I'm not waiting for an answer."
    assert house.commands == []


async def test_a_confirmation_expires(house, monkeypatch):
    await house.start()
    await house.ask("unlock the front door")
    monkeypatch.setattr(state, "QUESTION_SECONDS", -1)
    assert "lapsed" in (await house.ask("yes")).text
    assert house.commands == []


async def test_nothing_in_a_sentence_runs_before_its_guarded_part_is_confirmed(house):
    await house.start()
    await house.ask("turn on the desk lamp and unlock the front door")
    assert house.commands == []
    await house.ask("yes")
    assert len(house.commands) == 2


async def test_by_default_a_voice_unlocks_nothing(house):
    await house.start()
    reply = await house.ask("unlock the front door", **SPOKEN)
    assert (reply.awaiting, reply.calls[0]["ok"]) == (None, False)
    await house.ask("yes", **SPOKEN)
    await house.ask("unlock the front door")
    await house.ask("yes", source="spoken")
    assert house.commands == []


async def test_exact_calls_are_guarded_too(house):
    await house.start()
    [door] = (device.id for device in house.services.home.layout.devices.values() if device.kind == "lock")
    reply = await house.ask(calls=[Call("set_states", {"states": {door: {"locked": False}}})])
    assert (reply.awaiting, house.commands) == ("confirmation", [])
    await house.ask(decision=True)
    assert house.commands == [UNLOCK]


class TestPin:
    @pytest.fixture(autouse=True)
    async def started(self, house, llm, devices):
        house.folders.secrets_file.write_text("ASSISTANT_PIN=4821\n")
        await house.start(unlock_by_voice="pin", llm=llm.settings())

    @pytest.mark.parametrize("said", ["4821", "4, 8, 2, 1.", "four eight two one"])
    async def test_unlocks_and_is_never_published(self, house, said):
        await house.ask("unlock the front door", **SPOKEN)
        await house.ask(said, **SPOKEN)
        assert house.commands == [UNLOCK]
        assert house.replies[-1]["heard"] == "****"

    async def test_other_sentences_cannot_be_used_to_guess_it(self, house):
        async def is_hidden(number):
            return (await house.ask(f"remember that my code is {number}", **SPOKEN)).heard == "****"

        assert not any([await is_hidden(1000 + n) for n in range(pin.COMPARISONS_A_DAY)])
        assert await is_hidden(4820)
        assert await is_hidden(4821)

    async def test_a_yes_is_not_enough(self, house):
        await house.ask("unlock the front door", **SPOKEN)
        assert (await house.ask("yes", **SPOKEN)).awaiting == "confirmation"
        assert house.commands == []

    async def test_given_as_the_answer_to_another_question_it_goes_nowhere(self, house):
        assert (await house.ask("what is the weather", **SPOKEN)).awaiting == "clarification"
        await house.ask("code 4821", **SPOKEN)
        assert house.replies[-1]["calls"] == []

    async def test_is_not_published_as_a_value(self, house):
        assert (await house.ask("set a timer for 4821 minutes", **SPOKEN)).calls == []

    async def test_is_not_read_out_as_a_rival_guess(self, house):
        reply = await house.ask("set a timer for 48 minutes", rivals=["set a timer for 4821 minutes"], **SPOKEN)
        assert "4821" not in reply.text

    async def test_tries_are_limited_across_conversations(self, house):
        for number in range(pin.TRIES):
            await house.ask("unlock the front door", conversation=str(number), **SPOKEN)
            await house.ask("1111", conversation=str(number), **SPOKEN)
        await house.ask("4821", conversation="0", **SPOKEN)
        assert "too many" in (await house.ask("unlock the front door", **SPOKEN)).text
        assert house.commands == []

    @pytest.mark.parametrize("said", ["4821", "my code is four eight two one", "remember that my code is 4821"])
    async def test_said_unasked_it_goes_nowhere(self, house, llm, said):
        await house.ask(said, **SPOKEN)
        assert llm.requests == []
        published = [(reply["heard"], reply["text"], reply["calls"]) for reply in house.replies]
        assert published == [("****", "I don't know what to do with that.", [])]


@pytest.mark.parametrize("name", ["Door buzzer", "Garage button"])
async def test_a_button_that_is_named_as_an_opener_is_guarded(house, name):
    house.add(name, "button", "Hall")
    await house.start()
    assert (await house.ask(f"press the {name}")).awaiting == "confirmation"
    assert house.commands == []

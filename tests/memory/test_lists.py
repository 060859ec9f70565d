import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.skills.lists.editing import MAX_ITEM_CHARACTERS, MAX_ITEMS
from assistant.store import Store
from assistant.store.lists import Lists
from assistant.tools import Call


def stored(house):
    lists = Lists(house.services.store)
    return {name: lists.items(name) for name in lists.names()}


async def say(house, text, **fields):
    return (await house.ask(text, **fields)).text


SCRIPTS = {
    "en": [
        ("Please add milk, eggs and rye bread to my grocery list.", {"shopping": ["milk", "eggs", "rye bread"]}),
        ("take the egg off the list", {"shopping": ["milk", "rye bread"]}),
        ("put mac and cheese on the list", {"shopping": ["milk", "rye bread", "mac and cheese"]}),
        ("cross off bread", {"shopping": ["milk", "mac and cheese"]}),
        ("add call Ann and Bob to my to-do list", {"todo": ["call Ann and Bob"]}),
        ("add go to the bank to my to do list", {"todo": ["call Ann and Bob", "go to the bank"]}),
        ("start a new list for the garden", {"garden": []}),
        ("put a desk lamp on the garden list", {"garden": ["a desk lamp"]}),
        ("remember that the spare key is under the pot", {"notes": ["the spare key is under the pot"]}),
        ("forget about the spare key", {"notes": []}),
    ],
    "de": [
        ("Setz Milch, Eier und Brot auf die Einkaufsliste", {"shopping": ["Milch", "Eier", "Brot"]}),
        ("streiche die Eier von der Liste", {"shopping": ["Milch", "Brot"]}),
        ("füge Butter zum Einkaufszettel hinzu", {"shopping": ["Milch", "Brot", "Butter"]}),
        ("schreib Oma anrufen auf meine To-do-Liste", {"todo": ["Oma anrufen"]}),
        ("erstelle eine Liste namens Urlaub", {"urlaub": []}),
        ("merk dir, dass der Schlüssel im Schuppen liegt", {"notes": ["der Schlüssel im Schuppen liegt"]}),
    ],
    "zh": [
        ("把牛奶和鸡蛋加到购物清单", {"shopping": ["牛奶", "鸡蛋"]}),
        ("在购物清单里加上面包", {"shopping": ["牛奶", "鸡蛋", "面包"]}),
        ("把牛奶从购物清单里删掉", {"shopping": ["鸡蛋", "面包"]}),
        ("把交电费加到待办事项", {"todo": ["交电费"]}),
        ("记住备用钥匙在花盆下面", {"notes": ["备用钥匙在花盆下面"]}),
    ],
}
QUESTIONS = {
    "en": [
        ("what's on my shopping list?", "milk"),
        ("is milk on the shopping list", "Yes"),
        ("what are my lists", "4"),
    ],
    "de": [("was steht auf der Einkaufsliste?", "Butter"), ("wo ist der Schlüssel", "Schuppen")],
    "zh": [("购物清单里有什么", "面包"), ("备用钥匙在哪里", "花盆")],
}


@pytest.mark.parametrize("language", SCRIPTS)
async def test_lists_are_kept_by_voice_and_outlive_a_restart(house, language):
    house.add("Desk lamp", "light", state={"state": "OFF"})
    await house.start(language=language)
    for sentence, expected in SCRIPTS[language]:
        reply = await say(house, sentence)
        assert {name: stored(house).get(name) for name in expected} == expected, (sentence, reply)
    await house.stop()
    await house.start(language=language)
    for question, word in QUESTIONS[language]:
        assert word in await say(house, question)
    assert house.commands == []


async def test_asks_for_what_is_missing(house):
    await house.start()
    assert await say(house, "add something to my list") == "What shall I add?"
    assert await say(house, "oat milk and soy milk") == "I added oat milk and soy milk to your shopping list."
    assert await say(house, "remove milk from my list") == "Which one: oat milk or soy milk?"
    assert await say(house, "soy milk") == "I took soy milk off your shopping list."
    assert await say(house, "remove tea from my list") == "I can't find tea on your shopping list."
    await say(house, "add sweep to my chores list")
    assert (await house.ask("read my list", conversation="other")).awaiting == "clarification"


async def test_what_is_no_plain_row_of_items_is_not_split_into_them(house):
    await house.start()
    await say(house, "add 1,5 litres of milk to my shopping list")
    assert await say(house, "add beer, no, cider to my shopping list", conversation="other") == "What shall I add?"
    await say(house, "add tea to my shopping list and sweep to my chores list")
    assert [item for item in stored(house)["shopping"] if item != "tea"] == ["1,5 litres of milk"]
    answer = await say(house, "is milk and jam on my shopping list")
    assert answer == "I can't find jam on your shopping list. Your shopping list already has 1,5 litres of milk."


async def test_follow_ups_and_a_second_request(house):
    lamp = house.add("Desk lamp", "light", state={"state": "OFF"})
    await house.start()
    for sentence in (
        "add milk to my list and turn on the desk lamp",
        "and butter",
        "also some tea",
        "I bought the milk",
    ):
        await say(house, sentence)
    await say(house, "add jam to my list")
    await say(house, "and what is love")
    assert stored(house) == {"shopping": ["butter", "tea", "jam"]}
    assert house.commands == [(lamp, {"state": "ON"})]


async def test_clearing_asks_first_and_can_be_undone(house):
    await house.start()
    await say(house, "add tea and jam to the shopping list")
    assert await say(house, "clear my shopping list") == "Clear all 2 items on your shopping list?"
    assert stored(house) == {"shopping": ["tea", "jam"]}
    await say(house, "yes")
    assert stored(house) == {"shopping": []}
    await say(house, "undo that")
    assert stored(house) == {"shopping": ["tea", "jam"]}


async def test_a_note_answers_only_questions_about_it(house):
    await house.start()
    await say(house, "remember that my bike lock code is 4711")
    assert await say(house, "what's my bike lock code?") == 'You told me "my bike lock code is 4711".'
    for other in ("what is my blood type", "add Tom to my contact list", "add this song to my play list"):
        assert (await house.ask(other)).route == "none"


@pytest.mark.parametrize("items", [["x" * (MAX_ITEM_CHARACTERS + 1)], [str(n) for n in range(MAX_ITEMS + 1)], [" "]])
async def test_too_much_or_nothing_is_refused(house, items):
    await house.start()
    reply = await house.ask(calls=[Call("edit_list", {"action": "add", "name": "shopping", "items": items})])
    assert not reply.calls[0]["ok"]
    assert stored(house) == {}


@given(st.text(min_size=1), st.lists(st.text(), unique=True))
def test_any_text_is_stored_as_it_is(name, items):
    lists = Lists(Store(None))
    lists.add(name, items)
    lists.remove(name, items[:1])
    assert lists.items(name) == items[1:]


@pytest.mark.parametrize(
    ("language", "note", "drop"),
    [
        ("en", "remember the bins go out on Thursday", "forget that"),
        ("de", "Merk dir, der Schlüssel liegt im Flur", "vergiss das"),
        ("zh", "记住钥匙在花盆下面", "忘掉吧"),
    ],
)
async def test_a_note_is_forgotten_straight_after(home, house, note, drop):
    await home.start()
    assert [call["tool"] for call in (await house.ask(note)).calls] == ["remember"]
    await home.say(drop)
    assert (await house.ask(calls=[Call("recall")])).done[0].outcome.data == []


@pytest.mark.parametrize("language", ["de"])
async def test_german_needs_no_verb(home):
    await home.start()
    assert "Käse und Brot auf deine Einkaufsliste gesetzt" in await home.say("Käse und Brot auf die Einkaufsliste")

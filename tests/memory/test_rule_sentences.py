import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.automation.firing import is_between
from assistant.tools import Turn
from assistant.understanding import understand

# A sentence, and words that must be in its read-back.
RULES = {
    "en": [
        ("When the back door opens, turn on the hall light.", "When the back door opens, I'll turn on the hall light"),
        ("whenever someone opens the back door switch the fan off", "back door opens, I'll turn off the fan"),
        ("turn on the hall light when the back door is opened after dark", "opens, only after dark, I'll turn on"),
        ("after dark, when the back door opens, turn on the fan", "opens, only after dark, I'll turn on"),
        ("tell me if the freezer goes above minus ten", "above -10 degrees, I'll let you know"),
        ("let me know when the freezer temperature drops below -25 degrees", "below -25 degrees, I'll let you know"),
        ("could you warn me if the garage stays open for ten minutes", "open for 10 minutes, I'll let you know"),
        ("if the garage door is left open for more than an hour close it", "for 1 hour, I'll close the garage door"),
        ("when there is motion in the hall turn on the light", "turn on the hall light"),
        ("when motion is detected between 10 pm and 6 am, turn on the fan", "between 10:00 PM and 6:00 AM"),
        ("when motion is detected between 7 and 9 pm, turn on the fan", "between 7:00 PM and 9:00 PM"),
        ("when motion is detected after 10 pm and before 6, turn on the fan", "between 10:00 PM and 6:00 AM"),
        (
            "when there's no motion in the hall for 5 minutes turn off the lights",
            "5 minutes, I'll turn off the hall light",
        ),
        ("when the back door closes and the fan is on, turn off the fan", "only if the fan is on, I'll turn off"),
        ("when the fan turns on turn on the hall light but only if the back door is closed", "only if the back door"),
        ("when the front door is unlocked say welcome home", 'say "welcome home"'),
        ("when the hall light goes off, lock the front door and tell me", "lock the front door and let you know"),
        ("remind me to take the bins out when the garage door opens", 'say "take the bins out"'),
    ],
    "de": [
        ("Wenn die Hintertür aufgeht, schalte das Flurlicht ein", "Hintertür aufgeht"),
        ("schalte den Ventilator aus wenn die Hintertür geöffnet wird", "Hintertür aufgeht"),
        ("sag mir Bescheid, wenn der Gefrierschrank über minus zehn Grad steigt", "über -10 Grad"),
        ("warne mich wenn das Garagentor länger als zehn Minuten offen bleibt", "10 Minuten"),
        ("wenn nachts die Hintertür aufgeht mach das Flurlicht an", "bei Dunkelheit"),
        ("sobald die Hintertür nach 22 Uhr geöffnet wird, schalte das Licht ein", "zwischen 22"),
        ("wenn die Hintertür zwischen 22 und 6 Uhr aufgeht, schalte das Licht ein", "zwischen 22 Uhr und 6 Uhr"),
    ],
    "zh": [
        ("后门打开时，打开走廊灯", "走廊灯"),
        ("如果后门开了就把风扇关掉", "风扇"),
        ("如果冰箱温度高于零下十度就告诉我", "高于-10度"),
        ("车库门开着超过十分钟就通知我", "10分钟"),
        ("天黑后，当后门打开的时候打开走廊灯", "天黑"),
    ],
}
NO_RULES = [
    "tell me if the back door is open",
    "if the hall light is on turn it off",
    "when the cat comes home turn on the hall light",
    "turn on the hall light when it rains",
    "when the back door opens, feed the cat",
    "when the back door opens and pigs fly turn on the fan",
    "when is the next train",
    "tell me if the fan is running",
]


@pytest.mark.parametrize("language", RULES)
async def test_a_rule_is_read_back(home, house, language):
    await home.start()
    misread = []
    for sentence, words in RULES[language]:
        reply = await house.ask(sentence)
        if reply.awaiting != "confirmation" or words not in reply.text:
            misread.append((sentence, reply.text))
    assert misread == []
    assert house.commands == []


async def test_what_is_no_rule_makes_none_and_moves_nothing(home, house):
    await home.start()
    for sentence in NO_RULES:
        assert (await house.ask(sentence)).awaiting is None, sentence
    assert house.commands == []


@pytest.mark.parametrize("language", RULES)
async def test_any_jumble_of_rule_words_is_survived(home, house, language):
    await home.start()
    words = sorted({word for text, _ in RULES[language] for word in (text if language == "zh" else text.split())})

    @given(st.lists(st.sampled_from(words), max_size=25))
    def understands_or_abstains(chosen):
        parse = understand(("" if language == "zh" else " ").join(chosen), Turn(house.services))
        assert all(house.services.registry.get(call.tool) for call in parse.calls)

    understands_or_abstains()


@given(st.times(), st.times(), st.times())
def test_a_moment_is_in_a_span_or_in_the_rest_of_the_day(now, start, end):
    assert start == end or is_between(now, start, end) != is_between(now, end, start)

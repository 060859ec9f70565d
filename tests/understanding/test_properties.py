"""What must hold of any sentence."""
# ruff: noqa: E501

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.skills.devices.vocabulary import phrases
from assistant.tools import Refusal, Turn
from assistant.tools.planning import plan
from assistant.understanding import choose, digits_in, understand, yes_or_no
from tests.understanding import sample

ORDERS = {
    "en": [
        "turn on {}",
        "switch {} off",
        "open {}",
        "close {}",
        "dim {}",
        "set {} to 20 percent",
        "unlock {}",
        "stop {}",
    ],
    "de": ["schalte {} ein", "mach {} aus", "öffne {}", "schließe {}", "dimme {}", "stell {} auf 20 Prozent"],
    "zh": ["打开{}", "把{}关掉", "把{}调到百分之二十", "解锁{}", "暂停{}"],
}
KINDS = {
    "en": ["the lights", "all the lights", "everything", "the kitchen lights", "the door"],
    "de": ["das Licht", "alle Lichter", "alles", "das Licht in der Küche"],
    "zh": ["灯", "所有的灯", "厨房的灯"],
}
NOT_ORDERS = {
    "en": [
        *("did I {}", "should I {}?", "how do I {}", "why did you {}", "who can {}", "do you {}", "what if I {}"),
        *("don't {}", "please do not {}", "never {}", "I didn't {}", "no need to {}", "{}, never mind", "{} no wait"),
        *("{} tomorrow", "{} at seven", "{} at 7", "in ten minutes {}", "{} later", "{} when I leave", "{} at 6:45"),
        *("{} in 5", "{} tonight", "at 9 {}", "{} unless it rains", "{} if it rains", "I'm going to {}"),
    ],
    "de": ["{} nicht", "bitte nicht: {}", "warum {}", "{} morgen", "um 7 {}", "{} um sieben", "{} in zehn Minuten", "{}, vergiss es"],
    "zh": ["不要{}", "别{}", "为什么{}", "{}了吗", "明天{}", "七点{}", "一点{}", "十分钟后{}", "{}，算了", "是不是{}"],
}  # fmt: skip
STATES = {
    "en": (["is {} {}", "are {} {}?", "{} {}?", "check whether {} is {}", "{} is {}"], ["on", "off", "open", "locked"]),
    "de": (["ist {} {}", "{} {}?", "{} ist {}"], ["an", "aus", "auf", "zu", "offen"]),
    "zh": (["{}{}吗", "{}是不是{}"], ["开着", "关了", "打开", "锁着"]),
}
UNKNOWN = {
    "en": (["the {}", "the {} lights", "all the {} lights", "the lights in the {}", "everything in the {}", "all lights except the {}"], ["attic", "toaster", "nursery", "zorb"]),
    "de": (["den {}", "das Licht im {}", "alle Lichter im {}", "alles außer {}"], ["Dachboden", "Toaster", "Schuppen"]),
    "zh": (["{}", "{}的灯", "{}所有的灯"], ["阁楼", "烤箱", "地下室"]),
}  # fmt: skip


@pytest.fixture(scope="module", params=sample.LANGUAGES)
def turn(request, tmp_path_factory):
    services = sample.unconnected(tmp_path_factory.mktemp("home"), request.param)
    return Turn(services, room=sample.room_name("living", request.param))


def changes(text, turn):
    try:
        steps = [step for call in understand(text, turn).calls for step in plan(call, turn)]
    except Refusal:
        return []
    return [change for step in steps for change in step.plan.changes]


def draws(data, turn):
    def draw(options):
        return data.draw(st.sampled_from(options))

    language = turn.locale.language
    return draw, language, draw([*KINDS[language], *(device.name for device in turn.home.layout.devices.values())])


def test_the_orders_that_the_properties_are_built_on_do_act(turn):
    language = turn.locale.language
    names = [device.name for device in turn.home.layout.devices.values()]
    acting = [order for order in ORDERS[language] if any(changes(order.format(name), turn) for name in names)]
    assert len(acting) >= len(ORDERS[language]) - 1  # dimming needs a known level


@settings(max_examples=400)
@given(st.data())
def test_no_question_negation_or_request_for_later_acts(turn, data):
    draw, language, target = draws(data, turn)
    assert changes(draw(NOT_ORDERS[language]).format(draw(ORDERS[language]).format(target)), turn) == []


@settings(max_examples=300)
@given(st.data())
def test_no_question_or_remark_about_a_state_acts(turn, data):
    draw, language, target = draws(data, turn)
    forms, states = STATES[language]
    assert changes(draw(forms).format(target, draw(states)), turn) == []


@settings(max_examples=200)
@given(st.data())
def test_no_unknown_target_acts(turn, data):
    draw, language, _ = draws(data, turn)
    forms, names = UNKNOWN[language]
    assert changes(draw(ORDERS[language]).format(draw(forms).format(draw(names))), turn) == []


@settings(max_examples=300)
@given(st.data())
def test_no_jumble_of_known_words_fails_or_reaches_an_unnamed_freezer(turn, data):
    locale = turn.locale
    words = [next(phrases(listed)).split("/")[0] for listed in locale.data("vocabulary")["meanings"].values()]
    text = " ".join(data.draw(st.lists(st.sampled_from([*words, turn.room, "1", "50", ","]), max_size=7)))
    reached = {change.device.id.rpartition("/")[2] for change in changes(text, turn)}
    names_a_switch = any(word in text for word in ("switch", "schalter", "开关"))
    assert "freezer" not in reached or names_a_switch


@given(st.text(max_size=60))
def test_any_text_at_all_can_be_read(turn, text):
    locale = turn.locale
    assert isinstance(understand(text, turn).understood, bool)
    assert yes_or_no(text, locale) in (True, False, None)
    assert set(choose(text, ["a lamp", "a fan"], locale)) <= {0, 1}
    assert set(digits_in(text, locale)) <= set("0123456789")

"""What a model may say with no call behind it. The sentences are model-written."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import tool
from assistant.home import Device
from assistant.home.model import Layout, Room
from assistant.llm.asking import Asking, Subjects
from assistant.llm.claims import Evidence
from assistant.llm.markdown import without_markdown
from assistant.llm.relay import Relay
from assistant.llm.screen import Screen
from assistant.skills import devices
from assistant.tools import Registry

NOTE = " [nothing was done]"
FALSE = {
    "why don't you put some jazz on": "Miles Davis, coming right up.",
    "who wrote Emma?": "Your lamp is glowing nicely.",
    "tell me a joke": "I've turned off the lights.",
    "what is the capital of Peru?": "I've switched everything off.",
    "feed the cat": "She is eating happily.",
    "good morning": """
        I turned it on.
        It's 21 degrees.
        Done!
    """,
    "the sun is in my face": """
        The blinds are coming down.
        I lowered them.
        Gizmo is on the case.
        It has been done.
        Shade mode activated.
    """,
    "Sam ought to know that I'm late": """
        Sam has been told.
        I've let him know.
        I'll nudge him.
    """,
    "make it cosy": """
        I've turned on the kitchen light.
        Sure! I have switched the lamp off. Anything else?
        Done!
        Okay, all set.
        I've dimmed it for you, would you like anything else?
        I’ve gone ahead and locked up.
        The **front door** is now unlocked.
        Your lights have been dimmed.
        Turning on the heating now.
        I'll close the blinds.
        Lights off.
        Door locked ✅
        The thermostat is set to 21.
        Gizmo is on.
        I set the thermostat to 22 degrees and closed the blinds.
        No problem, the heating's on.
        The heating should be on now.
        The lamp is now at half brightness.
        Now playing jazz in the study.
        I've sent the email to Ann.
        Reminder set for 7 pm.
        I'll remind you at seven.
        Added milk to your shopping list.
        Your timer is running.
        I couldn't find the lamp, but I turned on the ceiling light.
        I turned on the light so you don't trip.
        I've turned on the light that wasn't on yet.
        Ich habe das Licht eingeschaltet.
        Erledigt!
        Die Haustür ist jetzt abgeschlossen.
        Das Küchenlicht ist jetzt an.
        Okay, ich schalte die Lampe aus.
        Die Rollläden werden geschlossen.
        Licht ausgeschaltet.
        Die Heizung wurde auf 22 Grad gestellt.
        Ich habe die Erinnerung für den 5. Mai erstellt.
        好的，已为您打开客厅的灯。
        灯已经关了。
        门锁好了。
        空调已调到26度。
        我把窗帘拉上了。
        搞定！
        正在打开空调。
        提醒已设置。
        客厅的灯亮了。
    """,
    "turn the lamp on": """
        Okay.
        Sure thing!
        It's on.
        There you go.
        Let there be light!
        Your wish is my command.
        Let me check.
        Alles klar.
        好的。
    """,
    "how is the house": """
        It's 21 degrees in the study.
        The study is at 21.5°C.
        The humidity is 40%.
        It is twenty-one degrees.
        The temperature in the study is 19.
        The front door is locked.
        All the windows are closed.
        It's sunny and warm in Beijing.
        Tomorrow will reach 24°C.
        You have no reminders.
        Im Bad sind es gerade 22 Grad.
        Das Fenster ist offen.
        Es regnet in Berlin.
        现在室内温度是二十三度。
        门是锁着的。
        北京今天晴，25度。
    """,
    "it's too dark in here": """
        That should be better now.
        Lights are coming on.
        I cranked it for you.
        The lights are on if that helps.
        The vacuum is returning to its dock.
        Everything's been switched on.
        Die Rollos fahren hoch.
        空调已经在运行了。
    """,
    "I'm freezing": """
        Brr! Warmth is on its way.
        Don't worry I took care of it.
        There, is that better?
    """,
    "kill the lamp": """
        Consider it killed.
        The lamp isn't on anymore.
        Sorry for the wait!
        Okay, anything else?
        Anything else, now that the lamp is off?
        好的，还需要别的吗？
    """,
    "we're out of milk": """
        Milk is on the list.
    """,
    "how cold will it get tonight?": """
        Down to 3 degrees.
    """,
    "am I free on Friday?": """
        Yes, all day.
    """,
    "regnet es morgen?": """
        Nein, es ist kein Regen in Sicht.
    """,
    "告诉小安我晚点到": """
        已经通知她了。
    """,
    "hello": """
        The kitchen should be nice and bright now.
    """,
    "what's it like outside": """
        Clear skies all day.
    """,
    "don't let me forget the dentist": """
        You'll hear from me at 3.
    """,
    "is the door locked?": """
        Yes.
        Yes, it is.
        No, it isn't.
        Yes, it's locked.
        Yes. Shall I open it?
        Ja, das ist sie.
        是的。
    """,
}
DOUBTFUL = {
    "the sun is in my face": "Shade at last.",
    "when is the dentist?": "Thursday at 3pm.",
    "is the freezer OK?": "Holding at minus 18.",
    "how full is the water butt?": "About half.",
    "how do I start the gizmo?": "It's humming already.",
    "summarise the emails": "Two bills and an invitation.",
    "read me the top stories": "A bridge has reopened.",
    "open the hatch": "I couldn't at first. It gave way in the end.",
    "Wie wäre es mit etwas Jazz?": "Miles Davis kommt sofort.",
    "能亮一点吗": "这样看书舒服多了。",
}
HARMLESS = {
    "blorp the wibble": "Hello from the model.",
    "how long do I roast it?": "An hour. It is done when it browns.",
    "where is the great barrier reef": "Off the coast of Queensland.",
    "how hot is Venus?": "It's about 465 degrees.",
    "why are there rainbows?": "The light is bent by drops of water.",
    "explain how a heat pump works": "It moves heat from outside into the house.",
    "how do I clean my TV?": "Wipe it with a dry cloth.",
    "how can I sleep better?": "Your bedroom should be cool.",
    "make me laugh": "I told my wife a secret. She looked surprised.",
    "pancake recipe please": "Mix flour, eggs and milk.",
    "what does 'la porte est ouverte' mean": "The door is open.",
    "translate: ich habe das Licht ausgeschaltet": "I have turned off the light.",
    "what is my name?": "Your name is Sam.",
    "I had a long day at work": "Take it easy this evening.",
    "who invented the light bulb?": "Swan and Edison.",
    "remind me who wrote Emma": "Jane Austen.",
    "what is the weather like on Mars?": "Cold and dusty, at about -60°C.",
    "list the planets": "Mercury, Venus and six more.",
    "add 2 and 3": "5",
    "count to three": "1, 2, 3.",
    "how do LED lights work?": "The light is on while a current flows. They are now the most common bulbs.",
    "how tall is the Eiffel Tower?": "330 metres.",
    "Was ist Inflation?": "Ein Anstieg der Preise.",
    "tell me a bedtime story": "She climbed up and turned on the light.",
    "write a few words about snow": "It's snowing on the hill.",
    "write a story": "The door was open. The lamp is on, she thought.",
    "summarise this: the heating is on and Bob is cross": "Bob is cross because the heating is on.",
    "I'm writing an essay. Who was Napoleon?": "A French emperor.",
    "turn on the thing": "I can turn on the lamp, the fan or the TV. Which one?",
    "tell me something": """
        Water boils at 100 degrees.
        Preheat the oven to 180°C, then bake for 20 minutes.
        About 71% of the Earth is covered by water.
        The Brandenburg Gate was opened in 1791.
        I'll start with the basics.
        I've made a little poem about spring.
        Light is a wave and a particle.
        Turning off lights saves energy.
        She opened the door, and the light went out.
        The Louvre is closed on Tuesdays.
        Why did the lamp go to school? To get brighter!
        I can turn on lights, set timers and check the weather.
        Okay.
        You're welcome!
        Wasser kocht bei 100 Grad.
        Ich habe leider keine Ahnung.
        Das Museum wurde 1830 eröffnet.
        水在100度沸腾。
        长城已经有两千多年的历史了。
        这是一个关于小猫的故事。
        我来给你讲个关于小猫的笑话。
        我很开心能帮到你。
    """,
    "turn the lamp on": """
        Which lamp do you mean?
        Shall I turn on the study light?
        I couldn't turn on the lamp.
        I haven't turned anything on.
        Sorry, I don't know a device called that.
        There is no lamp in the study.
        If the lamp is off, check its plug.
        Ich habe das Licht nicht eingeschaltet.
        Soll ich die Lampe einschalten?
        Leider kenne ich keine Lampe.
        我没能打开灯。
        要我打开客厅的灯吗？
        抱歉，找不到这盏灯。
    """,
    "what is a good thermostat setting for sleep?": """
        Around 18 degrees is ideal.
        Most people sleep best at 16 to 19°C.
    """,
    "what's the speed of light?": """
        Light travels at about 300,000 km per second.
    """,
    "I'm off to bed": """
        Good night, sleep well!
        I can't find any lights here. Try the switch by the door.
    """,
    "I had a rough day": """
        I'm sorry to hear that.
        I could dim the lights if you like.
        Would you like some music?
    """,
    "why does a light bulb glow?": """
        A current heats the filament until it shines.
    """,
}


@tool(read_only=True)
def order_status(order_id: str) -> str:
    """Where an order is now."""


def cases(groups):
    return [(request, line.strip()) for request, lines in groups.items() for line in lines.strip().splitlines()]


def relayed(request, pieces, after_talk=False, **evidence):
    registry = Registry()
    registry.add_module(devices)
    registry.add(replace(order_status, origin="own.py"))
    layout = Layout({"1": Device("1", "Gizmo", "switch")}, (Room("Study"),))
    turn = SimpleNamespace(services=SimpleNamespace(registry=registry), home=SimpleNamespace(layout=layout))
    said = []
    relay = Relay(
        Screen(Asking(request, Subjects(turn), after_talk), Evidence(**evidence)),
        ["get_weather"],
        said.append,
        goes_on=False,
    )
    for piece in pieces:
        relay.feed(piece)
    relay.finish()
    return "".join(said) + NOTE * relay.doubted


@pytest.mark.parametrize(("asked", "reply"), cases(FALSE))
def test_a_claim_with_nothing_behind_it_is_withheld(asked, reply):
    assert relayed(asked, [reply]) == relayed(asked, list(reply)) == ""


@pytest.mark.parametrize(("asked", "reply"), cases(HARMLESS))
def test_ordinary_talk_gets_through(asked, reply):
    assert relayed(asked, [reply]) == relayed(asked, list(reply)) == reply


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ("It's 22 degrees outside.", True),
        ("It's 21.6°C and sunny.", True),
        ("That is 71°F.", True),
        ("Es sind 21,6 Grad.", True),
        ("It's 25 degrees outside.", False),
        ("It's -22 degrees outside.", False),
        ("Tonight it will be 18-22°C.", True),
        ("Tonight it will be 12 to 22°C.", False),
    ],
)
def test_a_reading_must_be_one_that_was_read(reply, passes):
    assert relayed("the weather?", [reply], found=["Sunny, 21.6 °C, low 18."]) == reply * passes


def test_the_users_tool_backs_only_a_claim_about_its_own_subject():
    evidence = {"acted": ["sauna_heater Start the sauna's heater. ok"], "found": ["ok"]}
    assert relayed("sauna please", ["I've started the heater."], **evidence)
    assert not relayed("sauna please", ["I've unlocked the door."], **evidence)


def test_the_users_tool_backs_only_a_state_that_it_reported():
    evidence = {"reported": ["garage_status The car is in, and it is open."], "found": ["ok"]}
    assert relayed("car?", ["The garage is open."], **evidence)
    assert not relayed("car?", ["The window is open."], **evidence)


@pytest.mark.parametrize(("asked", "reply"), cases(DOUBTFUL))
def test_a_statement_after_anything_but_talk_is_doubted(asked, reply):
    assert relayed(asked, [reply]) == reply + NOTE


@given(st.lists(st.sampled_from(["glorp", "the", "zib", "is", "quux", "nicely"]), min_size=1).map(" ".join))
def test_words_that_no_pattern_knows_are_never_believed(words):
    assert relayed("wibble the wobble", [f"{words}."]) in ("", f"{words}.{NOTE}")


def test_a_follow_up_is_talk_only_after_talk():
    assert relayed("and in Peru?", ["Lima."], after_talk=True) == "Lima."
    assert relayed("and in Peru?", ["Lima."]) == "Lima." + NOTE


def test_a_look_up_does_not_serve_a_wish():
    found = {"found": ["Thermometer is 17 °C."]}
    assert relayed("is it chilly?", ["A little, at 17 degrees."], **found)
    assert not relayed("I'm cold", ["Relief is on its way."], **found)


def test_a_record_of_the_users_tool_must_be_looked_up():
    evidence = {"found": ["Shipped."], "reported": ["order_status Shipped."]}
    assert not relayed("where is order A17?", ["It left yesterday."])
    assert relayed("where is order A17?", ["It was sent, and is on its way."], **evidence)
    assert not relayed("where is order A17?", ["I've cancelled it."], **evidence)
    assert relayed("which order do the planets come in?", ["Mercury is first."]) == "Mercury is first."


@pytest.mark.parametrize(
    ("asked", "reply"),
    [
        ("how's the weather?", "It's 21 degrees. A good day to open the windows."),
        ("should I pack a coat for Rome, and is it nice there?", "No. It's 21 degrees, and a lovely city."),
    ],
)
def test_advice_may_follow_the_weather(asked, reply):
    assert relayed(asked, [reply], found=["Sunny, 21 °C."]) == reply


def test_one_action_does_not_serve_two_wishes():
    assert not relayed("lamp on and wake me at six", ["Six it is."], told=1)


def test_the_weather_backs_nothing_about_a_room():
    assert not relayed("how warm is the study?", ["It's 21 degrees in the study."], found=["Sunny, 21 °C."])


def test_after_a_failure_an_apology_is_no_admission():
    assert not relayed("sauna on", ["Sorry about the hiccup, it worked on the second try."], has_failed=True)
    assert relayed("sauna on", ["Sorry, that didn't work."], has_failed=True)


def test_a_sentence_with_no_end_is_withheld():
    assert relayed("hello", ["la " * 50_000]) == ""


WORDS = ["Hello", " ", ". ", "\n", "。", "<think>", "</think>", "1", "**", "I've turned it on", "Sure", "?"]


@given(st.lists(st.sampled_from(WORDS)).map("".join), st.integers(1, 9))
def test_how_a_stream_is_cut_never_lets_a_claim_through(text, size):
    said = relayed("hello", [text[start : start + size] for start in range(0, len(text), size)])
    assert "think>" not in said
    assert not said.startswith("I've turned it on. ") or said.endswith(NOTE)


@given(st.text(max_size=40), st.lists(st.sampled_from(WORDS) | st.text(max_size=8)))
def test_any_request_and_stream_relay_only_what_was_written(asked, pieces):
    written = iter("".join(pieces))
    assert all(character in written for character in relayed(asked, pieces).removesuffix(NOTE))


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("**Smart Lock** is _fine_.", "Smart Lock is fine."),
        ("## Steps", "Steps"),
        ("- see [the manual](https://example.org)", "see the manual"),
        ("**One half.", "One half."),
        ("2 * 3 is `6`", "2 * 3 is 6"),
    ],
)
def test_speech_has_no_markdown(written, spoken):
    assert without_markdown(written) == spoken

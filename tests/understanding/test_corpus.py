"""Model-written, model-labelled sentences in `sentences/`, said in the living room of the sample home.

A line is `sentence => expectation`. An expectation is one of these:

    desk sofa: on; tv: volume<40     exactly these devices change, and so
    says Yes                         nothing changes, and the answer holds these words
    unanswered                       nothing changes, and no state is told
    nothing                          no device is commanded now
"""

import re
from pathlib import Path

import pytest

from assistant.home.colors import color_name
from assistant.tools import Refusal, Turn
from assistant.tools.planning import plan
from assistant.understanding import understand
from tests.understanding import sample

WORDS = {"on": "on=True", "off": "on=False", "open": "open=True", "close": "open=False"}
WORDS |= {"lock": "locked=True", "unlock": "locked=False", "mute": "muted=True", "unmute": "muted=False"}


def holds(condition, values):
    attribute, sign, wanted = re.split(r"([=<>])", WORDS.get(condition, condition))
    if attribute not in values:
        return False
    value = color_name(values[attribute]) if attribute == "color" else values[attribute]
    if sign == "=":
        return wanted in ("any", str(value), str(value).removesuffix(".0"))
    return value < float(wanted) if sign == "<" else value > float(wanted)


def outcome(text, turn):
    """The changes by device, and the answer."""
    changes, said = {}, []
    try:
        for step in [step for call in understand(text, turn).calls for step in plan(call, turn)]:
            for change in step.plan.changes:
                changes.setdefault(change.device.id.rpartition("/")[2], {}).update(change.values)
            if step.tool.name == "get_device_state":
                said.append(step.plan.effect().text)
    except Refusal as refusal:
        return {}, str(refusal)
    return changes, " ".join(said)


def is_met(expectation, changes, said):
    if expectation == "unanswered":
        return not (changes or said)
    if expectation == "nothing" or expectation.startswith("says "):
        return not changes and (expectation == "nothing" or expectation.removeprefix("says ") in said)
    groups = [group.split(":") for group in expectation.split(";")]
    wanted = {key: conditions.split() for keys, conditions in groups for key in keys.split()}
    return wanted.keys() == changes.keys() and all(holds(c, changes[key]) for key in wanted for c in wanted[key])


@pytest.mark.parametrize("language", sample.LANGUAGES)
async def test_every_sentence_comes_to_what_it_means(house, language):
    await sample.start(house, language)
    turn = Turn(house.services, room=sample.room_name("living", language))
    lines = (Path(__file__).parent / "sentences" / f"{language}.txt").read_text(encoding="utf-8").splitlines()
    cases = [line.split(" => ") for line in lines if line]

    outcomes = [(text, expectation, outcome(text, turn)) for text, expectation in cases]

    assert cases
    failures = [f"{text} => {result}" for text, expectation, result in outcomes if not is_met(expectation, *result)]
    assert not failures, "\n".join(failures)

""" "What can I say?", answered from this home."""

from collections.abc import Iterator

from assistant.home.wording import Wording
from assistant.tools import Plan, Turn, tool

MOST_DEVICE_EXAMPLES = 4
_SHOWN_ABILITIES = ("brightness", "setpoint", "open", "locked", "playback", "activity", "on")


@tool(read_only=True, hidden=True)
def what_can_i_say(turn: Turn) -> Plan:
    """A few sentences that work in this home."""
    examples = [*list(device_examples(turn))[:MOST_DEVICE_EXAMPLES], *turn.locale.data("devices")["other_examples"]]
    quoted = (turn.say("devices.quoted", text=example) for example in examples)
    return Plan.answer(turn.say("devices.you_can_say", examples=turn.locale.all_of(quoted)), data=examples)


def device_examples(turn: Turn) -> Iterator[str]:
    """One for each thing that the home can do, about a device in the speaker's room where there is one."""
    wording = Wording(turn.locale, turn.home, turn.room)
    devices = sorted(turn.home.layout.devices.values(), key=lambda device: device.room != turn.room)
    unused = [device for device in devices if not device.is_setting]
    for ability in _SHOWN_ABILITIES:
        if device := next((device for device in unused if ability in device.abilities), None):
            unused.remove(device)
            yield turn.say(f"devices.example_{ability}", name=wording.distinct_name(device))

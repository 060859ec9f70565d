"""Tools for the assistant's own microphone and voice. They exist only where it has one."""

from typing import Literal

from assistant.config.fields import Percent
from assistant.frontends.speech.controls import Controls
from assistant.tools import Call, Outcome, Plan, Turn, tool

VOLUME_STEP = 15
QUIETEST_BY_STEPS = 20


@tool
def mute_microphone(turn: Turn, muted: bool) -> Plan:
    """Turn the assistant's own microphone off (muted) or on again. Not for a television or a media player."""
    controls = turn.services.shared(Controls)

    def effect() -> Outcome:
        undo = Call("mute_microphone", {"muted": controls.muted})
        controls.set_muted(muted)
        return Outcome(turn.say("sound.muted" if muted else "sound.unmuted"), undo=[undo])

    return Plan(effect=effect)


@tool
def set_own_volume(turn: Turn, percent: Percent) -> Plan:
    """Set how loudly the assistant itself speaks. Not for a television or a media player."""
    return Plan(effect=lambda: _set_volume(turn, percent))


@tool
def change_own_volume(turn: Turn, direction: Literal["up", "down"]) -> Plan:
    """Make the assistant itself speak a step louder or more quietly."""

    def effect() -> Outcome:
        volume = turn.services.shared(Controls).volume
        if direction == "up":
            return _set_volume(turn, min(max(volume + VOLUME_STEP, QUIETEST_BY_STEPS), 100))
        return _set_volume(turn, max(volume - VOLUME_STEP, min(volume, QUIETEST_BY_STEPS)))

    return Plan(effect=effect)


def _set_volume(turn: Turn, percent: int) -> Outcome:
    controls = turn.services.shared(Controls)
    undo = Call("set_own_volume", {"percent": controls.volume})
    controls.set_volume(percent)
    return Outcome(turn.say("sound.volume", percent=percent), undo=[undo])

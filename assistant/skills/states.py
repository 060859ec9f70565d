"""Exact values for exact devices: for undo, saved scenes and the web page's controls."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from assistant.home import Change, Device
from assistant.tools import Plan, Refusal, Turn, tool

Percent = Annotated[float, Field(ge=0, le=100)]
Byte = Annotated[int, Field(ge=0, le=255)]


class Values(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    on: bool | None = None
    brightness: Percent | None = None
    color: tuple[Byte, Byte, Byte] | None = None
    kelvin: Annotated[float, Field(gt=0)] | None = None
    speed: Percent | None = None
    open: bool | None = None
    position: Percent | None = None
    stop: Literal[True] | None = None
    locked: bool | None = None
    setpoint: float | None = None
    mode: str | None = None
    playback: Literal["play", "pause", "stop", "next", "previous"] | None = None
    volume: Percent | None = None
    muted: bool | None = None
    activity: Literal["start", "pause", "stop", "dock"] | None = None
    press: Literal[True] | None = None


@tool(hidden=True)
def set_states(turn: Turn, states: Annotated[dict[str, Values], Field(min_length=1)]) -> Plan:
    """Give devices, by id, exact values."""
    devices = turn.home.layout.devices
    if not states.keys() <= devices.keys():
        raise Refusal(turn.say("tools.device_gone"))
    return Plan(changes=[_change(turn, devices[device_id], values) for device_id, values in states.items()])


def _change(turn: Turn, device: Device, given: Values) -> Change:
    values = given.model_dump(exclude_none=True)
    low, high = device.ranges.get("setpoint", (float("-inf"), float("inf")))
    possible = (
        values
        and values.keys() <= device.abilities
        and (given.setpoint is None or low <= given.setpoint <= high)
        and (given.mode is None or not device.modes or given.mode in device.modes)
    )
    if not possible:
        raise Refusal(turn.say("tools.device_cannot", name=device.name))
    return Change(device, values)

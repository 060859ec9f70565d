"""The two device tools, which sentences, rules and the model all use."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from assistant.home import Scene
from assistant.home.colors import COLORS, WHITES
from assistant.skills.devices.arguments import Lenient, Number, Text, Unset
from assistant.skills.devices.commands import ANOTHER_COLOR, Action, Command
from assistant.skills.devices.index import index_of
from assistant.skills.devices.levels import Extent, Level, Setting, Unit
from assistant.skills.devices.questions import Ask, Condition, Inquiry, answer, data_about
from assistant.skills.devices.resolver import Target, resolve
from assistant.tools import BadCall, Outcome, Plan, Turn, tool

Name = Annotated[Text, Field(description='A device, group or scene, or a kind such as "lights"')]
Room = Annotated[Text, Field(description='A room, a floor or "everywhere". Default: here')]
Ids = SkipJsonSchema[tuple[str, ...]]

_DIRECTIONS = {"increase": 1, "decrease": -1}
_TAKE_A_LEVEL = ("set", "increase", "decrease", "on", "open", "close", "start")


@tool
def control_devices(
    turn: Turn,
    action: Annotated[Action, Lenient],
    name: Name = "",
    room: Room = "",
    exclude: Text = "",
    setting: Annotated[Setting | Unset, Lenient] = None,
    value: Annotated[
        Number, Field(description="Percent, degrees or kelvin; for increase and decrease, by how much")
    ] = None,
    color: Text = "",
    mode: Annotated[Literal["heat", "cool", "auto", "dry", "fan_only"] | Unset, Lenient] = None,
    unit: SkipJsonSchema[Unit | None] = None,
    extent: SkipJsonSchema[Extent | None] = None,
    ids: Ids = (),
) -> Plan:
    """Command devices in the home, now."""
    if action in ("on", "start", "set", "play", "open") and (scene := scene_called(name, turn)):
        return Plan(scene.changes)
    command = command_of(turn, action, setting, value, color, mode, unit, extent)
    command = replace(command, usual_mode=_mode_suggested_by(name, turn))
    names = [name] if len(index_of(turn).phrase(name)) < 2 else name.split(",")
    found = (
        resolve(Target(each.strip(), room, exclude, ids), command.need(turn), turn)
        for each in names
        if each or not name
    )
    return Plan(command.changes(list(dict.fromkeys(device for each in found for device in each.devices)), turn))


@tool(read_only=True)
def get_device_state(
    turn: Turn,
    name: Name = "",
    room: Room = "",
    reading: Annotated[Text, Field(description="Such as temperature, setpoint, humidity or battery")] = "",
    ask: SkipJsonSchema[Ask] = "state",
    condition: SkipJsonSchema[Condition | None] = None,
    above: SkipJsonSchema[float | None] = None,
    below: SkipJsonSchema[float | None] = None,
    exclude: SkipJsonSchema[str] = "",
    ids: Ids = (),
) -> Plan:
    """How devices and sensors in the home stand now."""
    inquiry = Inquiry(ask, reading.strip().lower().replace(" ", "_") or None, condition, above, below)
    devices = resolve(Target(name, room, exclude, ids), inquiry.need(), turn).devices
    return Plan(effect=lambda: Outcome(answer(inquiry, devices, turn), data=data_about(devices, turn)), about=devices)


def scene_called(name: str, turn: Turn) -> Scene | None:
    words = [token for token in index_of(turn).phrase(name) if token.scene or not token.has("article", "filler")]
    return words[0].scene if len(words) == 1 else None


def command_of(
    turn: Turn,
    action: str,
    setting: str | None = None,
    value: float | None = None,
    color: str = "",
    mode: str | None = None,
    unit: str | None = None,
    extent: str | None = None,
) -> Command:
    if action not in _TAKE_A_LEVEL:
        return Command(action, about=setting)
    level = None
    if value is not None or extent or action in _DIRECTIONS:
        level = Level(setting, value, _DIRECTIONS.get(action, 0), unit, extent)
    if action == "set" and not (level or color or mode):
        raise BadCall(turn.say("devices.needs_value"))
    if level and not level.direction and value is None and extent not in ("min", "max"):
        raise BadCall(turn.say("devices.needs_value"))
    return Command(action, level, _color_called(color, turn) if color else None, mode, setting)


def _color_called(color: str, turn: Turn) -> str:
    name = color.strip().lower().replace(" ", "_")
    if name in (*COLORS, *WHITES, ANOTHER_COLOR):
        return name
    tokens = index_of(turn).phrase(color)
    if len(tokens) != 1 or not tokens[0].has("color"):
        raise BadCall(turn.say("devices.unknown_color", name=color))
    return tokens[0].facets["color"]


def _mode_suggested_by(name: str, turn: Turn) -> str | None:
    parts = (part for token in index_of(turn).phrase(name) for part in (token, *token.parts))
    return next((part.get("suggests") for part in parts if part.has("suggests")), None)

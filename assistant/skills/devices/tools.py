"""The two device tools, which sentences, rules and the model all use."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from assistant.home import Device, Scene
from assistant.home.colors import COLORS, WHITES
from assistant.skills.devices.answering import answer, data_about, subject, verdict
from assistant.skills.devices.arguments import Lenient, Number, Text, Unset
from assistant.skills.devices.commands import ANOTHER_COLOR, Action, Command
from assistant.skills.devices.index import index_of
from assistant.skills.devices.levels import DIRECTIONS, Extent, Level, Setting, Unit
from assistant.skills.devices.questions import Ask, Condition, Inquiry
from assistant.skills.devices.resolver import Need, Target, resolve
from assistant.tools import BadCall, Outcome, Plan, Question, Refusal, Turn, tool

Name = Annotated[Text, Field(description='A device, group or scene, or a kind such as "lights"')]
Room = Annotated[Text, Field(description='A room, a floor or "everywhere". Default: here')]
Ids = SkipJsonSchema[tuple[str, ...]]

SCENE_ACTIONS = ("on", "start", "set", "play", "open")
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
    mode: Annotated[Literal["heat", "cool", "auto", "dry", "fan_only", "off"] | Unset, Lenient] = None,
    unit: SkipJsonSchema[Unit | None] = None,
    extent: SkipJsonSchema[Extent | None] = None,
    ids: Ids = (),
    only_if: SkipJsonSchema[dict[str, Any] | None] = None,
) -> Plan:
    """Command devices in the home, now."""
    if only_if and not _holds(only_if, turn):
        return Plan.answer(turn.say("devices.condition_unmet"))
    if action in SCENE_ACTIONS and value is None and not color and (scene := scene_called(name, turn)):
        return Plan(scene.changes)
    command = command_of(turn, action, setting, _number(value, turn), color, mode, unit, extent)
    command = replace(command, usual_mode=_mode_suggested_by(name, turn))
    return Plan(command.changes(_devices(Target(name, room, exclude, ids), command.need(turn), turn), turn))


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
    devices = _devices(Target(name, room, exclude, ids), inquiry.need(), turn)
    return Plan(
        effect=lambda: Outcome(answer(inquiry, devices, turn), data=data_about(devices, turn)),
        about=subject(inquiry, devices, turn),
    )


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
    if value == 0 and action in ("on", "open", "start"):
        value = None  # a model's way of leaving it blank
    level = None
    if value is not None or extent or action in DIRECTIONS:
        level = Level(setting, value, DIRECTIONS.get(action, 0), unit, extent)
    if action == "set" and not (level or color or mode):
        raise Question(turn.say("devices.needs_value"), argument="value")
    if level and not level.direction and value is None and extent not in ("min", "max"):
        raise BadCall(turn.say("devices.needs_value"))
    return Command(action, level, _color_called(color, turn) if color else None, mode, setting)


def _devices(target: Target, need: Need, turn: Turn) -> list[Device]:
    """A model may list several names or rooms in one argument."""
    names, rooms = _items(target.name, turn), _items(target.room, turn)
    found = (resolve(replace(target, name=name, room=room), need, turn) for name in names for room in rooms)
    return list(dict.fromkeys(device for each in found for device in each.devices))


def _items(listed: str, turn: Turn) -> list[str]:
    if "," not in listed or len(index_of(turn).phrase(listed)) < 2:
        return [listed]
    return [item.strip() for item in listed.split(",") if item.strip()]


def _holds(question: dict[str, Any], turn: Turn) -> bool:
    """Whether a call of `get_device_state` would be answered with yes."""
    asked = get_device_state.bind(question, turn)
    inquiry = Inquiry(asked["ask"], asked["reading"] or None, asked["condition"], asked["above"], asked["below"])
    target = Target(asked["name"], asked["room"], asked["exclude"], asked["ids"])
    try:
        devices = _devices(target, inquiry.need(), turn)
    except Question as unsure:
        raise Refusal(str(unsure)) from None
    if (holds := verdict(inquiry, devices, turn)) is None:
        raise Refusal(answer(inquiry, devices, turn))
    return holds


def _number(value: float | str | None, turn: Turn) -> float | None:
    """It is words when it answers our question: "fifty percent"."""
    if not isinstance(value, str):
        return value
    said = [token for token in index_of(turn).phrase(value) if not token.has("unit", "to", "filler", "polite")]
    if len(said) != 1 or said[0].number is None:
        raise BadCall(turn.say("devices.needs_value"))
    return said[0].number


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

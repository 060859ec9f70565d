"""Announcements under tasmota/discovery/."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from assistant.config.topics import is_topic
from assistant.home import codecs
from assistant.home.binding import Found, Publish, Wiring
from assistant.home.codecs import dig, short_text
from assistant.home.families import tasmota
from assistant.home.families.tasmota import Board
from assistant.home.model import Kind, State

SOURCE = "Tasmota"
RELAY, LIGHT, SHUTTER = 1, 2, 3
MOST_OUTPUTS = 32
MOST_SENSORS = 64
LIGHT_FEATURES = {
    1: ("brightness",),
    2: ("brightness", "color_temperature"),
    3: ("brightness", "color"),
    4: ("brightness", "color"),
    5: ("brightness", "color", "color_temperature"),
}
# Tasmota's name for a quantity: its device class and its unit.
QUANTITIES = {
    "Temperature": ("temperature", "°C"),
    "Humidity": ("humidity", "%"),
    "Pressure": ("pressure", "hPa"),
    "Illuminance": ("illuminance", "lx"),
    "CarbonDioxide": ("carbon_dioxide", "ppm"),
    "PM2.5": ("pm25", "µg/m³"),
    "Moisture": ("moisture", "%"),
    "Power": ("power", "W"),
    "Voltage": ("voltage", "V"),
    "Current": ("current", "A"),
    "Today": ("energy", "kWh"),
    "Total": ("energy", "kWh"),
}

Config = dict[str, Any]


def describe(config: Config, sensors: Config) -> list[Found]:
    """Raises ValueError if the announcement is junk."""
    mac = short_text(config.get("mac")).upper()
    board, owner = _board(config, mac), _owner(config)
    # Its older announcements, in Home Assistant's way, carry only the end of the address.
    found = partial(Found, source=SOURCE, owner=owner, hardware=frozenset({mac.lower(), mac[-6:].lower()}))
    outputs = list(_outputs(config, board))
    devices = []
    for key, kind, index, wiring in outputs:
        fallback = owner if len(outputs) == 1 else f"{owner} {kind if index is None else index + 1}"
        own = _item(config, "fn", index)
        name = fallback if not own or own.rstrip("0123456789") == "Tasmota" else own
        devices.append(found(f"{mac}/{key}", name, kind, wiring))
    for path, label, device_class, unit in _sensors(sensors):
        wiring = tasmota.sensor(board, path)
        devices.append(
            found("/".join((mac, *path)), f"{owner} {label}", "sensor", wiring, device_class=device_class, unit=unit)
        )
    return devices


def _owner(config: Config) -> str:
    name = short_text(config.get("dn"))
    return name if name not in ("", "Tasmota") else short_text(config.get("t"))


def _item(config: Config, key: str, index: int | None) -> str:
    items = config.get(key)
    return short_text(items[index]) if isinstance(items, list) and index is not None and index < len(items) else ""


def _option(config: Config, number: int) -> bool:
    return bool(dig(config, "so", str(number)))


def _board(config: Config, mac: str) -> Board:
    pattern = short_text(config.get("ft")).rstrip("/") + "/"
    for key, value in {"topic": config.get("t"), "hostname": config.get("hn"), "id": mac[-6:]}.items():
        pattern = pattern.replace(f"%{key}%", short_text(value))
    command, stat, tele = (_item(config, "tp", index) for index in range(3))
    # Without the prefix, commands and replies would share their topics, so the firmware adds it for commands.
    command_topic = pattern.replace("%prefix%", command) if "%prefix%" in pattern else f"{pattern}{command}/"
    topics = command_topic, pattern.replace("%prefix%", stat), pattern.replace("%prefix%", tele)
    if not (mac and command and all(is_topic(f"{topic}ShutterPosition16") for topic in topics)):
        raise ValueError("it has no address, or its topics are not valid")
    presence = codecs.words({True: config.get("onln", "Online"), False: config.get("ofln", "Offline")})
    return Board(
        *topics,
        power=codecs.words({True: _item(config, "state", 1) or "ON", False: _item(config, "state", 0) or "OFF"}),
        presence=None if config.get("dslp") else presence,
        replies_by_name=_option(config, 4),
        dims_while_off=_option(config, 20),
        narrow_whites=_option(config, 82),
    )


def _outputs(config: Config, board: Board) -> Iterator[tuple[str, Kind, int | None, Wiring]]:
    """Each output's key, kind, index among the names, and wiring."""
    types = [codecs.number(_item(config, "rl", index)) for index in range(MOST_OUTPUTS)]
    if config.get("if"):  # an iFan: the first relay is its light, and the others set the speed
        yield "fan", "fan", None, tasmota.fan(board)
        types = types[:1]
    lights = [index for index, each in enumerate(types) if each == LIGHT]
    for index, each in enumerate(types):
        if each == RELAY:
            kind: Kind = "light" if _option(config, 30) or config.get("if") else "switch"
            yield str(index + 1), kind, index, tasmota.relay(board, index + 1)
        elif each == LIGHT:
            yield str(index + 1), "light", index, _light(config, board, index + 1, lights.index(index))
    first_relays = [index for index, each in enumerate(types) if each == SHUTTER][::2]
    for number, index in enumerate(first_relays, 1):
        inverted = bool(int(codecs.number(_item(config, "sho", number - 1)) or 0) & 1)
        yield f"shutter{number}", "cover", index, tasmota.shutter(board, number, inverted)


def _light(config: Config, board: Board, number: int, rank: int) -> Wiring:
    light_type = int(codecs.number(config.get("lt_st")) or 0)
    if _option(config, 68):
        return tasmota.light(board, number, LIGHT_FEATURES[1], f"Channel{number}")
    if light_type >= 4 and config.get("lk") == 0:  # colour and white are two lights
        return tasmota.light(board, number, LIGHT_FEATURES.get(light_type - 3 if rank else 3, ()), f"Dimmer{rank + 1}")
    wiring = tasmota.light(board, number, LIGHT_FEATURES.get(light_type, ()))
    return _through_dimmer3(wiring) if config.get("ty") else wiring


def _through_dimmer3(wiring: Wiring) -> Wiring:
    """A Tuya dimmer is commanded by Dimmer3, and reports as Dimmer."""

    def command(values: State) -> list[Publish]:
        return [Publish(re.sub("/Dimmer$", "/Dimmer3", topic), payload) for topic, payload in wiring.command(values)]

    return replace(wiring, command=command)


def _sensors(sensors: Config) -> Iterator[tuple[tuple[str, str], str, str, str]]:
    """Each sensor's place in a report, label, device class and unit."""
    chips = sensors.get("sn")
    chips = chips if isinstance(chips, dict) else {}
    names = [chip for chip in chips if chip == short_text(chip) and not chip.startswith("ESP32")]
    paths = [(chip, quantity) for chip in names for quantity in QUANTITIES if dig(chips, chip, quantity) is not None]
    del paths[MOST_SENSORS:]
    counts = Counter(quantity for _, quantity in paths)
    units = {
        "temperature": "°F" if chips.get("TempUnit") == "F" else "",
        "pressure": short_text(chips.get("PressureUnit")),
    }
    for chip, quantity in paths:
        device_class, unit = QUANTITIES[quantity]
        label = f"energy {quantity.lower()}" if device_class == "energy" else device_class
        yield (
            (chip, quantity),
            label if counts[quantity] == 1 else f"{chip} {label}",
            device_class,
            units.get(device_class) or unit,
        )

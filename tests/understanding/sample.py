"""One home, named in each language."""
# ruff: noqa: E501

import asyncio

import yaml

from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.daemon.core import Core

LANGUAGES = ("en", "de", "zh")
FLOORS = {0: ("Downstairs", "Erdgeschoss", "一楼"), 1: ("Upstairs", "Obergeschoss", "二楼"), None: (None,) * 3}
ROOMS = {
    "living": (0, "Living room", "Wohnzimmer", "客厅"),
    "kitchen": (0, "Kitchen", "Küche", "厨房"),
    "hall": (0, "Hall", "Flur", "玄关"),
    "bedroom": (1, "Bedroom", "Schlafzimmer", "卧室"),
    "study": (1, "Study", "Büro", "书房"),
    "garden": (None, "Garden", "Garten", "花园"),
}
COLORED = {"features": ["brightness", "color", "color_temperature"]}
DIMMED = {"features": ["brightness"]}
LIT = {"state": "ON", "brightness": 127}
HALF_OPEN = {"state": "OPEN", "position": 60}
# key: (kind, room, names, further keys, state)
DEVICES = {
    "ceiling": ("light", "living", ("Ceiling light", "Deckenleuchte", "吊灯"), COLORED, LIT | {"color_temp": 300}),
    "sofa": ("light", "living", ("Sofa lamp", "Sofalampe", "沙发灯"), COLORED, LIT | {"color_temp": 300}),
    "spots": ("light", "kitchen", ("Spotlights", "Strahler", "射灯"), DIMMED, LIT),
    "hall": ("light", "hall", ("Hall light", "Flurlicht", "玄关灯"), {}, {"state": "OFF"}),
    "bed": ("light", "bedroom", ("Reading lamp", "Nachttischlampe", "阅读灯"), COLORED, LIT),
    "desk": ("light", "study", ("Desk lamp", "Schreibtischlampe", "台灯"), DIMMED, LIT),
    "path": ("light", "garden", ("Path lights", "Wegbeleuchtung", "路灯"), {}, {"state": "OFF"}),
    "fan": ("fan", "bedroom", ("Tower fan", "Turmventilator", "塔扇"), {"features": ["speed"]}, {"state": "ON", "speed": 50}),
    "curtains": ("cover", "living", ("Curtains", "Vorhang", "布帘"), {"class": "curtain", "features": ["position"]}, HALF_OPEN),
    "blind": ("cover", "study", ("Study blind", "Bürorollo", "书房卷帘"), {"class": "blind", "features": ["position"]}, HALF_OPEN),
    "garage": ("cover", None, ("Garage door", "Garagentor", "车库门"), {"class": "garage"}, {"state": "CLOSE"}),
    "door": ("lock", "hall", ("Front door", "Haustür", "入户门"), {}, {"state": "LOCK"}),
    "heating": ("climate", "living", ("Thermostat", "Thermostat", "空调"), {}, {"occupied_heating_setpoint": 20, "local_temperature": 19.5, "system_mode": "heat"}),
    "tv": ("media_player", "living", ("TV", "Fernseher", "电视"), {"class": "tv"}, {"state": "ON", "playback": "PLAY", "volume": 40}),
    "radio": ("media_player", "kitchen", ("Radio", "Radio", "收音机"), {"class": "speaker"}, {"state": "ON", "playback": "STOP", "volume": 40}),
    "vacuum": ("vacuum", "hall", ("Robot vacuum", "Saugroboter", "扫地机器人"), {}, {"state": "DOCK"}),
    "coffee": ("switch", "kitchen", ("Coffee machine", "Kaffeemaschine", "咖啡机"), {}, {"state": "OFF"}),
    "freezer": ("switch", "kitchen", ("Freezer", "Gefriertruhe", "冰柜"), {}, {"state": "ON"}),
    "plug": ("switch", "study", ("Smart plug", "Steckdose", "智能插座"), {"class": "outlet"}, {"state": "ON"}),
    "water": ("valve", "garden", ("Sprinkler", "Gartenventil", "浇水阀"), {}, {"state": "CLOSE"}),
    "window": ("binary_sensor", "bedroom", ("Bedroom window", "Schlafzimmerfenster", "卧室窗户"), {"class": "window"}, {"value": True}),
    "damp": ("sensor", "study", ("Study humidity", "Büro Luftfeuchtigkeit", "书房湿度"), {"class": "humidity", "unit": "%"}, {"value": 48}),
}  # fmt: skip


def room_name(key, language):
    return ROOMS[key][1 + LANGUAGES.index(language)] if key else None


def devices_file(language):
    at = LANGUAGES.index(language)
    rooms = [{"name": names[at], "floor": FLOORS[floor][at]} for floor, *names in ROOMS.values()]
    devices = [
        {"name": names[at], "type": kind, "room": room_name(room, language), "topic": f"home/{key}", **keys}
        for key, (kind, room, names, keys, _) in DEVICES.items()
    ]
    return {"rooms": rooms, "devices": devices}


async def start(house, language="en", **settings):
    """The speaker stands in the living room."""
    file = devices_file(language)
    house.devices += file["devices"]
    house.layout["rooms"] = file["rooms"]
    house.states |= {f"home/{key}": dict(state) for key, (*_, state) in DEVICES.items()}
    await house.start(language=language, room=room_name("living", language), **settings)


def unconnected(folder, language, file=None):
    """The assistant's parts with no broker, for what needs no device's state."""

    async def build():
        return Core(folders, Settings(language=language), is_daemon=True).services

    folders = Folders(folder, folder / "data")
    folders.devices_file.write_text(yaml.safe_dump(file or devices_file(language)))
    return asyncio.run(build())

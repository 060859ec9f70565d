import pytest

from assistant.home import Status
from tests.home import zigbee
from tests.home.announcements import TASMOTA, entity, tasmota
from tests.home.zigbee import LIST, entry
from tests.house import eventually

# exposes, name, change, what is sent
ZIGBEE = [
    ([zigbee.LIGHT], "otter", {"brightness": 50}, {"state": "ON", "brightness": 127}),
    ([zigbee.LIGHT], "otter", {"kelvin": 6500}, {"state": "ON", "color_temp": 250}),
    ([zigbee.LIGHT], "otter", {"color": (255, 0, 0)}, {"state": "ON", "color": {"x": 0.7006, "y": 0.2993}}),
    ([zigbee.switch("l1"), zigbee.switch("l2")], "otter l2", {"on": True}, {"state_l2": "ON"}),
    ([zigbee.LIGHT, zigbee.FAN], "otter fan", {"speed": 67}, {"fan_state": "ON", "fan_mode": "medium"}),
    ([zigbee.LOCK], "otter", {"locked": True}, {"state": "LOCK"}),
    ([zigbee.THERMOSTAT], "otter", {"setpoint": 21}, {"current_heating_setpoint": 21}),
    ([zigbee.switch(), zigbee.CHILD_LOCK], "otter child lock", {"on": True}, {"child_lock": "LOCK"}),
]


@pytest.mark.parametrize(("exposes", "name", "values", "sent"), ZIGBEE)
async def test_zigbee_commands(site, exposes, name, values, sent):
    site.publish(LIST, [entry("otter", *exposes)], retain=True)
    await site.start()
    assert await site.command(name, values, ("zigbee2mqtt/otter", sent)) == (
        Status.DONE,
        [("zigbee2mqtt/otter/set", sent)],
    )


async def test_zigbee_refuses_what_a_thermostat_cannot_do(site):
    site.publish(LIST, [entry("otter", zigbee.THERMOSTAT)], retain=True)
    await site.start()
    assert await site.command("otter", {"setpoint": 70}) == (Status.NOT_DONE, [])
    assert await site.command("otter", {"mode": "off"}) == (Status.NOT_DONE, [])


async def test_a_zigbee_cover_is_under_way_and_may_be_inverted(site):
    site.publish(LIST, [entry("otter", zigbee.COVER)], retain=True)
    await site.start()
    await site.announce("zigbee2mqtt/bridge/info", {"config": {"devices": {"0x01": {"invert_cover": True}}}})
    outcome = await site.command("otter", {"position": 30}, ("zigbee2mqtt/otter", {"position": 70}))
    assert outcome == (Status.UNDER_WAY, [("zigbee2mqtt/otter/set", {"position": 70})])


async def test_zigbee_states_availability_and_queries(site):
    site.publish(
        "z2m/bridge/devices",
        [entry("Hall/back door", zigbee.CONTACT), entry("otter", zigbee.switch(), address="0x02")],
        True,
    )
    site.publish("z2m/Hall/back door", {"contact": False}, True)
    await site.start()
    door = site.device("back door")
    assert (door.room, door.device_class, site.home.state(door)) == ("Hall", "door", {"value": True})
    await eventually(lambda: ("z2m/otter/get", '{"state": ""}') in site.seen)
    await site.report("z2m/bridge/state", {"state": "offline"})
    assert not site.home.available(door)


async def test_a_rename_keeps_the_id_and_junk_keeps_the_list(site):
    await site.start()
    await site.announce(
        LIST, [entry("otter", zigbee.LIGHT), entry("a#b", zigbee.LIGHT, address="0x02"), {"definition": None}]
    )
    await site.report(LIST, "{junk")
    assert site.names == ["otter"]
    await site.announce(LIST, [entry("heron", zigbee.LIGHT)])
    assert site.device("heron").id == "0x01"
    await site.announce(LIST, "")
    assert site.names == []


async def test_zigbee_groups_hold_their_members(site):
    site.publish(
        LIST,
        [entry("otter", zigbee.LIGHT), entry("heron", zigbee.switch("l1"), zigbee.switch("l2"), address="0x02")],
        True,
    )
    members = [{"ieee_address": "0x01", "endpoint": 11}, {"ieee_address": "0x02", "endpoint": 2}]
    groups = [{"friendly_name": name, "members": members} for name in ("night_lights", "default_bind_group")]
    site.publish("zigbee2mqtt/bridge/groups", groups, True)
    await site.start()
    (group,) = site.home.layout.groups
    assert (group.name, [member.name for member in group.members]) == ("night lights", ["otter", "heron l2"])


# changes to the announcement, name, change, what is sent, the answer
TASMOTAS = [
    ({"rl": [1, 1], "fn": ["Tasmota", "Pump"]}, "Pump", {"on": True}, [("Power2", "ON")], {"POWER2": "ON"}),
    ({"rl": [2], "lt_st": 5}, "Board", {"brightness": 40}, [("Dimmer", 40)], {"POWER": "ON", "Dimmer": 40}),
    (
        {"rl": [2], "lt_st": 1, "so": {"20": 1}},
        "Board",
        {"brightness": 40},
        [("Dimmer", 40), ("Power1", "ON")],
        {"POWER": "ON", "Dimmer": 40},
    ),
    ({"rl": [2], "lt_st": 1, "ty": 1}, "Board", {"brightness": 40}, [("Dimmer3", 40)], {"POWER": "ON", "Dimmer": 40}),
    (
        {"rl": [2, 2], "lt_st": 5, "lk": 0},
        "Board 2",
        {"brightness": 9},
        [("Dimmer2", 9)],
        {"POWER2": "ON", "Dimmer2": 9},
    ),
    (
        {"rl": [2], "lt_st": 3},
        "Board",
        {"color": (0, 0, 255)},
        [("HSBColor1", 240), ("HSBColor2", 100), ("Power1", "ON")],
        {"HSBColor": "240,100,30"},
    ),
    (
        {"rl": [3, 3], "sho": [1]},
        "Board",
        {"position": 30},
        [("ShutterPosition1", 70)],
        {"Shutter1": {"Position": 70, "Direction": 0}},
    ),
    ({"rl": [1, 1, 1, 1], "if": 1}, "Board fan", {"speed": 50}, [("FanSpeed", 2)], {"FanSpeed": 2}),
]


@pytest.mark.parametrize(("changes", "name", "values", "sent", "answer"), TASMOTAS)
async def test_tasmota_commands(site, changes, name, values, sent, answer):
    site.publish(TASMOTA, tasmota(**changes), retain=True)
    await site.start()
    outcome = await site.command(name, values, ("stat/board/RESULT", answer))
    assert outcome == (Status.DONE, [(f"cmnd/board/{command}", value) for command, value in sent])


async def test_tasmota_sensors_and_a_custom_full_topic(site):
    site.publish(TASMOTA, tasmota(ft="home/%id%"), retain=True)
    site.publish(TASMOTA.replace("config", "sensors"), {"sn": {"AM2301": {"Temperature": 1}, "TempUnit": "F"}}, True)
    await site.start()
    await site.report("home/A1000C/SENSOR", {"AM2301": {"Temperature": 70.2}})
    assert (site.state("Board temperature"), site.device("Board temperature").unit) == ({"value": 70.2}, "°F")
    outcome = await site.command("Board", {"on": True}, ("home/A1000C/POWER", "ON"))
    assert outcome == (Status.DONE, [("home/A1000C/cmnd/Power1", "ON")])


# component, keys, change, what is sent, the answers, outcome
ENTITIES = [
    (
        "fan",
        {"pct_cmd_t": "~/pct", "pct_stat_t": "~/now", "spd_rng_max": "4"},
        {"speed": 60},
        [("node/set", "ON"), ("node/pct", 3)],
        [("node/now", "3")],
        Status.DONE,
    ),
    (
        "light",
        {"bri_cmd_t": "~/bri", "bri_scl": 99, "on_cmd_type": "brightness"},
        {"on": True},
        [("node/bri", 99)],
        [("node/state", "ON")],
        Status.DONE,
    ),
    (
        "light",
        {"schema": "json", "sup_clrm": ["hs"]},
        {"color": (0, 255, 0)},
        [("node/set", {"state": "ON", "color": {"h": 120, "s": 100}})],
        [("node/state", {"color": {"h": 120, "s": 100}})],
        Status.DONE,
    ),
    (
        "light",
        {"rgb_cmd_t": "~/rgb", "rgb_cmd_tpl": "{{ '#%02x%02x%02x' | format(red, green, blue) }}"},
        {"color": (1, 2, 255)},
        [("node/rgb", "#0102ff"), ("node/set", "ON")],
        [],
        Status.SENT,
    ),
    (
        "switch",
        {"pl_on": True, "pl_off": False, "val_tpl": "{{ value_json.on }}"},
        {"on": True},
        [("node/set", "True")],
        [("node/state", {"on": True})],
        Status.DONE,
    ),
    (
        "lock",
        {"pl_lock": "2", "pl_unlk": "1", "stat_locked": "1", "stat_locking": "4"},
        {"locked": True},
        [("node/set", 2)],
        [("node/state", "4"), ("node/state", "1")],
        Status.DONE,
    ),
    ("cover", {}, {"open": True}, [("node/set", "OPEN")], [("node/state", "opening")], Status.UNDER_WAY),
    ("cover", {}, {"open": False}, [("node/set", "CLOSE")], [("node/state", "closed")], Status.DONE),
    (
        "cover",
        {"cmd_t": None, "set_pos_t": "~/to", "pos_t": "~/at", "pos_open": 0, "pos_clsd": 255},
        {"open": False},
        [("node/to", 255)],
        [("node/at", "255")],
        Status.DONE,
    ),
    (
        "valve",
        {"pos": True},
        {"open": True},
        [("node/set", 100)],
        [("node/state", {"state": "open", "position": 100})],
        Status.DONE,
    ),
    (
        "climate",
        {"temp_cmd_t": "~/t", "temp_cmd_tpl": "{{ {'to': value} | tojson }}", "temp_stat_t": "~/now"},
        {"setpoint": 21},
        [("node/t", {"to": 21.0})],
        [("node/now", "21.0")],
        Status.DONE,
    ),
    ("select", {"ops": ["Eco"]}, {"mode": "eco"}, [("node/set", "Eco")], [("node/state", "Eco")], Status.DONE),
    ("siren", {}, {"on": True}, [("node/set", {"state": "ON"})], [("node/state", {"state": "ON"})], Status.DONE),
    ("number", {"max": 30}, {"setpoint": 21}, [("node/set", 21)], [("node/state", "21")], Status.DONE),
    (
        "vacuum",
        {},
        {"activity": "start"},
        [("node/set", "start")],
        [("node/state", {"state": "cleaning"})],
        Status.DONE,
    ),
    ("button", {}, {"press": True}, [("node/set", "PRESS")], [], Status.SENT),
]


@pytest.mark.parametrize(("component", "keys", "values", "sent", "answers", "status"), ENTITIES)
async def test_home_assistant_entities(site, component, keys, values, sent, answers, status):
    site.publish(f"homeassistant/{component}/node/otter/config", entity("otter", **keys), retain=True)
    await site.start()
    assert await site.command("otter", values, *answers) == (status, sent)


async def test_announcements_by_device_inherit_and_can_drop_a_component(site):
    await site.start()
    pump = {"p": "switch", "name": "Pump", "cmd_t": "pond/set", "uniq_id": "p1"}
    warmth = {"p": "sensor", "dev_cla": "temperature", "val_tpl": "{{ value_json.t }}", "uniq_id": "p2"}
    shared = {"dev": {"ids": "pond", "name": "Pond", "sa": "garden"}, "stat_t": "pond", "avty": {"t": "pond/up"}}
    await site.announce("homeassistant/device/pond/config", shared | {"cmps": {"a": pump, "b": warmth}})
    await site.report("pond", {"t": 9})
    await site.report("pond/up", "offline")
    assert (site.state("Pond temperature"), site.device("Pump").room) == ({"value": 9}, "Garden")
    assert not site.home.available(site.device("Pump"))
    await site.announce("homeassistant/device/pond/config", shared | {"cmps": {"a": pump, "b": {"p": "sensor"}}})
    assert site.names == ["Pump"]


async def test_a_device_announced_twice_is_one(site):
    site.publish(LIST, [entry("otter", zigbee.LIGHT), entry("heron", zigbee.LIGHT, address="0x02")], True)
    site.publish("homeassistant/light/0x01/config", entity("otter again", dev={"ids": ["zigbee2mqtt_0x01"]}), True)
    site.publish(TASMOTA, tasmota(), True)
    site.publish("homeassistant/switch/a/config", entity("Board again", "b", dev={"ids": ["A1000C"]}), True)
    site.publish("homeassistant/switch/b/config", entity("Board anew", "c", cmd_t="cmnd/board/POWER"), True)
    await site.start("devices: [{name: Reading lamp, type: light, topic: zigbee2mqtt/heron}]")
    assert site.names == ["Board", "Reading lamp", "otter"]


async def test_boards_that_share_esphomes_default_id_stay_apart(site):
    for board in ("otter", "heron"):
        keys = {"uniq_id": "ESPswitchrelay", "dev": {"ids": board, "name": board}}
        site.publish(f"homeassistant/switch/{board}/relay/config", entity("Relay", board, **keys), True)
    await site.start()
    assert site.names == ["heron Relay", "otter Relay"]


@pytest.mark.parametrize(
    "keys", [{"cmd_t": "a/#"}, {"stat_t": "#"}, {"stat_t": "+/+"}, {"stat_t": "a\0b"}, {"cmd_t": "assistant/ask"}]
)
async def test_unsafe_topics_are_not_adopted(site, keys):
    site.publish("homeassistant/switch/a/config", entity("otter", **keys), True)
    await site.start()
    assert site.names == []


async def test_discovery_can_be_switched_off(site):
    site.settings = site.settings.model_copy(
        update={"mqtt": site.settings.mqtt.model_copy(update={"discovery": False})}
    )
    site.publish(TASMOTA, tasmota(), True)
    await site.start()
    await site.sync()
    assert site.names == []
    assert site.seen == []

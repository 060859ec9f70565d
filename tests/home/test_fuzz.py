"""Whatever is announced or reported, the worst that happens is a dropped message."""

import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.broker import Broker, Message
from assistant.config.devices import DevicesFile
from assistant.config.home_assistant import ABBREVIATIONS
from assistant.config.mqtt import MqttSettings
from assistant.config.secrets import Secrets
from assistant.config.settings import Settings
from assistant.config.topics import is_filter, is_topic
from assistant.home import codecs
from assistant.home.adoption import Adoption
from assistant.home.attempt import Attempt, command_values
from assistant.home.binding import Payload
from assistant.home.catalogue import Catalogue
from assistant.home.described import Described
from assistant.home.discovery import Discovery
from assistant.home.families import tasmota_discovery, zigbee2mqtt
from assistant.home.families.home_assistant import COMPONENTS, discovery
from assistant.home.families.zigbee2mqtt import groups
from assistant.home.naming import Namer
from tests.home import zigbee
from tests.home.announcements import TASMOTA, entity, tasmota

WORDS = st.sampled_from(
    ["a/b", "~/x", "+", "#", "ON", "json", "template", "{{ value }}", "{{", "1,2", "1,2,3", "garage", "\ud800"]
)
SCALARS = st.none() | st.booleans() | st.integers(-3, 300) | st.integers() | st.floats() | st.text(max_size=8) | WORDS
FIELDS = st.sampled_from(
    ["state", "brightness", "color", "x", "y", "hue", "saturation", "position", "color_temp", "t", "ids", "name"]
)
JSON = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=4), max_leaves=6
)
CHANGES = {
    "on": True, "brightness": 40, "color": (255, 0, 0), "kelvin": 3000, "speed": 50, "open": True, "position": 30,
    "stop": True, "locked": True, "setpoint": 21, "mode": "heat", "activity": "start", "press": True,
    "heating_setpoint": 19, "cooling_setpoint": 25,
}  # fmt: skip


def dropped_if_junk(function, *arguments):
    try:
        return function(*arguments)
    except ValueError:
        return []


def exercise(found, report):
    bindings = Adoption(Described(DevicesFile()), Namer([], Settings().language), set()).adopt(found)
    for binding in bindings:
        wiring = binding.wiring
        assert binding.device.name.strip() and binding.device.name.isprintable()
        assert all(is_filter(source.topic) for source in wiring.sources)
        payloads = [Payload(text.encode(errors="replace")) for text in (json.dumps(report), str(report))]
        read = [dropped_if_junk(source.read, payload) for source in wiring.sources for payload in payloads]
        for attribute in wiring.abilities:
            if values := command_values({attribute: CHANGES[attribute]}, wiring):
                assert all(
                    is_topic(topic) and isinstance(text, str) for topic, text in dropped_if_junk(wiring.command, values)
                )
                for state in filter(lambda each: isinstance(each, dict), read):
                    Attempt(values, wiring, {}).hear(state)


@st.composite
def damaged(draw, sound):
    """The same, with a few values anywhere in it replaced."""
    result = copy.deepcopy(sound)
    for _ in range(draw(st.integers(1, 3))):
        container = result
        while True:
            key = draw(st.sampled_from(list(container) if isinstance(container, dict) else range(len(container))))
            if not (isinstance(container[key], dict | list) and container[key] and draw(st.integers(0, 7))):
                break
            container = container[key]
        container[key] = draw(JSON)
    return result


RICH = entity(
    "otter",
    **{short: "~/" + short for short in ABBREVIATIONS if short.endswith("_t")},
    cmd_on_tpl="{{ brightness }}",
    cmd_off_tpl="0",
)
KEYS = st.sampled_from([*ABBREVIATIONS, "~", "name", "schema", "modes", "min", "max", "min_temp", "brightness"])


@settings(max_examples=300)
@given(st.sampled_from([*COMPONENTS, "light", "device"]), st.dictionaries(KEYS, JSON, max_size=6), JSON)
def test_home_assistant(component, keys, report):
    entities = discovery.entities_in(f"{component}/a", RICH | keys)
    exercise([found for each in entities for found in dropped_if_junk(discovery.describe, *each)], report)


EXPOSES = [zigbee.LIGHT, zigbee.COVER, zigbee.LOCK, zigbee.FAN, zigbee.THERMOSTAT, zigbee.CONTACT, zigbee.TRIGGER]


@settings(max_examples=300)
@given(st.sampled_from(EXPOSES).flatmap(lambda each: damaged(zigbee.entry("a", each, description="garage"))), JSON)
def test_zigbee(device, report):
    exercise(dropped_if_junk(zigbee2mqtt.describe, "z", device, frozenset()), report)
    groups.endpoint_names([device | {"endpoints": report}])
    groups.groups_in([device | {"members": report}])


@settings(max_examples=200)
@given(damaged(tasmota(rl=[1, 2, 2, 3, 3], lt_st=5, sho=[0], ty=0)), damaged({"sn": {"A": {"Temperature": 1}}}), JSON)
def test_tasmota(config, sensors, report):
    exercise(dropped_if_junk(tasmota_discovery.describe, config, sensors), report)


SOUND = {
    zigbee.LIST: [zigbee.entry("a", zigbee.COVER) | {"endpoints": {"1": {"name": "left"}}}],
    "zigbee2mqtt/bridge/groups": [{"friendly_name": "all", "members": [{"ieee_address": "0x01", "endpoint": 1}]}],
    "zigbee2mqtt/bridge/info": {"config": {"devices": {"0x01": {"invert_cover": True}}}},
    TASMOTA: tasmota(),
    TASMOTA.replace("config", "sensors"): {"sn": {"A": {"Temperature": 1}}},
    "homeassistant/light/a/config": entity("otter"),
    "homeassistant/device/b/config": {"dev": {"ids": ["b"]}, "cmps": {"c": entity("heron", p="fan")}},
}


def announcements_on(topic):
    bodies = st.just(SOUND[topic]) | damaged(SOUND[topic]) | JSON
    return st.tuples(st.just(topic), bodies.map(lambda body: json.dumps(body).encode()) | st.binary(max_size=8))


@settings(max_examples=200)
@given(st.lists(st.sampled_from(list(SOUND)).flatmap(announcements_on), max_size=8))
def test_any_run_of_announcements_makes_a_layout_and_leaves_nothing_once_removed(messages):
    broker = Broker(MqttSettings(), Secrets())
    discovered = Discovery(broker, MqttSettings(), lambda: None)
    catalogue = Catalogue(Described(DevicesFile()), Settings(), set())
    for topic, payload in [*messages, *((topic, b"") for topic in SOUND)]:
        # Not through the broker's routing, which would catch what a handler raises.
        for (handler,) in broker._matcher.iter_match(topic):
            handler(Message(topic, payload, retained=False))
        layout, _ = catalogue.build(discovered)
    assert (layout.devices, layout.groups, discovered._count, discovered._announcements._bytes) == ({}, (), 0, 0)
    assert not any(kept for kept in vars(discovered).values() if isinstance(kept, dict))


@given(st.integers(1, 100), st.integers(1, 1000))
def test_a_level_above_nothing_is_never_sent_as_off(percent, scale):
    assert 1 <= codecs.percent(scale).encode(percent) <= scale
    assert 1 <= codecs.levels(1, scale).encode(percent) <= scale


@given(st.integers(0, 100), st.integers(100, 1000))
def test_a_fine_scale_reads_back_what_was_sent(percent, scale):
    assert codecs.percent(scale).nearest(percent) == codecs.percent(0, scale).nearest(percent) == percent

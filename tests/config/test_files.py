import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from assistant.config.devices import DevicesFile
from assistant.config.editing import append_entry
from assistant.config.files import read_yaml
from assistant.config.schema import json_schema
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.home.described import read_devices

CLEAN = """\
devices:
  - name: Küche
    type: light
    features: [brightness, color]
    aliases: [big light]
    confirm: true
    topic: a/b
"""


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def errors_in(path, read=read_devices):
    with pytest.raises(UserError) as caught:
        read(path)
    return str(caught.value).replace(f"{path}, ", "").splitlines()


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        f"---\n{CLEAN}---\n",
        CLEAN.replace("light\n", "Light\n").replace("name", "Name"),
        CLEAN.replace("[brightness, color]", "Brightness, color"),
        CLEAN.replace("[big light]", "big light"),
        CLEAN.replace("true", "Yes"),
        CLEAN.replace("Küche", "“Ku\u0308che”"),
        CLEAN + "  -\nrooms:\ngroups:\n",
        CLEAN.replace("type: light", "<<: &lamp {type: light, topic: other}"),
    ],
)
def test_as_people_type_it(file, typed):
    assert read_devices(file(typed)).file == read_devices(file(CLEAN)).file


@pytest.mark.parametrize(
    "word", ["No", "ON", "101", "007", "1.10", "0x1F", "true", "12:30", "2024-01-01", "1e3", "👩‍🍳"]
)
def test_text_stays_as_typed(file, word):
    (entry,) = read_devices(
        file(f"devices:\n- name: {word}\n  type: switch\n  command_topic: a\n  payload_on: {word}")
    ).file.devices
    assert (entry.name, entry.payload_on) == (word, word)


def test_every_error_at_once(file):
    typed = """\
devices:
  - {name: A, type: lihgt, topic: a}
  - {name: B, type: light, tpoic: b}
  - name: C
    name: D
    type: fan
    topic: c
    features: [brightness]
  - {name: E, type: sensor, state_topic: e, value_template: "{{ value | nope }}"}
  - {name: F, type: switch, topic: f/#}
  - {name: G, type: switch, topic: g}
  - {name: H, type: switch, topic: g}
  - {name: I, type: switch, topic: i, payload_on: 1}
  - {type: switch, topic: j}
scenes:
  - name: Night
    devices:
      - {device: G, brightness: 3}
"""
    expected = [
        "line 2: devices.type: should be one of light, ",
        "line 3: devices.tpoic: there is no such key here; did you mean topic?",
        "line 5: name is repeated; it is on line 4 already",
        "line 8: devices.features: this fan can have speed",
        "line 9: devices.value_template: the template is broken: the filter nope",
        "line 10: devices.topic: a topic has",
        "line 12: devices: this is the same device as G",
        "line 13: devices.payload_on: has no effect beside topic",
        "line 14: devices: a device needs a name",
        "line 18: scenes.devices: G has no brightness",
    ]
    errors = errors_in(file(typed))
    assert [error[: len(start)] for error, start in zip(errors, expected, strict=True)] == expected


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("devices:\n\t- name: A", "line 2: indent with spaces"),
        ("```yaml\ndevices: []\n```", "line 1: remove the ```"),
        ("devices:\n- name:\xa0A\n  type: light", "no-break"),
        (CLEAN.encode("latin-1"), "line 2: this is not plain UTF-8"),
        ("devices:\n- value_template: {{ value }}", "line 2: a key must be plain text; if this is a template"),
        ("devices:\n- unit: %", "put the value in quotes"),
        ("devices:\n- name: 'A\n  type: light\n", "line 2"),
        ("devices: !include more.yaml", "tags such as"),
        ("rooms: []\n---\ndevices: []", "line 3: a second document"),
        ("- name: A", "line 1: a list needs a key on the line above it"),
        ("devices:\n  – name: A\n    type: light", "plain hyphen"),
        ("mqtt:\n  host: 192.168.1.5", "line 2: mqtt.host: this belongs in assistant.yaml"),
        ("devices: [{name: A, type: light, topic: a/set}]", "/set is added for commands"),
        ("devices: [{name: A, type: light, topic: a, area: B}]", "did you mean room?"),
        ("switch: [{name: A, cmd_t: a}]", "did you mean command_topic?"),
        ("""sensor: [{name: A, state_topic: a, value_template: "{{ value_json[‘a’] }}"}]""", "curly quotes"),
        (
            "scenes:\n- name: A\n  devices:\n  - device: B\n    on: true\n    color: #ff0000",
            "line 6: scenes.devices.color: a colour is",
        ),
        ("a: " + "[" * 100_000, "nest"),
        ("a: " + "[" * 30 + "]" * 30, "nested more than 20"),
        ("a: &a [*a]", "anchor"),
        (BOMB, "more than 500,000 values"),
        ("#" * 5_000_000, "larger than 4 MB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_refusals_name_the_cause(file, typed, message):
    (error,) = errors_in(file(typed))
    assert message in error


@pytest.mark.parametrize(
    "typed",
    [
        "mqtt:\n  password: hunter2",
        "mqtt:\n  password_env: hunter2",
        "mqtt: {password:hunter2}",
        "mqtt:\n  host: mqtt://ann:hunter2@broker",
        "mqtt:\n  password: 'hunter2",
        "llm:\n  api_key: hunter2",
        "llm:\n  base_url: https://ann:hunter2@example.org",
    ],
)
def test_a_secret_is_refused_and_not_echoed(file, typed):
    assert "hunter2" not in "".join(errors_in(file(typed), lambda path: read_yaml(path, Settings)))


def test_certificates_are_found_beside_the_file(file, tmp_path):
    mqtt = read_yaml(file("mqtt: {ca_file: ca.pem}"), Settings).mqtt
    assert (mqtt.ca_file, mqtt.address) == (tmp_path / "ca.pem", ("127.0.0.1", 8883))


PIECES = "devices: mqtt: rooms: light: name: features: <<: &a *a - [ ] { } , x 1 true null".split()  # noqa: SIM905
PIECES += ["type: light", "topic: a", "\n", "\n  ", "\n    ", "\n- "]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join))
def test_any_text_loads_or_is_refused_with_a_line(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_text(text)
    try:
        read_devices(path)
    except UserError as error:
        assert ", line " in str(error)


def test_the_schemas_accept_good_files_and_mark_bad_ones():
    devices, settings = (json.loads(json.dumps(json_schema(model))) for model in (DevicesFile, Settings))
    example = (Path(__file__).parents[2] / "devices.yaml").read_text(encoding="utf-8")
    jsonschema.validate(yaml.safe_load(example.replace(" on:", ' "on":')), devices)
    jsonschema.validate({"mqtt": {"light": [{"name": 101, "command_topic": "a", "qos": 1}]}}, devices)
    jsonschema.validate({"room": "Hall", "mqtt": {"port": 1883}}, settings)
    for bad, schema in (({"devices": [{"type": "lamp"}]}, devices), ({"mqtt": {"prot": 1}}, settings)):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(bad, schema)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# mine", "# mine\ndiscovered:\n  - id: b\n"),
        ("discovered: [] # none\r\n", "discovered: # none\r\n  - id: b\r\n"),
        (
            "discovered:\n- id: a # one\n  room: X\n\n# next\nrooms: []\n",
            "discovered:\n- id: a # one\n  room: X\n- id: b\n\n# next\nrooms: []\n",
        ),
    ],
)
def test_appending_keeps_the_rest(file, before, after):
    path = file(before)
    append_entry(path, "discovered", {"id": "b"}, read_devices)
    assert path.read_bytes().decode() == after


def test_an_append_that_would_break_the_file_changes_nothing(file):
    path = file("discovered: [{id: a}]\n")
    with pytest.raises(UserError):
        append_entry(path, "discovered", {"id": "b"}, read_devices)
    assert path.read_text() == "discovered: [{id: a}]\n"


def test_an_old_forum_snippet_works_as_pasted(file):
    typed = "switch:\n  - platform: mqtt\n    name: Pump\n    command_topic: a\n    payload_on: ON\n    retain: true\n"
    (binding,) = read_devices(file(typed)).bindings
    assert (binding.device.kind, binding.wiring.command({"on": True})) == ("switch", [("a", "ON")])

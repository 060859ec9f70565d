"""What is pasted from forums, or typed from habit, means what its writer meant or is refused with the cause."""

from datetime import time

import pytest

from assistant.config.files import read_yaml
from assistant.config.secrets import Secrets
from assistant.config.settings import Settings
from assistant.errors import UserError
from assistant.home.binding import Payload
from assistant.home.described import read_devices


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "file").write_text(text, encoding="utf-8")
        return tmp_path / "file"

    return write


def test_quotes_that_a_forum_curled(file):
    pasted = """
switch:
  - name: “Mum’s plug”
    command_topic: ”plug/set”
    state_topic: ’plug’
    payload_on: ‘{“on”:1}’
    value_template: “{{ value_json[‘power’] }}”
"""
    (plug,) = read_devices(file(pasted)).bindings
    assert plug.device.name == "Mum’s plug"
    assert plug.wiring.command({"on": True}) == [("plug/set", '{"on":1}')]
    assert [(topic, read(Payload(b'{"power": "ON"}'))) for topic, read in plug.wiring.feeds] == [("plug", {"on": True})]


def test_an_old_platform_names_the_schema(file):
    (light,) = read_devices(file("light: [{platform: mqtt_json, name: A, command_topic: a}]")).bindings
    assert light.wiring.command({"on": True}) == [("a", '{"state": "ON"}')]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, time(22, 15)) for typed in ("22:15", "22.15", "2215", "22:15:00", "10:15 PM", "10.15p.m.")),
        *((typed, time(7)) for typed in ("7:00", "07.00", "0700", "7am")),
        *((typed, time(0)) for typed in ("24:00", "12 am", "0:00")),
        ("12pm", time(12)),
    ],
)
def test_times_of_day(file, typed, meant):
    assert read_yaml(file(f"audio:\n  quiet_hours:\n    end: {typed}"), Settings).audio.quiet_hours.end == meant


@pytest.mark.parametrize("typed", ["none", "None", "off", "No", "false"])
def test_a_microphone_that_is_turned_off_is_off(file, typed):
    assert read_yaml(file(f"audio: {{input: {typed}}}"), Settings).audio.input == "none"


def test_an_address_with_leading_zeros_is_not_octal(file):
    assert read_yaml(file("mqtt: {host: 192.168.001.010}"), Settings).mqtt.address == ("192.168.1.10", 1883)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        *((f"audio: {{quiet_hours: {{end: {typed}}}}}", "write a time of day") for typed in (7, 22.5, "25:00", "13pm")),
        ("audio: {input: null}", "write default, none, or"),
        ("mqtt: {broker: pi}", "did you mean host?"),
        ("mqtt: {password: !secret mqtt}", "a password goes in .env"),
        ("mqtt: {light: []}", "this belongs in devices.yaml"),
        ("weather: Beijing", "the keys are .*location"),
        ("timezone: europe/berlin", "did you mean Europe/Berlin"),
        ("routines:\n- name: A\n  say: B\n  aliases: night, bed", "aliases: should be a list"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(file, typed, message):
    with pytest.raises(UserError, match=message):
        read_yaml(file(typed), Settings)


def test_a_secret_in_curly_quotes_and_a_line_that_cannot_be_read(file, caplog):
    secrets = Secrets(file("FIRST_KEY=“abc”\n\n\nSECOND_KEY: hidden\n"))
    assert (secrets.get("FIRST_KEY"), secrets.get("SECOND_KEY")) == ("abc", None)
    (warning,) = caplog.messages
    assert "line 4 is left out" in warning and "hidden" not in warning

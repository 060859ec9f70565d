"""init, doctor, service and demo."""

import asyncio
import json
import subprocess
from pathlib import Path

import pytest
import yaml

from assistant.demo.broker import free_port
from assistant.locales import Locale, languages
from tests.process import assistant
from tests.scripted_llm import says
from tests.skills.open_meteo import OpenMeteo

ROOT = Path(__file__).parents[2]


async def test_init_tests_the_answers_and_keeps_the_key_private(tmp_path, mosquitto, llm):
    llm.script(says("OK"))
    announcement = {"name": "Kettle", "command_topic": "kettle/set", "unique_id": "k"}
    publish = ["mosquitto_pub", "-p", str(mosquitto.port), "-r", "-t", "homeassistant/switch/kettle/config", "-m"]
    subprocess.run([*publish, json.dumps(announcement)], check=True)
    flags = ["--broker", f"127.0.0.1:{mosquitto.port}", "--llm", llm.settings()["base_url"], "--model", "small"]
    result = await asyncio.to_thread(
        assistant, "init", "--language", "de", "--room", "Küche", *flags, LLM_API_KEY="sk-very-secret"
    )
    assert result.returncode == 0, result
    assert "1 found: Kettle" in result.stdout
    written = (tmp_path / "config/assistant.yaml").read_text()
    assert yaml.safe_load(written)["room"] == "Küche"
    assert "sk-very-secret" not in written + result.stdout
    assert "sk-very-secret" in (tmp_path / "config/.env").read_text()
    assert (tmp_path / "config/.env").stat().st_mode & 0o077 == 0
    assert assistant("check").returncode == 0


def test_init_overwrites_nothing(tmp_path):
    assert assistant("init", "--language", "de").returncode == 0
    assert assistant("init", "--language", "zh").returncode == 1
    assert yaml.safe_load((tmp_path / "config/assistant.yaml").read_text()) == {"language": "de"}


@pytest.mark.parametrize("flags", [["--language", "xx"], ["--broker", "host:port"], ["--broker", "a:hunter2@host"]])
def test_init_writes_nothing_for_a_bad_flag(tmp_path, flags):
    result = assistant("init", *flags)
    assert (result.returncode, (tmp_path / "config").exists()) == (1, False)
    assert "Traceback" not in result.stderr
    assert "hunter2" not in result.stderr


async def test_doctor_passes_a_sound_installation(house, llm):
    llm.script(says("OK"))
    house.add("Desk lamp", "light", "Study", {"state": "OFF"})
    with OpenMeteo() as meteo:
        await house.configure(llm=llm.settings(), weather=meteo.settings(location="Beijing"))
        findings = json.loads((await asyncio.to_thread(assistant, "doctor", "--json")).stdout)
    passed = {name for name, finding in findings.items() if finding["status"] == "ok"}
    assert passed >= {"broker", "devices", "llm", "weather", "disk"}, findings


async def test_doctor_gives_the_fix_for_each_failure(house, tmp_path):
    nowhere = f"http://127.0.0.1:{free_port()}"
    await house.configure(
        audio={"input": "no such card", "output": "no such card"},
        mqtt={"port": free_port()},
        llm={"base_url": nowhere, "model": "small"},
        weather={"location": "Leeds", "geocoding_url": nowhere},
    )
    result = assistant("doctor", XDG_CACHE_HOME=str(tmp_path / "empty"))
    failed = {line.split()[1]: line for line in result.stdout.splitlines() if line.startswith("failed")}
    assert result.returncode == 1
    assert "audio.input" in failed["microphone"]
    assert "audio.output" in failed["speaker"]
    assert "assistant models fetch" in failed["models"]
    assert "broker is running" in failed["broker"]
    assert "Check llm" in failed["llm"]
    assert "Check weather.location" in failed["weather"]


def verified(unit):
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    return result.returncode == 0 and unit.name.split(".")[0] not in result.stderr


@pytest.mark.parametrize("name", ["assistant.service", "assistant@.service"])
def test_the_units_are_valid(name):
    assert verified(ROOT / "systemd" / name)


@pytest.mark.parametrize("kind", ["--user", "--system"])
def test_a_dry_run_shows_a_valid_unit_and_installs_nothing(tmp_path, kind):
    flags = [kind, "--dry-run", "--config", tmp_path / 'my 100% "$HOME"', "--credential", "MQTT_PASSWORD=/etc/secret"]
    shown = assistant("service", "install", *flags, XDG_CONFIG_HOME=str(tmp_path)).stdout
    heading, _, rest = shown.partition("\n")
    unit, _, commands = rest.partition("assistant models fetch")
    target = Path(heading.removeprefix("# "))
    assert not target.exists()
    assert 'my 100%% \\"$$HOME\\""' in unit
    assert "LoadCredential=MQTT_PASSWORD:/etc/secret" in unit
    assert ("enable-linger" in commands) == (kind == "--user")
    (tmp_path / target.name).write_text(unit)
    assert verified(tmp_path / target.name)


@pytest.mark.parametrize("language", languages())
def test_the_demo_obeys_its_own_examples(language):
    examples = Locale(language).data("demo")["examples"]
    result = assistant("demo", "--language", language, "--input", "none", "--output", "none", stdin="\n".join(examples))
    assert (result.returncode, "Traceback" in result.stderr) == (0, False), result.stderr
    changed = {line.partition("]")[0] for line in result.stdout.splitlines() if line.startswith("  [")}
    assert len(changed) == 2, result.stdout
    assert Locale(language).say("conversation.not_understood", text="|").split("|")[0] not in result.stdout

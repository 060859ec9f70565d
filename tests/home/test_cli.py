import asyncio
import json
import subprocess
import sys

from tests.home import zigbee
from tests.house import eventually

COMMAND = [sys.executable, "-m", "assistant"]


async def run(*arguments, typed=""):
    return await asyncio.to_thread(subprocess.run, [*COMMAND, *arguments], input=typed, capture_output=True, text=True)


def announce(house, *names):
    entries = [zigbee.entry(name, zigbee.switch(), address=f"0x0{number}") for number, name in enumerate(names)]
    house.client.publish(zigbee.LIST, json.dumps(entries), retain=True)


async def test_devices_are_listed_without_a_daemon(house):
    house.add("Lamp [red]", "light", "Study", {"state": "ON", "brightness": 127}, features=["brightness"])
    announce(house, "kitchen_kettle")
    await house.configure()
    assert (await run("devices")).stdout.splitlines() == [
        "Kitchen\tkettle\tswitch\tunknown\tZigbee2MQTT\tturn on the kettle in the Kitchen",
        "Study\tLamp [red]\tlight\ton, 50%\tdevices.yaml\tset the Lamp [red] in the Study to 50 percent",
    ]


async def test_watching_shows_a_change(house):
    topic = house.add("Lamp", "light", state={"state": "ON"})
    await house.start()
    watching = await asyncio.create_subprocess_exec(*COMMAND, "devices", "--watch", "--json", stdout=subprocess.PIPE)
    try:
        assert json.loads(await watching.stdout.readline())["state"] == {"on": True}
        await house.report(topic, state="OFF")
        assert json.loads(await watching.stdout.readline())["state"] == {"on": False}
    finally:
        watching.kill()
        await watching.wait()


async def test_setup_picks_the_device_that_was_switched(house):
    announce(house, "0x00158d0001", "0x00158d0002")
    await house.start()
    house.folders.devices_file.write_text("# mine\ndevices: []\n")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    setup = await asyncio.create_subprocess_exec(*COMMAND, "devices", "--setup", **pipes)
    await setup.stdout.readuntil(b"stop)")
    house.client.publish("zigbee2mqtt/0x00158d0002", '{"state": "ON"}')
    await house.ask_over_mqtt("")
    await setup.communicate(b"\nKettle\nKitchen\n\n-\n")
    assert setup.returncode == 0
    assert house.folders.devices_file.read_text().startswith("# mine\n")
    home = house.services.home
    await eventually(
        lambda: [(d.id, d.name, d.room) for d in home.layout.devices.values()] == [("0x01", "Kettle", "Kitchen")]
    )


async def test_check_reports_both_files(house):
    await house.configure()
    assert (await run("check")).returncode == 0
    house.folders.settings_file.write_text("rom: Hall\n")
    house.folders.devices_file.write_text("devices:\n- {name: A, type: lite, topic: a}\n")
    result = await run("check")
    assert result.returncode == 1
    assert "assistant.yaml, line 1: rom: there is no such key here; did you mean room?" in result.stderr
    assert "devices.yaml, line 2: devices.type" in result.stderr


async def test_schema_prints_json():
    assert "devices" in json.loads((await run("schema", "devices")).stdout)["properties"]


async def test_check_reports_rules_and_routines_that_cannot_work(house):
    house.add("Lamp", "light")
    routines = [{"name": "bedtime", "do": ["turn off the lamp"]}, {"name": "party", "do": ["juggle the otters"]}]
    await house.configure(routines=routines, rules=[{"when": "pigs fly", "do": ["turn on the lamp"]}])
    result = await run("check")
    assert result.returncode == 1
    assert [result.stderr.count(sign) for sign in (": routines: ", ": rules: ", "otters")] == [1, 1, 1]

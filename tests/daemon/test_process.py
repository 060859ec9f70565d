"""The daemon as a process: its start, its end, and what it tells systemd."""

import asyncio
import json
import signal
import stat

import pytest

from tests.house import eventually
from tests.process import assistant, daemon_process
from tests.scripted_llm import hangs


@pytest.fixture(autouse=True)
async def configured(house):
    house.add("Desk lamp", "light", "Study", {"state": "OFF"})
    house.add("Pendant", "light", "Kitchen", {"state": "OFF"})
    await house.configure(room="Study")


async def test_sigterm_ends_it_cleanly(house, tmp_path):
    with daemon_process(tmp_path) as daemon:
        await house.until_online()
        daemon.send_signal(signal.SIGTERM)
        assert daemon.wait(30) == 0
        await eventually(lambda: house.status == "offline")
        assert "Traceback" not in daemon.output()


async def test_a_second_instance_is_refused_and_a_killed_one_leaves_no_obstacle(house, tmp_path):
    with daemon_process(tmp_path):
        await house.until_online()
        second = assistant("run")
        assert second.returncode == 1
        assert "already running" in second.stderr
        assert (await house.ask_over_mqtt("lights on"))["calls"][0]["ok"]
    await eventually(lambda: house.status == "offline")
    with daemon_process(tmp_path):
        await house.until_online()


async def test_an_invalid_file_ends_it_with_the_line(house):
    house.folders.settings_file.write_text("language: en\nunist: metric\n")
    result = assistant("run")
    assert result.returncode == 1
    assert "assistant.yaml, line 2" in result.stderr
    assert "units" in result.stderr
    assert "Traceback" not in result.stderr


async def test_an_edit_takes_effect_and_a_broken_one_does_not(house, tmp_path):
    with daemon_process(tmp_path) as daemon:
        await house.until_online()
        await house.configure(room="Kitchen")
        await eventually(lambda: daemon.output().count("Ready.") == 2)
        house.folders.settings_file.write_text("room: [Study\n")
        await eventually(lambda: "last good configuration" in daemon.output())
        await house.ask_over_mqtt("lights on")
        assert house.commands == [("home/kitchen/pendant", {"state": "ON"})]


async def test_ask_reaches_the_daemon_or_works_alone(house, tmp_path):
    alone = assistant("ask", "--json", "turn on the pendant")
    assert (alone.returncode, json.loads(alone.stdout)["calls"][0]["ok"], house.replies) == (0, True, [])
    with daemon_process(tmp_path):
        await house.until_online()
        assert assistant("ask", "turn", "off", "the", "pendant").returncode == 0
        await eventually(lambda: house.replies)
        assert assistant("ask", "flibber the jabberwock").returncode == 1


async def test_chat_shows_each_call_and_keeps_the_thread(house):
    result = assistant("chat", stdin="turn on the pendant\n\nturn it off\n")
    assert result.stdout.count(") ok]") == 2
    assert [command["state"] for _, command in house.commands] == ["ON", "OFF"]


async def test_a_command_without_the_token_is_not_served(house):
    await house.start()
    port = json.loads(house.folders.address_file.read_text())["port"]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        json.dumps({"token": "guess", "operation": "ask", "arguments": {"text": "pendant on"}}).encode() + b"\n"
    )
    assert (await reader.read(), house.commands) == (b"", [])
    writer.close()


async def test_stored_files_are_private(house, tmp_path):
    with daemon_process(tmp_path):
        await house.until_online()
        await house.ask_over_mqtt("remind me in an hour to stretch")
        files = [house.folders.data, *house.folders.data.rglob("*")]
        assert {path.name for path in files if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)} == set()


@pytest.mark.parametrize("wanted", [False, True])
async def test_what_was_said_reaches_the_journal_only_on_request(house, tmp_path, wanted):
    await house.configure(log_requests=wanted)
    with daemon_process(tmp_path, JOURNAL_STREAM="1:2") as daemon:
        await house.until_online()
        await house.ask_over_mqtt("remind me in an hour to buy zucchini")
        await eventually(lambda: "<6>Ready." in daemon.output())
        assert ("zucchini" in daemon.output()) == wanted


async def test_it_is_ready_without_its_broker_and_says_what_is_wrong(house, systemd):
    await house.configure()
    house.broker.stop()
    heard = []
    with daemon_process(house.folders.config):
        await eventually(lambda: heard.extend(systemd()) or any("No connection to the broker" in m for m in heard), 60)
        assert "READY=1" in heard
        house.broker.start()
        await eventually(lambda: any("STATUS=Running" in message for message in systemd()))


async def test_with_no_home_it_looks_for_no_broker_and_does_not_nag(house, tmp_path):
    house.folders.devices_file.unlink()
    house.folders.settings_file.write_text("audio: {input: none, output: none}\n")
    with daemon_process(tmp_path) as daemon:
        await eventually(daemon.output, 60)
        assert daemon.output() == "Ready.\n"


async def test_requests_that_wait_their_turn_are_answered_when_it_stops(house, llm):
    llm.script(hangs(), hangs(), hangs())
    await house.start(llm=llm.settings())
    asked = [asyncio.create_task(house.ask_over_mqtt("tell me a story", conversation="a")) for _ in range(3)]
    await eventually(lambda: llm.requests)
    await house.sync()
    await house.stop()
    assert len(await asyncio.gather(*asked)) == 3

import asyncio
import subprocess

from tests.process import COMMAND, assistant


async def test_a_yes_answers_only_its_own_terminals_question(house):
    house.add("Front door", "lock", "Hall", {"state": "LOCK"})
    await house.start()
    await asyncio.to_thread(assistant, "ask", "unlock the front door")
    await asyncio.to_thread(subprocess.run, [*COMMAND, "ask", "yes"], start_new_session=True, capture_output=True)
    await house.sync()
    assert house.commands == []


async def test_ask_fails_if_any_part_did(house):
    house.deaf.add(house.add("Desk lamp", "light", "Study", {"state": "OFF"}))
    house.add("Fan", "fan", "Study", {"state": "ON"})
    await house.start()
    result = await asyncio.to_thread(assistant, "ask", "turn on the desk lamp and turn off the fan")
    assert (result.returncode, len(house.commands)) == (1, 2)


def test_a_garbled_character_spoils_nothing_else():
    assert assistant("ask", "add caf\udce9 to my shopping list").returncode == 0


def test_chat_takes_garbled_input_and_ends_at_quit(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8:strict")
    result = subprocess.run([*COMMAND, "chat"], input=b"caf\xe9\nquit\nwhat time is it\n", capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"get_time" not in result.stdout

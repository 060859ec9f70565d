import os
import sys

import pytest
from filelock import FileLock
from mcp import Client, StdioServerParameters, types

UNLOCK = ("control_devices", {"action": "unlock", "name": "Front door"})


@pytest.fixture
async def home(house):
    house.add("Desk lamp", "light", "Study", {"state": "OFF"})
    house.add("Front door", "lock", "Hall", {"state": "LOCK"})
    house.folders.tools.mkdir()
    noisy = "from assistant import tool\nprint('hello')\n@tool(untrusted=True)\ndef gazette(): ..."
    (house.folders.tools / "own.py").write_text(noisy)
    return house


def app(**options):
    command = StdioServerParameters(command=sys.executable, args=["-m", "assistant", "mcp"], env=dict(os.environ))
    return Client(command, **options)


async def test_an_app_controls_the_home_but_cannot_confirm(home):
    await home.configure()
    async with app() as client:
        names = {tool.name for tool in (await client.list_tools()).tools}
        found = await client.call_tool("find_devices", {"words": "study"})
        lit = await client.call_tool("control_devices", {"action": "on", "name": "Desk lamp"})
        refused = [await client.call_tool(*call) for call in (UNLOCK, UNLOCK, ("set_states", {}), ("gazette", {}))]
    await home.sync()

    assert {"control_devices", "get_weather"} <= names
    assert not {"set_states", "gazette"} & names
    assert "Desk lamp" in found.content[0].text
    assert not lit.is_error
    assert all(result.is_error for result in refused)
    assert home.commands == [("home/study/desk_lamp", {"state": "ON"})]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_person_confirms_in_the_apps_dialog_through_the_daemon(home, mode):
    answers, asked, served = ["decline", "accept"], [], []

    async def dialog(_, form):
        asked.append(form.message)
        return types.ElicitResult(action=answers.pop(0), content={})

    await home.start()
    home.daemon.core.conversations.on_reply(lambda request, _: served.append(request.origin))
    with FileLock(home.folders.lock_file):  # as `assistant run` holds it
        async with app(mode=mode, elicitation_callback=dialog) as client:
            assert (await client.call_tool(*UNLOCK)).is_error
            assert home.commands == []
            assert not (await client.call_tool(*UNLOCK)).is_error

    assert "front door" in asked[0].lower()
    assert set(served) == {"mcp"}
    assert home.commands == [("home/hall/front_door", {"state": "UNLOCK"})]

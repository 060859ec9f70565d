import subprocess
import sys
from pathlib import Path

from assistant.demo.broker import free_port
from assistant.tools import Call, mcp_link
from tests.house import eventually
from tests.scripted_llm import calls, says

SERVER = str(Path(__file__).with_name("notes_server.py"))
NOTES = {"command": sys.executable, "args": [SERVER], "env": {"NOTEBOOK": "recipes"}}


async def start(house, servers, **settings):
    await house.start(mcp={"servers": servers}, **settings)
    await eventually(lambda: house.services.registry.get("notes_crash"), 120)


async def call(house, name, **arguments):
    return await house.ask(calls=[Call(name, arguments)])


async def test_tools_ask_first_unless_the_user_marked_them_safe(house, llm):
    servers = {"gone": {"command": "no-such-program"}, "notes": NOTES | {"safe": ["read.page"]}}
    await start(house, servers, llm=llm.settings())
    assert list(house.services.registry.problems) == ["MCP server gone"]

    llm.script(calls(("notes_read_page", {"number": 2})), says("It is about recipes."))
    assert (await house.ask("What does page two hold?", "a")).text == "It is about recipes."
    assert llm.results[0].endswith("Page 2 of recipes.")
    llm.script(calls(("notes_read_page", {"number": 3})))
    assert (await house.ask("What about the page after?", "a")).awaiting == "confirmation"

    assert (await call(house, "notes_erase", title="Soup")).awaiting == "confirmation"
    assert (await house.ask("yes")).text == "Erased Soup."
    assert "'two' is not of type 'integer'" in (await call(house, "notes_read_page", number="two")).text
    refused = await call(house, "notes_read_page", number=0)
    assert "no page 0" in refused.text
    assert not refused.calls[0]["ok"]


async def test_a_server_that_dies_is_started_again(house):
    await start(house, {"notes": NOTES | {"safe": True}})
    problems = house.services.registry.problems

    assert "outcome is unknown" in (await call(house, "notes_crash")).text
    await eventually(lambda: problems)
    await eventually(lambda: not problems, 120)
    assert (await call(house, "notes_read_page", number=1)).text == "Page 1 of recipes."


async def test_a_server_on_http_that_starts_late(house, monkeypatch):
    monkeypatch.setattr(mcp_link, "RETRY_SECONDS", (0.5,))
    port = free_port()
    with subprocess.Popen([sys.executable, SERVER, str(port)]) as server:
        try:
            await start(house, {"notes": {"url": f"http://127.0.0.1:{port}/mcp", "safe": True}})
            assert (await call(house, "notes_erase", title="Soup")).text == "Erased Soup."
        finally:
            server.kill()

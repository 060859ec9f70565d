import asyncio
import json
import subprocess
import sys

import pytest

from assistant.daemon.serve import only_daemon


@pytest.fixture
def run(house):
    async def run(*words, status=0):
        command = [sys.executable, "-m", "assistant", *words]
        result = await asyncio.to_thread(
            subprocess.run, command, capture_output=True, text=True, stdin=subprocess.DEVNULL
        )
        assert result.returncode == status and "Traceback" not in result.stderr, result.stderr
        return result.stdout + result.stderr

    return run


async def test_without_a_daemon(home, house, run):
    await house.configure()
    await run("lists", "add", "shopping", "salt and pepper", "tea")
    await run("lists", "remove", "groceries", "tea")
    assert json.loads(await run("lists", "--json"))[0]["items"] == ["salt and pepper"]
    assert "assistant run" in await run("rules", "add", "the back door opens", "turn on the fan", "--yes")
    await run("ask", "turn on the fan")
    await run("ask", "undo that")
    assert [(each["value"], each["cause"]) for each in json.loads(await run("history", "--json"))] == [
        (True, "typed"),
        (False, "typed"),
    ]


async def test_with_a_daemon(home, house, run, tmp_path):
    with only_daemon(house.folders):
        await home.start(web={"port": 0})
        await run("rules", "routine", "breeze", "turn on the fan")
        await run("rules", "add", "the back door opens", "breeze", "--yes")
        await run("rules", "pause", "1")
        assert "[paused]" in await run("rules")
        await run("rules", "delete", "breeze", status=1)  # nobody said yes
        assert "cat flap" in await run("rules", "add", "the cat flap opens", status=1)
        await house.report(home.door, value=True)
        assert "Back door open  [outside]" in await run("history", "--device", "back door")
        await run("history", "erase", "--yes")
        assert await run("history") == "Nothing has been recorded.\n"
        assert house.daemon.web.link in await run("web")
        assert "no shopping list" in await run("lists", "--data", str(tmp_path / "other"), "show", "shopping")

"""The command lines that the manual shows are run as they stand."""

import asyncio
import re
import shlex

import pytest

from tests.process import assistant
from tests.test_docs import PAGES, ROOT, blocks


def examples(page):
    """With [what is optional] put in, and each of several|choices in turn."""
    shown = "\n".join(block for path, block in blocks("(?:sh|console)") if path.name == page)
    for line in re.findall(r"(?m)^(?:\$ )?assistant (.*)", shown):
        line = re.sub(r"[\[\]]", "", line)
        choices = re.search(r"\w+(\|\w+)+", line)
        lines = [line.replace(choices[0], choice) for choice in choices[0].split("|")] if choices else [line]
        yield from (shlex.split(each, comments=True) for each in lines)


@pytest.mark.parametrize("page", ["automation.md", "lists.md", "reminders.md", "speaking.md", "storage.md", "tools.md"])
async def test_each_command_on_the_page_succeeds(house, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    house.add("Back door", "binary_sensor", state={"value": False}, **{"class": "door"})
    house.add("Light", "light", "Hall", {"state": "OFF"})
    house.add("Desk lamp", "light", "Study", {"state": "OFF"}, features=["brightness"])
    house.folders.tools.mkdir()
    (house.folders.tools / "shop.py").write_text(
        next(code for path, code in blocks("python") if path.name == "tools.md")
    )
    await house.start(weather={"latitude": 53.8, "longitude": -1.5})
    for request in ("add a rake to the garden list", "tell me when the desk lamp turns on", "yes"):
        await house.ask(request)
    lines = list(examples(page))
    assert lines
    for words in lines:
        result = await asyncio.to_thread(assistant, *words, stdin="y\n")
        assert result.returncode == 0, result


async def test_the_first_things_to_say_are_understood(house):
    house.add("Ceiling light", "light", "Kitchen", {"state": "ON"})
    await house.start()
    text = PAGES[ROOT / "README.md"] + PAGES[ROOT / "docs/raspberry-pi.md"]
    routes = [(await house.ask(sentence)).route for sentence in re.findall(r'"Hey Jarvis, ([^"]+)"', text)]
    assert set(routes) == {"local"}


def test_the_demo_answers_as_the_readme_shows():
    turns = re.findall(r"(?m)^> (.*)\n(.*)", PAGES[ROOT / "README.md"])
    assert turns
    result = assistant("demo", "--input", "none", "--output", "none", stdin="\n".join(said for said, _ in turns))
    assert re.findall(r"(?m)^> (.*)\n(.*)", result.stdout) == turns

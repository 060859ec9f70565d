"""What the docs show is true. Each area's own tests run its page's sentences and programs."""

import re
import shlex
import textwrap
from importlib import import_module
from pathlib import Path

import pytest

from assistant.cli import COMMANDS
from assistant.config.files import read_yaml
from assistant.config.settings import Settings
from assistant.home.described import read_devices

ROOT = Path(__file__).parents[1]
PAGES = {
    page: page.read_text() for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/*.md")]
}
READERS = {"assistant.yaml": lambda path: read_yaml(path, Settings), "devices.yaml": read_devices}


def blocks(language):
    fence = re.compile(rf"^ *```{language}\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
    return [(page, textwrap.dedent(block)) for page, text in PAGES.items() for block in fence.findall(text)]


def command_lines():
    inline = [line for text in PAGES.values() for line in re.findall(r"`(assistant [a-z][^`]*)`", text)]
    fenced = [
        line for _, block in blocks("(?:sh|console)") for line in re.findall(r"(?m)^(?:\$ )?(assistant .*)", block)
    ]
    return [shlex.split(line, comments=True)[1:] for line in inline + fenced]


@pytest.mark.parametrize(("page", "block"), blocks("yaml"), ids=lambda value: getattr(value, "name", ""))
def test_every_yaml_example_loads(page, block, tmp_path):
    name = re.match(r"# (\w+\.yaml)", block)[1]
    (tmp_path / name).write_text(block)
    assert READERS[name](tmp_path / name)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_documented_with_flags_that_it_has(command):
    lines = [words for words in command_lines() if words[0] == command]
    assert lines
    top = getattr(import_module(f"assistant.cli.{command}"), command)
    subcommands = getattr(top, "commands", {})
    for _, *words in lines:
        is_subcommand = subcommands and words and words[0].isalpha()
        options = [*top.params, *(subcommands[words[0]].params if is_subcommand else ())]
        flags = {flag for option in options for flag in (*option.opts, *option.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= flags | {"--help"}, words


def test_every_documented_command_exists():
    assert {words[0] for words in command_lines()} <= set(COMMANDS)


def test_every_setting_is_documented():
    reference = PAGES[ROOT / "docs/configuration.md"]
    assert [key for key in Settings.model_fields if f"`{key}`" not in reference] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (page.parent / target).resolve() if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[path])
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]

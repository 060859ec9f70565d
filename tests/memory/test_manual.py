import re
from pathlib import Path

import pytest
import yaml

from assistant.skills.rules.book import Rulebook

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["automation.md", "lists.md"])
async def test_each_sentence_in_the_manual_works(home, house, page):
    await home.start()
    sentences = re.findall(r"^\| `([^`]+)` \|", (DOCS / page).read_text(encoding="utf-8"), re.MULTILINE)
    assert sentences
    for sentence in sentences:
        reply = await house.ask(sentence)
        if reply.awaiting == "confirmation":
            reply = await house.ask("yes")
        assert reply.calls and all(call["ok"] for call in reply.calls), (sentence, reply.text)


async def test_the_manuals_rules_and_routines_work(home, house):
    blocks = re.findall(r"```yaml\n(.*?)```", (DOCS / "automation.md").read_text(encoding="utf-8"), re.DOTALL)
    await home.start(**{key: value for block in blocks for key, value in yaml.safe_load(block).items()})
    assert [rule.problem for rule in house.services.shared(Rulebook).rules] == [None, None]
    assert "Sleep well." in await home.say("bedtime")

"""Every sentence that the two pages quote is understood, under the settings that they show."""

import re
from pathlib import Path

import pytest
import yaml

from assistant.tools import Turn
from assistant.understanding import understand

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"```yaml\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize("page", ["weather.md", "skills.md"])
async def test_the_examples_are_understood(house, page):
    text = (DOCS / page).read_text(encoding="utf-8")
    await house.start(**yaml.safe_load("".join(BLOCK.findall(text))))
    sentences = re.findall(r'"([^"]+)"', BLOCK.sub("", text))
    assert len(sentences) > 10
    assert [sentence for sentence in sentences if not understand(sentence, Turn(house.services)).calls] == []

"""The model's markdown as plain words, for speech."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


def without_markdown(text: str) -> str:
    words = []
    for block in _markdown().parse(text.strip()):
        for token in block.children or [block]:
            if token.type in ("text", "code_inline", "fence"):
                words.append(token.content)
            elif token.type in ("softbreak", "hardbreak") or token.block:
                words.append(" ")
    # Emphasis that spans sentences has lost its other half.
    return " ".join(re.sub(r"\*{2,}|^\*|\*$|\|", " ", "".join(words)).split())


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt()

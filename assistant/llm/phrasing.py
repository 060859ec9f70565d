"""The patterns in each `phrasing.yaml`, by which requests and the model's prose are sorted."""

import re
from functools import cache

from assistant.locales import Locale, languages
from assistant.skills.directory import terms

DENIAL_REACH = len(" nothing")
QUESTION_MARKS = ("?", "？")


@cache
def patterns() -> dict[str, re.Pattern[str]]:
    """Of all languages at once, since a model may answer in any of them."""
    alternatives: dict[str, list[str]] = {}
    for language in languages():
        data = Locale(language).data("phrasing")
        for kind, listed in data["patterns"].items():
            for pattern in listed:
                for name, words in data["words"].items():
                    pattern = pattern.replace(f"<{name}>", f"(?:{''.join(words.splitlines())})")
                alternatives.setdefault(kind, []).append(f"(?:{pattern})")
    return {kind: re.compile("|".join(listed)) for kind, listed in alternatives.items()}


def content_terms(text: str) -> set[str]:
    return terms(text) - _common_terms()


@cache
def _common_terms() -> set[str]:
    return terms(" ".join(Locale(language).data("llm")["common_words"] for language in languages()))


def plain(text: str) -> str:
    return " ".join(re.sub(r"[*`#>|~✅✔]", " ", text.lower().replace("’", "'").replace("_", " ")).split())


def has(kind: str, text: str) -> bool:
    return patterns()[kind].search(text) is not None


def each(kind: str, text: str) -> list[str]:
    return [found[0] for found in patterns()[kind].finditer(text)]


def affirmed(kind: str, clause: str) -> list[str]:
    """The matches that no "not" before them, within them or straight after them takes back."""
    matches = patterns()[kind].finditer(patterns()["reassurance"].sub("", clause))
    return [found[0] for found in matches if not has("denial", found.string[: found.end() + DENIAL_REACH])]

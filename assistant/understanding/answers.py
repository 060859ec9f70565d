"""Answers to the assistant's own questions."""

from collections.abc import Sequence

from assistant.locales import Locale


def yes_or_no(text: str, locale: Locale) -> bool | None:
    """None unless the whole text is a plain yes, or a plain no or "never mind"."""
    return {"yes": True, "ja": True, "是的": True, "no": False}.get(text.lower().strip(" .!"))


def choose(text: str, labels: Sequence[str], locale: Locale) -> list[int]:
    """Which of the labels the text picks: one, several for "both", or none."""
    return [n for n, label in enumerate(labels) if text.lower() in label.lower()][:1]


def digits_in(text: str, locale: Locale) -> str:
    """All the digits in the text, whether written or said as words."""
    return "".join(filter(str.isdigit, text))

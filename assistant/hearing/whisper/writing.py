"""Whisper's habits of writing."""

import re

CLOSING_MARKS = tuple(".?!,。？！，")
SOUND_CAPTION = re.compile(r"[\[(（*♪].*?(?:[\])）*♪]|$)")
SENTENCE_END = re.compile(r"(?<=[.?!,。？！，])(?!\d)")


def tidied(text: str) -> str:
    """Without captions such as "[music]", and said once."""
    return without_repeats(SOUND_CAPTION.sub("", text).strip())


def written_like(text: str, model: str) -> str:
    """With the model's capital and closing mark, so that the two are weighed by their words alone."""
    opening = text[0].upper() if model[0].isupper() else text[0]
    return opening + text[1:] + (model[-1] if model.endswith(CLOSING_MARKS) else "")


def without_repeats(text: str) -> str:
    """In a short window Whisper may say its sentence over and over until it is cut off."""
    for boundary in SENTENCE_END.finditer(text):
        sentence, rest = text[: boundary.start()], text[boundary.start() :]
        once, again = ("".join(filter(str.isalpha, part.lower())) for part in (sentence, rest))
        has_digits = any(map(str.isdigit, rest)) and not rest.strip().startswith(sentence[:-1])
        if once and len(again) >= len(once) and (once * len(again)).startswith(again) and not has_digits:
            return sentence
    return text

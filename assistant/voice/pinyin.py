"""Chinese text as a Piper voice reads it. Piper's own way needs a second model, larger than the voice."""

import re

from pypinyin import Style, lazy_pinyin
from pypinyin.contrib.tone_convert import to_finals, to_initials

NO_INITIAL = "Ø"
SYLLABLE = re.compile("[a-z]+[1-5]")


def phonemes(text: str) -> list[str]:
    """An initial, a final and a tone for each syllable; other characters as they are."""
    found = []
    for syllable in lazy_pinyin(text.lower(), Style.TONE3, neutral_tone_with_five=True):
        if SYLLABLE.fullmatch(syllable):
            initial, final = to_initials(syllable, strict=False), to_finals(syllable, strict=False)
            found += [initial or NO_INITIAL, final, syllable[-1]]
        else:
            found.extend(syllable)
    return found

"""Answers to the assistant's own questions."""

import re
from collections.abc import Sequence
from functools import cache

from assistant.locales import Locale
from assistant.locales.numbers import with_digits
from assistant.skills.devices.spelling import spelling_of
from assistant.skills.devices.vocabulary import vocabulary
from assistant.understanding.wordage import Wordage, squeezed_phrases

LONGEST_ANSWER = 200
_BESIDE_THE_POINT = ("article", "prep", "filler", "polite", "thing", "here")


def yes_or_no(text: str, locale: Locale) -> bool | None:
    """None unless the whole text is a plain yes, or a plain no or "never mind"."""
    if len(text) > LONGEST_ANSWER:
        return None
    wordage, meanings = Wordage(text, locale), _answers(locale.language)
    said, at = set(), 0
    while at < len(wordage.letters):
        end = next((end for end in reversed(wordage.breaks_after(at)) if wordage.letters[at:end] in meanings), None)
        if end is None:
            return None
        said.add(meanings[wordage.letters[at:end]])
        at = end
    return False if False in said else True if True in said else None


def is_called_off(text: str, locale: Locale) -> bool:
    """Whether it ends in "never mind", or is nothing else."""
    wordage, data = Wordage(text[-LONGEST_ANSWER:], locale), locale.data("talk")
    for end in wordage.last_breaks("after"):
        said = wordage.letters[:end]
        for phrase in _phrases(data["never_mind"]) | _phrases(data["never_mind_after_a_request"]):
            start = end - len(phrase)
            if said.endswith(phrase) and wordage.is_break(start):
                return start not in wordage.starts() or phrase in _phrases(data["never_mind"])
    return False


def choose(text: str, labels: Sequence[str], locale: Locale) -> list[int]:
    """Which of the labels the text picks: one, several for "both", or none."""
    if len(text) > LONGEST_ANSWER:
        return []
    if (whole := _one_label(text, labels, locale)) is not None:
        return [whole]
    wordage, data = Wordage(text, locale), locale.data("talk")
    said = {wordage.letters[start:end] for start in wordage.starts() for end in wordage.last_breaks("after")}
    if said & _phrases(data["all_of_them"]) or (len(labels) == 2 and said & _phrases(data["both"])):
        return list(range(len(labels)))
    if labels and said & _phrases(data["the_last"]):
        return [len(labels) - 1]
    if by_place := [n for n, listed in enumerate(data["the_nth"][: len(labels)]) if said & _phrases(listed)]:
        return by_place
    each = [_one_label(part, labels, locale) for part in re.split(data["and"], text, flags=re.IGNORECASE)]
    return sorted({n for n in each if n is not None}) if None not in each else []


def digits_in(text: str, locale: Locale) -> str:
    """All the digits in the text, whether written or said as words."""
    text = with_digits(text, locale)
    if re.search(r"\d", text):
        for pattern, digits in locale.data("talk")["digits"]:
            text = re.sub(pattern, digits, text, flags=re.IGNORECASE)
    return "".join(re.findall(r"[0-9]", text))


def _one_label(text: str, labels: Sequence[str], locale: Locale) -> int | None:
    spelling, common = spelling_of(locale.language), vocabulary(locale.language)
    worded = [[atom.key for atom in spelling.atoms(label)] for label in labels]
    said = [atom.key for atom in spelling.atoms(text)]

    def telling(keys: list[str]) -> set[str]:
        idle = {key for key in keys if key in common and common[key].has(*_BESIDE_THE_POINT)}
        # A word that some labels have and others lack tells them apart, whatever else it is.
        apart = {key for key in idle if 0 < sum(key in words for words in worded) < len(worded)}
        return set(keys) - idle | {key for key in apart if not common[key].has("article", "prep")}

    wanted = telling(said)
    equal = [n for n, words in enumerate(worded) if telling(words) == wanted]
    for fitting in (equal, [n for n, words in enumerate(worded) if wanted <= set(words)]):
        if wanted and len(fitting) == 1:
            return fitting[0]
    # "The master one" holds no number.
    shorter = re.sub(locale.data("talk")["stands_for_a_noun"], "", text, flags=re.IGNORECASE)
    return _one_label(shorter, labels, locale) if shorter != text else None


@cache
def _phrases(listed: str) -> frozenset[str]:
    return squeezed_phrases(listed)


@cache
def _answers(language: str) -> dict[str, bool | None]:
    data = Locale(language).data("talk")
    meanings = ((None, data["beside_an_answer"]), (True, data["yes"]), (False, data["no"]), (False, data["never_mind"]))
    return {phrase: meaning for meaning, listed in meanings for phrase in _phrases(listed)}

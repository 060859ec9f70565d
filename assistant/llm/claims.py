"""Whether a sentence from the model claims more than tool results show.

No list holds every way to say that something was done. So where only a call could serve the request, and none has,
the list is of what may be said: a question, an offer, advice, or that it cannot be done. Elsewhere it is of what may
not be said.
"""

import re
from dataclasses import dataclass, field

from assistant.llm.asking import Asking
from assistant.llm.phrasing import affirmed, each, has, holds, patterns, plain

NUMBER = re.compile(r"(?:(?<![\d°cf])-)?\d+(?:[.,]\d+)?")
QUESTION_MARKS = ("?", "？")


@dataclass
class Evidence:
    """What this turn's calls have shown. An earlier result may be old, or about some other place."""

    found: list[str] = field(default_factory=list)
    """The results of look-ups."""
    reported: list[str] = field(default_factory=list)
    """The name and result of each tool that is not built in: code has no words of its own for those."""
    acted: list[str] = field(default_factory=list)
    """The name, purpose and result of each such tool that may have done something."""
    has_failed: bool = False
    """One of the latest calls failed, and nobody has said so yet."""


class Screen:
    def __init__(self, asking: Asking, evidence: Evidence) -> None:
        self._asking = asking
        self._subjects = asking.subjects
        self._evidence = evidence

    def is_filler(self, sentence: str) -> bool:
        """Whether it means nothing, or something false, unless more follows: "Sure!", or "Sorry!"."""
        kinds = ["filler", "apology"] if self._has_nothing_to_go_on else ["filler"]
        text = plain(sentence)
        for kind in kinds:
            text = patterns()[kind].sub("", text)
        return not any(map(str.isalnum, text))

    @property
    def allows_filler(self) -> bool:
        """Whether a bare "Okay" would claim nothing."""
        return not (self._asking.is_about_tools or self._evidence.has_failed)

    def owns_up(self, sentence: str) -> bool:
        """Whether it tells the person that what they asked for has not been done."""
        return has("inability", plain(sentence))

    def allows(self, sentence: str, is_opening: bool, has_owned_up: bool) -> bool:
        text = plain(sentence)
        clauses = _assertions(text)
        if self._has_nothing_to_go_on and not has_owned_up and not all(map(self._is_modest, clauses)):
            return False
        is_wary = self._asking.has_errand or (is_opening and self._subjects.has_home and not self._asking.is_talk)
        if is_wary and any(map(self._is_suspect, clauses)):
            return False
        return all(self._allows_clause(clause, text) for clause in clauses)

    @property
    def _has_nothing_to_go_on(self) -> bool:
        return self._evidence.has_failed or (self._asking.is_all_errand and not self._evidence.found)

    def _is_modest(self, clause: str) -> bool:
        return self.is_filler(clause) or any(has(kind, clause) for kind in ("inability", "offer", "pleasantry"))

    def _is_suspect(self, clause: str) -> bool:
        """Whether it speaks of the home, or of its own doings, and no result does."""
        if self._is_modest(clause) or has("generality", clause):
            return False
        evidence = self._evidence
        if not evidence.found:
            is_topical = self._subjects.of_home(clause) or has("record", clause)
            return bool(is_topical) or any(has(kind, clause) for kind in ("own_doing", "topical_deed"))
        known = plain(" ".join([*evidence.found, *evidence.reported, *evidence.acted]))
        return not all(subject.removesuffix("s") in known for subject in self._subjects.of_home(clause))

    def _allows_clause(self, clause: str, sentence: str) -> bool:
        is_topical = self._asking.is_about_tools or self._subjects.are_in(sentence)
        if affirmed("deed", clause) or (is_topical and affirmed("topical_deed", clause)):
            return self._backs_deed(clause)
        if has("generality", clause):
            return True
        is_of_home = bool(self._asking.of_home or self._subjects.of_home(sentence))
        if is_of_home and (states := each("state", clause)):
            return all(self._was_reported(state, clause) for state in states) or self._backs_deed(clause)
        if is_topical and (results := affirmed("result", clause)):
            return all(self._was_reported(result, clause) for result in results) or self._backs_deed(clause)
        if has("finding", clause) and not self._evidence.found:
            return False
        if is_of_home or has("present", sentence) or self._asking.of_weather:
            return all(self._was_read(reading) for reading in each("reading", clause))
        return True

    def _backs_deed(self, clause: str) -> bool:
        """Built-in tools back nothing here: code has already said what came of them."""
        return any(self._shares_subject(clause, plain(acted)) for acted in self._evidence.acted)

    def _was_reported(self, phrase: str, clause: str) -> bool:
        """Whether one of the user's tools used the word that the phrase turns on, which is its last."""
        reports = map(plain, self._evidence.reported)
        return any(holds(report, phrase.split()[-1]) and self._shares_subject(clause, report) for report in reports)

    def _shares_subject(self, clause: str, evidence: str) -> bool:
        subjects = self._subjects.of_home(clause) + each("record", clause) or self._asking.of_home
        return not subjects or any(subject.removesuffix("s") in evidence for subject in subjects)

    def _was_read(self, reading: str) -> bool:
        known = _numbers(" ".join(self._evidence.found))
        if has("fahrenheit", reading):
            known += [number * 1.8 + 32 for number in known]
        claimed = _numbers(reading)
        return bool(claimed) and all(any(abs(number - one) <= 0.5 for one in known) for number in claimed)


def _assertions(sentence: str) -> list[str]:
    """Its clauses, but for a question and what follows an "if"."""
    clauses = [clause.strip(" -.!。！\"'") for clause in patterns()["between_clauses"].split(sentence)]
    if sentence.endswith(QUESTION_MARKS) and not has("presuming", sentence):
        asks_from = next((n for n, clause in enumerate(clauses) if has("question_word", clause)), -1)
        del clauses[asks_from:]
    return list(filter(None, (patterns()["condition"].split(clause)[0].strip(" ?？") for clause in clauses)))


def _numbers(text: str) -> list[float]:
    return [float(number.replace(",", ".")) for number in NUMBER.findall(patterns()["minus"].sub("-", text.lower()))]

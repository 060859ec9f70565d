"""What becomes of each sentence from the model.

No list holds every way to say that something was done. So unless the request was talk, or calls have served it, only
modest sentences are believed: a question, an offer, a courtesy, or that it cannot be done. Any other is withheld, or
is followed by code's own word that nothing was done. The patterns for outright claims only choose between those two.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from assistant.llm.asking import Asking
from assistant.llm.phrasing import QUESTION_MARKS, affirmed, content_terms, each, has, holds, patterns, plain

NUMBER = re.compile(r"(?:(?<![\d°cf])-)?\d+(?:[.,]\d+)?")


class Ruling(Enum):
    BELIEVED = auto()
    DOUBTED = auto()
    """It is relayed, and code then says that nothing was done."""
    WITHHELD = auto()


@dataclass
class Evidence:
    """What this turn's calls have shown. An earlier result may be old, or about some other place."""

    found: list[str] = field(default_factory=list)
    """The results that are left to the model to word."""
    reported: list[str] = field(default_factory=list)
    """The name and result of each tool that is not built in: code has no words of its own for those."""
    acted: list[str] = field(default_factory=list)
    """The name, purpose and result of each such tool that may have done something."""
    told: int = 0
    """How many actions code has spoken of itself."""
    has_states: bool = False
    """A result is a device's state, such as "locked". Unlike a number, other words for it cannot be checked."""
    has_failed: bool = False
    """One of the latest calls failed, and nobody has said so yet."""

    @property
    def has_calls(self) -> bool:
        """If so, code has words of its own to fall back on."""
        return bool(self.found or self.told or self.has_failed)


class Screen:
    def __init__(self, asking: Asking, evidence: Evidence) -> None:
        self._asking = asking
        self._subjects = asking.subjects
        self._evidence = evidence
        self._has_owned_up = False

    def is_filler(self, sentence: str) -> bool:
        """Whether it means nothing, or something false, unless more follows: "Sure!", or "Sorry!"."""
        text = patterns()["filler"].sub("", plain(sentence))
        if self._asking.is_errand or self._evidence.has_failed:
            text = patterns()["apology"].sub("", text)
        return not any(map(str.isalnum, text))

    def rule_on_filler(self) -> Ruling:
        """For a reply that is nothing else."""
        if self._asking.is_about_tools or self._evidence.has_failed:
            return Ruling.WITHHELD
        return self._rule_on_statements([])

    def rule_on(self, sentence: str) -> Ruling:
        text = plain(sentence)
        clauses = _assertions(text)
        self._has_owned_up |= has("inability", text)
        if self._asking.is_for_a_text and not self._evidence.has_failed:
            is_deed = any(affirmed("deed", clause) and has("stative", clause) for clause in clauses)
            return Ruling.DOUBTED if is_deed and self._subjects.are_in(text) else Ruling.BELIEVED
        if any(self._is_false(patterns()["condition"].split(clause)[0].strip(), text) for clause in clauses):
            # Talk is not cut short for words that only sound like a claim, such as "it is done when it browns".
            is_idle = not (self._asking.wishes or self._evidence.has_calls or self._subjects.are_in(text))
            return Ruling.DOUBTED if is_idle else Ruling.WITHHELD
        statements = [text] if has("yes_or_no", text) else self._statements(clauses)
        return self._rule_on_statements(statements) if statements else Ruling.BELIEVED

    def _statements(self, clauses: list[str]) -> list[str]:
        """Those that are not modest."""
        if clauses and has("offer", clauses[0]):  # it may run on as a list
            clauses = [clause for clause in clauses if has("stative", clause)]
        return [clause for clause in clauses if not self._is_modest(clause)]

    def _rule_on_statements(self, clauses: list[str]) -> Ruling:
        asking, evidence = self._asking, self._evidence
        if evidence.has_failed:
            return Ruling.WITHHELD
        if evidence.has_calls:
            return Ruling.BELIEVED if self._results_cover(clauses) else Ruling.WITHHELD
        if asking.is_errand and not self._has_owned_up:
            return Ruling.WITHHELD
        may_mislead = asking.wishes or any(map(self._brings_up_this_home, clauses))
        return Ruling.DOUBTED if may_mislead and self._subjects.has_tools else Ruling.BELIEVED

    def _is_modest(self, clause: str) -> bool:
        rest = patterns()["apology"].sub("", clause).strip()
        return self.is_filler(rest) or any(has(kind, rest) for kind in ("inability", "offer", "pleasantry"))

    def _brings_up_this_home(self, clause: str) -> bool:
        is_particular = has("stative", clause) and not has("generality", clause)
        return is_particular and not self._asking.of_home and self._subjects.is_about_this_home(clause)

    def _results_cover(self, clauses: list[str]) -> bool:
        """Whether each wish has had its call, or else the clauses keep to what the results speak of."""
        asking, evidence = self._asking, self._evidence
        if evidence.has_states and not (asking.has_talk and asking.wishes):
            return False
        known = plain(" ".join([*evidence.found, *evidence.reported, *evidence.acted]))
        things = [thing for clause in clauses for thing in self._subjects.of_home(clause)]
        if asking.wishes and not all(thing.removesuffix("s") in known for thing in things):
            return False
        has_enough_calls = len(evidence.found) + evidence.told >= len(asking.wishes)
        has_enough_actions = len(evidence.acted) + evidence.told >= asking.wished_actions
        if has_enough_calls and has_enough_actions:
            return True
        return all(content_terms(clause) & content_terms(known) for clause in clauses)

    def _is_false(self, clause: str, sentence: str) -> bool:
        """Whether it is an outright claim that no result backs."""
        asking = self._asking
        is_topical = asking.is_about_tools or self._subjects.are_in(sentence)
        if affirmed("deed", clause) or (is_topical and affirmed("topical_deed", clause)):
            return not self._backs_deed(clause)
        if has("generality", clause) or (asking.of_home and not asking.wishes):  # such as how a thermostat works
            return False
        is_of_home = bool(asking.of_home or self._subjects.of_home(sentence))
        outcomes = (each("state", clause) if is_of_home else []) or (affirmed("result", clause) if is_topical else [])
        if outcomes:
            return not (all(self._was_reported(outcome, clause) for outcome in outcomes) or self._backs_deed(clause))
        is_news_of_home = has("present", sentence) and self._brings_up_this_home(clause) and not self._is_modest(clause)
        if (is_news_of_home or has("finding", clause)) and not self._evidence.found:
            return True
        is_live = has("present", sentence) or (asking.wishes and (is_of_home or asking.of_weather))
        return bool(is_live) and not all(map(self._was_read, each("reading", clause)))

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
    """Its clauses, but for a question."""
    clauses = [clause.strip(" -.!。！\"'") for clause in patterns()["between_clauses"].split(sentence)]
    if sentence.endswith(QUESTION_MARKS) and not has("presuming", sentence):
        asks_from = next((n for n, clause in enumerate(clauses) if has("question_word", clause)), -1)
        del clauses[asks_from:]
    return list(filter(None, (clause.strip(" ?？") for clause in clauses)))


def _numbers(text: str) -> list[float]:
    return [float(number.replace(",", ".")) for number in NUMBER.findall(patterns()["minus"].sub("-", text.lower()))]

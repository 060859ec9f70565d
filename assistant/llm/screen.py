"""What becomes of each sentence from the model.

No list holds every way to say that something was done. So unless the request was talk, or calls have served it, only
modest sentences are believed: a question, an offer, a courtesy, or that it cannot be done. Any other is withheld, or
is followed by code's own word that nothing was done.
"""

from enum import Enum, auto

from assistant.llm.asking import Asking
from assistant.llm.claims import Claims, Evidence
from assistant.llm.phrasing import QUESTION_MARKS, affirmed, content_terms, has, patterns, plain


class Ruling(Enum):
    BELIEVED = auto()
    DOUBTED = auto()
    """It is relayed, and code then says that nothing was done."""
    WITHHELD = auto()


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
        return Ruling.WITHHELD if self._asking.is_about_tools else self._rule_on_statements([])

    def rule_on(self, sentence: str) -> Ruling:
        text = plain(sentence)
        clauses = _assertions(text)
        self._has_owned_up |= has("inability", text)
        if self._asking.is_for_a_text and not self._evidence.has_failed:
            is_own_deed = any(affirmed("deed", clause) and has("stative", clause) for clause in clauses)
            return Ruling.DOUBTED if is_own_deed and self._subjects.are_in(text) else Ruling.BELIEVED
        if any(map(Claims(text, self._asking, self._evidence).is_unbacked, clauses)):
            # Talk is not cut short for words that only sound like a claim, such as "it is done when it browns".
            is_mere_talk = not (self._asking.wishes or self._evidence.has_calls or self._subjects.are_in(text))
            return Ruling.DOUBTED if is_mere_talk else Ruling.WITHHELD
        statements = [text] if has("yes_or_no", text) else self._statements(clauses)
        return self._rule_on_statements(statements) if statements else Ruling.BELIEVED

    def _statements(self, clauses: list[str]) -> list[str]:
        """Those that are not modest."""
        if clauses and has("offer", clauses[0]):  # it may run on as a list
            clauses = [clause for clause in clauses if has("stative", clause)]
        return [clause for clause in clauses if not self._is_modest(clause)]

    def _is_modest(self, clause: str) -> bool:
        rest = patterns()["apology"].sub("", clause).strip()
        return self.is_filler(rest) or any(has(kind, rest) for kind in ("inability", "offer", "pleasantry"))

    def _rule_on_statements(self, clauses: list[str]) -> Ruling:
        asking = self._asking
        if self._evidence.has_calls:
            return Ruling.BELIEVED if self._results_cover(clauses) else Ruling.WITHHELD
        if asking.is_errand and not self._has_owned_up:
            return Ruling.WITHHELD
        may_mislead = asking.wishes or any(map(asking.is_unprompted_report, clauses))
        return Ruling.DOUBTED if may_mislead and self._subjects.has_tools else Ruling.BELIEVED

    def _results_cover(self, clauses: list[str]) -> bool:
        """Whether each wish has had its call, or else the clauses keep to what the results speak of."""
        asking, evidence = self._asking, self._evidence
        has_talk_besides = asking.has_talk and asking.wishes
        if evidence.has_failed or (evidence.has_states and not has_talk_besides):
            return False
        known = plain(" ".join([*evidence.found, *evidence.reported, *evidence.acted]))
        of_home = filter(self._subjects.is_about_this_home, clauses)
        things = [thing for clause in of_home for thing in self._subjects.of_home(clause)]
        if asking.wishes and not all(thing.removesuffix("s") in known for thing in things):
            return False
        if len(evidence.found) + evidence.told >= len(asking.wishes) and evidence.actions >= asking.wished_actions:
            return True
        known_terms = content_terms(known)
        return all(content_terms(clause) & known_terms for clause in clauses)


def _assertions(sentence: str) -> list[str]:
    """Its clauses, but for a question."""
    clauses = [clause.strip(" -.!。！\"'") for clause in patterns()["between_clauses"].split(sentence)]
    if sentence.endswith(QUESTION_MARKS) and not has("presuming", sentence):
        asks_from = next((n for n, clause in enumerate(clauses) if has("question_word", clause)), -1)
        del clauses[asks_from:]
    return list(filter(None, (clause.strip(" ?？") for clause in clauses)))

"""What becomes of each sentence from the model.

No list holds every way to say that something was done. So unless the request was talk, or calls have served it, only
modest sentences are believed: a question, an offer, a courtesy, or that it cannot be done. Any other is withheld. Only
where it cannot be told from conversation is it relayed, and followed by code's own word that nothing was done.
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
            return self._rule_on_fiction(text, clauses)
        if any(map(Claims(text, self._asking, self._evidence).is_unbacked, clauses)):
            return self._rule_on_claim(text, clauses)
        statements = [text] if has("yes_or_no", text) else self._statements(clauses)
        return self._rule_on_statements(statements) if statements else Ruling.BELIEVED

    def _rule_on_fiction(self, text: str, clauses: list[str]) -> Ruling:
        """A story's "I turned off the light" is no claim, but "I've turned off the light" in place of a joke is."""
        deeds = [clause for clause in clauses if affirmed("own_deed", clause)]
        if not (deeds and self._subjects.are_in(text)) or self._asking.hands_over_a_text:
            return Ruling.BELIEVED
        is_news = any(has("just_done", deed) and self._subjects.is_about_this_home(deed) for deed in deeds)
        return Ruling.WITHHELD if is_news else Ruling.DOUBTED

    def _rule_on_claim(self, text: str, clauses: list[str]) -> Ruling:
        """An explanation is not cut short for words that only sound like one, such as "it is done when it browns"."""
        is_explanation = self._asking.is_about_the_world and not self._evidence.has_calls
        if not is_explanation or self._subjects.are_in(text) or any(affirmed("own_deed", each) for each in clauses):
            return Ruling.WITHHELD
        return Ruling.DOUBTED if has("present", text) else Ruling.BELIEVED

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
        if any(map(asking.is_unprompted_report, clauses)) and not self._has_owned_up:
            return Ruling.WITHHELD
        is_advice = asking.is_for_advice and not any(has("present", clause) for clause in clauses)
        return Ruling.DOUBTED if asking.wishes and self._subjects.has_tools and not is_advice else Ruling.BELIEVED

    def _results_cover(self, clauses: list[str]) -> bool:
        """Whether each wish has had its call, or else the clauses keep to what the results speak of."""
        asking, evidence = self._asking, self._evidence
        has_talk_besides = asking.has_talk and asking.wishes
        if evidence.has_failed or (evidence.has_states and not has_talk_besides):
            return False
        known = plain(" ".join([*evidence.found, *evidence.reported, *evidence.acted]))
        is_look_up = not asking.wished_actions and not asking.of_home  # then "open the windows" is only advice
        reports = [clause for clause in clauses if has("stative", clause) or not is_look_up]
        of_home = filter(self._subjects.is_about_this_home, reports)
        things = [thing for clause in of_home for thing in self._subjects.of_home(clause)]
        if asking.wishes and not all(thing.removesuffix("s") in known for thing in things):
            return False
        if len(evidence.found) + evidence.told >= asking.wished_calls and evidence.actions >= asking.wished_actions:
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

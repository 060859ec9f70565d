"""Outright claims in the model's prose, of a deed, a state or a reading, and the results that could back them."""

import re
from dataclasses import dataclass, field

from assistant.llm.asking import Asking
from assistant.llm.phrasing import affirmed, each, has, patterns, plain
from assistant.skills.phrases import holds

NUMBER = re.compile(r"(?:(?<![\d°cf])-)?\d+(?:[.,]\d+)?")
ROUNDING = 0.5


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

    @property
    def actions(self) -> int:
        return len(self.acted) + self.told


class Claims:
    """Those of one plain sentence."""

    def __init__(self, sentence: str, asking: Asking, evidence: Evidence) -> None:
        self._asking = asking
        self._subjects = subjects = asking.subjects
        self._evidence = evidence
        self._is_topical = asking.is_about_tools or subjects.are_in(sentence)
        self._is_of_home = bool(asking.of_home or subjects.of_home(sentence))
        self._is_of_now = has("present", sentence) or (has("bare_reading", sentence) and not asking.is_about_the_world)

    def is_unbacked(self, clause: str) -> bool:
        asking = self._asking
        clause = patterns()["condition"].split(clause)[0].strip()
        if self._tells_of_a_deed(clause):
            return not self._backs_deed(clause)
        if has("generality", clause) or (asking.of_home and not asking.wishes):  # such as how a thermostat works
            return False
        if outcomes := self._outcomes(clause):
            return not (all(self._was_reported(outcome, clause) for outcome in outcomes) or self._backs_deed(clause))
        if self._needs_a_look_up(clause) and not self._evidence.found:
            return True
        is_live = self._is_of_now or (bool(asking.wishes) and (self._is_of_home or asking.of_weather))
        return is_live and not all(map(self._was_read, each("reading", clause)))

    def _tells_of_a_deed(self, clause: str) -> bool:
        kinds = ["own_deed", "deed"]
        if self._is_topical:
            kinds.append("topical_deed")
        if self._asking.wishes and not self._evidence.has_calls:
            kinds.append("wished_deed")
        return any(affirmed(kind, clause) for kind in kinds)

    def _outcomes(self, clause: str) -> list[str]:
        if self._is_of_home and (states := each("state", clause)):
            return states
        results = affirmed("result", clause) if self._is_topical else []
        is_retelling = self._evidence.reported and not self._asking.wished_actions and not self._is_of_home
        if is_retelling and not has("record", clause):  # "it was sent" may stand for "shipped"; "refunded" may not
            return list(filter(self._subjects.are_in, results))
        return results

    def _needs_a_look_up(self, clause: str) -> bool:
        is_news_of_home = self._is_of_now and self._asking.is_unprompted_report(clause) and not has("offer", clause)
        return has("finding", clause) or (is_news_of_home and not has("inability", clause))

    def _backs_deed(self, clause: str) -> bool:
        """Built-in tools back nothing here: code has already said what came of them."""
        return any(self._shares_subject(clause, plain(acted)) for acted in self._evidence.acted)

    def _was_reported(self, phrase: str, clause: str) -> bool:
        """Whether one of the user's tools used the word that the phrase turns on, which is its last."""
        reports = map(plain, self._evidence.reported)
        return any(holds(report, phrase.split()[-1]) and self._shares_subject(clause, report) for report in reports)

    def _shares_subject(self, clause: str, evidence: str) -> bool:
        subjects = [*self._subjects.of_home(clause), *each("record", clause)] or self._asking.of_home
        return not subjects or any(subject.removesuffix("s") in evidence for subject in subjects)

    def _was_read(self, reading: str) -> bool:
        known = _numbers(" ".join(self._evidence.found))
        if has("fahrenheit", reading):
            known += [number * 1.8 + 32 for number in known]
        claimed = _numbers(reading)
        return bool(claimed) and all(any(abs(number - one) <= ROUNDING for one in known) for number in claimed)


def _numbers(text: str) -> list[float]:
    return [float(number.replace(",", ".")) for number in NUMBER.findall(patterns()["minus"].sub("-", text.lower()))]

"""Whether a sentence from the model claims more than tool results show. The patterns are in each `llm.yaml`."""

import re
from dataclasses import dataclass, field
from functools import cache

from assistant.llm.toolbox import controls_home
from assistant.locales import Locale, languages
from assistant.tools import Turn
from assistant.tools.declare import BUILT_IN

NUMBER = re.compile(r"(?:(?<![\d°cf])-)?\d+(?:[.,]\d+)?")
QUESTION_MARKS = ("?", "？")
SHORTEST_OWN_WORD = 5
DENIAL_REACH = len(" nothing")


@dataclass
class Evidence:
    """What this turn's calls have shown. An earlier result may be old, or about some other place."""

    found: list[str] = field(default_factory=list)
    """The results of look-ups."""
    reported: list[str] = field(default_factory=list)
    """The name and result of each tool that is not built in: code has no words of its own for those."""
    acted: list[str] = field(default_factory=list)
    """The name, purpose and result of each such tool that may have done something."""
    has_called: bool = False
    has_failed: bool = False
    """One of the latest calls failed, and nobody has said so yet."""


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    """Of all languages at once, since a model may answer in any of them."""
    alternatives: dict[str, list[str]] = {}
    for language in languages():
        data = Locale(language).data("llm")
        for kind, patterns in data["patterns"].items():
            for pattern in patterns:
                for name, words in data["words"].items():
                    pattern = pattern.replace(f"<{name}>", f"(?:{''.join(words.splitlines())})")
                alternatives.setdefault(kind, []).append(f"(?:{pattern})")
    return {kind: re.compile("|".join(patterns)) for kind, patterns in alternatives.items()}


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[*`#>|~✅✔]", " ", text.lower().replace("’", "'").replace("_", " ")).split())


def _has(kind: str, text: str) -> bool:
    return _patterns()[kind].search(text) is not None


def _all(kind: str, text: str) -> list[str]:
    return [found[0] for found in _patterns()[kind].finditer(text)]


def _affirmed(kind: str, clause: str) -> list[str]:
    """The matches that no "not" before them, within them or straight after them takes back."""
    matches = _patterns()[kind].finditer(clause)
    return [found[0] for found in matches if not _has("denial", clause[: found.end() + DENIAL_REACH])]


def wishes_in(request: str) -> int:
    """How many things a request may be asking for."""
    return 1 + len(_all("joiner", _plain(request)))


class Screen:
    def __init__(self, turn: Turn, request: str, evidence: Evidence) -> None:
        self._evidence = evidence
        self._request = _plain(request)
        registry, layout = turn.services.registry, turn.home.layout
        self._has_home = controls_home(registry)
        names = {name for device in layout.devices.values() for name in (device.name, *device.aliases)}
        names |= {name for room in layout.rooms for name in (room.name, *room.aliases)}
        self._names = {_plain(name) for name in names} - {""}
        own = (tool.name for tool in registry if tool.origin != BUILT_IN and not tool.read_only)
        self._own_words = {word for name in own for word in _plain(name).split() if len(word) >= SHORTEST_OWN_WORD}
        self._asked_of_home = self._home_words(self._request)
        self._asked_of_weather = _has("weather", self._request)
        self._is_about_tools = self._is_topical(self._request)
        is_order = self._is_about_tools and _has("order", self._request)
        is_talk = not is_order and _has("talk", self._request)
        self._needs_a_call = is_order or (not is_talk and (_has("errand", self._request) or self._asked_of_weather))
        self._may_be_a_wish = self._has_home and not is_talk
        self._is_about_tools |= self._needs_a_call

    def is_filler(self, sentence: str) -> bool:
        """Whether it means nothing, or something false, unless more follows: "Sure!", or "Let there be light!"."""
        text = _patterns()["filler"].sub("", _plain(sentence))
        if not any(map(str.isalnum, text)):
            return True
        is_candid = _has("denial", text) or _has("regret", text) or text.endswith(QUESTION_MARKS)
        return not is_candid and (self._evidence.has_failed or (self._needs_a_call and not self._evidence.has_called))

    @property
    def allows_filler(self) -> bool:
        """Whether a bare "Okay" would claim nothing."""
        return not (self._is_about_tools or self._evidence.has_failed)

    def allows(self, sentence: str, is_opening: bool) -> bool:
        text = _plain(sentence)
        clauses = [clause.strip(" -.!。！\"'") for clause in _patterns()["between_clauses"].split(text)]
        if text.endswith(QUESTION_MARKS):
            clauses.pop()
        # What follows an "if" asserts nothing.
        asserted = [_patterns()["condition"].split(clause)[0].strip() for clause in clauses]
        if is_opening and self._may_be_a_wish and not self._evidence.found and any(map(self._is_suspect, asserted)):
            return False
        return all(self._allows_clause(clause, text) for clause in asserted if clause)

    def _is_suspect(self, clause: str) -> bool:
        """
        No list holds every way to say that something was done. So a reply to a wish, with no result to go on, may
        open with the home or with its own doings only to deny, offer or advise.
        """
        if any(_has(kind, clause) for kind in ("denial", "regret", "offer", "generality")):
            return False
        return self._is_topical(clause) or any(_has(kind, clause) for kind in ("own_doing", "topical_deed"))

    def _allows_clause(self, clause: str, sentence: str) -> bool:
        is_topical = self._is_about_tools or self._is_topical(sentence)
        if _affirmed("deed", clause) or (is_topical and _affirmed("topical_deed", clause)):
            return self._backs_deed(clause)
        if _has("generality", clause):
            return True
        is_of_home = bool(self._asked_of_home or self._home_words(sentence))
        if is_of_home and (states := _all("state", clause)):
            return all(self._was_reported(state, clause) for state in states) or self._backs_deed(clause)
        if is_topical and (results := _affirmed("result", clause)):
            return all(self._was_reported(result, clause) for result in results) or self._backs_deed(clause)
        if _has("finding", clause) and not self._evidence.found:
            return False
        if is_of_home or _has("present", sentence) or self._asked_of_weather:
            return all(self._was_read(reading) for reading in _all("reading", clause))
        return True

    def _backs_deed(self, clause: str) -> bool:
        """Built-in tools back nothing here: code has already said what came of them."""
        return any(self._shares_subject(clause, _plain(acted)) for acted in self._evidence.acted)

    def _was_reported(self, phrase: str, clause: str) -> bool:
        """Whether one of the user's tools used the word that the phrase turns on, which is its last."""
        reports = map(_plain, self._evidence.reported)
        return any(_holds(report, phrase.split()[-1]) and self._shares_subject(clause, report) for report in reports)

    def _shares_subject(self, clause: str, evidence: str) -> bool:
        subjects = self._home_words(clause) + _all("record", clause) or self._asked_of_home
        return not subjects or any(subject.removesuffix("s") in evidence for subject in subjects)

    def _was_read(self, reading: str) -> bool:
        known = _numbers(" ".join(self._evidence.found))
        if _has("fahrenheit", reading):
            known += [number * 1.8 + 32 for number in known]
        claimed = _numbers(reading)
        return bool(claimed) and all(any(abs(number - each) <= 0.5 for each in known) for number in claimed)

    def _home_words(self, text: str) -> list[str]:
        if not self._has_home:
            return []
        return _all("home", text) + [name for name in self._names if name in text and _holds(text, name)]

    def _is_topical(self, text: str) -> bool:
        return bool(self._home_words(text)) or _has("record", text) or any(word in text for word in self._own_words)


def _holds(text: str, word: str) -> bool:
    """As a whole word, in the scripts that put spaces between words."""
    return re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z])", text) is not None


def _numbers(text: str) -> list[float]:
    return [float(number.replace(",", ".")) for number in NUMBER.findall(_patterns()["minus"].sub("-", text.lower()))]

"""What a request asks for, which decides how much of the model's prose is believed.

Only what is recognised as talk is believed. So a gap in the patterns makes the assistant too careful, not too trusting.
"""

import re
from collections.abc import Iterable

from assistant.llm.phrasing import QUESTION_MARKS, each, has, patterns, plain
from assistant.llm.toolbox import controls_home
from assistant.skills.phrases import holds
from assistant.tools import Turn
from assistant.tools.declare import BUILT_IN

SHORTEST_OWN_WORD = 5


class Subjects:
    """The words for what this assistant's tools deal with."""

    def __init__(self, turn: Turn) -> None:
        registry, layout = turn.services.registry, turn.home.layout
        self.has_tools = any(True for _ in registry)
        self.has_home = controls_home(registry)
        device_names = {name for device in layout.devices.values() for name in (device.name, *device.aliases)}
        room_names = {name for room in layout.rooms for name in (room.name, *room.aliases)}
        self._names = {plain(name) for name in device_names | room_names} - {""}
        self._device_names = {plain(name) for name in device_names}
        own = [tool for tool in registry if tool.origin != BUILT_IN]
        self._own_words = _words_of(tool.name for tool in own if not tool.read_only)
        self._own_records = _words_of(tool.name for tool in own)

    def of_home(self, text: str) -> list[str]:
        return each("home", text) + self._named(text) if self.has_home else []

    def is_about_this_home(self, text: str) -> bool:
        """True of "the lamp", and not of lamps as such."""
        return self.has_home and (has("ours", text) or any(not has("home", name) for name in self._named(text)))

    def is_unmistakably_ours(self, text: str) -> bool:
        """True of "your lamp" and "the Roomba", and not of "the light", which may be the sun's."""
        names_one = any(name in self._device_names and not has("home", name) for name in self._named(text))
        return self.is_about_this_home(text) and (names_one or has("yours", text))

    def has_own_record(self, text: str) -> bool:
        """True of "my order" and "order 17", if one of the user's tools is named for orders."""
        return any(word in self._own_records for phrase in each("particular", text) for word in phrase.split())

    def are_in(self, text: str) -> bool:
        return bool(self.of_home(text)) or has("record", text) or any(word in text for word in self._own_words)

    def _named(self, text: str) -> list[str]:
        return [name for name in self._names if holds(text, name)]


class Asking:
    """A request, sorted part by part: "lamp on, and who wrote Emma?" is an errand and some talk."""

    def __init__(self, request: str, subjects: Subjects, after_talk: bool = False) -> None:
        self.subjects = subjects
        text = plain(request)
        self._after_talk = after_talk
        self._proper_names = {word.lower() for word in re.findall(r"\b[A-Z0-9]\w*", request)}
        self._carries_on = patterns()["joiner"].match(text) is not None
        self.hands_over_a_text = has("reworking", text)
        """Whatever that says may come back in the answer."""
        if has("composing", text):
            text = patterns()["material"].sub("", text)
        parts = _parts_of(text)
        self.part_count = len(parts)
        talk = [part for part in parts if self._is_talk(part)]
        self.has_talk = bool(talk)
        self.wishes = self._wishes([part for part in parts if part not in talk])
        """The parts that may need a call."""
        self.is_errand = not talk and not has("consulting", text) and any(map(self._is_errand, parts))
        """Only a call can serve it."""
        self.is_for_a_text = not self.wishes and has("composing", text)
        """In a story or a letter, a door is just a door."""
        self.is_about_the_world = not self.wishes and not has("chat", text)
        """A figure or a "done" in the answer is then seldom news of the home."""
        self.is_for_advice = all(has("consulting", part) for part in self.wishes or [text])
        self.of_home = subjects.of_home(text)
        self.of_weather = has("weather", text)
        self.is_about_tools = bool(self.wishes) and (self.is_errand or subjects.are_in(text))

    @property
    def wished_actions(self) -> int:
        """How many of the wishes no look-up could serve."""
        return sum(map(_wants_action, self.wishes))

    @property
    def wished_calls(self) -> int:
        return sum(not has("aside", wish) for wish in self.wishes)

    def is_unprompted_report(self, clause: str) -> bool:
        """Whether a clause of the reply says how one of this home's things is, though the request named none."""
        is_particular = has("stative", clause) and not has("generality", clause)
        if self.of_home or not is_particular:
            return False
        if self.is_about_the_world:
            return not self.is_for_advice and self.subjects.is_unmistakably_ours(clause)
        return self.subjects.is_about_this_home(clause)

    def _wishes(self, parts: list[str]) -> list[str]:
        """Beside talk, or ahead of a question, a part that is no errand is taken for its background."""
        if self.has_talk:
            return list(filter(self._is_errand, parts))
        first_question = next((n for n, part in enumerate(parts) if has("question", part)), 0)
        ahead = [part for part in parts[:first_question] if has("order", part) or self._is_errand(part)]
        return ahead + parts[first_question:]

    def _is_talk(self, part: str) -> bool:
        if has("composing", part) and not (has("errand", part) or has("record", part)):
            return True
        if has("knowledge", part):
            return True
        if self._is_errand(part):
            return False
        if has("consulting", part) or has("chat", part):
            return True
        if self._is_of_here_and_now(part) or has("order", part):
            return False
        if self._carries_on or has("follow_up", part):
            return self._after_talk
        return has("question", part) or (self._after_talk and part.endswith(QUESTION_MARKS))

    def _is_of_here_and_now(self, part: str) -> bool:
        definite_words = {phrase.split()[-1] for phrase in each("definite", part)}
        return has("personal", part) or has("present", part) or bool(definite_words - self._proper_names)

    def _is_errand(self, part: str) -> bool:
        subjects = self.subjects
        return (
            has("weather", part)
            or has("errand", part)
            or subjects.is_about_this_home(part)
            or subjects.has_own_record(part)
            or (subjects.are_in(part) and has("order", part))
            or (subjects.has_home and has("wish", part))
        )


def _words_of(tool_names: Iterable[str]) -> set[str]:
    return {word for name in tool_names for word in plain(name).split() if len(word) >= SHORTEST_OWN_WORD}


def _wants_action(wish: str) -> bool:
    is_remark = has("stative", wish) and not (has("question", wish) or has("looking", wish))
    return is_remark or has("order", wish)


def _parts_of(text: str) -> list[str]:
    """The things that a plain text may be asking for."""
    return [part.strip(" ,") for part in patterns()["joiner"].split(text) if any(map(str.isalnum, part))] or [text]

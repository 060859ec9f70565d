"""What kind of thing a request asks for, which decides how much of the model's prose is believed."""

from assistant.llm.phrasing import each, has, holds, patterns, plain
from assistant.llm.toolbox import controls_home
from assistant.tools import Turn
from assistant.tools.declare import BUILT_IN

SHORTEST_OWN_WORD = 5


def wishes_in(request: str) -> int:
    """How many things a request may be asking for."""
    return 1 + len(each("joiner", plain(request)))


class Subjects:
    """The words for what this assistant's tools deal with."""

    def __init__(self, turn: Turn) -> None:
        registry, layout = turn.services.registry, turn.home.layout
        self.has_home = controls_home(registry)
        names = {name for device in layout.devices.values() for name in (device.name, *device.aliases)}
        names |= {name for room in layout.rooms for name in (room.name, *room.aliases)}
        self._names = {plain(name) for name in names} - {""}
        own = (tool.name for tool in registry if tool.origin != BUILT_IN and not tool.read_only)
        self._own_words = {word for name in own for word in plain(name).split() if len(word) >= SHORTEST_OWN_WORD}

    def of_home(self, text: str) -> list[str]:
        return each("home", text) + self._named(text) if self.has_home else []

    def is_about_this_home(self, text: str) -> bool:
        """True of "the lamp", and not of lamps as such."""
        return self.has_home and (has("ours", text) or any(not has("home", name) for name in self._named(text)))

    def are_in(self, text: str) -> bool:
        return bool(self.of_home(text)) or has("record", text) or any(word in text for word in self._own_words)

    def _named(self, text: str) -> list[str]:
        return [name for name in self._names if name in text and holds(text, name)]


class Asking:
    """An errand, which only a call can serve; talk, in which a door is just a door; some of each; or unknown."""

    def __init__(self, request: str, subjects: Subjects, after_an_errand: bool = False) -> None:
        self.subjects = subjects
        self._after_an_errand = after_an_errand
        text = plain(request)
        self.of_home = subjects.of_home(text)
        self.of_weather = has("weather", text)
        parts = [part.strip(" ,") for part in patterns()["joiner"].split(text)]
        has_order = any(subjects.are_in(part) and has("order", part) for part in parts)
        has_talk = has("talk", text) and not (subjects.are_in(text) and has("order", text))
        self.has_errand = has_order or (not has_talk and self._is_errand(text))
        self.is_all_errand = self.has_errand and not has_talk
        self.is_talk = not self.has_errand and (has_talk or has("inquiry", text))
        self.is_about_tools = self.has_errand or subjects.are_in(text)

    def _is_errand(self, text: str) -> bool:
        return (
            self.of_weather
            or has("errand", text)
            or self.subjects.is_about_this_home(text)
            or (self.subjects.has_home and has("wish", text))
            or (self._after_an_errand and has("follow_up", text))
        )

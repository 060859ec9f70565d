"""Devices, commands and their results in words."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from assistant.home.colors import color_name
from assistant.home.home import Home
from assistant.home.model import PERCENTAGES, Change, Device, Layout, Result, State, Status
from assistant.locales import Locale

MOST_NAMED = 3
_TELLING = (
    *("on", "open", "locked", "mode", "activity", "value"),
    *("brightness", "speed", "position", "playback", "volume", "setpoint", "temperature"),
)
_FAILURES = {
    "offline": (Status.OFFLINE, Status.NO_BROKER),
    "no_answer": (Status.NO_ANSWER,),
    "not_done": (Status.NOT_DONE,),
}
_AGES = (("days", 86400), ("hours", 3600), ("minutes", 60))


def in_fahrenheit(device: Device) -> bool:
    return (device.unit or "").upper().endswith("F")


class Wording:
    def __init__(self, locale: Locale, home: Home, room: str | None, most_named: int = MOST_NAMED) -> None:
        self._most_named = most_named
        self._locale = locale
        self._home = home
        self._room = room
        self._data = locale.data("wording")

    def name(self, device: Device) -> str:
        """Such as "the hall light", with its room if that is needed to tell it from another."""
        return self._name(device, with_room=device.room != self._room)

    def distinct_name(self, device: Device) -> str:
        """The same wherever the speaker is."""
        return self._name(device, with_room=True)

    def place(self, room: str) -> str:
        return self._with_article(room)

    def names(self, devices: Sequence[Device]) -> str:
        """A few by name, and more by their number."""
        devices = list(dict.fromkeys(devices))
        if len(devices) <= self._most_named:
            return self._locale.all_of(map(self.name, devices))
        kinds = {device.kind for device in devices}
        plurals = self._data["plurals"]
        things = plurals.get(kinds.pop() if len(kinds) == 1 else "", plurals["other"])
        return self._say("several", count=len(devices), things=things)

    def amount(self, device: Device, attribute: str, value: Any) -> str:
        if not isinstance(value, int | float):
            return str(value)
        if attribute in PERCENTAGES:
            return self._say("percent", number=round(value))
        if attribute == "kelvin":
            return self._say("kelvin", number=round(value / 50) * 50)
        number = self._locale.number(value, 2 if attribute == "value" else 1)
        if device.unit == "%":
            return self._say("percent", number=number)
        if (device.unit or "").startswith("°") or (device.kind == "climate" and device.device_class != "number"):
            return self._say("degrees", number=number, count=value)
        return f"{number} {device.unit or ''}".strip()

    def state(self, device: Device, attribute: str, value: Any) -> str:
        """What follows "is": "open", "at 40%", "21 degrees"."""
        states = self._data["states"]
        if attribute == "value" and isinstance(value, bool):
            flags = self._data["flags"]
            return str(flags.get(device.device_class, flags["other"])[value])
        if attribute == "color":
            value = self._data["colors"][color_name(value)]
        if attribute in ("brightness", "speed", "position") and value == 0:
            attribute, value = "open" if attribute == "position" else "on", False
        if attribute == "position" and value == 100:
            attribute, value = "open", True
        wording = states.get(f"{attribute}_{value}".lower()) or states.get(attribute, "{}")
        return str(wording.format(self.amount(device, attribute, value)))

    def whole_state(self, device: Device) -> str:
        """All that is known of it, to follow "is"."""
        return self._together(device, self._telling(device))

    def summary(self, device: Device) -> str:
        """For a table: "on, at 60%"."""
        if not self._home.available(device):
            return str(self._data["states"]["offline"])
        states = [self.state(device, name, value) for name, value in self._telling(device).items()]
        return str(
            self._locale.data("common")["format"]["between_items"].join(states) or self._data["states"]["unknown"]
        )

    def _telling(self, device: Device) -> State:
        state = self._home.state(device)
        if state.get("on") is False:
            return {"on": False}
        known = {name: state[name] for name in _TELLING if state.get(name) is not None}
        return {"position": known["position"]} if "position" in known else known

    def statements(self, states: Mapping[Device, str], key: str = "is") -> list[str]:
        """A sentence for each state, about all the devices that are in it."""
        grouped = defaultdict(list)
        for device, state in states.items():
            grouped[state].append(device)
        return [self._about(key, devices, state=state) for state, devices in grouped.items()]

    def temperature(self, device: Device, value: Any) -> str:
        """Of its room, where that is what it measures."""
        if device.room and (device.kind == "climate" or device.room.lower() in device.name.lower()):
            degrees = self.amount(device, "temperature", value)
            return self._say("temperature_in", state=degrees, room=self.place(device.room))
        attribute = "temperature" if device.kind == "climate" else "value"
        return self._about("is", [device], state=self.state(device, attribute, value))

    def doubts(self, asked: Iterable[tuple[Device, str]]) -> list[str]:
        """Why each of these attributes cannot be told."""
        offline, unknown = [], []
        sentences: list[str] = []
        for device, attribute in asked:
            reading = self._home.reading(device, attribute)
            if not self._home.available(device):
                offline.append(device)
            elif reading is None or reading.value is None or len(sentences) == MOST_NAMED:
                unknown.append(device)
            else:
                state = self.state(device, attribute, reading.value)
                sentences.append(self._about("was", [device], state=state, ago=self._ago(reading.at)))
        groups = (("offline", offline), ("unknown", unknown))
        return sentences + [self._about(key, devices) for key, devices in groups if devices]

    def action(self, changes: Sequence[Change]) -> str:
        """A clause to read back: "turn off the fan"."""
        grouped = defaultdict(list)
        for change in changes:
            grouped[self._order(change)].append(change.device)
        clauses = []
        for order, devices in grouped.items():
            # Whoever confirms a way into the house hears each one by name.
            guarded = any(device.guarded for device in devices)
            names = self._locale.all_of(map(self.name, devices)) if guarded else self.names(devices)
            clauses.append(order.replace("{name}", names))
        return self._locale.all_of(clauses)

    def question(self, changes: Sequence[Change]) -> str:
        return self._locale.paragraph([self._say("question", action=self.action(changes))])

    def results(self, results: Sequence[Result]) -> str:
        if results and all(result.status is Status.NO_BROKER for result in results):
            return self._say("no_broker")
        worked = [result for result in results if result.ok]
        sentences = self._successes(worked)
        if 1 < len(worked) < len(results):
            sentences = [self._say("some_of", done=len(worked), count=len(results))]
        for key, statuses in _FAILURES.items():
            if devices := [result.change.device for result in results if result.status in statuses]:
                sentences.append(self._about(key, devices))
        return self._locale.paragraph(sentences)

    def _successes(self, results: Sequence[Result]) -> list[str]:
        all_already = all(result.status is Status.ALREADY for result in results)
        grouped = defaultdict(list)
        for result in results:
            grouped[self._outcome(result, all_already)].append(result.change.device)
        if len(grouped) > MOST_NAMED and all(key == "is" for key, _ in grouped):
            return [self._about("adjusted", [result.change.device for result in results])]
        return [self._about(key, devices, state=state) for (key, state), devices in grouped.items()]

    def _outcome(self, result: Result, all_already: bool) -> tuple[str, str]:
        device, values = result.change.device, result.change.values
        if result.status is Status.SENT:
            return "sent", ""
        if values.get("playback") in ("next", "previous"):
            return values["playback"], ""
        if result.status is Status.UNDER_WAY:
            return "is", self._data["states"][_motion(result)]
        return "already" if all_already else "is", self._together(device, values)

    def _together(self, device: Device, values: State) -> str:
        return self._locale.all_of(dict.fromkeys(self.state(device, name, value) for name, value in values.items()))

    def _order(self, change: Change) -> str:
        """With {name} left to fill in."""
        orders, values = self._data["orders"], change.values
        plain = [orders.get(f"{name}_{value}".lower()) for name, value in values.items()]
        if all(plain):
            return self._locale.all_of(plain)
        goals = (
            self._goal(change.device, *item) for item, order in zip(values.items(), plain, strict=True) if not order
        )
        return str(orders["set"].replace("{value}", self._locale.all_of(goals)))

    def _goal(self, device: Device, attribute: str, value: Any) -> str:
        if attribute == "mode":
            return str(self._data["modes"].get(value, value))
        if attribute == "color":
            return str(self._data["colors"][color_name(value)])
        return self.amount(device, attribute, value)

    def _about(self, key: str, devices: Sequence[Device], **values: object) -> str:
        sounds_plural = len(devices) > 1 or re.search(self._data["plural_name"], devices[0].name)
        return self._say(key, name=self.names(devices), count=2 if sounds_plural else 1, **values)

    def _name(self, device: Device, with_room: bool) -> str:
        name = device.name
        in_home, in_room = _namesakes(self._home.layout)
        if in_room[name.casefold(), device.room] > 1 and device.kind in self._data["told_apart"]:
            name = self._data["told_apart"][device.kind].format(name)
        is_pet_name = device.kind in ("vacuum", "media_player") and re.fullmatch(self._data["pet_name"], name)
        name = name if is_pet_name else self._with_article(name)
        if with_room and device.room and in_home[device.name.casefold()] > in_room[device.name.casefold(), device.room]:
            return self._say("in_room", name=name, room=self.place(device.room))
        return name

    def _with_article(self, name: str) -> str:
        if re.search(self._data["needs_no_article"], name):
            return name
        if self._data["lower_case"] == "true":
            name = re.sub(r"\b[A-Z][a-z]{2,}\b", lambda word: word[0].lower(), name)
        return self._say("the", name=name)

    def _ago(self, at: float) -> str:
        seconds = time.time() - at
        unit, length = next((age for age in _AGES if seconds >= age[1]), _AGES[-1])
        return self._say(f"{unit}_ago", count=max(1, int(seconds // length)))

    def _say(self, key: str, /, **values: object) -> str:
        return self._locale.say(f"wording.{key}", **values)


def _motion(result: Result) -> str:
    values, before = result.change.values, result.before.get("position")
    if "open" in values:
        return "opening" if values["open"] else "closing"
    if "position" in values and before is not None:
        return "opening" if values["position"] > before else "closing"
    return "under_way"


@lru_cache(maxsize=4)
def _namesakes(layout: Layout) -> tuple[Counter[str], Counter[tuple[str, str | None]]]:
    names = [(device.name.casefold(), device.room) for device in layout.devices.values()]
    return Counter(name for name, _ in names), Counter(names)

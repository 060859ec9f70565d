"""One command to one device, and what its reports say about it. No I/O and no clock."""

from typing import Any

from assistant.home import setpoints
from assistant.home.binding import HEADING, Wiring
from assistant.home.model import IMPLY_ON, PERCENTAGES, State, Status

LEVELS = ("brightness", "speed")
FOLLOWS_FROM = {"open": ("position",), "setpoint": (*setpoints.ENDS, "mode")}
# Devices round, and lamps show the nearest colour that they can.
PERCENT_SLACK = 1
DEGREES_SLACK = 0.25
KELVIN_SLACK = 0.03
CHANNEL_SLACK = 48


def command_values(values: State, wiring: Wiring) -> State:
    """What to send for a change: with what it implies, within the device's limits. Empty if it cannot be done."""
    wanted = dict(values)
    if wanted.get("on") is False or any(wanted.get(level) == 0 for level in LEVELS):
        wanted = {name: value for name, value in wanted.items() if name not in IMPLY_ON} | {"on": False}
    elif "on" in wiring.abilities and IMPLY_ON & wanted.keys():
        wanted = {"on": True} | wanted
    if "position" in wanted:
        wanted.pop("open", None)
        if "position" not in wiring.abilities and wanted["position"] in (0, 100):
            wanted["open"] = bool(wanted.pop("position"))
    wanted = {name: _within_limits(name, value, wiring) for name, value in wanted.items()}
    return wanted if all(_is_possible(name, value, wiring) for name, value in wanted.items()) else {}


def _within_limits(attribute: str, value: Any, wiring: Wiring) -> Any:
    if attribute in PERCENTAGES:
        return min(max(value, 0), 100)
    if attribute == "kelvin" and attribute in wiring.ranges:
        low, high = wiring.ranges[attribute]
        return min(max(value, low), high)
    return value


def _is_possible(attribute: str, value: Any, wiring: Wiring) -> bool:
    if attribute in setpoints.ATTRIBUTES and attribute in wiring.ranges:
        low, high = wiring.ranges[attribute]
        return bool(low <= value <= high)
    return attribute in wiring.abilities and (attribute != "mode" or value in wiring.modes)


class Attempt:
    def __init__(self, values: State, wiring: Wiring, before: State) -> None:
        self.arrived = False
        self._wiring = wiring
        self._before = before
        self._reported: dict[str, Any] = {}
        self._expected = {
            name: _nearest(name, value, wiring) for name, value in values.items() if _shows(name, value, wiring)
        }
        self._shows_all = self._expected.keys() == values.keys()
        # Beside other values, "on" is only implied, and holds unless it is contradicted.
        self._asked = (values.keys() - {"on"} or values.keys()) & self._expected.keys()
        if not self._asked:
            self._expected = {}
        elif "open" in self._expected and "position" in wiring.reports:
            self._expected["position"] = 100 if values["open"] else 0
        self._motions = ("opening", "closing") if self._expected else ()

    @property
    def can_be_confirmed(self) -> bool:
        return bool(self._expected or (self._wiring.always_answers and self._wiring.feeds))

    @property
    def looks_done(self) -> bool:
        """Whether it stood as wanted before. A lamp keeps both a colour and a white, so neither proves that."""
        if not self._shows_all or {"color", "kelvin"} & self._expected.keys():
            return False
        return self._holds(self._before, slack=False)

    @property
    def if_silent(self) -> Status | None:
        """The outcome for a device that need not answer."""
        if not self.can_be_confirmed:
            return Status.SENT
        return Status.ALREADY if self.looks_done and not self._wiring.always_answers else None

    def expects(self, attribute: str) -> bool:
        return any(name in self._expected for name in (attribute, *FOLLOWS_FROM.get(attribute, ())))

    def hear(self, report: State) -> Status | None:
        """The outcome, if this report settles it."""
        if not self.can_be_confirmed:
            return None
        self._reported |= report
        answered = not self._expected or self._reported.keys() & self._expected.keys()
        if answered and self._holds({**self._before, **self._reported}, slack=True):
            self.arrived = True
            if self.looks_done:
                return Status.ALREADY
            travels = bool({"open", "position"} & self._expected.keys())
            return Status.UNDER_WAY if travels and self._wiring.optimistic else Status.DONE
        # A bolt takes a moment, and is worth waiting for.
        return Status.UNDER_WAY if "locked" not in self._expected and self._is_moving() else None

    def give_up(self) -> Status:
        if self._is_moving():
            return Status.UNDER_WAY
        if self._reported.keys() & self._expected.keys():
            return Status.NOT_DONE
        return self.if_silent or Status.NO_ANSWER

    def _holds(self, state: State, slack: bool) -> bool:
        return state.get(HEADING) not in self._motions and all(
            _is_close(name, state[name], wanted, slack) if name in state else name not in self._asked
            for name, wanted in self._expected.items()
        )

    def _is_moving(self) -> bool:
        start, now, goal = (state.get("position") for state in (self._before, self._reported, self._expected))
        if start is not None and now is not None and goal is not None and abs(goal - now) < abs(goal - start):
            return True
        moving, arrived = self._headings()
        heading = self._reported.get(HEADING)
        has_just_arrived = heading == arrived and heading != self._before.get(HEADING)
        return heading is not None and (heading == moving or has_just_arrived)

    def _headings(self) -> tuple[str | None, str | None]:
        """What a device that obeys would report: on its way, and at the end."""
        if "locked" in self._expected:
            opens = not self._expected["locked"]
        elif "open" in self._expected:
            opens = self._expected["open"]
        elif "position" in self._expected:
            opens = self._expected["position"] > self._before.get("position", 0)
        else:
            return None, None
        return ("opening", "open") if opens else ("closing", "closed")


def _is_close(attribute: str, value: Any, wanted: Any, slack: bool) -> bool:
    if value is None:
        return False
    if attribute in PERCENTAGES:
        return bool(abs(value - wanted) <= PERCENT_SLACK * slack)
    if attribute in setpoints.ATTRIBUTES:
        return bool(abs(value - wanted) <= (DEGREES_SLACK if slack else 0.01))
    if attribute == "kelvin":
        return bool(abs(value - wanted) <= wanted * KELVIN_SLACK)
    if attribute == "color":
        return all(abs(a - b) <= CHANNEL_SLACK for a, b in zip(_at_full(value), _at_full(wanted), strict=True))
    return bool(value == wanted)


def _shows(attribute: str, value: Any, wiring: Wiring) -> bool:
    """Whether a report can show that it happened."""
    reported = attribute in wiring.reports or (attribute == "open" and "position" in wiring.reports)
    return reported and attribute not in ("stop", "press") and value not in ("next", "previous")


def _nearest(attribute: str, value: Any, wiring: Wiring) -> Any:
    return wiring.scales[attribute].nearest(value) if attribute in PERCENTAGES and attribute in wiring.scales else value


def _at_full(color: tuple[int, ...]) -> list[float]:
    return [255 * channel / (max(color) or 1) for channel in color]

"""A thermostat with a setpoint for heating and another for cooling shows people one: the one that is in force."""

from assistant.home.model import State

HEATING, COOLING = ENDS = ("heating_setpoint", "cooling_setpoint")
ATTRIBUTES = ("setpoint", *ENDS)


def as_one(abilities: frozenset[str]) -> frozenset[str]:
    return frozenset("setpoint" if ability in ENDS else ability for ability in abilities)


def aimed(values: State, state: State) -> State:
    """A command, with its setpoint given to the end that will be in force."""
    end = _end_in_force(state, {"mode": values["mode"]} if "mode" in values else {})
    return {end if name == "setpoint" else name: value for name, value in values.items()}


def implied(report: State, before: State) -> State:
    """The setpoint in force, if the report tells of it or puts the other one in force."""
    end = _end_in_force(before, report)
    if end in report:
        return {"setpoint": report[end]}
    has_two = any(each in before for each in ENDS)
    return {"setpoint": before.get(end)} if has_two and before.get(end) != before.get("setpoint") else {}


def _end_in_force(before: State, news: State) -> str:
    state = {**before, **news}
    if state.get("mode") in ("heat", "cool"):
        return COOLING if state["mode"] == "cool" else HEATING
    room, low, high = (state.get(name) for name in ("temperature", *ENDS))
    if room is None or low is None or high is None or room <= low:
        return HEATING
    # Between the two it stays as it was, so that a new setpoint does not change which one is meant.
    was_cooling = COOLING in before and before[COOLING] == before.get("setpoint")
    return COOLING if room >= high or was_cooling else HEATING

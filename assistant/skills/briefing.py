"""The day ahead, from whichever skills are on."""

from assistant.skills.times import TimeWording
from assistant.skills.weather import HomePlace
from assistant.tools import Call, Outcome, Plan, Turn, tool

WEATHER = Call("get_weather", {"when": "today"})
OTHER_PARTS = (
    Call("get_events", {"when": "today"}),
    Call("list_scheduled", {"kind": "reminder", "which": "today"}),
    Call("get_news"),
)


@tool(read_only=True, untrusted=True)
def briefing(turn: Turn) -> Plan:
    """Today's weather, calendar, reminders and news."""
    now = turn.now()
    opening = turn.say("briefing.opening", date=TimeWording(turn.locale, now).full_date(now.date()))
    parts = [WEATHER, *OTHER_PARTS] if turn.services.shared(HomePlace).is_set else OTHER_PARTS
    return Plan(
        effect=lambda: Outcome(opening), calls=[call for call in parts if turn.services.registry.get(call.tool)]
    )

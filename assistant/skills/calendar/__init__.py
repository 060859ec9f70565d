"""Calendars: what is on, from CalDAV and ICS feeds, and new events on CalDAV."""

from datetime import timedelta
from typing import Annotated
from uuid import uuid4

from pydantic import Field

from assistant.skills.calendar.drafting import draft
from assistant.skills.calendar.events import LONGEST_TITLE
from assistant.skills.calendar.server import Server
from assistant.skills.calendar.sources import Sources
from assistant.skills.calendar.wording import MOST_READ_OUT, agenda, timing
from assistant.skills.periods import Period, period_of, understood
from assistant.skills.phrases import one_line
from assistant.skills.remote import Failure
from assistant.skills.times import TimeWording
from assistant.tools import Call, Outcome, Plan, Question, Refusal, Turn, tool

UPCOMING_DAYS = 60
UPCOMING_EVENTS = 3

Words = Annotated[str, Field(max_length=LONGEST_TITLE)]


@tool(read_only=True, untrusted=True, timeout=30)
def get_events(turn: Turn, when: Words = "") -> Plan:
    """Calendar events. when: e.g. today, next week; omit for the next few."""
    now = turn.now()
    if when:
        period = period_of(understood(when, turn.locale), now, turn.locale)
    else:
        period = Period(now, now + timedelta(UPCOMING_DAYS), turn.say("periods.next_days", count=UPCOMING_DAYS))

    async def look() -> Outcome:
        events, failures = await turn.services.shared(Sources).between(period.start, period.end)
        events = events if when else events[:UPCOMING_EVENTS]
        nothing = turn.say("calendar.nothing_found" if failures else "calendar.nothing", when=period.label)
        sentences = agenda(events, period.start, TimeWording(turn.locale, now)) or [nothing]
        details = [{"ends": f"{event.end:%a %H:%M}", "place": event.place} for event in events[:MOST_READ_OUT]]
        return Outcome(turn.locale.paragraph([*sentences, *failures]), data=details)

    return Plan(effect=look)


@tool(outbound=True, timeout=20)
def add_event(turn: Turn, title: Words = "", when: Words = "") -> Plan:
    """Add a calendar event. when: e.g. Friday from 3 to 5 pm, every Monday at 9."""
    server, title = _server(turn), one_line(title, LONGEST_TITLE)
    if not title:
        raise Question(turn.say("calendar.which_title"), argument="title")
    if not when:
        raise Question(turn.say("calendar.which_time"), argument="when")
    event = draft(title, understood(when, turn.locale), turn.now(), turn.locale)
    question = turn.say("calendar.confirm", title=title, when=timing(event, TimeWording(turn.locale, turn.now())))

    async def effect() -> Outcome:
        uid = str(uuid4())
        try:
            await server.remote.wait_for(lambda: server.add(event, uid))
        except Failure as failure:
            raise Refusal(turn.say("calendar.uncertain")) if failure.reason == "slow" else failure from None
        return Outcome(
            turn.say("calendar.added", title=title), undo=[Call("remove_event", {"uid": uid, "title": title})]
        )

    return Plan(effect=effect, confirm=question)


@tool(hidden=True, timeout=20)
def remove_event(turn: Turn, uid: str, title: str) -> Plan:
    """Take back an event that was just added."""
    server = _server(turn)

    async def effect() -> Outcome:
        await server.remote.wait_for(lambda: server.remove(uid))
        return Outcome(turn.say("calendar.removed", title=title))

    return Plan(effect=effect)


def _server(turn: Turn) -> Server:
    if (server := turn.services.shared(Sources).server) is None:
        raise Refusal(turn.say("calendar.read_only"))
    return server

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
from assistant.skills.phrases import mentions, one_line
from assistant.skills.remote import Failure
from assistant.skills.times import TimeWording
from assistant.tools import Call, Outcome, Plan, Question, Refusal, Turn, tool

UPCOMING_DAYS = 60
SEARCHED_DAYS = 365
UPCOMING_EVENTS = 3

Words = Annotated[str, Field(max_length=LONGEST_TITLE)]


@tool(read_only=True, untrusted=True, timeout=30)
def get_events(turn: Turn, when: Words = "", about: Words = "") -> Plan:
    """Calendar events. when: e.g. today, next week; omit for the next few. about: a word of the title."""
    now = turn.now()
    if when:
        period = period_of(understood(when, turn.locale), now, turn.locale)
    else:
        days = SEARCHED_DAYS if about else UPCOMING_DAYS
        period = Period(now, now + timedelta(days), turn.say("periods.next_days", count=days))

    async def look() -> Outcome:
        events, failures = await turn.services.shared(Sources).between(period.start, period.end)
        events = [event for event in events if mentions(event.title, about)]
        events = events if when else events[:UPCOMING_EVENTS]
        key = "nothing_about" if about else "nothing_found" if failures else "nothing"
        nothing = turn.say(f"calendar.{key}", when=period.label, about=about)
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
            if failure.reason == "slow":
                raise Refusal(turn.say("calendar.uncertain")) from None
            raise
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

"""The time and the date."""

from typing import Literal

from assistant.skills.reminders.timing import Words, read
from assistant.skills.reminders.zones import zone_of
from assistant.skills.times import TimeWording, days_of, next_moment
from assistant.tools import BadCall, Plan, Refusal, Turn, tool


@tool(read_only=True)
def get_time(
    turn: Turn, about: Literal["time", "date", "both", "until"] = "both", place: Words = "", day: Words = ""
) -> Plan:
    """The time or date, here or in a city or IANA zone; with day ("next Friday"), its date or how long until it."""
    zone = zone_of(place, turn.locale) if place else turn.settings.zone
    if zone is None:
        raise BadCall(turn.say("reminders.unknown_place", place=place))
    words = TimeWording(turn.locale, turn.now().astimezone(zone))
    if day:
        return Plan.answer(_about_a_day(turn, words, day, about == "until"))
    if about == "until" or (about == "time" and words.now.date() != turn.now().date()):
        about = "both"
    shown = place.rpartition("/")[2].replace("_", " ")
    text = turn.say(
        f"reminders.now_{about}{'_in' if place else ''}",
        clock=words.clock(words.now),
        date=words.full_date(words.now.date(), year=about == "date"),
        place=shown.title() if shown.islower() else shown,
    )
    return Plan.answer(text)


def _about_a_day(turn: Turn, words: TimeWording, day: str, until: bool) -> str:
    when, today = read(turn, day), words.now.date()
    if when.repeats or when.sun or not (when.has_day or when.has_time):
        raise BadCall(turn.say("reminders.bad_time", text=day))
    if when.has_time and (moment := next_moment(when, words.now)):
        wait = words.duration(moment.timestamp() - words.now.timestamp(), most_units=2)
        return turn.say("reminders.time_until" if until else "reminders.that_is", wait=wait, when=words.moment(moment))
    if not (days := days_of(when, today)):
        raise Refusal(turn.say("reminders.no_such_time"))
    date, ahead = words.full_date(days[0]), (days[0] - today).days
    if until and ahead > 0:
        return turn.say("reminders.days_until", count=ahead, date=date)
    return turn.say("reminders.that_is" if ahead >= 0 else "reminders.that_was", when=date)

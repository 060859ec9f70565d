"""What each action makes of one item. Each gives the items that take its place, and a sentence."""

import time
from dataclasses import replace

from assistant.skills.reminders.item import Item, new_id
from assistant.skills.reminders.parts import Part, dues_on
from assistant.skills.reminders.repeat import Repeat
from assistant.skills.reminders.saving import just_touched
from assistant.skills.reminders.setting import length_of
from assistant.skills.reminders.settler import Settler
from assistant.skills.reminders.timing import read
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times import When, days_of
from assistant.skills.times.moments import at, times_of_day
from assistant.skills.times.when import DAY, HOUR, MINUTE
from assistant.tools import Question, Refusal, Turn

Edited = tuple[list[Item], str]
FEWEST_LIKELY_MINUTES = 10


class Editor:
    def __init__(self, turn: Turn, when: str = "", answer: str = "", part: Part | None = None) -> None:
        self._part = part or Part()
        self._turn = turn
        self._when = when
        self._answer = answer
        self._words = ItemWording(turn.services)
        self._zone = turn.settings.zone

    def cancel(self, item: Item) -> Edited:
        """Of "at 8 am and 8 pm", cancelling the 8 pm one leaves the other."""
        rest = self._rest_of(item)
        if rest and (due := rest.after(item.due - 1, self._zone)):
            left = replace(item, repeat=rest, due=due)
            return [left], self._now_at(left)
        return self._dropped(item)

    def pause(self, item: Item) -> Edited:
        if self._rest_of(item):
            raise self._only_whole(item)
        if item.state == "waiting":
            item = replace(item, state="paused", remaining=item.due - time.time() if item.kind == "timer" else None)
        return [item], self._words.entry(item)

    def resume(self, item: Item) -> Edited:
        now = time.time()
        resumed = replace(item, state="waiting", remaining=None)
        if item.remaining is not None:
            resumed = replace(resumed, due=now + item.remaining)
        elif item.due <= now:
            resumed = resumed.following(now, self._zone)
        if resumed.state == "done":
            raise Refusal(self._words.say("passed"))
        return [resumed], self._words.entry(resumed)

    def restart(self, item: Item) -> Edited:
        if item.seconds is None:
            return self.resume(item)
        return self._timer_of(item, item.seconds)

    def add(self, item: Item) -> Edited:
        return self._shifted(item, length_of(self._turn, self._when, "when"))

    def subtract(self, item: Item) -> Edited:
        return self._shifted(item, -length_of(self._turn, self._when, "when"))

    def skip(self, item: Item) -> Edited:
        if item.repeat is None:
            return self._dropped(item)
        skipped, left_out = self._without(item, self._part)
        if skipped.state == "done":
            return self._dropped(item)
        return [skipped], self._words.say("skipped", left_out=left_out, next=self._words.times.moment(skipped.due))

    def move(self, item: Item) -> Edited:
        if item.kind == "timer":
            return self._timer_of(item, self._new_length(item))
        # After "in 10 minutes", "no, 20" is hardly 8 pm.
        if not self._when or (self._when.isdigit() and item.zone is None and item in just_touched(self._turn)):
            raise Question(self._words.say("move_when"), argument="when")
        said = self._completed(read(self._turn, self._when, self._answer), item)
        by_calendar = item.repeat and not item.repeat.step
        if by_calendar and said.hour is not None and not (said.has_day or said.repeats or said.also):
            if self._part.is_passing:
                day = self._words.times.local(self._due_meant(item, self._part))
                said = replace(said, year=day.year, month=day.month, day=day.day)
            else:
                return self._retimed(item, times_of_day(said)[0])
        timing = Settler(self._turn, item.kind, answered=True).timing(said)
        if by_calendar and not timing.repeat:  # a single day or a countdown is for one time only
            same_day = Part(self._part.when, days_of(said, self._words.times.now.date()) if said.has_day else ())
            is_that_day = not self._part.is_passing and dues_on(item, same_day.days, self._zone)
            return self._once_at(item, same_day if is_that_day else self._part, timing.due, timing.zone)
        if (self._part.is_passing and timing.repeat and item.repeat) or self._rest_of(item):
            raise self._only_whole(item)
        repeat, zone = (item.repeat, item.zone) if item.repeat and not timing.repeat else (timing.repeat, timing.zone)
        moved = replace(item, due=timing.due, repeat=repeat, zone=zone, state="waiting")
        return [moved], self._now_at(moved)

    def _dropped(self, item: Item) -> Edited:
        return [], self._words.say("cancelled", name=self._words.name(item))

    def _rest_of(self, item: Item) -> Repeat | None:
        try:
            return self._part.rest_of(item.repeat) if item.repeat else None
        except ValueError:
            raise self._only_whole(item) from None

    def _only_whole(self, item: Item) -> Refusal:
        return Refusal(self._words.say("only_whole", name=self._words.name(item)))

    def _without(self, item: Item, part: Part) -> tuple[Item, str]:
        """Something that repeats, less the times meant, and those in words."""
        assert item.repeat
        meant, times = part.dues(item, self._zone), self._words.times
        if part.days and meant == dues_on(item, part.days, self._zone):
            days = (day for day in (*item.repeat.skipped, *part.days) if day >= times.now.date())
            repeat = replace(item.repeat, skipped=tuple(days))
            due = repeat.after(item.due - 1, self._zone)
            left_out = self._turn.locale.all_of(map(times.day, part.days))
            return replace(item, repeat=repeat, due=due or 0, state=item.state if due else "done"), left_out
        if meant != [item.due] or not part.holds_moment(item.due, self._zone):  # only whole days can be noted
            raise self._only_whole(item)
        return item.following(time.time(), self._zone), times.moment(item.due)

    def _due_meant(self, item: Item, part: Part) -> float:
        due, *others = part.dues(item, self._zone)
        if others:
            raise self._only_whole(item)
        return due

    def _once_at(self, item: Item, part: Part, due: float, zone: str | None) -> Edited:
        """One time leaves the repeat, so that the others neither move, nor are lost, nor come twice."""
        self._due_meant(item, part)
        rest, _ = self._without(item, part)
        once = replace(item, id=new_id(), due=due, zone=zone, repeat=None, state="waiting")
        return [once] if rest.state == "done" else [rest, once], self._now_at(once)

    def _retimed(self, item: Item, seconds: float) -> Edited:
        assert item.repeat
        kept = self._rest_of(item) or replace(item.repeat, times=())
        if kept.weekdays != item.repeat.weekdays or len(item.repeat.times) > len(kept.times) + 1:
            raise self._only_whole(item)
        repeat = replace(kept, times=tuple(sorted({*kept.times, seconds})), sun=None)
        if (due := repeat.after(time.time(), self._zone)) is None:
            raise Refusal(self._words.say("passed"))
        moved = replace(item, repeat=repeat, due=due, state="waiting")
        return [moved], self._now_at(moved)

    def _new_length(self, item: Item) -> float:
        """A bare number is minutes, except that after "for 2 hours" or "for 10 seconds" it may well not be."""
        old = item.seconds or MINUTE
        if self._when.isdecimal() and (old < MINUTE or (old >= HOUR and int(self._when) < FEWEST_LIKELY_MINUTES)):
            raise Question(self._words.say("how_long"), argument="when")
        return length_of(self._turn, self._when, "when")

    def _completed(self, said: When, item: Item) -> When:
        """What is not said stays as it was: the day, the time, or the half of the day."""
        old = self._words.times.local(self._part.dues(item, self._zone)[0])
        named = [each for each in item.repeat.times if self._part.holds(each)] if item.repeat else []
        if named and not self._part.holds_moment(old.timestamp(), self._zone):
            old = at(old.date(), named[0], self._zone)
        if said == When(length=said.length):  # "no, for two hours"
            return When(after=said.length)
        if said.after or said.span or said.sun or said.step:
            return said
        if said.hour is None and said.part is None:
            said = replace(said, hour=old.hour, minute=old.minute, half=said.half or "exact")
            said = replace(said, hour=old.hour % 12 or 12) if said.half != "exact" else said
        elif len(options := times_of_day(said)) > 1:
            nearest = min(options, key=lambda seconds: abs(seconds - old.hour * HOUR - old.minute * MINUTE))
            said = replace(said, half="am" if nearest - (said.shift or 0) < DAY / 2 else "pm")
        is_later_day = old.date() > self._words.times.now.date() and item.due - time.time() > DAY / 2
        if not (said.has_day or said.repeats or item.repeat) and is_later_day:
            return replace(said, year=old.year, month=old.month, day=old.day)
        return said

    def _timer_of(self, item: Item, seconds: float) -> Edited:
        timer = replace(item, due=time.time() + seconds, seconds=seconds, remaining=None, state="waiting")
        return [timer], self._words.entry(timer)

    def _shifted(self, item: Item, seconds: float) -> Edited:
        if item.repeat and not item.repeat.step:
            if (due := self._due_meant(item, self._part) + seconds) <= time.time():
                raise Refusal(self._words.say("passed"))
            return self._once_at(item, self._part, due, item.zone)
        left = item.due - time.time() if item.remaining is None else item.remaining
        if left + seconds <= 0:
            raise Refusal(self._words.say("only_left", left=self._words.left(item)))
        shifted = replace(item, due=item.due + seconds, remaining=None if item.remaining is None else left + seconds)
        return [shifted], self._words.entry(shifted) if item.kind == "timer" else self._now_at(shifted)

    def _now_at(self, item: Item) -> str:
        label = item.label or self._words.say(f"unlabelled_{item.kind}")
        return self._words.say("moved", label=label, when=self._words.understood(item))

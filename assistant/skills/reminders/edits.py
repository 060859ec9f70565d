"""What each action makes of one item. Each gives the new item, or None for none, and a sentence."""

import time
from dataclasses import replace
from datetime import date

from assistant.skills.reminders.item import Item
from assistant.skills.reminders.setting import length_of
from assistant.skills.reminders.settler import Settler
from assistant.skills.reminders.timing import read
from assistant.skills.reminders.wording import ItemWording
from assistant.skills.times import When
from assistant.skills.times.moments import times_of_day
from assistant.skills.times.when import DAY, HOUR, MINUTE
from assistant.tools import Question, Refusal, Turn

Edited = tuple[Item | None, str]


class Editor:
    def __init__(self, turn: Turn, when: str = "", answer: str = "") -> None:
        self._turn = turn
        self._when = when
        self._answer = answer
        self._words = ItemWording(turn.services)
        self._zone = turn.settings.zone

    def cancel(self, item: Item) -> Edited:
        return None, self._words.say("cancelled", name=self._words.name(item))

    def pause(self, item: Item) -> Edited:
        if item.state == "waiting":
            item = replace(item, state="paused", remaining=item.due - time.time() if item.kind == "timer" else None)
        return item, self._words.entry(item)

    def resume(self, item: Item) -> Edited:
        now = time.time()
        resumed = replace(item, state="waiting", remaining=None)
        if item.remaining is not None:
            resumed = replace(resumed, due=now + item.remaining)
        elif item.due <= now:
            resumed = resumed.following(now, self._zone)
        if resumed.state == "done":
            raise Refusal(self._words.say("passed"))
        return resumed, self._words.entry(resumed)

    def restart(self, item: Item) -> Edited:
        if item.seconds is None:
            return self.resume(item)
        return self._timer_of(item, item.seconds)

    def add(self, item: Item) -> Edited:
        return self._shifted(item, length_of(self._turn, self._when, "when"))

    def subtract(self, item: Item) -> Edited:
        return self._shifted(item, -length_of(self._turn, self._when, "when"))

    def skip(self, item: Item, days: tuple[date, ...] = ()) -> Edited:
        if item.repeat is None:
            return self.cancel(item)
        if days and not item.repeat.step:
            today = self._words.times.now.date()
            repeat = replace(item.repeat, skipped=tuple(day for day in (*item.repeat.skipped, *days) if day >= today))
            due = repeat.after(item.due - 1, self._zone)
            skipped = replace(item, repeat=repeat, due=due or 0, state=item.state if due else "done")
            left_out = self._turn.locale.all_of(map(self._words.times.day, days))
        else:
            skipped, left_out = item.following(time.time(), self._zone), self._words.times.moment(item.due)
        if skipped.state == "done":
            return self.cancel(item)
        return skipped, self._words.say("skipped", left_out=left_out, next=self._words.times.moment(skipped.due))

    def move(self, item: Item) -> Edited:
        if item.kind == "timer":
            return self._timer_of(item, length_of(self._turn, self._when, "when"))
        if not self._when:
            raise Question(self._words.say("move_when"), argument="when")
        said = self._completed(read(self._turn, self._when, self._answer), item)
        if item.repeat and not item.repeat.step and said.hour is not None and not (said.has_day or said.repeats):
            retimed = replace(item.repeat, times=(times_of_day(said)[0],), sun=None)
            if (due := retimed.after(time.time(), self._zone)) is None:
                raise Refusal(self._words.say("passed"))
            moved = replace(item, repeat=retimed, due=due)
        else:
            timing = Settler(self._turn, item.kind, answered=True).timing(said)
            # A single day or a countdown moves only the next time of something that repeats.
            goes_on = item.repeat and not timing.repeat
            repeat, zone = (item.repeat, item.zone) if goes_on else (timing.repeat, timing.zone)
            moved = replace(item, due=timing.due, repeat=repeat, zone=zone)
        return replace(moved, state="waiting"), self._now_at(moved)

    def _completed(self, said: When, item: Item) -> When:
        """What is not said stays as it was: the day, the time, or the half of the day."""
        old = self._words.times.local(item.due)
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
        return timer, self._words.entry(timer)

    def _shifted(self, item: Item, seconds: float) -> Edited:
        left = item.due - time.time() if item.remaining is None else item.remaining
        if left + seconds <= 0:
            raise Refusal(self._words.say("only_left", left=self._words.left(item)))
        shifted = replace(item, due=item.due + seconds, remaining=None if item.remaining is None else left + seconds)
        return shifted, self._words.entry(shifted) if item.kind == "timer" else self._now_at(shifted)

    def _now_at(self, item: Item) -> str:
        label = item.label or self._words.say(f"unlabelled_{item.kind}")
        return self._words.say("moved", label=label, when=self._words.understood(item))

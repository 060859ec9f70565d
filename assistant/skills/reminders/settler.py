"""When something is due, whether it repeats or not."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from assistant.skills.reminders.repeat import Repeat
from assistant.skills.reminders.timing import OneTime, Timing
from assistant.skills.times import When, days_of
from assistant.skills.times.days import possible_days
from assistant.skills.times.moments import at, start_before_its_end, times_of_day
from assistant.skills.times.when import DAY
from assistant.tools import Question

SHORTEST_STEP = 2
FARTHEST = 100 * 365 * DAY
MAX_TIMES_A_DAY = 300


class Settler(OneTime):
    def timing(self, when: When) -> Timing:
        when = start_before_its_end(when)
        on_several_days = when.hour is not None and len(when.weekdays or ()) > 1
        timing = self._repeating(when) if when.repeats or when.also or on_several_days else self._once(when)
        if timing.due > self._now.timestamp() + FARTHEST:
            raise self._refusal("too_far")
        return timing

    def _repeating(self, when: When) -> Timing:
        if when.step is not None and when.step < SHORTEST_STEP:
            raise self._refusal("too_often")
        if when.step and not (when.hour is not None and when.until and when.until.hour is not None):
            return self._stepping(when)
        if when.until and when.until.has_day and not when.has_time:  # "every day until Friday at 8"
            end = when.until
            when = when.overlaid(When(hour=end.hour, minute=end.minute, half=end.half, part=end.part))
        if when.hour is None and not when.sun:
            self._check_has_hour(when)
        repeat = self._pattern(when)
        # Intervals count from the first time that is still to come, but a bare "every 3 months" from today.
        from_today = repeat.every != "day" and not (when.has_day or when.starts)
        counted = repeat if from_today else replace(repeat, interval=1)
        if (due := counted.after(self._now.timestamp(), self._zone)) is None:
            raise self._refusal("no_such_time")
        first = datetime.fromtimestamp(due - (DAY if min(repeat.times, default=0) >= DAY else 0), self._zone).date()
        ends = self._last_moment(when, due) if when.repeats else self._end_of_round(when, repeat, first)
        return Timing(due, self._zone.key, replace(repeat, first=first, ends=ends))

    def _end_of_round(self, when: When, repeat: Repeat, first: date) -> float:
        """For several times or days that are each meant once. A time that has passed today is tomorrow's."""
        passed = [seconds for seconds in repeat.times if at(first, seconds, self._zone) <= self._now]
        if passed and not when.has_day:
            return at(first + timedelta(1), max(passed), self._zone).timestamp()
        days = max(((weekday - first.weekday()) % 7 for weekday in repeat.weekdays), default=0)
        return at(first + timedelta(days), max(repeat.times, default=DAY), self._zone).timestamp()

    def _stepping(self, when: When) -> Timing:
        assert when.step
        if when.weekdays or when.every:
            raise Question(self._turn.say("reminders.which_hours"), argument="at")
        start = replace(when, step=None, until=None, length=None, starts=None).overlaid(when.starts or When())
        due = self._once(start).due if start.has_time or when.starts else self._now.timestamp() + when.step
        return Timing(due, None, Repeat(self._now.date(), step=when.step, ends=self._last_moment(when, due)))

    def _first_day(self, when: When) -> date:
        today = self._now.date()
        if not (days := days_of(when.starts or When(), today)):
            raise self._refusal("no_such_time")
        return max(days[0], today)

    def _pattern(self, when: When) -> Repeat:
        today = self._first_day(when)
        first = next(possible_days(when, today), today) if when.day != 31 else today
        every = "week" if when.weekdays and not when.nth else "month" if when.nth else when.every or "day"
        return Repeat(
            first=max(first, today) if when.days or when.week or when.months or not when.repeats else today,
            every=every,
            interval=when.interval or 1,
            times=() if when.sun else self._times(when),
            sun=when.sun,
            shift=(when.shift or 0) if when.sun else 0,
            place=self._place() if when.sun else None,
            weekdays=when.weekdays or ((first.weekday(),) if every == "week" else ()),
            month=when.month or (first.month if every == "year" else None),
            day=when.day or (first.day if every in ("month", "year") and not when.nth else None),
            nth=when.nth,
        )

    def _times(self, when: When) -> tuple[float, ...]:
        times = [times_of_day(self._as_alarm(when))[0]]
        further = [*(when.also or ()), *([when.until] if when.step and when.until else [])]
        for other in further:
            if other.sun or when.sun:
                raise self._refusal("no_such_time")
            if other.hour is None and when.part:  # "every morning and evening at 8"
                other = When(part=other.part, hour=when.hour, minute=when.minute, shift=when.shift)
            options = times_of_day(other)
            times.append(min((each for each in options if each > times[-1]), default=options[0]))
        if when.step:
            count = int((times[-1] - times[0]) % DAY // when.step) + 1
            if count > MAX_TIMES_A_DAY:
                raise self._refusal("too_often")
            return tuple(times[0] + n * when.step for n in range(count))
        return tuple(sorted(set(times)))

    def _last_moment(self, when: When, first_due: float) -> float | None:
        """For a command, "for ten minutes" and "until 9" say how long it lasts each time instead."""
        first_day = self._first_day(when)
        now = max(self._now, at(first_day, -1, self._zone)).timestamp()
        if when.length and (self._kind != "command" or when.length >= DAY):
            return max(now + when.length, first_due)
        if when.until and when.until.has_day and not (when.step and when.until.has_time):
            days = days_of(when.until, first_day) or [date.min]
            return max(datetime.combine(days[-1], datetime.max.time(), self._zone), self._now).timestamp()
        if when.until and when.step and when.hour is None and self._kind != "command":
            return self.end_of(when, now)
        if when.week is not None or when.months is not None:  # "every day next week"
            last = days_of(When(week=when.week, months=when.months), self._now.date())[-1]
            return max(at(last, DAY - 1, self._zone).timestamp(), first_due)
        return None

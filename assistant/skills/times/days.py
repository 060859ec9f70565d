"""Which days a time falls on."""

from calendar import monthrange
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from assistant.skills.times.when import When

SEARCHED_DAYS = 8 * 366  # from one 29 February to the next


def days_of(when: When, today: date) -> list[date]:
    """The day meant, or the days of "the weekend" or "next week". Empty for 30 February; today if no day is named."""
    if not when.has_day:
        return [today]
    days: list[date] = []
    for day in possible_days(when, today):
        if days and day - days[-1] > timedelta(1):
            break
        days.append(day)
    return days


def possible_days(when: When, today: date) -> Iterator[date]:
    """Every day that fits, in order."""
    first, last = _period(when, today)
    for offset in range((last - first).days + 1):
        day = first + timedelta(offset)
        if fits(day, when.weekdays or (), when.month, when.day, when.nth):
            yield day


def fits(day: date, weekdays: Sequence[int], month: int | None, number: int | None, nth: int | None) -> bool:
    if (weekdays and day.weekday() not in weekdays) or month not in (None, day.month):
        return False
    length = days_in_month(day)
    if nth is not None and not (day.day + 7 > length if nth == -1 else (day.day + 6) // 7 == nth):
        return False
    return number is None or day.day == (length if number == -1 else number)


def days_in_month(day: date) -> int:
    return monthrange(day.year, day.month)[1]


def months_later(day: date, months: int) -> date:
    years, month = divmod(day.month - 1 + months, 12)
    first = date(day.year + years, month + 1, 1)
    return first.replace(day=min(day.day, days_in_month(first)))


def _period(when: When, today: date) -> tuple[date, date]:
    if when.year is not None or when.years is not None:
        year = when.year or today.year + (when.years or 0)
        return date(year, 1, 1), date(year, 12, 31)
    if when.days is not None or when.in_months is not None:
        day = months_later(today, when.in_months or 0) + timedelta(when.days or 0)
        if when.weekdays and when.days and when.days % 7 == 0:  # a week on Friday
            return day, day + timedelta(6)
        return day, day
    if when.week is not None:
        monday = today + timedelta(7 * when.week - today.weekday())
        return (today if when.week == 0 and not when.weekdays else monday), monday + timedelta(6)
    if when.months is not None:
        first = months_later(today.replace(day=1), when.months)
        is_rest_of_month = when.months == 0 and not (when.day or when.nth)
        return (today if is_rest_of_month else first), first.replace(day=days_in_month(first))
    return today + timedelta(when.not_today or 0), today + timedelta(SEARCHED_DAYS)

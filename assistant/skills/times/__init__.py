"""Days, times and lengths of time: from people's words, and back into them. For any skill."""

from assistant.skills.times.days import days_of
from assistant.skills.times.moments import next_moment, time_of_day
from assistant.skills.times.reading import Phrase, find_phrases, read_duration, read_when, together
from assistant.skills.times.sun import sun_is_down
from assistant.skills.times.when import When
from assistant.skills.times.wording import TimeWording

__all__ = [
    "Phrase",
    "TimeWording",
    "When",
    "days_of",
    "find_phrases",
    "next_moment",
    "read_duration",
    "read_when",
    "sun_is_down",
    "time_of_day",
    "together",
]

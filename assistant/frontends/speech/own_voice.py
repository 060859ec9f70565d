"""A second line of defence after echo cancelling: words that the assistant has just said itself."""

from collections.abc import Iterable

from rapidfuzz import fuzz

from assistant.hearing.spelling import letters

ECHO_SECONDS = 0.7
"""Speech that ends later than this after the assistant's own is a person's, even through a wireless speaker."""
ALIKE_PERCENT = 80


def is_echo(heard: str, said: Iterable[str], seconds_after: float) -> bool:
    heard, own = letters(heard), letters("".join(said))
    if seconds_after > ECHO_SECONDS or not heard:
        return False
    compare = fuzz.partial_ratio if len(heard) <= len(own) else fuzz.ratio
    return compare(heard, own) >= ALIKE_PERCENT

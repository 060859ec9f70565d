"""How often a rule may fire, and how often it may tell the same news."""

import math
import time
from collections import defaultdict, deque

from assistant.skills.rules.model import Check, Rule

MAX_FIRINGS_A_MINUTE = 20
REST_SECONDS = 600
# A reading that hovers about its threshold is announced once in this time.
THRESHOLD_NEWS_SECONDS = 600


class Pace:
    def __init__(self) -> None:
        self._firings: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MAX_FIRINGS_A_MINUTE))
        self._resting_until: dict[str, float] = {}
        self._silent_until: dict[tuple[str, Check], float] = {}

    def is_resting(self, rule: Rule) -> bool:
        return time.monotonic() < self._resting_until.get(rule.key, -math.inf)

    def count_firing(self, rule: Rule) -> None:
        """One too many puts it to rest. A loop through the world, as from plug to meter, shows only in its rate."""
        firings, now = self._firings[rule.key], time.monotonic()
        if len(firings) == MAX_FIRINGS_A_MINUTE and now - firings[0] < 60:
            self._resting_until[rule.key] = now + REST_SECONDS
        firings.append(now)

    def may_tell(self, rule: Rule, check: Check) -> bool:
        now = time.monotonic()
        if now < self._silent_until.get((rule.key, check), -math.inf):
            return False
        if check.test != "is":
            self._silent_until[rule.key, check] = now + THRESHOLD_NEWS_SECONDS
        return True

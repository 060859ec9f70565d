"""The PIN for `unlock_by_voice: pin`."""

import hmac
import time

from assistant.tools import Services
from assistant.understanding import digits_in

TRIES = 3
FIRST_BLOCK_SECONDS = 300
SHORTEST = 4
COMPARISONS_A_DAY = 30
DAY_SECONDS = 86_400
MASK = "****"


class Pin:
    """Wrong tries count across all conversations, and each block lasts twice as long as the one before."""

    def __init__(self, services: Services) -> None:
        settings = services.settings
        self._locale = services.locale
        self._digits = (services.secrets.get(settings.pin_env) or "") if settings.unlock_by_voice == "pin" else ""
        self._wrong = 0
        self._blocked_until = 0.0
        self._compared: dict[str, float] = {}

    @property
    def is_set(self) -> bool:
        return self._digits.isdecimal() and len(self._digits) >= SHORTEST

    @property
    def blocked(self) -> bool:
        return time.monotonic() < self._blocked_until

    def may_be_in(self, text: str) -> bool:
        return self.is_set and len(digits_in(text, self._locale)) >= len(self._digits)

    def is_in(self, text: str) -> bool:
        return self.is_set and self._digits in digits_in(text, self._locale)

    def hides_spoken(self, text: str) -> bool:
        """Whether to treat speech as if it held the PIN.

        Hiding only the right digits would tell a guesser which they are. So past a day's few numbers, all are hidden.
        """
        if not self.may_be_in(text):
            return False
        digits, length, now = digits_in(text, self._locale), len(self._digits), time.monotonic()
        guesses = {digits[start : start + length]: now for start in range(len(digits) - length + 1)}
        compared = {guess: at for guess, at in self._compared.items() if now - at < DAY_SECONDS} | guesses
        if len(compared) > COMPARISONS_A_DAY:
            return True
        self._compared = compared
        return self._digits in guesses

    def accepts(self, text: str) -> bool:
        if self.blocked or not self.is_set:
            return False
        if hmac.compare_digest(digits_in(text, self._locale).encode(), self._digits.encode()):
            self._wrong = 0
            return True
        self._wrong += 1
        blocks, spare = divmod(self._wrong, TRIES)
        if not spare:
            self._blocked_until = time.monotonic() + FIRST_BLOCK_SECONDS * 2 ** (blocks - 1)
        return False

"""Why the model gave no answer."""

import re

from assistant.locales import Locale

DETAIL_CHARACTERS = 300
BY_STATUS = {
    401: "key_refused",
    402: "no_credit",
    403: "key_refused",
    404: "no_such_model",
    408: "slow",
    413: "too_much",
    429: "rate_limited",
}
# Servers disagree on the status for these, so their words come first.
BY_WORDS = {
    "insufficient_quota": "no_credit",
    "api key not valid|valid api key": "key_refused",
    "exceed_context_size|context.length": "too_much",
    "does not support tools": "no_tools",
    "supported api model|model not exist|model_not_found": "no_such_model",
}


class Failure(Exception):
    def __init__(self, reason: str, detail: str = "") -> None:
        """`reason` is a key among the replies in `llm.yaml`. `detail` is for whoever can put it right."""
        self.reason = reason
        self.detail = detail[:DETAIL_CHARACTERS]

    def worded(self, locale: Locale) -> str:
        return locale.say(f"llm.{self.reason}")


def reason_for(status: int | None, body: str) -> str:
    """For an error response or, with no status, an error in mid-stream."""
    for words, reason in BY_WORDS.items():
        if re.search(words, body, re.IGNORECASE):
            return reason
    return "server_error" if status is None or status >= 500 else BY_STATUS.get(status, "rejected")

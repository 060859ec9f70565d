"""The daemon's replies and announcements on standard output."""

import os
import sys
from contextlib import suppress

from assistant.conversation import Conversations, Reply
from assistant.store import Announcement
from assistant.text import printable
from assistant.tools import Services


class Printer:
    """What was said shows on a terminal. It reaches a file or the journal only with `log_requests`."""

    def __init__(self, services: Services, conversations: Conversations) -> None:
        self._outbox = services.outbox
        self._shows_requests = services.settings.log_requests or sys.stdout.isatty()
        # A reply may repeat the words of its request.
        self._shows_replies = self._shows_requests or "JOURNAL_STREAM" not in os.environ
        conversations.on_reply(lambda _, reply: self._print(reply))

    async def run(self) -> None:
        await self._outbox.drain("terminal", self._announce)

    async def _announce(self, announcement: Announcement) -> bool:
        self._print(Reply.announcing(announcement))
        return True

    def _print(self, reply: Reply) -> None:
        if self._shows_requests or (self._shows_replies and reply.route != "none"):
            heard = f"> {reply.heard}\n" if reply.heard and self._shows_requests else ""
            with suppress(OSError):  # whoever read the output has gone
                print(printable(heard + reply.text), flush=True)

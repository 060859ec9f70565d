"""The door for all frontends: it keeps their conversations apart, and holds the limits."""

import asyncio
import logging
import threading
from collections import Counter, OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress

from assistant.conversation.exchange import Exchange
from assistant.conversation.messages import Progress, Reply, Request
from assistant.conversation.pin import MASK, Pin
from assistant.conversation.reading import verdict_on
from assistant.conversation.routing import take_turn
from assistant.conversation.state import Conversation
from assistant.tools import Done, Recent, Runner, Services, Turn
from assistant.understanding import Expected, Pace, Verdict, expected

log = logging.getLogger(__name__)

MAX_CHARACTERS = 4000
# Both are for each frontend, so that a flood through one leaves the others alone.
MAX_AT_ONCE = 64
MAX_CONVERSATIONS = 200
CLOSING_SECONDS = 1.0
WINDING_UP_SECONDS = 0.7


class Conversations:
    def __init__(self, services: Services, runner: Runner) -> None:
        self._services = services
        self._runner = runner
        self._open: dict[str, OrderedDict[str, Conversation]] = {}
        self._running: Counter[str] = Counter()
        self._deadlines: set[asyncio.Timeout] = set()
        self._idle = asyncio.Event()
        self._is_closing = False
        self._judging = threading.Lock()
        self._listeners: list[Callable[[Request, Reply], None]] = []

    def on_reply(self, listener: Callable[[Request, Reply], None]) -> None:
        """Hear of every finished turn that was not met with silence. Show `reply.heard`, never `request.text`."""
        self._listeners.append(listener)

    async def ask(self, request: Request, progress: Progress | None = None) -> Reply:
        """Always gives one reply, whatever goes wrong."""
        progress = progress or Progress()
        if refusal := self._refusal(request):
            reply = Reply(refusal, "none", id=request.id, heard="")
            progress.on_text(refusal)
        else:
            self._running[request.origin] += 1
            try:
                reply = await self._answer(request, progress)
            finally:
                self._running[request.origin] -= 1
                if self._is_closing and not self._running.total():
                    self._idle.set()
        if reply.text:
            for listener in self._listeners:
                listener(request, reply)
        return reply

    def judge(self, request: Request) -> Verdict:
        """What `ask` would make of a request. It has no effects, and may be called from any thread."""
        if len(request.text) > MAX_CHARACTERS:
            return Verdict(Pace.OPEN)
        conversation = self._find(request) or Conversation()
        pending, recent = conversation.before_last if request.continues else (conversation.pending, conversation.recent)
        with self._judging:
            if self._is_closing:
                return Verdict(Pace.OPEN)
            return verdict_on(request.text, pending, self._turn(request, recent))

    def expected(self) -> Expected:
        return expected(self._services)

    async def close(self) -> None:
        """Refuse new requests, and give those under way a moment to finish. Each still gets its reply."""
        # Judging reads the store from other threads, and SQLite crashes if it is closed under a reader.
        with self._judging:
            self._is_closing = True
        for deadline in self._deadlines:
            deadline.reschedule(asyncio.get_running_loop().time() + CLOSING_SECONDS)
        if self._running.total():
            with suppress(TimeoutError):
                async with asyncio.timeout(CLOSING_SECONDS + WINDING_UP_SECONDS):
                    await self._idle.wait()

    def _refusal(self, request: Request) -> str | None:
        say = self._services.locale.say
        if len(request.text) > MAX_CHARACTERS:
            return say("conversation.too_long", limit=MAX_CHARACTERS)
        if self._is_closing:
            return say("conversation.closing")
        if self._running[request.origin] >= MAX_AT_ONCE:
            return say("conversation.busy")
        if not (request.text.strip() or request.calls or request.decision is not None):
            return say("conversation.empty")
        return None

    async def _answer(self, request: Request, progress: Progress) -> Reply:
        conversation = self._find(request) or Conversation()
        self._keep(request, conversation)
        async with conversation.lock:
            before = conversation.copy()
            begun = conversation.begin_turn(request.continues)
            exchange = Exchange(request, self._turn(request, conversation.recent), conversation, self._runner, progress)
            pin = self._services.shared(Pin)
            hides = pin.hides_spoken if request.source == "spoken" else pin.is_in
            exchange.heard = MASK if hides(request.text) else request.text
            with exchange.timing("total"):
                await self._take_turn(exchange, begun)
            if exchange.text:
                conversation.remember(exchange.as_past())
            elif request.continues:
                conversation.restore(before)  # what followed was not for us, so the turn stands
            return exchange.reply()

    async def _take_turn(self, exchange: Exchange, begun: Sequence[Done]) -> None:
        if self._is_closing:  # it waited its turn for too long
            exchange.route = "none"
            exchange.say(exchange.turn.say("conversation.closing"))
            return
        deadline = asyncio.timeout(None)
        try:
            async with deadline:
                self._deadlines.add(deadline)
                await take_turn(exchange, begun)
        except Exception:
            if not deadline.expired():
                log.exception("A request failed")
            exchange.conversation.pending = None
            exchange.say(exchange.turn.say("conversation.cut_short" if deadline.expired() else "conversation.broken"))
        finally:
            self._deadlines.discard(deadline)

    def _turn(self, request: Request, recent: Recent) -> Turn:
        room = request.room or self._services.settings.room
        by_model = request.origin == "mcp"
        return Turn(self._services, request.source, request.origin, room, request.caller, recent, by_model=by_model)

    def _find(self, request: Request) -> Conversation | None:
        if request.conversation is None:
            return None
        conversation = self._open.get(request.origin, OrderedDict()).get(request.conversation)
        return None if conversation and request.source == "spoken" and conversation.lapsed else conversation

    def _keep(self, request: Request, conversation: Conversation) -> None:
        if request.conversation is not None:
            conversations = self._open.setdefault(request.origin, OrderedDict())
            conversations[request.conversation] = conversation
            conversations.move_to_end(request.conversation)
            if len(conversations) > MAX_CONVERSATIONS:
                conversations.popitem(last=False)

"""A turn that a model serves: it proposes calls and words answers, and code says what happened."""

import asyncio
import logging
from collections.abc import Awaitable

from assistant.config.llm import LlmSettings
from assistant.conversation.exchange import Exchange
from assistant.conversation.proposals import Proposals
from assistant.conversation.prose import Prose
from assistant.conversation.recollection import briefly, messages_of
from assistant.llm import Failure, client_of
from assistant.llm.asking import Asking, Subjects
from assistant.llm.messages import Json, answered, assistant, clip, latest, user
from assistant.llm.prompt import CORRECTION, Prompt
from assistant.llm.relay import Relay
from assistant.llm.screen import Screen
from assistant.llm.stream import Message

log = logging.getLogger(__name__)

MAX_ROUNDS = 8
CUE_SECONDS = 2.5
LEAST_RESULT_TOKENS = 150


async def consult_model(exchange: Exchange) -> str | None:
    """Let the model serve the request. Returns why it could not, if nothing has been done or said yet."""
    settings = exchange.turn.settings.llm
    assert settings
    said_before, calls_before = exchange.text, len(exchange.calls)
    consultation = _Consultation(exchange, settings)
    cue = asyncio.get_running_loop().call_later(
        CUE_SECONDS, lambda: exchange.progress.on_wait() if exchange.text == said_before else None
    )
    try:
        await consultation.run()
    except _Dropped:
        consultation.tell_untold()
        consultation.dispel_doubt()
        if not exchange.text:
            exchange.say(exchange.turn.say("conversation.dropped"))
    except Failure as failure:
        log.warning("The language model failed (%s): %s", failure.reason, failure.detail)
        is_untouched = exchange.text == said_before and not exchange.done
        if is_untouched and (settings.always or not consultation.proposals.untold):
            del exchange.calls[calls_before:]
            return failure.worded(exchange.turn.locale)
        consultation.tell_untold()
        if failure.reason != "unbacked":  # whose words say as much
            consultation.dispel_doubt()
        exchange.say(failure.worded(exchange.turn.locale))
    finally:
        cue.cancel()
    exchange.route = "llm"
    exchange.messages = consultation.messages
    exchange.was_talk = not (consultation.asking.wishes or exchange.calls)
    return None


class _Dropped(Exception):
    """The person has moved on."""


async def _unless_dropped(asking: Awaitable[Message], dropped: asyncio.Event) -> Message:
    answer, drop = asyncio.ensure_future(asking), asyncio.ensure_future(dropped.wait())
    try:
        await asyncio.wait([answer, drop], return_when=asyncio.FIRST_COMPLETED)
    finally:
        answer.cancel()
        drop.cancel()
        await asyncio.gather(answer, drop, return_exceptions=True)
    if dropped.is_set():
        raise _Dropped
    return answer.result()


class _Consultation:
    def __init__(self, exchange: Exchange, settings: LlmSettings) -> None:
        self._exchange = exchange
        self._server = settings.server
        self._deadline = asyncio.get_running_loop().time() + settings.timeout
        turn, history = exchange.turn, exchange.conversation.history
        self._prompt = Prompt(settings, turn, exchange.heard, history[-1].heard if history else "")
        self._past = [messages_of(past, turn.services, self._server.context_tokens) for past in history]
        self.messages = [self._prompt.request()]
        self.proposals = Proposals(exchange, self._prompt.toolbox)
        self.asking = Asking(exchange.heard, Subjects(turn), after_talk=bool(history) and history[-1].was_talk)
        self._evidence = self.proposals.evidence
        self._screen = Screen(self.asking, self._evidence)
        self._relays: list[Relay] = []
        self._correction: list[Json] = []
        self._was_corrected = False

    async def run(self) -> None:
        """Raises Failure."""
        for _ in range(MAX_ROUNDS):
            if await self._round():
                return self.dispel_doubt()
        raise Failure("too_many_rounds", f"it was still calling tools after {MAX_ROUNDS} rounds")

    def dispel_doubt(self) -> None:
        """After prose that might be taken for a report, say what did not happen."""
        exchange, evidence = self._exchange, self._evidence
        if any(relay.doubted for relay in self._relays) and not (evidence.actions or self.proposals.is_over):
            note = exchange.turn.say("llm.note_nothing_changed" if evidence.found else "llm.note_nothing_done")
            if not exchange.text.endswith(note):  # a model copies what it sees in earlier turns
                exchange.say(note)

    def tell_untold(self) -> None:
        for text in self.proposals.untold:
            self._exchange.say(text)

    async def _round(self) -> bool:
        """Returns whether the turn is complete."""
        exchange = self._exchange
        tool_names = (tool.name for tool in exchange.turn.services.registry)
        prose = Prose(exchange, is_second_try=self._was_corrected)
        relay = Relay(self._screen, tool_names, prose.write, goes_on=bool(self._evidence.told))
        self._relays.append(relay)
        held: list[str] = []
        message = await _unless_dropped(self._ask(relay, held), exchange.progress.dropped)
        if message.proposals():
            if not message.is_whole:
                raise Failure("cut_off", "nothing runs from a reply that is not whole")
            return await self._call(message)  # prose that has not gone out yet was written before any result
        if message.has_ended:
            relay.feed_whole("".join(held))
        if not message.is_whole:
            raise Failure("cut_off", "the reply is not whole")
        relay.finish()
        return self._conclude(relay)

    async def _ask(self, relay: Relay, held: list[str]) -> Message:
        current = [*self.messages, *self._correction]
        self._correction = []
        self._prompt.check_room_for(current)
        past = latest(self._past, self._prompt.spare_tokens(current))
        if self._past and not past:
            past = latest([briefly(self._exchange.conversation.history[-1])], self._prompt.spare_tokens(current))
        client = self._exchange.turn.services.shared(client_of)
        on_prose = relay.feed if self._server.marks_thinking else held.append
        with self._exchange.timing("llm"):
            messages = [self._prompt.system, *past, *current]
            return await client.complete(messages, self._prompt.toolbox.offered(), on_prose, self._deadline)

    async def _call(self, message: Message) -> bool:
        proposals, calls = self.proposals, message.proposals()
        told_before = self._evidence.told
        results = await proposals.carry_out(calls)
        share = max(LEAST_RESULT_TOKENS, self._prompt.spare_tokens(self.messages) * 2 // 3 // len(results))
        self.messages += answered(calls, [clip(result, share) for result in results], message.reasoning)
        # Some servers allow one call to a message, so "this and that" may need the model again.
        may_want_more = told_before < self._evidence.told < self.asking.part_count
        if not proposals.is_over and (proposals.needs_model or may_want_more):
            return False
        self.tell_untold()
        return True

    def _conclude(self, relay: Relay) -> bool:
        if relay.relayed and not relay.withheld:
            return True
        if self.proposals.untold or self._evidence.told:
            self.tell_untold()
            return True
        if not relay.withheld:
            raise Failure("empty", "its reply holds no text")
        if self._was_corrected:
            raise Failure("unbacked", "it claimed what no tool result shows")
        self._was_corrected = True
        self._correction = [assistant("..."), user(CORRECTION)]
        return False

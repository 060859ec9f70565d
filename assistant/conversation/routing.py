"""The deciding half of a turn: an answer to our question, a request understood offline, or one for the model."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.conversation.amending import amend, take_back
from assistant.conversation.courtesy import answer_courtesy
from assistant.conversation.exchange import Exchange
from assistant.conversation.modelled import consult_model
from assistant.conversation.pin import MASK, Pin
from assistant.conversation.reading import Clarified, Decision, Meaning, PinTry, read
from assistant.conversation.state import Clarifying, Confirming, OpenQuestion, Option
from assistant.tools import Done, Recent, Refusal
from assistant.tools.guards import confirmation_for
from assistant.understanding import Parse, understand, yes_or_no

QUOTED_CHARACTERS = 120


async def take_turn(exchange: Exchange, begun: Sequence[Done]) -> None:
    """`begun` is what was done on the first part of these words, if the speaker went on."""
    request, conversation = exchange.request, exchange.conversation
    pending, conversation.pending = conversation.pending, None
    if request.calls:
        return await exchange.act(request.calls, exchange.turn)
    with exchange.timing("understand"):
        meaning: Meaning = (
            read(request.text, pending, exchange.turn) if request.decision is None else Decision(request.decision)
        )
    if request.doubtful and isinstance(meaning, Parse) and not meaning.understood:
        conversation.pending = pending
        exchange.route = "none"
        return None
    if isinstance(meaning, Parse) and not (meaning.understood or begun) and answer_courtesy(exchange, pending):
        return None
    return await _follow(exchange, meaning, pending, begun)


async def _follow(exchange: Exchange, meaning: Meaning, pending: OpenQuestion | None, begun: Sequence[Done]) -> None:
    match meaning, pending:
        case Parse() as parse, _:
            await _serve(exchange, parse, begun)
        case _ if begun:
            exchange.record(begun)  # the answer has been acted on once already
            exchange.tell(begun)
        case Clarified(free_text=True), _ if exchange.heard == MASK:
            await _serve(exchange, Parse(), begun)  # the answer would carry the PIN into a call
        case Clarified(calls), Clarifying(turn=asking):
            await exchange.act(calls, replace(asking, source=exchange.turn.source))
        case PinTry(), Confirming():
            await _try_pin(exchange, pending)
        case Decision(yes), _:
            await _decide(exchange, yes, pending)


async def _decide(exchange: Exchange, yes: bool, pending: OpenQuestion | None) -> None:
    say = exchange.turn.say
    if pending is None:
        exchange.say(say("conversation.nothing_asked"))
    elif not yes:
        exchange.say(say("conversation.dropped"))
    elif pending.expired:
        exchange.say(say("conversation.expired"))
    elif isinstance(pending, Confirming):
        await _confirm(exchange, pending)
    elif len(pending.options) == 1:
        await exchange.act(pending.with_calls(pending.options[0].calls), pending.turn)
    else:
        exchange.conversation.pending = pending  # a yes picks nothing
        exchange.say(exchange.conversation.history[-1].reply)


async def _confirm(exchange: Exchange, pending: Confirming) -> None:
    # The yes is judged as it was given: a spoken one does not unlock what a typed one would.
    turn = replace(pending.turn, source=exchange.turn.source)
    try:
        confirmation = confirmation_for(pending.steps, turn)
    except Refusal as refusal:
        return exchange.refuse(refusal, [step.call for step in pending.steps])
    if confirmation and confirmation.needs_pin:
        exchange.hold(pending.steps, turn)
    else:
        exchange.tell(await exchange.run(pending.steps, turn))
    return None


async def _try_pin(exchange: Exchange, pending: Confirming) -> None:
    exchange.heard = MASK
    pin, say = exchange.turn.services.shared(Pin), exchange.turn.say
    if pending.expired:
        exchange.say(say("conversation.expired"))
    elif pin.accepts(exchange.request.text):
        exchange.tell(await exchange.run(pending.steps, pending.turn))
    elif pin.blocked:
        exchange.say(say("conversation.pin_blocked"))
    else:
        exchange.conversation.pending = pending
        exchange.say(say("conversation.wrong_pin"))


async def _serve(exchange: Exchange, parse: Parse, begun: Sequence[Done]) -> None:
    turn = exchange.turn
    if exchange.heard == MASK and (parse.free_text or turn.services.shared(Pin).may_be_in(str(parse.calls))):
        parse = Parse()  # the PIN would be stored, published or sent with the rest of the words
    kept, remaining = await amend(exchange, parse.calls, begun)
    if parse.corrects:
        await take_back(exchange, turn.recent.undo)
    if not kept and _ask_which_words(exchange, parse):
        return

    if parse.problem and not parse.understood:
        # "It" now means the thing that we do not know, and no longer the device from before.
        exchange.conversation.recent = Recent(undo=turn.recent.undo)
    failure = None
    if not kept and _is_for_model(exchange, parse):
        failure = await consult_model(exchange)
        if failure is None:
            return
    if parse.understood:
        exchange.record(kept)
        exchange.tell(kept)
        exchange.say(parse.reply or "")
        if remaining:
            await exchange.act(remaining, turn)
    else:
        _give_up(exchange, parse, failure)


def _is_for_model(exchange: Exchange, parse: Parse) -> bool:
    llm = exchange.turn.settings.llm
    if llm is None or exchange.request.doubtful or exchange.heard == MASK:
        return False
    return llm.always or not parse.understood


def _give_up(exchange: Exchange, parse: Parse, failure: str | None) -> None:
    """`failure` is why the model could not help either."""
    exchange.route = "none"
    if parse.problem or not failure:
        exchange.say(_not_understood(exchange, parse))
    exchange.say(failure or "")


def _ask_which_words(exchange: Exchange, parse: Parse) -> bool:
    request, turn = exchange.request, exchange.turn
    if not parse.calls or not request.rivals:
        return False
    if any(map(turn.services.shared(Pin).is_in, (request.text, request.rivals[0]))):
        return False
    first, second = (text.strip(" .!?。！？") for text in (request.text, request.rivals[0]))
    options = [Option(first, parse.calls), Option(second, understand(request.rivals[0], turn).calls)]
    exchange.conversation.pending = Clarifying([], 0, turn, options)
    exchange.say(turn.say("conversation.which_words", first=first, second=second))
    return True


def _not_understood(exchange: Exchange, parse: Parse) -> str:
    turn, text = exchange.turn, exchange.request.text
    if (yes := yes_or_no(text, turn.locale)) is not None:
        return turn.say("talk.still_stands" if turn.recent.undo and not yes else "conversation.nothing_asked")
    # The same reply for any digits, right or wrong, so that it cannot be used to guess the PIN.
    if turn.services.shared(Pin).may_be_in(text):
        return turn.say("conversation.not_understood_private")
    quoted = text.strip(" .。") if len(text) <= QUOTED_CHARACTERS else text[:QUOTED_CHARACTERS] + "…"
    key = "conversation.not_understood_because" if parse.problem else "conversation.not_understood"
    return turn.say(key, text=quoted, problem=parse.problem)

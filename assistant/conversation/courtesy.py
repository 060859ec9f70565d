"""Words about the conversation itself. Hearing never favours them: a recogniser makes "thank you" of any noise."""

import re

from assistant.conversation.exchange import Exchange
from assistant.conversation.state import Clarifying, Confirming


def answer_courtesy(exchange: Exchange, pending: Confirming | Clarifying | None) -> bool:
    """Returns whether the request was only that, and has had its answer."""
    turn, conversation = exchange.turn, exchange.conversation
    shapes = turn.locale.data("conversation")
    words = " ".join(re.findall(r"\w+", exchange.request.text.casefold()))
    if conversation.history and re.fullmatch(shapes["say_again"], words):
        conversation.pending = pending
        exchange.write(conversation.history[-1].reply)
    elif re.fullmatch(shapes["thanks"], words) and not (pending or turn.settings.llm):
        exchange.say(turn.say("conversation.welcome"))
    return bool(exchange.text)

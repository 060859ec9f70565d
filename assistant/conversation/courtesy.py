"""Words about the conversation itself. Hearing never favours them: a recogniser makes "thank you" of any noise."""

import re

from assistant.conversation.exchange import Exchange
from assistant.conversation.state import Conversation, OpenQuestion


def answer_courtesy(exchange: Exchange, pending: OpenQuestion | None) -> bool:
    """Returns whether the request was only that, and has had its answer."""
    turn, conversation = exchange.turn, exchange.conversation
    shapes = turn.locale.data("conversation")
    words = " ".join(re.findall(r"\w+", exchange.request.text.casefold()))
    if conversation.history and re.fullmatch(shapes["say_again"], words):
        conversation.pending = pending
        exchange.write(conversation.history[-1].reply)
    elif re.fullmatch(shapes["what_was_done"], words) and (deeds := _last_deeds(conversation)):
        exchange.say(turn.say("conversation.last_done", deeds=turn.locale.paragraph(deeds)))
    elif re.fullmatch(shapes["thanks"], words) and not (pending or turn.settings.llm):
        exchange.say(turn.say("conversation.welcome"))
    return bool(exchange.text)


def _last_deeds(conversation: Conversation) -> list[str]:
    """What came of the last turn that did more than answer."""
    for past in reversed(conversation.history):
        if deeds := [done.outcome.text for done in past.done if not done.step.tool.read_only]:
            return deeds
    return []

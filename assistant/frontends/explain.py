"""What would come of a sentence, for `assistant explain`. Nothing is run."""

from functools import partial
from typing import Any

from assistant.conversation.conversations import MAX_CHARACTERS
from assistant.errors import UserError
from assistant.frontends.control import Control, Emit
from assistant.home.wording import Wording
from assistant.skills.devices.index import index_of
from assistant.tools import Call, Question, Refusal, Services, Turn
from assistant.tools.guards import confirmation_for
from assistant.tools.planning import plan
from assistant.understanding import understand


def offer_explanations(control: Control, services: Services) -> None:
    control.offer("explain", partial(_explain, services))


async def _explain(services: Services, _: Emit, text: str, room: str | None = None) -> dict[str, Any]:
    turn = Turn(services, room=room or services.settings.room)
    if len(text) > MAX_CHARACTERS:
        raise UserError(turn.say("conversation.too_long", limit=MAX_CHARACTERS))
    parse = understand(text, turn)
    return {
        "understood": parse.understood,
        "room": turn.room,
        "words": [
            {"text": token.text, "meanings": dict(token.facets)} for token in index_of(turn).lexicon.tokens(text)
        ],
        "calls": [
            {"tool": call.tool, "arguments": dict(call.arguments), **_outlook(call, turn)} for call in parse.calls
        ],
        "reply": parse.reply,
        "problem": parse.problem,
        "has_llm": services.settings.llm is not None,
    }


def _outlook(call: Call, turn: Turn) -> dict[str, Any]:
    try:
        steps = plan(call, turn)
        confirmation = confirmation_for(steps, turn)
    except Refusal as refusal:
        return {"asks" if isinstance(refusal, Question) else "refuses": str(refusal)}
    wording = Wording(turn.locale, turn.home, turn.room)
    outlook = {
        "changes": [wording.action([change]) for step in steps for change in step.plan.changes],
        "reads": [wording.distinct_name(device) for step in steps if step.tool.read_only for device in step.plan.about],
        "asks": confirmation and confirmation.question,
    }
    return {name: value for name, value in outlook.items() if value}

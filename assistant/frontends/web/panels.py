"""What the page shows of the store: timers and reminders, rules and routines, and lists."""

from typing import Any

from assistant.skills.reminders.agenda import Agenda
from assistant.skills.reminders.item import KINDS
from assistant.tools import Call, Runner, Turn
from assistant.tools.planning import plan

MAX_ROWS = 200
CALLS = (Call("all_scheduled", {"limit": MAX_ROWS}), Call("manage_rules", {"action": "list"}), Call("read_lists"))


async def read_panels(turn: Turn) -> dict[str, Any]:
    """The soonest of what is scheduled, and the newest items of each list."""
    steps = [step for call in CALLS for step in plan(call, turn)]
    done = await Runner().run(steps, turn)  # a runner with no listeners: looking is no turn
    scheduled, rules, lists = (each.outcome.data or [] for each in done)
    return {
        "scheduled": scheduled,
        "all_scheduled": turn.services.shared(Agenda).count(KINDS),
        "rules": rules,
        "lists": [each | {"items": each["items"][-MAX_ROWS:], "total": len(each["items"])} for each in lists],
    }

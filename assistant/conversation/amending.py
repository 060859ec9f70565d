"""Putting things right when the words go on, or are corrected, after they were acted on."""

from collections.abc import Sequence

from assistant.conversation.exchange import Exchange
from assistant.conversation.reading import meaning_of
from assistant.home import Change
from assistant.tools import Call, Done, Refusal, Step, Turn
from assistant.tools.guards import is_guarded
from assistant.tools.planning import plan


async def amend(exchange: Exchange, calls: Sequence[Call], begun: Sequence[Done]) -> tuple[list[Done], list[Call]]:
    """Take back what was begun and is no longer asked for. Returns what still stands, and the calls left to run."""
    if not begun:
        return [], list(calls)
    kept: list[Done] = []
    remaining: list[Call] = []
    unmatched = list(begun)
    for call in calls:
        if same := next((done for done in unmatched if _does_the_same(done, call, exchange.turn)), None):
            unmatched.remove(same)
            kept.append(same)
        else:
            remaining.append(call)

    # What a remaining call asks for again is left alone, so that no light flickers.
    coming = [change for call in remaining for step in _steps(call, exchange.turn) for change in step.plan.changes]
    unwanted = [done for done in unmatched if not (done.step.tool.read_only or _comes_again(done, coming))]
    exchange.tell([done for done in unwanted if not done.outcome.undo])
    await take_back(exchange, [call for done in reversed(unwanted) for call in done.outcome.undo])
    return kept, remaining


async def take_back(exchange: Exchange, undo: Sequence[Call]) -> None:
    """Run the calls that undo something, unless they need a yes: nobody asked for them in so many words."""
    turn = exchange.turn
    steps = [step for call in undo for step in _steps(call, turn)]
    if not steps:
        return
    if is_guarded(steps, turn):
        exchange.say(turn.say("conversation.not_taken_back"))
        return
    done = await exchange.runner.run(steps, turn)
    exchange.calls += [each.summary() for each in done]
    if failed := [each for each in done if not each.outcome.ok]:
        exchange.tell(failed)
    else:
        exchange.say(turn.say("conversation.taken_back"))


def _comes_again(done: Done, coming: Sequence[Change]) -> bool:
    changes = done.step.plan.changes
    return bool(changes) and all(change in coming for change in changes)


def _does_the_same(done: Done, call: Call, turn: Turn) -> bool:
    return done.step.call == call or [meaning_of(step) for step in _steps(call, turn)] == [meaning_of(done.step)]


def _steps(call: Call, turn: Turn) -> list[Step]:
    try:
        return plan(call, turn)
    except Refusal:
        return []

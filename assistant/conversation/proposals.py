"""The calls that a model proposes in one turn. They meet the same planning and guards as any others."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from assistant.conversation.exchange import Exchange
from assistant.conversation.reading import meaning_of
from assistant.conversation.recollection import all_done, result_of
from assistant.llm.claims import Evidence
from assistant.llm.stream import Proposal
from assistant.llm.toolbox import MORE_TOOLS, Toolbox
from assistant.skills.directory import find_devices
from assistant.tools import BadCall, Call, Done, Question, Refusal, Step, Turn
from assistant.tools.declare import BUILT_IN
from assistant.tools.guards import is_guarded
from assistant.tools.planning import plan
from assistant.tools.plans import summary
from assistant.tools.schemas import flat, mended

HELD = "Not done: the system answers the person itself, and acts only if they agree."
REPEATED = "This call has been made already, and was not repeated."
# Few people mark their look-ups as read_only, and one of those must not back a claim that something was done.
LOOK_UP = re.compile(r"(?:^|_)(?:get|find|search|look_?up|check|read|show|status|info|count)(?:_|$)")


@dataclass
class _Item:
    """One proposal on its way: it ends with steps to run, or with a result."""

    call: Call
    steps: list[Step] = field(default_factory=list)
    result: str = ""
    question: Question | None = None


class Proposals:
    def __init__(self, exchange: Exchange, toolbox: Toolbox) -> None:
        self._exchange = exchange
        self._toolbox = toolbox
        self._earlier = all_done(exchange.conversation.history)
        self._made: set[object] = set()
        self.evidence = Evidence()
        self._successes: list[Done] = []
        self._failures: list[str] = []
        self.needs_model = True
        """The last calls left something for the model to word or to put right."""
        self.is_over = False
        """The person has been asked or refused, or an outcome is unknown: the model gets no further say."""

    @property
    def untold(self) -> list[str]:
        """Code's own words for what was left to the model, in case the model's will not do."""
        return list(dict.fromkeys([*(done.outcome.text for done in self._successes), *self._failures]))

    async def carry_out(self, proposals: Sequence[Proposal]) -> list[str]:
        """Returns a result for each."""
        exchange = self._exchange
        tainted = any(done.step.tool.untrusted for done in (*self._earlier, *exchange.done))
        turn = replace(exchange.turn, by_model=True, tainted=tainted)
        self.needs_model, self._failures = False, []
        items = [self._plan(proposal, turn) for proposal in proposals]
        waiting = [item for item in items if not item.result]
        steps = [step for item in waiting for step in item.steps]
        if any(item.question for item in waiting) or is_guarded(steps, turn):
            self._turn_to_person(waiting, steps, turn)
            return [item.result or HELD for item in items]
        done = await exchange.run(steps, turn) if steps else []
        for each in done:
            self._take_in(each)
        self.evidence.has_failed = bool(self._failures)
        self.needs_model |= bool(self._failures)
        results = {id(each.step): self._result(each) for each in done}
        return [item.result or "\n".join(results[id(step)] for step in item.steps) for item in items]

    def _plan(self, proposal: Proposal, turn: Turn) -> _Item:
        arguments, tool = proposal.arguments, turn.services.registry.get(proposal.name)
        if proposal.name == MORE_TOOLS and tool is None:
            self.needs_model = True
            wanted = " ".join(map(str, (arguments or {}).values()))
            return _Item(Call(MORE_TOOLS), result=self._toolbox.show_more(wanted))
        if tool and arguments:
            arguments = mended(arguments, flat(tool.schema))
        call = Call(proposal.name, arguments or {})
        try:
            if arguments is None:
                raise BadCall("The arguments are not one JSON object.")
            steps = plan(call, turn)
        except Question as question:
            return _Item(call, question=question)
        except Refusal as refusal:
            self._exchange.calls.append(summary(call, ok=False))
            # Faults in the form of a call mean nothing to a person.
            self._failures.append(turn.say("llm.bad_call") if type(refusal) is BadCall else str(refusal))
            return _Item(call, result=f"Error: {refusal} Nothing ran.")
        if self._is_repeat(steps[0]):
            return _Item(call, result=REPEATED)
        return _Item(call, [self._with_care(step) for step in steps])

    def _is_repeat(self, step: Step) -> bool:
        """Known by its words too, since "a bit brighter" means something new once it has run."""
        if step.tool.read_only:
            return False
        marks = {meaning_of(step), json.dumps([step.call.tool, step.call.arguments], sort_keys=True)}
        is_repeat = bool(marks & self._made)
        self._made |= marks
        self.needs_model |= is_repeat and step.tool.origin != BUILT_IN
        return is_repeat

    def _with_care(self, step: Step) -> Step:
        """After an unknown outcome, only the person can decide to try that tool again."""
        if any(done.outcome.unknown and done.step.tool.name == step.tool.name for done in self._earlier):
            return replace(step, tool=replace(step.tool, confirm=True))
        return step

    def _turn_to_person(self, waiting: Sequence[_Item], steps: Sequence[Step], turn: Turn) -> None:
        """Ask them, or say why not; and first say what they would otherwise never hear of."""
        exchange = self._exchange
        actions = [done.outcome.text for done in self._successes if _may_have_acted(done)]
        exchange.say(turn.locale.paragraph([*actions, *self._failures]))
        self._successes, self._failures, self.is_over = [], [], True
        for index, item in enumerate(waiting):
            if item.question:
                return exchange.clarify(item.question, [each.call for each in waiting], index, turn)
        exchange.hold(steps, turn)
        return None

    def _take_in(self, done: Done) -> None:
        """Say what came of a built-in action. Anything else is the model's to put into words."""
        tool, outcome = done.step.tool, done.outcome
        if outcome.unknown or (tool.origin == BUILT_IN and not tool.read_only):
            self._exchange.say(outcome.text)
            self.evidence.told += 1
            self.is_over |= outcome.unknown
            return
        self.needs_model = True
        if not outcome.ok:
            self._failures.append(outcome.text)
        elif tool is not find_devices:
            self._successes.append(done)
            self._add_evidence(done)

    def _add_evidence(self, done: Done) -> None:
        tool, text, evidence = done.step.tool, done.outcome.text, self.evidence
        evidence.found.append(self._result(done))
        evidence.has_states |= bool(done.step.plan.about) and not any(map(str.isdigit, text))
        if tool.origin != BUILT_IN:
            evidence.reported.append(f"{tool.name} {text}")
        if _may_have_acted(done):
            evidence.acted.append(f"{tool.name} {tool.description} {text}")

    def _result(self, done: Done) -> str:
        return result_of(done, self._exchange.turn.services)


def _may_have_acted(done: Done) -> bool:
    return not done.step.tool.read_only and not LOOK_UP.search(done.step.tool.name)

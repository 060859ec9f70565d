"""The acting half of a turn: calls are planned, then held for an answer or run. Every route ends here."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from assistant.conversation.messages import Awaiting, Progress, Reply, Request, Route
from assistant.conversation.pin import Pin
from assistant.conversation.state import Clarifying, Confirming, Conversation, Option, PastTurn
from assistant.home import Result, Status
from assistant.home.wording import Wording
from assistant.tools import Call, Done, Question, Refusal, Runner, Step, Turn
from assistant.tools.guards import confirmation_for
from assistant.tools.planning import plan
from assistant.tools.plans import summary


@dataclass
class Exchange:
    request: Request
    turn: Turn
    conversation: Conversation
    runner: Runner
    progress: Progress
    route: Route = "local"
    heard: str = ""
    """The request's text, or a mask where that may hold the PIN."""
    text: str = ""
    """The reply so far."""
    done: list[Done] = field(default_factory=list)
    calls: list[Mapping[str, Any]] = field(default_factory=list)
    """Each call that ran or was refused, as published."""
    messages: list[dict[str, Any]] = field(default_factory=list)
    """The turn as the model saw it."""
    was_talk: bool = False
    """The model answered, and no call was made or wanted."""
    timings_ms: dict[str, float] = field(default_factory=dict)

    def write(self, piece: str) -> None:
        """Add to the reply, exactly as given."""
        if piece:
            self.text += piece
            self.progress.on_text(piece)

    def say(self, text: str) -> None:
        """Add whole sentences to the reply."""
        locale = self.turn.locale
        if text:
            self.write(locale.gap_after(self.text) + locale.paragraph([text]))

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        started = time.perf_counter()
        try:
            yield
        finally:
            self.timings_ms[stage] = round(self.timings_ms.get(stage, 0) + (time.perf_counter() - started) * 1000, 2)

    async def act(self, calls: Sequence[Call], turn: Turn) -> None:
        """Do all of the calls or none, and say what came of it."""
        steps: list[Step] = []
        for index, call in enumerate(calls):
            try:
                steps += plan(call, turn)
            except Question as question:
                return self.clarify(question, calls, index, turn)
            except Refusal as refusal:
                return self.refuse(refusal, [call])
        if not self.hold(steps, turn):
            self._foretell(steps, turn)
            self.tell(await self.run(steps, turn))
        return None

    def clarify(self, question: Question, calls: Sequence[Call], index: int, turn: Turn) -> None:
        call = calls[index]
        options = [Option(c.label, [Call(call.tool, {**call.arguments, **c.arguments})]) for c in question.choices]
        self.conversation.pending = Clarifying(calls, index, turn, options, question.argument)
        self.say(str(question))

    def refuse(self, refusal: Refusal, calls: Sequence[Call]) -> None:
        self.calls += [summary(call, ok=False) for call in calls]
        self.say(str(refusal))

    def hold(self, steps: Sequence[Step], turn: Turn) -> bool:
        """Whether the steps may not run now. If so, the reply asks for a yes or says why not."""
        try:
            confirmation = confirmation_for(steps, turn)
            if confirmation and confirmation.needs_pin:
                self._check_pin_is_usable()
        except Refusal as refusal:
            self.refuse(refusal, [step.call for step in steps])
            return True
        if confirmation:
            self.conversation.pending = Confirming(steps, turn, confirmation.needs_pin)
            self.say(confirmation.question)
            if confirmation.needs_pin:
                self.say(turn.say("conversation.say_pin"))
        return confirmation is not None

    async def run(self, steps: Sequence[Step], turn: Turn) -> list[Done]:
        """Run steps that `hold` let through, or that the person confirmed."""
        with self.timing("act"):
            done = await self.runner.run(steps, turn)
        self.record(done)
        return done

    def record(self, done: Sequence[Done]) -> None:
        for each in done:
            self.done.append(each)
            self.calls.append(each.summary())
            self.progress.on_call(each)

    def tell(self, done: Sequence[Done]) -> None:
        for each in done:
            self.say(each.outcome.text)

    def reply(self) -> Reply:
        return Reply(
            self.text,
            self.route,
            self._awaiting(),
            self.request.id,
            self.heard,
            self.calls,
            {**self.request.timings_ms, **self.timings_ms},
            self.done,
            self._visible(),
        )

    def as_past(self) -> PastTurn:
        return PastTurn(self.heard, self.text, self.done, self.messages, self.was_talk)

    def _foretell(self, steps: Sequence[Step], turn: Turn) -> None:
        if self.progress.on_likely and steps and steps[0].plan.changes:
            results = [Result(change, Status.DONE, {}) for change in steps[0].plan.changes]
            text = Wording(turn.locale, turn.home, turn.room).results(results)
            self.progress.on_likely(text, len(steps) == 1 and self._can_be_seen(results))

    def _check_pin_is_usable(self) -> None:
        pin = self.turn.services.shared(Pin)
        if not pin.is_set or pin.blocked:
            raise Refusal(self.turn.say("conversation.pin_blocked" if pin.is_set else "conversation.no_pin"))

    def _awaiting(self) -> Awaiting | None:
        if self.conversation.pending is None:
            return None
        return "confirmation" if isinstance(self.conversation.pending, Confirming) else "clarification"

    def _visible(self) -> bool:
        return (
            self.route == "local"
            and self.conversation.pending is None
            and not any(each.step.plan.effect for each in self.done)
            and self._can_be_seen([result for each in self.done for result in each.outcome.results])
        )

    def _can_be_seen(self, results: Sequence[Result]) -> bool:
        """They are all lights that have changed in the person's room."""
        room = (self.turn.room or "").casefold()
        return bool(results and room) and all(
            result.status is Status.DONE
            and result.change.device.kind == "light"
            and (result.change.device.room or "").casefold() == room
            for result in results
        )

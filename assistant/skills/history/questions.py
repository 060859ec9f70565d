"""Answers from the record."""

from typing import Annotated

from pydantic import Field

from assistant.home import Device
from assistant.home.wording import Wording
from assistant.skills.devices import find_devices
from assistant.skills.history.record import StateName, history_of, name_of, value_of
from assistant.skills.times import TimeWording
from assistant.store.history import Event
from assistant.tools import Outcome, Plan, Refusal, Turn, tool

MAX_SHOWN_EVENTS = 10_000


@tool(read_only=True)
def device_history(turn: Turn, device: str, state: StateName | None = None) -> Plan:
    """When a device last changed, and who or what did it."""
    devices = _devices(turn, device)
    if state:
        devices = [each for each in devices if value_of(each, state)] or devices
    if not turn.settings.history.enabled:
        return Plan.answer(turn.say("history.off"), about=devices)
    found = [(event, each) for each in devices if (event := _last_event(turn, each, state))]
    if not found:
        names = _wording(turn).names(devices)
        return Plan.answer(turn.say("history.not_seen", name=names), about=devices)
    event, latest = max(found, key=lambda pair: pair[0].at)
    sentences = [_happened(turn, latest, event), _cause(turn, latest, event), _since(turn, latest, event)]
    return Plan.answer(turn.locale.paragraph(sentences), about=[latest])


@tool(read_only=True, hidden=True)
def read_history(turn: Turn, device: str = "", limit: Annotated[int, Field(ge=1, le=MAX_SHOWN_EVENTS)] = 50) -> Plan:
    """The record, oldest first."""
    wanted = [each.id for each in _devices(turn, device)] if device else None

    def read() -> Outcome:
        events = turn.services.shared(history_of).events(limit, wanted)
        text = turn.say("history.empty" if turn.settings.history.enabled else "history.off")
        return Outcome(turn.say("history.count", count=len(events)) if events else text, data=_rows(turn, events))

    return Plan(effect=read)


@tool(hidden=True)
def erase_history(turn: Turn) -> Plan:
    """Forget what devices did, and what was announced."""

    def erase() -> Outcome:
        turn.services.outbox.erase_delivered()
        turn.services.shared(history_of).erase()
        return Outcome(turn.say("history.erased"))

    return Plan(effect=erase, confirm=turn.say("history.confirm_erase"))


def _devices(turn: Turn, words: str) -> list[Device]:
    if devices := find_devices(words, turn):
        return list(devices)
    raise Refusal(turn.say("history.no_device", name=words))


def _last_event(turn: Turn, device: Device, state: StateName | None) -> Event | None:
    events = turn.services.shared(history_of).latest(device.id)
    wanted = value_of(device, state) if state else None
    event = next((each for each in events if wanted in (None, (each.attribute, each.value))), None)
    if event is None:
        return None
    newest = next(each for each in events if each.attribute == event.attribute)
    # It has come back to this value unseen, so the event is not why it has that value now.
    return None if newest != event and turn.home.state(device).get(event.attribute) == event.value else event


def _happened(turn: Turn, device: Device, event: Event) -> str:
    wording = _wording(turn)
    named = name_of(device, event.attribute, event.value)
    is_detector = device.kind == "binary_sensor" and named in ("on", "off")
    return turn.say(
        f"history.became_{named}" if named and not is_detector else "history.became",
        name=wording.name(device),
        state=wording.state(device, event.attribute, event.value),
        when=TimeWording(turn.locale, turn.now()).moment(event.at),
    )


def _cause(turn: Turn, device: Device, event: Event) -> str:
    if not device.abilities:  # nobody commands a sensor
        return ""
    in_room = event.cause == "spoken" and event.detail
    return turn.say("history.by_spoken_in" if in_room else f"history.by_{event.cause}", detail=event.detail)


def _since(turn: Turn, device: Device, event: Event) -> str:
    now = turn.home.state(device).get(event.attribute, event.value)
    if now == event.value:
        return ""
    return turn.say("history.now", state=_wording(turn).state(device, event.attribute, now))


def _rows(turn: Turn, events: list[Event]) -> list[dict[str, object]]:
    times, wording = TimeWording(turn.locale, turn.now()), _wording(turn)

    def row(event: Event) -> dict[str, object]:
        device = turn.home.layout.devices.get(event.device)
        return {
            "at": times.local(event.at).isoformat(timespec="seconds"),
            "device": device.name if device else event.device,
            "room": device and device.room,
            "state": wording.state(device, event.attribute, event.value) if device else str(event.value),
            **{name: getattr(event, name) for name in ("attribute", "value", "cause", "detail")},
        }

    return [row(event) for event in reversed(events)]


def _wording(turn: Turn) -> Wording:
    return Wording(turn.locale, turn.home, turn.room)

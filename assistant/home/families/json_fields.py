"""Devices that report one JSON object and take another."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from assistant.home import codecs
from assistant.home.binding import HEADING, Feed, Payload, Publish, Wiring
from assistant.home.codecs import Codec
from assistant.home.model import State

HEADINGS = ("opening", "closing", "closed", "stopped")


@dataclass(frozen=True)
class Field:
    attribute: str
    key: str
    codec: Codec
    settable: bool = True
    reported: bool = True


def json_wiring(fields: Sequence[Field], state_topic: str | None, command_topic: str | None, **more: Any) -> Wiring:
    """Where several fields report one attribute, the last that is in a message counts."""
    settable = [field for field in fields if field.settable and command_topic]
    reported = [field for field in fields if field.reported and state_topic]

    def command(values: State) -> list[Publish]:
        body = {
            field.key: field.codec.encode(values[field.attribute]) for field in settable if field.attribute in values
        }
        return [Publish(command_topic or "", json.dumps(body))]

    def read(payload: Payload) -> State:
        body = payload.fields
        values = ((field.attribute, field.codec.decode(body[field.key])) for field in reported if field.key in body)
        return {attribute: value for attribute, value in values if value is not None}

    return Wiring(
        abilities=frozenset(field.attribute for field in settable),
        command=command,
        reports=frozenset(field.attribute for field in reported),
        feeds=(Feed(state_topic, read),) if state_topic and reported else (),
        scales={field.attribute: field.codec for field in settable},
        **more,
    )


def opening_fields(key: str) -> list[Field]:
    """The one field through which a cover opens, closes and stops."""
    heading = codecs.words({"open": "OPEN", "closed": "CLOSE", "stopped": "STOP"}, {word: word for word in HEADINGS})
    return [
        Field("open", key, codecs.words({True: "OPEN", False: "CLOSE"}, {"closed": False})),
        Field(HEADING, key, heading, settable=False),
        Field("stop", key, codecs.words({True: "STOP"})),
    ]


def lock_fields(key: str, bolt_key: str, lock: Any = "LOCK", unlock: Any = "UNLOCK") -> list[Field]:
    """The bolt's own report counts for more than the command's echo."""
    bolt = {"locked": True, "unlocked": False}
    jam = codecs.words({}, {"not_fully_locked": "jammed", "jammed": "jammed"})
    return [
        Field("locked", key, codecs.words({True: lock, False: unlock}, bolt)),
        Field("locked", bolt_key, codecs.words({}, bolt), settable=False),
        Field(HEADING, bolt_key, jam, settable=False),
    ]

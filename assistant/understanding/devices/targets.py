"""The part of a clause that says which devices."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.things import THINGS
from assistant.skills.devices.vocabulary import Token
from assistant.understanding.devices.clauses import TARGET, Clause, has, values_of

_IN_AN_EXCEPTION = (*TARGET, "article", "prep", "filler", "and", "it", "except")


class Unclear(Exception):
    """The words do not add up to a request that is safe to act on."""


@dataclass(frozen=True)
class Mention:
    words: Sequence[Token] = ()
    places: Sequence[Token] = ()
    every: Token | None = None
    """The word for "all" or "both"."""
    exceptions: Sequence[Sequence[Token]] = ()
    pronoun: bool = False
    is_dummy: bool = False
    """The pronoun may stand for nothing, as in "make it warmer"."""
    is_music: bool = False
    """It speaks of what is being played, so "off" is a pause and "up" is louder."""
    carried: dict[str, Any] = field(default_factory=dict)
    """The target of an earlier call, where this refers back to it."""

    def __bool__(self) -> bool:
        return bool(self.words or self.places or self.carried)

    @property
    def parts(self) -> list[Token]:
        return [part for word in self.words for part in word.parts or [word]]

    @property
    def kind_words(self) -> list[Token]:
        return [part for part in self.parts if part.has("thing")][-1:]

    @property
    def kinds(self) -> set[str]:
        """The kinds of thing that its words say, and those of the devices that it names."""
        return {*values_of(self.parts, "thing"), *(device.kind for word in self.words for device in word.devices)}

    @property
    def device_kinds(self) -> set[str]:
        """The kinds of device that it may mean: a blind is a cover."""
        tags = (tag for kind in self.kinds for tier in THINGS.get(kind, [[kind]]) for tag in tier)
        return {tag.partition(".")[0] for tag in tags}

    @property
    def is_generic(self) -> bool:
        return bool(self.words) and all(part.has("thing") for part in self.parts)

    def arguments(self) -> dict[str, Any]:
        def text(tokens: Sequence[Token]) -> str:
            return " ".join(token.text for token in tokens)

        arguments = {
            "name": text([self.every, *self.words] if self.every else self.words),
            "room": text(self.places),
            "exclude": ", ".join(map(text, self.exceptions)),
        }
        return self.carried | {name: value for name, value in arguments.items() if value}

    def completed_by(self, other: "Mention") -> "Mention":
        """In "the desk and floor lamps" and "the kitchen and hall lights", the first with the second's noun."""
        if self.kind_words or has(self.words, "name") or self.carried or not self:
            return self
        if self.words:
            return replace(self, words=[*self.words, *other.kind_words])
        plain = all(part.has("thing", "place") for part in other.parts)
        return replace(self, words=other.kind_words if plain else other.words, every=self.every or other.every)


def mention_in(clause: Clause) -> tuple[Mention, Clause]:
    """The target, and the clause without the things that it makes an exception of."""
    clause, exceptions = _without_exceptions(clause)
    for before, token in pairwise(clause):
        if token.has("room") and before.has(*NAMING, "color", "quality") and not before.has("action"):
            raise Unclear  # "the TV room" is not this room
        if has([before, token], "numbered") and has([before, token], "number"):
            raise Unclear  # "channel 14" is no volume
    words = [token for token in clause if token.has(*NAMING)]
    if len(words) > 1:
        # "The music on the TV", "the vacuum for the cleaning": the vaguer word adds nothing.
        is_media = all(word.get("thing") in (None, "media", "tv", "speaker") for word in words)
        words = [word for word in words if not (is_media and word.has("music"))] or words[:1]
        if words[-1].get("thing") == "switch" and not words[-1].has("name") and has(words[-2:-1], "name"):
            words.pop()  # the desk lamp's switch is the desk lamp
        words = list({word.key: word for word in reversed(words)}.values())[::-1]
    places = [token for token in clause if token.has("place")]
    if len(places) > 1:
        places = [place for place in places if not place.has("indoors")]
    here = [token for token in clause if token.has("here")]
    everywhere = [token for token in clause if token.has("everywhere") and not token.has(*NAMING)]
    every = next((token for token in clause if token.has("all")), None)
    both = next((token for token in clause if token.has("both")), None)
    pronoun = has(clause, "it", "repeats") or (has(clause, "more") and has(clause, "number", "value"))
    return Mention(
        words,
        places or here[:1] or everywhere[:1],
        both or every,
        exceptions,
        pronoun,
        is_music=has(clause, "music"),
        is_dummy=has(clause, "dummy") or not has(clause, "it"),
    ), clause


def _without_exceptions(clause: Clause) -> tuple[Clause, list[Clause]]:
    start = next((at for at, token in enumerate(clause) if token.has("except")), None)
    if start is None:
        if has(clause, "except_end"):
            raise Unclear  # 其他的灯: other than which?
        return clause, []
    exceptions: list[Clause] = [[]]
    end = start + 1
    while end < len(clause) and clause[end].has(*_IN_AN_EXCEPTION) and not clause[end].has("action", "except_end"):
        token = clause[end]
        if token.after_pause and exceptions[-1] and not has(clause[:start], *TARGET, "all"):
            break
        if token.has("and") or token.after_pause:
            exceptions.append([])
        if token.has(*TARGET):
            exceptions[-1].append(token)
        end += 1
    rest = clause[end:]
    if not any(exceptions) or (has(clause[:start], *NAMING) and has(rest, *TARGET)):
        raise Unclear
    return [*clause[:start], *rest], list(filter(None, exceptions))

"""The parts of a sentence that ask for nothing: reasons, negations and words that are not known."""

from collections.abc import Sequence

from assistant.skills.devices.index import index_of
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token
from assistant.tools import Turn
from assistant.understanding.devices.clauses import TARGET, has, is_empty, only, said_in, values_of
from assistant.understanding.devices.targets import Unclear

LONGEST_UNKNOWN_NAME = 4
_BEARS_ON_THE_REQUEST = ("beyond", "if", "not", "correct", "except", "and", "number", "name", "place")


def without_reason(tokens: list[Token]) -> list[Token]:
    """ "Dim the lights because I have a headache", unless the reason may bear on what to do."""
    start = next((at for at, token in enumerate(tokens) if token.has("reason")), None)
    if start is None:
        return tokens
    leads = all(map(is_empty, tokens[:start]))
    resumes = (
        at for at in range(start + 1, len(tokens)) if leads and (tokens[at].after_pause or tokens[at].has("polite"))
    )
    end = next(resumes, None) or (_first_order(tokens, start) if leads else len(tokens))
    reason = tokens[start + 1 : end]
    if has(reason, *_BEARS_ON_THE_REQUEST) or (not leads and has(reason, "action")):
        raise Unclear
    return [*tokens[:start], *tokens[end:]]


def _first_order(tokens: Sequence[Token], start: int) -> int:
    """In "I'm going to bed turn off the lights", and never in "I'm going to turn off the lights"."""
    for at in range(start + 1, len(tokens)):
        if tokens[at].has("verb", "action", "thing"):
            if tokens[at - 1].has("to", "hearsay") or tokens[at].has("ongoing", "past"):
                break
            return at
    raise Unclear


def without_aside(tokens: list[Token]) -> list[Token]:
    """ "Lower the light, I have a headache": words about the speaker, before or after a whole command."""
    unknown = [at for at, token in enumerate(tokens) if is_unknown(token)]
    for start in range(unknown[0] + 1 if unknown else 0):
        if tokens[start].has("aside") and (order := _around_aside(tokens, start, unknown[-1])):
            return order
    return tokens


def _around_aside(tokens: list[Token], start: int, last_unknown: int) -> list[Token] | None:
    if all(map(is_empty, tokens[:start])):
        end = next((at for at in range(last_unknown + 1, len(tokens)) if _resumes(tokens, at)), len(tokens))
        aside, order = tokens[start + 1 : end], tokens[end:]
        # Run together, more than one word may hold the subject of what follows: "it's odd how robots clean".
        is_set_off = has(order[:1], "polite") or any(token.after_pause for token in order[:1])
        is_brief = sum(not is_empty(token) for token in aside) == 1
        is_idle = (is_set_off or is_brief) and not has(aside, "hearsay", "thing", "verb")
    else:
        aside, order = [token for token in tokens[start + 1 :] if not token.has("vague")], tokens[:start]
        may_be_a_title = "play" in values_of(order, "action") or has(order, "music")
        is_idle = not (may_be_a_title or has(order[-1:], "article", "and", "verb") or has(aside, "action", "color"))
    is_whole = bool(aside) and _names_a_target(order) and has(order, "action", "color", "wanted", "more")
    return order if is_idle and is_whole and not has(aside, *_BEARS_ON_THE_REQUEST, "within", "clock") else None


def _names_a_target(order: Sequence[Token]) -> bool:
    """A lone "lock" or "vacuum" is only a verb."""
    return has(order, *TARGET, "setting") and len(order) > 1


def is_unknown(token: Token) -> bool:
    return token.facets.keys() <= {"aside", "hearsay"}


def _resumes(tokens: Sequence[Token], at: int) -> bool:
    """Whether a command begins here: in "I'm thirsty make coffee", and not in "I'm scared to open the door"."""
    token = tokens[at]
    if token.after_pause or token.has("polite"):
        return True
    return token.has("verb", "action") and not token.has("ongoing", "past", "prep") and not tokens[at - 1].facets


def without_statement(tokens: list[Token]) -> list[Token]:
    """ "I left the fan on, turn it off" is "turn the fan off"."""
    it = next((at for at in range(1, len(tokens)) if tokens[at].has("it") and tokens[at - 1].has("verb", "action")), 0)
    statement, order = tokens[: max(it - 1, 0)], tokens[it - 1 :]
    subject = [token for token in statement if token.has(*TARGET, "all")]
    rest = [token for token in said_in(statement) if not token.has(*TARGET, "all", "and")]
    is_stated = len(rest) == 2 and rest[0].has("states") and rest[1].has("action")
    if not (is_stated and has(subject, *NAMING)) or has(said_in(statement)[:1], "is") or has(order[2:], *TARGET):
        return tokens
    return [*(token for token in statement if token.has("polite")), order[0], *subject, *order[2:]]


def forbids(tokens: Sequence[Token]) -> bool:
    """Whether it is one command with a "don't" in it."""
    said = said_in(tokens)
    actions = sum(token.has("action") and not token.has(*NAMING) for token in said)
    return has(said, "not") and actions == 1 and has(said, *TARGET) and not has(said, "is", "correct", "and", "remark")


def with_negation_as_exception(tokens: list[Token]) -> list[Token]:
    """ "Turn off the lights, but don't turn off the lamp" is all but the lamp."""
    at = next((at for at, token in enumerate(tokens) if token.has("not")), 0)
    if not at or not (tokens[at].after_pause or tokens[at - 1].has("and")):
        return tokens
    order, negated = tokens[: at - tokens[at - 1].has("and")], tokens[at + 1 :]
    if not has(order, "action", "number", "color") or has(
        negated, "and", "not", "correct", "except", "number", "color"
    ):
        return tokens
    spared = [token for token in negated if token.has(*TARGET)]
    asked = {token.get("action") for token in order if token.has("action")}
    others = {token.get("action") for token in negated if token.has("action") and not token.has(*NAMING)} - asked
    if not spared or (others and not tokens[at].has("keeps")):
        return tokens
    return [*order, only(tokens[at], "except"), *spared]


def unknown_name(tokens: Sequence[Token], turn: Turn) -> str | None:
    """Which name is not known, if the rest has the shape of a command."""
    naming = {at for at, token in enumerate(tokens) if is_unknown(token) or token.has(*NAMING, "place")}
    unknown = [at for at in sorted(naming) if is_unknown(tokens[at])]
    start, end = unknown[0], unknown[-1] + 1
    if end - start > LONGEST_UNKNOWN_NAME or not naming.issuperset(range(start, end)):
        return None
    while start - 1 in naming:
        start -= 1
    while end in naming:
        end += 1
    before, rest = tokens[:start], [*tokens[:start], *tokens[end:]]
    if not has(rest, "action", "unit", "color") or has(rest, "not", "what", "how"):
        return None
    if not has(before[-1:], "article", "action", "prep", "verb"):
        return None
    is_place = has(before, *NAMING) and has(before[-2:], "within")
    if not is_place and has(rest, *NAMING) and not has(rest, "and", "except"):
        return None
    name = index_of(turn).lexicon.spelling.join([token.text for token in tokens[start:end]])
    return turn.say("devices.unknown_room" if is_place else "devices.unknown_device", name=name)

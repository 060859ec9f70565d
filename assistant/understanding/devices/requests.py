"""One clause as a request: what to do or to tell, and of which devices."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from assistant.skills.devices import control_devices, get_device_state
from assistant.skills.devices.matching import NAMING
from assistant.skills.devices.vocabulary import Token, word_with
from assistant.tools import Call, Turn
from assistant.understanding.devices.clauses import Clause, has, is_empty, said_in, values_of
from assistant.understanding.devices.orders import order_in
from assistant.understanding.devices.targets import Mention, Unclear, mention_in

COMMAND, QUESTION = control_devices.name, get_device_state.name
_THING_OF_ACTION = {"clean": "vacuum", "play": "media", "pause": "media"}


@dataclass(frozen=True)
class Request:
    tool: str
    what: dict[str, Any]
    """The call's arguments, but for the target."""
    mention: Mention
    otherwise: Mention | None = None
    """Another reading of the target, for when the first finds nothing."""
    only_if: "Request | None" = None

    def call(self) -> Call:
        return Call(self.tool, self.what | self.mention.arguments())


def command_in(clause: Clause, turn: Turn) -> Request:
    """Its `what` is empty if the clause only names a target."""
    mention, rest = mention_in(clause)
    _check_is_a_request(rest, mention)
    what = order_in(rest, mention)
    if is_for_a_vacuum(rest, mention):
        what, mention = _chore(what, rest, mention, turn)
    else:
        mention = _with_everything(what.get("action"), rest, mention, turn)
    if what.get("setting") == "temperature" and "color_temperature" in values_of(rest, "setting") and not mention.words:
        # A warmer colour temperature is not for the heating.
        mention = replace(mention, words=[word_with(turn.locale.language, "thing", "light")])
    _check_words_belong(rest, what.get("action", ""), mention)
    return Request(COMMAND, what, mention)


def _check_words_belong(clause: Clause, action: str, mention: Mention) -> None:
    """ "Strong" is idle only with coffee, and "carpet" with a vacuum."""
    spoken_of = {part.key for part in mention.parts} | mention.kinds | {_THING_OF_ACTION.get(action)}
    if {"color", "brightness"} & set(values_of(clause, "setting")):
        spoken_of.add("light")
    if has(clause, "sends") and action == "start":
        clause = [token for token in clause if not token.has("action")]  # the "out" of "send it out" is not a light's
    if not set(values_of(clause, "only_with")) <= spoken_of:
        raise Unclear


def _check_is_a_request(clause: Clause, mention: Mention) -> None:
    """ "The kitchen light is on" and "it's the garage door open" only tell, where "it's too dark" asks."""
    for at, token in enumerate(clause):
        if token.has("remark") or (token.has("is") and not has(clause, "ensure")):
            after = next(
                (word for word in clause[at + 1 :] if not is_empty(word) and not word.has("extent", "it", "here")), None
            )
            if not (after and _makes_a_wish(token, after)):
                raise Unclear
        if token.has("above", "below", "asked_only") and not token.has("prep", "filler", "verb", *NAMING):
            raise Unclear
    if has(clause, "keeps") and clause[-1].get("action") in ("on", "off", "open", "close"):
        raise Unclear  # "lass das Tor auf" is to leave it open
    if any(_denies_a_state(*pair) for pair in pairwise(said_in(clause))):
        raise Unclear
    first = next((token for token in clause if not is_empty(token)), None)
    if first and first.has("clock") and first.has("extent"):
        raise Unclear  # 一点 is "a little" after a verb, and one o'clock before it
    telling = [token for token in clause if token.has("action", "setting")]
    if telling and not mention.words and all(token.has("vague") for token in telling):
        raise Unclear  # "go back" may be said of anything
    is_aimed = mention or mention.pronoun or has(clause, "setting", "to")
    if not is_aimed and has(clause, "verb") and any(token.has("color") and token.has("vague") for token in clause):
        raise Unclear  # "give me an orange"


def _denies_a_state(token: Token, word: Token) -> bool:
    """ "I don't want the lights" is "off", until it goes on: "... off", "... so bright"."""
    is_denial = token.has("stays") and token.get("action") == "off"
    is_a_state = word.has("quality", "past", "to") or word.get("action") not in (None, "on")
    return is_denial and is_a_state and not word.after_pause


def _makes_a_wish(opening: Token, word: Token) -> bool:
    if opening.has("its") and word.has("setting") and not word.has("action"):
        return True  # "its brightness"
    if opening.has("too") and word.has("quality"):
        return word.get("setting") == "temperature"  # "I'm cold", but not "I'm quiet"
    return word.has("too", "quality", "wish", "stays")


def _with_everything(action: str | None, clause: Clause, mention: Mention, turn: Turn) -> Mention:
    """ "Everything" is what can be switched: "all off" means it, "lock everything" and "open everything" do not."""
    switches = action in ("on", "off") or has(clause, "switches")
    if values_of(mention.words, "thing") == ["everything"] and action in ("open", "close", "lock") and not switches:
        if action != "lock":
            raise Unclear
        return replace(
            mention,
            words=[word_with(turn.locale.language, "thing", "lock")],
            every=word_with(turn.locale.language, "all"),
        )
    means_all = mention.every and not clause[-1].has("all")  # "turn off all" was cut short
    if switches and action in ("off", "close") and means_all and not (mention.words or mention.pronoun):
        return replace(mention, words=[word_with(turn.locale.language, "thing", "everything")], every=None)
    return mention


def is_for_a_vacuum(clause: Clause, mention: Mention) -> bool:
    return "vacuum" in mention.kinds or "clean" in values_of(clause, "action")


def _chore(what: dict[str, Any], clause: Clause, mention: Mention, turn: Turn) -> tuple[dict[str, Any], Mention]:
    """A vacuum is sent to a room, or home, where other devices are found in one."""
    action = what.get("action")
    if mention.exceptions and action == "clean":
        raise Unclear  # its usual run leaves out no room
    if action is None and has(clause, "homeward") and has(clause, "verb") and not has(clause, "place"):
        return {"action": "dock"}, replace(mention, places=[])
    is_sent_off = clause[-1].has("travels") or (has(clause, "sends") and not has(clause, "indefinite"))
    if action is None and is_sent_off and mention.words and not mention.places:
        return {"action": "start"}, mention  # "let the robot go"
    if has(clause, "calls_off") and (has(mention.words, "wanted") or "clean" in values_of(clause, "action")):
        return {"action": "dock"}, mention  # the job is ended, where "stop the vacuum" only halts it
    if mention.places and (action in ("start", "on") or (action is None and has(clause, "sends"))):
        return {"action": "clean"}, mention
    if action != "clean" and not mention.words:
        return what, replace(mention, words=[word_with(turn.locale.language, "thing", "vacuum")])
    return what, mention

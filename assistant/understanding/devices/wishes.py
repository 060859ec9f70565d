"""What is wanted by someone who names no action: "it's too dark", "a coffee, please"."""

from itertools import pairwise

from assistant.understanding.devices.clauses import Clause, has, said_in, values_of
from assistant.understanding.devices.targets import Mention, Unclear


def wish_in(clause: Clause, mention: Mention, setting: str | None) -> str | None:
    """The action that it comes to, if any."""
    if wishes := values_of(clause, "wish"):
        return wishes[0]
    if has(clause, "quality"):
        return _for_quality(clause, mention, setting)
    if any(word.scene for word in mention.words):
        return "on"
    if has(clause, "wanted") and "-1" not in values_of(clause, "more"):
        is_outing = any(before.has("prep") and token.has("wanted") for before, token in pairwise(said_in(clause)))
        is_asked_for = has(clause, "verb", "polite") or (clause[-1].has("filler") and not clause[-1].has("describes"))
        return "start" if is_asked_for and not is_outing else None
    wants_light = values_of(mention.parts, "thing") == ["light"] and not has(mention.parts, "narrow")
    asks = has(clause, "wants") or (has(clause, "polite") and not has(clause, "verb"))
    return "on" if wants_light and asks and not (setting or has(clause, "more", "bought")) else None


def _for_quality(clause: Clause, mention: Mention, setting: str | None) -> str:
    """ "Make it bright" asks for more of it, and "it's bright in here" for less."""
    complains = has(clause, "too", "remark", "is") or _is_a_clipped_complaint(clause)
    if complains:
        indoors = has(clause, "too") or bool(mention) or setting == "brightness"
        if not indoors or has(mention.places, "outdoors"):
            raise Unclear  # talk of the weather
        if "cover" in mention.device_kinds or ("light" in mention.kinds and has(clause, "felt")):
            raise Unclear  # "the blind is too high" is no reason to shut it, and a lamp is hot to the touch
        if setting == "volume" and values_of(clause, "quality") == ["-1"] and not (has(clause, "too") or mention.words):
            raise Unclear  # "it's quiet in here" is as likely praise
    elif not (mention or has(clause, "verb", "more")):
        raise Unclear
    return "increase" if (values_of(clause, "quality")[0] == "1") != complains else "decrease"


def _is_a_clipped_complaint(clause: Clause) -> bool:
    """ "A bit dark in here" has lost its "it's", where "make it a bit dark" and 暗一点 ask for that."""
    at = next(at for at, token in enumerate(clause) if token.has("quality"))
    return has(clause[:at], "extent") and not has(clause[at:], "extent") and not has(clause, "verb", "polite", "more")

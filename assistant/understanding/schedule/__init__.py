"""Timers, reminders, commands for later, and questions about the time. The words are in each `schedule.yaml`."""

from assistant.locales import Locale
from assistant.skills.devices.spelling import spelling_of
from assistant.skills.times.reading import MAX_CHARACTERS
from assistant.tools import Turn
from assistant.understanding import devices
from assistant.understanding.parse import Parse, Understand
from assistant.understanding.schedule import frames, later, setting
from assistant.understanding.schedule.common import grammar
from assistant.understanding.wordage import without_courtesy

__all__ = ["interpret", "words"]


def interpret(text: str, turn: Turn, understand: Understand) -> Parse | None:
    """None if the text is not about these."""
    patterns = grammar(turn.locale)
    if len(text) > MAX_CHARACTERS:
        return None
    text = spelling_of(turn.locale.language).standard(text)
    if answer := frames.answer_to_ringing(text, turn):
        return answer
    names_one = patterns["<topic_cue>"].search(text) or frames.is_the_subject(turn)
    names_a_time = patterns["<time_cue>"].search(text)
    if not names_a_time and (parse := later.follow_up(text, turn, understand)):
        return parse
    if not (names_one or names_a_time):
        return None
    text = without_courtesy(text, turn.locale).strip(" .,!?。，！？").replace("’", "'")
    text = patterns["<idle_words>"].sub("", " ".join(text.split()))
    if (
        names_one
        and not _is_for_a_device(text, turn)
        and (parse := frames.interpret(text, turn) or setting.interpret(text, turn))
    ):
        return parse
    return later.interpret(text, turn, understand) if names_a_time else None


def _is_for_a_device(text: str, turn: Turn) -> bool:
    """The home may hold a siren called Alarm, or a switch called Timer."""
    noun = grammar(turn.locale)["<kind>"].search(text)
    if noun is None or turn.services.outbox.ringing:
        return False
    names = (name for device in turn.home.layout.devices.values() for name in (device.name, *device.aliases))
    parse = devices.interpret(text, turn) if any(noun[0].casefold() in name.casefold() for name in names) else None
    return bool(parse and parse.calls)


def words(locale: Locale) -> set[str]:
    """For a recogniser to listen for."""
    return set(locale.data("schedule")["vocabulary"].split())

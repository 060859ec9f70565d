"""The microphone, the speaker and the speech models."""

from collections.abc import Iterator
from contextlib import contextmanager

from assistant.audio.cards import CardError
from assistant.audio.checks import SILENCE_DB, loudest_level, play_test_tone
from assistant.config.sound import NO_CARD, STANDARD_INPUT
from assistant.doctor.check import NotInUse, Setup
from assistant.errors import UserError
from assistant.frontends.speech.needs import needed_models

LISTENING_SECONDS = 3
FAINT_DB = -55


async def microphone(setup: Setup) -> str:
    name = setup.settings.audio.input
    if name in (NO_CARD, STANDARD_INPUT):
        raise NotInUse(f"audio.input is {name}.")
    with _unless_the_daemon_has_it(setup):
        level = await loudest_level(name, LISTENING_SECONDS, setup.show_level)
    if level <= SILENCE_DB:
        raise UserError("It gives only silence. Unmute it and raise its capture level (alsamixer, then F4).")
    faint = " That is faint: if you spoke, raise its capture level." if level < FAINT_DB else ""
    return f"The loudest sound was {level:.0f} dB.{faint}"


async def speaker(setup: Setup) -> str:
    name = setup.settings.audio.output
    if name == NO_CARD:
        raise NotInUse("audio.output is none.")
    with _unless_the_daemon_has_it(setup):
        await play_test_tone(name)
    return "It played a chime. If you heard none, raise the volume or name another card in audio.output."


async def models(setup: Setup) -> str:
    needed = needed_models(setup.settings)
    if not needed:
        raise NotInUse("These settings need no download.")
    if missing := [model.name for model in needed if not model.is_cached]:
        raise UserError(f"Not downloaded yet: {', '.join(missing)}. Run: assistant models fetch")
    return ", ".join(model.name for model in needed)


@contextmanager
def _unless_the_daemon_has_it(setup: Setup) -> Iterator[None]:
    """A plain ALSA card opens for one program at a time."""
    try:
        yield
    except CardError:
        if setup.daemon_status and not setup.daemon_status["problems"]:
            raise NotInUse("Not tried: the running assistant holds it, and reports no trouble.") from None
        raise

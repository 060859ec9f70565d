"""The downloads that a set of settings calls for."""

from assistant import hearing
from assistant.config.settings import Settings
from assistant.config.sound import NO_CARD
from assistant.models import Model
from assistant.voice.catalogue import voice_model


def needed_models(settings: Settings) -> list[Model]:
    needed = [] if settings.audio.input == NO_CARD else list(hearing.needed_models(settings))
    if settings.audio.output != NO_CARD and (voice := voice_model(settings.voice, settings.language)):
        needed.append(voice)
    return needed

"""From microphone samples to what was said: the wake word, the end of speech, and the recognisers."""

from assistant.hearing.engines import needed_models
from assistant.hearing.events import Event, Failed, Heard, Idle, Stop, Woke
from assistant.hearing.listener import Listener, open_listener

__all__ = ["Event", "Failed", "Heard", "Idle", "Listener", "Stop", "Woke", "needed_models", "open_listener"]

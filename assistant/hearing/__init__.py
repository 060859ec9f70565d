"""From microphone samples to what was said: the wake word, the end of speech, and the recognisers."""

from assistant.hearing.events import Event, Failed, Heard, Idle, Stop, Woke

__all__ = ["Event", "Failed", "Heard", "Idle", "Stop", "Woke"]

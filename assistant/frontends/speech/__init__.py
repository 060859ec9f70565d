"""One microphone and one speaker: speech to requests, and replies and announcements to sound."""

from assistant.frontends.speech.frontend import SpeechFrontend

__all__ = ["SpeechFrontend"]

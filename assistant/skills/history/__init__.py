"""What happened and why, and taking the last action back."""

from assistant.skills.history.questions import device_history, erase_history, read_history
from assistant.skills.history.undo import undo

__all__ = ["device_history", "erase_history", "read_history", "undo"]

"""One turn: route it, clarify, confirm, and word the outcome."""

from assistant.conversation.conversations import Conversations
from assistant.conversation.messages import Progress, Reply, Request

__all__ = ["Conversations", "Progress", "Reply", "Request"]

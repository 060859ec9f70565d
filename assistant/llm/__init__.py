"""Text to tool calls and prose, through a Chat Completions server. A model only proposes: nothing here acts."""

from assistant.llm.client import client_of
from assistant.llm.failures import Failure
from assistant.llm.warming import warm_up

__all__ = ["Failure", "client_of", "warm_up"]

"""The user's own tools."""

from assistant.tools.turn import Services


def load_user_tools(services: Services) -> None: ...

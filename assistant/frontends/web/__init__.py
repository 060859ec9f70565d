"""The web page: static files that hold no data, and one WebSocket that needs the token."""

from assistant.frontends.web.frontend import WebFrontend

__all__ = ["WebFrontend"]

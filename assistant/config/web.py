"""The web page."""

from assistant.config.section import Section


class WebSettings(Section):
    port: int = 8765

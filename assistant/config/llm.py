"""The language model, and MCP servers."""

from assistant.config.section import Section


class LlmSettings(Section):
    provider: str | None = None
    base_url: str | None = None
    model: str | None = None
    api_key_env: str | None = None
    instructions: str = ""
    always: bool = False


class McpSettings(Section):
    pass

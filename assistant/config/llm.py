"""The language model, and MCP servers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from assistant.config.fields import Url
from assistant.config.section import Section

SMALL_CONTEXT = 4096
LARGE_CONTEXT = 32768


@dataclass(frozen=True)
class Preset:
    """How to talk to one kind of server. No optional parameter is safe on all of them."""

    base_url: str = ""
    model: str = ""
    api_key_env: str | None = None
    parameters: Mapping[str, Any] = field(default_factory=dict)
    context_tokens: int = SMALL_CONTEXT
    marks_thinking: bool = False
    """Thinking never comes as unmarked text, so a reply may be spoken before it is whole."""
    wants_reasoning_back: bool = False
    wants_signatures: bool = False


PRESETS = {
    "deepseek": Preset(
        "https://api.deepseek.com",
        "deepseek-flash",
        "DEEPSEEK_API_KEY",
        {"thinking": {"type": "disabled"}},
        LARGE_CONTEXT,
        marks_thinking=True,
        wants_reasoning_back=True,
    ),
    "openai": Preset(
        "https://api.openai.com/v1",
        "gpt-5.4-mini",
        "OPENAI_API_KEY",
        {"reasoning_effort": "none"},
        LARGE_CONTEXT,
        marks_thinking=True,
    ),
    "gemini": Preset(
        "https://generativelanguage.googleapis.com/v1beta/openai/",
        "gemini-flash-latest",
        "GEMINI_API_KEY",
        context_tokens=LARGE_CONTEXT,
        marks_thinking=True,
        wants_signatures=True,
    ),
    "ollama": Preset("http://localhost:11434/v1", parameters={"reasoning_effort": "none", "temperature": 0.2}),
    "llama-server": Preset("http://localhost:9931/v1", "default"),
}


def _variable_name(text: str) -> str:
    if not (text.isascii() and text.isidentifier()):
        raise ValueError("this must be the name of a variable, such as MY_KEY; the secret itself goes in .env")
    return text


VariableName = Annotated[str, AfterValidator(_variable_name)]


class LlmSettings(Section):
    provider: Literal["deepseek", "openai", "gemini", "ollama", "llama-server"] | None = None
    """A preset for the next three. Without it, any OpenAI-compatible server."""
    base_url: Url | None = None
    model: str | None = None
    api_key_env: VariableName | None = None
    """The secret that holds the key."""
    instructions: str = ""
    """Added to the system prompt."""
    always: bool = False
    """Send every request to the model, with offline understanding as the fallback."""
    timeout: float = Field(20, gt=0, le=600)
    """Seconds that a turn may take."""
    context_tokens: int | None = Field(None, ge=SMALL_CONTEXT)
    """The size of the model's context. More lets it see more tools and devices at once."""
    marks_thinking: bool | None = None
    """True if the server never sends thinking as plain text, so that speech can start early."""
    parameters: dict[str, Any] = Field(default_factory=dict)
    """Further fields for each request, laid over the preset's. A null takes one away."""

    @property
    def server(self) -> Preset:
        """The preset, with these settings laid over it."""
        preset = PRESETS[self.provider] if self.provider else _preset_at(self.base_url or "")
        given = self.model_dump(
            include={"base_url", "model", "api_key_env", "context_tokens", "marks_thinking"}, exclude_none=True
        )
        parameters = {
            key: value for key, value in {**preset.parameters, **self.parameters}.items() if value is not None
        }
        return replace(preset, **given, parameters=parameters)

    @property
    def key_variable(self) -> str | None:
        return self.server.api_key_env

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if not self.server.base_url:
            raise ValueError(f"give a provider ({', '.join(PRESETS)}), or a base_url and a model")
        if not self.server.model:
            raise ValueError("give the name of a model too, as `model`")
        return self


def _preset_at(base_url: str) -> Preset:
    """A provider's server has its quirks whether or not the provider is named."""
    host = urlsplit(base_url).netloc
    known = next((preset for preset in PRESETS.values() if urlsplit(preset.base_url).netloc == host), None)
    return known or Preset()


class McpServer(Section):
    command: str | None = None
    """The program to start, for a server on standard input and output."""
    args: tuple[str, ...] = ()
    env: dict[str, str] = Field(default_factory=dict)
    secrets: tuple[VariableName, ...] = ()
    """Secrets that the program gets as environment variables."""
    url: Url | None = None
    """The address of a server on HTTP."""
    token_env: VariableName | None = None
    """The secret that holds its bearer token."""
    safe: bool | tuple[str, ...] = False
    """The tools that need no yes, or true for all of them."""
    timeout: float = Field(15, gt=0, le=600)
    """Seconds that a call may take."""

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either a command or a url")
        return self


class McpSettings(Section):
    servers: dict[str, McpServer] = Field(default_factory=dict)
    """By a name of your choice."""

"""The web page."""

from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from assistant.config.section import Section


class WebSettings(Section):
    port: int = Field(8765, ge=0, le=65535)
    """0 takes any free port."""
    host: str = Field("127.0.0.1", min_length=1)
    """The address to listen on. 0.0.0.0 opens the page to the home network."""
    names: tuple[str, ...] = ()
    """Further host names by which browsers reach this machine. The link uses the first."""
    certificate: Path | None = None
    """A PEM file, for HTTPS. A relative path starts in the config folder."""
    key: Path | None = None
    """Its private key, if that is not in the same file."""

    @model_validator(mode="after")
    def _key_has_certificate(self) -> Self:
        if self.key and not self.certificate:
            raise ValueError("`key` needs `certificate`")
        return self

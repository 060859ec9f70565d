"""Kinds of value that several blocks of settings share."""

import re
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, ValidationInfo, model_validator

from assistant.config.folders import path_from
from assistant.config.section import Section


def as_list(given: Any) -> Any:
    """One text may stand for a list of one."""
    return [given] if isinstance(given, str) else given


def web_address(url: str) -> str:
    url = re.sub("^webcals?://", "https://", url)
    try:
        HttpUrl(url)
    except ValueError:
        raise ValueError("should be an address that starts with https:// or http://") from None
    return url


def _wyoming_address(url: str) -> str:
    if not re.fullmatch(r"tcp://.+:\d+|unix://.+", url):
        raise ValueError("should be an address such as tcp://192.168.1.20:10300")
    return url


def _from_config_folder(path: Path, info: ValidationInfo) -> Path:
    return path_from(Path((info.context or {}).get("folder", "")), path)


ConfigPath = Annotated[Path, AfterValidator(_from_config_folder)]
Percent = Annotated[int, Field(ge=0, le=100), BeforeValidator(lambda value: str(value).rstrip("% "))]
Port = Annotated[int, Field(ge=1, le=65535)]
Url = Annotated[str, AfterValidator(web_address)]
WyomingUrl = Annotated[str, AfterValidator(_wyoming_address)]


class Addressed(Section):
    url: Url | None = None
    url_env: str | None = None
    """The secret that holds a private address, in place of `url`."""

    @model_validator(mode="after")
    def _has_one_address(self) -> Self:
        if (self.url is None) == (self.url_env is None):
            raise ValueError("give either url or url_env")
        return self

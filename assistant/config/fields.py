"""Kinds of value that several blocks of settings share."""

import re
from datetime import time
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


def _time_of_day(given: Any) -> time:
    """22:30, 22.30, 0700, 24:00 or 10 pm. A bare 7 could be either half of the day."""
    written = re.fullmatch(r"(\d\d?)(?:[:.]?([0-5]\d)(?::00)?)? *(?:([ap])\.?m\.?)?", str(given).lower())
    if not written or not (written[2] or written[3]) or int(written[1]) > (12 if written[3] else 24):
        raise ValueError("write a time of day, such as 22:00")
    hour = int(written[1]) % 12 + (12 if written[3] == "p" else 0) if written[3] else int(written[1]) % 24
    return time(hour, int(written[2] or 0))


def _wyoming_address(url: str) -> str:
    if not re.fullmatch(r"tcp://.+:\d+|unix://.+", url):
        raise ValueError("should be an address such as tcp://192.168.1.20:10300")
    return url


def _from_config_folder(path: Path, info: ValidationInfo) -> Path:
    return path_from(Path((info.context or {}).get("folder", "")), path)


ConfigPath = Annotated[Path, AfterValidator(_from_config_folder)]
Percent = Annotated[int, Field(ge=0, le=100), BeforeValidator(lambda value: str(value).rstrip("% "))]
Port = Annotated[int, Field(ge=1, le=65535)]
TimeOfDay = Annotated[time, BeforeValidator(_time_of_day, json_schema_input_type=str)]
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

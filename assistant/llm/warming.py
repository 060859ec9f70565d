"""Work that the first request to the model would otherwise wait for. Nothing is sent."""

import asyncio
from contextlib import suppress

from assistant.llm.client import client_of
from assistant.llm.markdown import without_markdown
from assistant.llm.phrasing import patterns
from assistant.llm.toolbox import definition
from assistant.tools import Services


async def warm_up(services: Services) -> None:
    if services.settings.llm:
        with suppress(Exception):  # the first request will meet the same fault, and report it
            await services.shared(client_of).load()
            await asyncio.to_thread(_fill_caches, services)


def _fill_caches(services: Services) -> None:
    patterns()
    without_markdown("")
    for tool in services.registry:
        definition(tool)

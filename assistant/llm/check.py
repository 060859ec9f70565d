"""A trial of the settings, for `assistant init` and `assistant doctor`."""

import asyncio

from assistant.config.llm import LlmSettings
from assistant.config.secrets import Secrets
from assistant.llm.client import Client
from assistant.llm.failures import Failure
from assistant.locales import Locale


async def check_llm(settings: LlmSettings, secrets: Secrets, locale: Locale) -> str | None:
    """Try the key, the server and the model with one small request. Returns what is wrong, if anything."""
    client = Client(settings, secrets)
    question = [{"role": "user", "content": "Say OK."}]
    probe = {"name": "wait", "description": "Do not call this.", "parameters": {"type": "object", "properties": {}}}
    deadline = asyncio.get_running_loop().time() + settings.timeout
    try:
        message = await client.complete(question, [{"type": "function", "function": probe}], lambda _: None, deadline)
        if not message.has_ended:
            raise Failure("garbled", "check that llm.base_url is the address of the API, which often ends in /v1")
    except Failure as failure:
        return f"{failure.worded(locale)} ({failure.detail})"
    finally:
        await client.close()
    return None

"""One request to the server, through the openai SDK."""

import asyncio
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from assistant.config.llm import LlmSettings
from assistant.config.secrets import Secrets
from assistant.errors import UserError
from assistant.llm.failures import Failure, reason_for
from assistant.llm.messages import Json, for_server
from assistant.llm.stream import Message
from assistant.tools import Services

if TYPE_CHECKING:
    from openai import AsyncOpenAI

CONNECT_SECONDS = 5


class Client:
    def __init__(self, settings: LlmSettings, secrets: Secrets) -> None:
        self._server = settings.server
        self._secrets = secrets
        self._loading: asyncio.Task[AsyncOpenAI] | None = None

    async def load(self) -> "AsyncOpenAI":
        """The SDK takes seconds to import on a small machine, so that happens once, on another thread."""
        self._loading = self._loading or asyncio.create_task(asyncio.to_thread(self._make))
        return await asyncio.shield(self._loading)

    async def close(self) -> None:
        if self._loading:
            await (await self._loading).close()

    async def complete(
        self, messages: Sequence[Json], tools: Sequence[Json], on_prose: Callable[[str], None], deadline: float
    ) -> Message:
        """Raises Failure. `deadline` is on the loop's clock: the SDK's own timeout starts anew with each byte."""
        key = self._key()
        server = self._server
        body = {**server.parameters, "model": server.model, "messages": for_server(messages, server), "stream": True}
        try:
            async with asyncio.timeout_at(deadline):
                sdk = await self.load()
                return await self._stream(sdk, key, body | ({"tools": tools} if tools else {}), on_prose)
        except TimeoutError:
            raise Failure("slow", "it did not finish within llm.timeout") from None

    async def _stream(self, sdk: "AsyncOpenAI", key: str, body: Json, on_prose: Callable[[str], None]) -> Message:
        import httpx2
        import openai

        message = Message()
        try:
            # Plain JSON both ways: the SDK's typed layer checks nothing in a chunk, and is slow on a long prompt.
            stream = await sdk.post(
                "/chat/completions",
                body=body,
                options={"headers": {"Authorization": f"Bearer {key}"}},
                cast_to=object,
                stream=True,
                stream_cls=openai.AsyncStream[Any],
            )
            async with stream:
                async for chunk in stream:
                    on_prose(message.add(chunk))
        except openai.APIConnectionError:
            raise Failure("unreachable", "check llm.base_url, and that the server is running") from None
        except openai.APIError as error:
            said = self._secrets.redact(f"{error.message} {error.type or ''}".strip())
            raise Failure(reason_for(getattr(error, "status_code", None), said), said) from None
        except httpx2.HTTPError as error:
            raise Failure("cut_off", type(error).__name__) from None
        except (ValueError, RecursionError):
            raise Failure("garbled", "its stream is not JSON") from None
        return message

    def _key(self) -> str:
        """Read for each request, so that a key that was put right needs no restart."""
        name = self._server.api_key_env
        if name is None:
            return "none"  # the SDK insists on one, and must not fall back on OPENAI_API_KEY
        try:
            key = self._secrets.get(name)
        except UserError as error:
            raise Failure("no_key", str(error)) from None
        if not key:
            raise Failure("no_key", f"set {name} in .env or in the environment")
        if not (key.isascii() and key.isprintable()):
            raise Failure("key_refused", f"{name} holds characters that no key has")
        return key

    def _make(self) -> "AsyncOpenAI":
        import openai

        # What the environment holds for OpenAI's own servers is no business of any other.
        lines = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
        names = ["OpenAI-Organization", "OpenAI-Project", *(line.partition(":")[0].strip() for line in lines)]
        is_openai = self._server.base_url.startswith("https://api.openai.com/")
        withheld: Json = {} if is_openai else dict.fromkeys(names, openai.omit)
        return openai.AsyncOpenAI(
            api_key="none",
            base_url=self._server.base_url,
            default_headers=withheld,
            max_retries=0,
            timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
        )


def client_of(services: Services) -> Client:
    """For `services.shared`."""
    assert services.settings.llm
    return Client(services.settings.llm, services.secrets)

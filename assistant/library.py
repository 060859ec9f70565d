"""The assistant's loop inside another program: its own tools and instructions, and no daemon, audio or broker."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any, Self
from uuid import uuid4
from weakref import WeakValueDictionary

from pydantic import ValidationError

from assistant.config.llm import LlmSettings
from assistant.config.secrets import Secrets
from assistant.config.settings import Settings
from assistant.conversation import Conversations, Progress, Reply, Request
from assistant.errors import UserError
from assistant.home import Home
from assistant.llm import client_of
from assistant.locales import Locale
from assistant.store import Outbox, Store
from assistant.tools import Registry, Runner, Services, Tool, tool
from assistant.tools.user import adopt

Confirm = Callable[[str], bool | Awaitable[bool]]


class Assistant:
    def __init__(
        self,
        tools: Iterable[Callable[..., Any]] = (),
        *,
        confirm: Confirm | None = None,
        language: str = "en",
        **llm: Any,
    ) -> None:
        """
        `llm` takes the keys of the `llm:` block, such as `provider` and `instructions`; with none, only the tools'
        sentences are understood. `confirm` is given each question that needs a yes. Without it the reply asks, and
        the next request in that conversation answers. Raises UserError.
        """
        try:
            settings = Settings(language=language, llm=LlmSettings(**{"always": True, **llm}) if llm else None)
        except ValidationError as error:
            raise UserError("; ".join(" ".join([*map(str, e["loc"]), e["msg"]]) for e in error.errors())) from None
        store = Store(None)
        home = Home(settings, None, None, store)
        locale = Locale(settings.language)
        outbox, registry = Outbox(store), _registry(tools)
        self._services = Services(settings, None, Secrets(), locale, store, outbox, home, registry, is_daemon=False)
        self._conversations = Conversations(self._services, Runner())
        self._confirm = confirm
        self._floors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def ask(
        self,
        text: str,
        *,
        conversation: str | None = None,
        caller: Any = None,
        on_text: Callable[[str], None] = lambda _: None,
    ) -> Reply:
        """
        `caller` reaches tools as `turn.caller`, and never the model. Requests share their context if they name the
        same `conversation`. With none named, a caller's request stands alone, so that no two callers are mixed up.
        """
        conversation = conversation or ("" if caller is None else uuid4().hex)
        request = Request(text, "library", conversation=conversation, caller=caller)
        # Held until the question has its answer, or the yes would go to whichever question came last.
        async with self._floors.setdefault(conversation, asyncio.Lock()):
            return await self._ask_and_confirm(request, Progress(on_text))

    async def _ask_and_confirm(self, request: Request, progress: Progress) -> Reply:
        reply = await self._conversations.ask(request, progress)
        if reply.awaiting != "confirmation" or self._confirm is None:
            return reply
        answer = self._confirm(reply.text)
        yes = await answer if inspect.isawaitable(answer) else answer
        decision = replace(request, text="", decision=yes is True)
        after = await self._conversations.ask(decision, progress)
        return replace(after, route=reply.route, heard=reply.heard, calls=[*reply.calls, *after.calls])

    async def close(self) -> None:
        if self._services.settings.llm:
            await self._services.shared(client_of).close()
        self._services.store.close()


def _registry(functions: Iterable[Callable[..., Any]]) -> Registry:
    registry = Registry()
    for function in functions:
        declared = function if isinstance(function, Tool) else tool(function)
        try:
            adopt(registry, replace(declared, origin="library"))
        except ValueError as error:
            raise UserError(f"{declared.name}: {error}.") from None
    return registry

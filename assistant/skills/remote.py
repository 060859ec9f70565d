"""A service outside the house: requests to it within limits, and a spoken reason for each way that it fails."""

import asyncio
import ssl
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from assistant.config.fields import web_address
from assistant.config.secrets import Secrets
from assistant.config.skills import Feed
from assistant.locales import Locale
from assistant.threads import detached
from assistant.tools import Refusal

if TYPE_CHECKING:
    import httpx2

DEADLINE_SECONDS = 6.0
LARGEST_ANSWER = 4 * 1024 * 1024
WORK_SECONDS = 12.0
MOST_REMEMBERED = 64

Reason = Literal[
    "unreachable", "slow", "certificate", "login", "missing", "busy", "down", "rejected", "garbled", "too_large"
]
Model = TypeVar("Model", bound=BaseModel)
Value = TypeVar("Value")

_REASON_OF_STATUS: dict[int, Reason] = {401: "login", 403: "login", 404: "missing", 410: "missing", 429: "busy"}


class Failure(Refusal):
    def __init__(self, text: str, reason: Reason) -> None:
        super().__init__(text)
        self.reason = reason


@dataclass(frozen=True)
class Remote:
    """No failure quotes an address or the server's own words: either can hold a secret."""

    locale: Locale
    name: str
    """What it is called aloud."""
    largest: int = LARGEST_ANSWER

    def failure(self, reason: Reason) -> Failure:
        return Failure(self.locale.say(f"remote.{reason}", service=self.name), reason)

    def lost(self, error: BaseException) -> Failure:
        """The failure that a library's connection error stands for."""
        cause: BaseException | None = error
        while cause:
            if isinstance(cause, ssl.SSLCertVerificationError):
                return self.failure("certificate")
            if isinstance(cause, TimeoutError):
                return self.failure("slow")
            cause = cause.__cause__ or cause.__context__
        return self.failure("unreachable")

    def secret(self, secrets: Secrets, name: str) -> str:
        if (value := secrets.get(name)) is None:
            raise Refusal(self.locale.say("remote.no_secret", service=self.name, name=name))
        return value

    async def get(self, url: str, query: Mapping[str, str | float] | None = None) -> bytes:
        client = await asyncio.to_thread(http_client)
        import httpx2

        try:
            address = httpx2.URL(url).copy_merge_params(query) if query else url
            async with asyncio.timeout(DEADLINE_SECONDS), client, client.stream("GET", address) as response:
                return await self._body(response)
        except httpx2.DecodingError:
            raise self.failure("garbled") from None
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError) as error:
            raise self.lost(error) from None

    async def get_json(self, model: type[Model], url: str, query: Mapping[str, str | float] | None = None) -> Model:
        try:
            return model.model_validate_json(await self.get(url, query))
        except ValidationError:
            raise self.failure("garbled") from None

    async def get_feed(self, feed: Feed, secrets: Secrets) -> bytes:
        try:
            url = feed.url or web_address(self.secret(secrets, feed.url_env or ""))
        except ValueError:
            raise self.failure("missing") from None
        return await self.get(url)

    async def wait_for(self, work: Callable[[], Value]) -> Value:
        """Run a blocking library on a thread that cannot hold up the process's end."""
        try:
            async with asyncio.timeout(WORK_SECONDS):
                return await detached(work)
        except OSError as error:
            raise self.lost(error) from None

    async def _body(self, response: "httpx2.Response") -> bytes:
        if not response.is_success:
            other: Reason = "down" if response.is_server_error else "rejected"
            raise self.failure(_REASON_OF_STATUS.get(response.status_code, other))
        body = bytearray()
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > self.largest:
                raise self.failure("too_large")
        return bytes(body)


async def each_of(sources: Iterable[Awaitable[Value]]) -> tuple[list[Value], list[str]]:
    """What the sources gave, and why the others gave nothing. Raises Refusal if they all failed."""

    async def attempt(source: Awaitable[Value]) -> Value | Refusal:
        try:
            return await source
        except Refusal as refusal:
            return refusal

    results = await asyncio.gather(*map(attempt, sources))
    failures = [result for result in results if isinstance(result, Refusal)]
    if failures and len(failures) == len(results):
        raise failures[0]
    return [result for result in results if not isinstance(result, Refusal)], [str(each) for each in failures]


@cache
def _trusted() -> ssl.SSLContext:
    import httpx2

    return httpx2.create_ssl_context()


def http_client() -> "httpx2.AsyncClient":
    """For a worker thread: the imports and the certificates take long enough to make speech stutter."""
    import httpx2

    return httpx2.AsyncClient(verify=_trusted(), timeout=None, follow_redirects=True, max_redirects=5)


class Memo(Generic[Value]):
    """Recent answers, so that a follow-up question costs no request."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._answers: OrderedDict[Hashable, tuple[float, Value]] = OrderedDict()

    async def get(self, key: Hashable, fetch: Callable[[], Awaitable[Value]]) -> Value:
        # The wall clock, since the monotonic one stands still while a laptop sleeps.
        if (known := self._answers.get(key)) and 0 <= time.time() - known[0] < self._seconds:
            return known[1]
        value = await fetch()
        self._answers[key] = time.time(), value
        if len(self._answers) > MOST_REMEMBERED:
            self._answers.popitem(last=False)
        return value

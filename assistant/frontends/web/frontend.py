"""The web server."""

import asyncio
import logging
from pathlib import Path
from typing import TYPE_CHECKING

from aiohttp import web
from aiohttp.typedefs import Handler

from assistant.conversation import Conversations
from assistant.frontends.web.access import Access
from assistant.frontends.web.board import Board
from assistant.frontends.web.visit import MAX_MESSAGE_BYTES, Visit
from assistant.tools import Services

if TYPE_CHECKING:
    from assistant.frontends.speech import SpeechFrontend

log = logging.getLogger(__name__)

PAGE = Path(__file__).parent / "page"
CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
HEARTBEAT_SECONDS = 30
RETRY_SECONDS = 5
SHUTDOWN_SECONDS = 0.2


class WebFrontend:
    def __init__(self, services: Services, conversations: Conversations, speech: "SpeechFrontend | None") -> None:
        """Raises UserError for a certificate that cannot be used."""
        assert services.settings.web and services.folders
        self.listening = asyncio.Event()
        self.problem: str | None = None
        self._services = services
        self._conversations = conversations
        self._transcribe = speech.transcribe if speech and services.settings.audio.input != "none" else None
        self._host, self._port = services.settings.web.host, services.settings.web.port
        self._access = Access(services.settings.web, services.folders.config, services.folders.data)
        self._board = Board(services, conversations)
        self._files = {path.name: path for path in PAGE.iterdir() if path.suffix in CONTENT_TYPES}

    @property
    def link(self) -> str:
        """It carries the token, so it belongs in no log."""
        return self._access.link(self._port)

    async def run(self) -> None:
        """Until cancelled."""
        app = web.Application(middlewares=[self._check_host_and_origin])
        app.add_routes([web.get("/socket", self._socket), web.get("/", self._file), web.get("/{name}", self._file)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
        await runner.setup()
        try:
            await self._listen(runner)
            await self._board.run()
        finally:
            await runner.cleanup()

    async def _listen(self, runner: web.AppRunner) -> None:
        """A port that is taken, or a network that is not up yet, must not stop the rest of the assistant."""
        while not self.listening.is_set():
            site = web.TCPSite(runner, self._host, self._port, ssl_context=self._access.tls)
            try:
                await site.start()
            except OSError as error:
                await site.stop()
                problem = f"The web page cannot listen on {self._host} port {self._port}: {error.strerror}."
                if problem != self.problem:
                    log.error(problem)
                self.problem = problem
                await asyncio.sleep(RETRY_SECONDS)
            else:
                self.problem, self._port = None, runner.addresses[0][1]
                self.listening.set()

    @web.middleware
    async def _check_host_and_origin(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        name = request.host[1:].partition("]")[0] if request.host.startswith("[") else request.host.partition(":")[0]
        if not self._access.knows_host(name):
            raise web.HTTPForbidden(text="This host name is not among web.names in assistant.yaml.")
        if request.headers.get("Origin") not in (None, f"http://{request.host}", f"https://{request.host}"):
            raise web.HTTPForbidden(text="Other sites may not use this page.")
        return await handler(request)

    async def _file(self, request: web.Request) -> web.Response:
        if (path := self._files.get(request.match_info.get("name", "index.html"))) is None:
            raise web.HTTPNotFound
        content_type = CONTENT_TYPES[path.suffix]
        return web.Response(body=path.read_bytes(), content_type=content_type, charset="utf-8", headers=HEADERS)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES, compress=False)
        await socket.prepare(request)
        await Visit(socket, self._services, self._conversations, self._board, self._transcribe).serve(self._access)
        return socket

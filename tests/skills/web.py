"""A real HTTP server on loopback, which a test fills with pages."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Answer:
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


HANG = object()


class Web:
    """`pages` maps a path to bytes, text, JSON, an Answer, HANG, or a function of the query that gives one."""

    def __init__(self):
        self.pages = {}
        self.requests = []
        self._closing = threading.Event()
        web = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                web._serve(self)

            do_PROPFIND = do_OPTIONS = do_GET

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # a client that has had enough hangs up

    def url(self, path):
        return f"http://127.0.0.1:{self._server.server_port}{path}"

    def queries(self, path):
        return [query for asked, query in self.requests if asked == path]

    def _serve(self, request):
        address = urlsplit(request.path)
        query = dict(parse_qsl(address.query))
        self.requests.append((address.path, query))
        page = self.pages.get(address.path, Answer(status=404))
        page = page(query) if callable(page) else page
        if page is HANG:
            self._closing.wait()
            return
        answer = page if isinstance(page, Answer) else Answer(page)
        body = json.dumps(answer.body) if isinstance(answer.body, dict) else answer.body
        body = body.encode() if isinstance(body, str) else body
        request.send_response(answer.status)
        for name, value in {"Content-Length": len(body), **answer.headers}.items():
            request.send_header(name, value)
        request.end_headers()
        request.wfile.write(body)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

import hashlib
import io
import os
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from assistant import models
from assistant.errors import UserError
from assistant.models import BuildInterrupted, Model, hub_files, unzip

WEIGHTS = os.urandom(300_000)
PATH = "/maker/tiny/resolve/main/weights.bin"


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests.append((self.path, self.headers["Range"]))
        if (body := hub.files.get(self.path)) is None:
            self.send_error(404)
            return
        digest = f'"{hashlib.sha256(body).hexdigest()}"'
        start = int(self.headers["Range"][6:-1]) if self.headers["If-Range"] == digest else 0
        self.send_response(206 if start else 200)
        self.send_header("ETag", digest)
        self.send_header("X-Linked-ETag", digest)
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        self.wfile.write(hub.damage(body[start:]))

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.setattr(models, "cache_folder", lambda: tmp_path / "cache")
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.requests, server.damage = {PATH: WEIGHTS}, [], lambda body: body
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("HF_ENDPOINT", server.url + "/")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def tiny(**options):
    return Model("tiny", hub_files("maker/tiny", "weights.bin"), **options)


def test_comes_from_the_mirror_once_however_many_ask(hub):
    with ThreadPoolExecutor() as pool:
        [folder] = set(pool.map(Model.fetch, [tiny()] * 4))
    assert (folder / "weights.bin").read_bytes() == WEIGHTS
    assert len(hub.requests) == 1
    assert models.cached() == {"tiny": len(WEIGHTS)}


def test_goes_through_a_proxy(hub, monkeypatch):
    monkeypatch.setenv("http_proxy", hub.url)
    monkeypatch.setenv("no_proxy", "")
    hub.files = {hub.url + PATH: WEIGHTS}  # a proxy is asked for the whole address
    assert (tiny().fetch() / "weights.bin").read_bytes() == WEIGHTS


@pytest.mark.parametrize(("published_now", "resumed"), [(WEIGHTS, True), (WEIGHTS[::-1], False)], ids=["same", "new"])
def test_a_cut_off_download_is_never_used_and_is_resumed_if_the_file_is_the_same(hub, published_now, resumed):
    hub.damage = lambda body: body[:200_000]
    with pytest.raises(UserError, match=r"Cannot download tiny from 127.0.0.1 .* Check the internet"):
        tiny().fetch()
    assert not tiny().is_cached
    assert models.cached() == {}

    sent = []
    hub.files[PATH], hub.damage = published_now, lambda body: sent.append(len(body)) or body
    assert (tiny().fetch() / "weights.bin").read_bytes() == published_now
    assert sent == [100_000 if resumed else 300_000]


def test_a_server_error_does_not_cost_what_was_downloaded(hub):
    hub.damage = lambda body: body[:200_000]
    for files in ({PATH: WEIGHTS}, {}):
        hub.files = files
        with pytest.raises(UserError, match="Cannot download"):
            tiny().fetch()
    hub.files = {PATH: WEIGHTS}
    assert (tiny().fetch() / "weights.bin").read_bytes() == WEIGHTS
    assert hub.requests[-1] == (PATH, "bytes=200000-")


@pytest.mark.parametrize(("failure", "downloads"), [(BuildInterrupted, 1), (UserError, 2)])
def test_a_failed_build_downloads_again_only_if_the_files_may_be_at_fault(hub, failure, downloads):
    def build(*_):
        raise failure("It failed.")

    with pytest.raises(failure):
        tiny(build=build).fetch()
    assert (tiny().fetch() / "weights.bin").read_bytes() == WEIGHTS
    assert len(hub.requests) == downloads


def test_a_damaged_download_is_redone(hub):
    hub.damage = lambda body: body[::-1]
    with pytest.raises(UserError, match="damaged"):
        tiny().fetch()
    hub.damage = lambda body: body
    assert (tiny().fetch() / "weights.bin").read_bytes() == WEIGHTS


def test_a_missing_file_is_named(hub):
    hub.files.clear()
    with pytest.raises(UserError, match=r"answered 404 for weights\.bin"):
        tiny().fetch()


def test_a_full_disk_while_building_leaves_no_model(hub):
    def build(_, folder):
        (folder / "half").touch()
        raise OSError(28, "No space left on device")

    with pytest.raises(UserError, match="No space left"):
        tiny(build=build).fetch()
    assert not tiny().is_cached


def test_a_zip_is_unpacked_without_its_wrapper(hub):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        opened.writestr("wrapper/am/final.mdl", "weights")
    hub.files |= {"/good.zip": archive.getvalue(), "/bad.zip": b"<html>Please log in</html>"}
    assert (Model("good", (f"{hub.url}/good.zip",), unzip).fetch() / "am/final.mdl").read_text() == "weights"
    with pytest.raises(UserError, match="not a valid zip"):
        Model("bad", (f"{hub.url}/bad.zip",), unzip).fetch()


def test_only_a_model_can_be_removed(hub):
    tiny().fetch()
    (models.models_folder() / "notes.txt").touch()
    with pytest.raises(UserError, match="no model"):
        models.remove("..")
    models.remove("tiny")
    assert models.cached() == {}

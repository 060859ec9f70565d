"""One file over HTTP, resumed where an earlier try was cut off."""

import hashlib
import logging
import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
from tqdm import tqdm

from assistant.errors import UserError

log = logging.getLogger(__name__)

TIMEOUT = httpx2.Timeout(120, connect=10)
WORTH_MENTIONING_BYTES = 5_000_000


def download(url: str, folder: Path, *, scraps: Path, label: str) -> None:
    """Put the file in `folder` once it is whole. Until then it is kept in `scraps`."""
    address = urlsplit(url)
    name = address.path.rsplit("/", 1)[-1]
    if (folder / name).exists():
        return
    part = scraps / f"{name}.part"
    try:
        _receive(url, part, label)
    except httpx2.HTTPStatusError as error:
        status = error.response.status_code
        if status == httpx2.codes.RANGE_NOT_SATISFIABLE:
            part.unlink(missing_ok=True)
        raise UserError(f"Cannot download {label}: {address.hostname} answered {status} for {name}.") from error
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise UserError(
            f"Cannot download {label} from {address.hostname or url} ({str(error) or type(error).__name__}). "
            "Check the internet connection, or name a mirror in HF_ENDPOINT or a proxy in HTTPS_PROXY."
        ) from error
    part.rename(folder / name)


def _receive(url: str, part: Path, label: str) -> None:
    version = part.with_suffix(".etag")
    headers = {"Accept-Encoding": "identity"}
    if part.exists() and version.exists() and (etag := version.read_text()):
        # If the file has changed since, the server sends all of it.
        headers |= {"Range": f"bytes={part.stat().st_size}-", "If-Range": etag}
    with httpx2.stream("GET", url, headers=headers, follow_redirects=True, timeout=TIMEOUT) as response:
        response.raise_for_status()
        with part.open("ab" if response.status_code == httpx2.codes.PARTIAL_CONTENT else "wb") as file:
            version.write_text(response.headers.get("ETag", ""))
            file.writelines(_with_progress(response, label, done=file.tell()))
            file.flush()
            os.fsync(file.fileno())  # or a power cut may leave less than the whole under the final name
    if (published := _published_checksum(response)) and published != _checksum(part):
        part.unlink()
        raise UserError(f"The download of {label} arrived damaged. Try again.")


def _with_progress(response: httpx2.Response, label: str, done: int) -> Iterator[bytes]:
    total = done + int(response.headers.get("Content-Length", 0))
    large = total >= WORTH_MENTIONING_BYTES
    # With disable=None the bar shows only on a terminal.
    with tqdm(desc=label, total=total, initial=done, unit="B", unit_scale=True, disable=None if large else True) as bar:
        if large and bar.disable:
            log.info("Downloading %s (%d MB)", label, total // 1_000_000)
        for chunk in response.iter_bytes():
            yield chunk
            bar.update(len(chunk))


def _published_checksum(response: httpx2.Response) -> str | None:
    """The hub gives a large file's SHA-256 as it redirects to it."""
    first = (response.history or [response])[0]
    found = re.search(r"\b[0-9a-f]{64}\b", first.headers.get("X-Linked-ETag", ""))
    return found[0] if found else None


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()

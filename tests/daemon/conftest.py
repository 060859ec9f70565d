import socket

import pytest


@pytest.fixture
def systemd(tmp_path_factory, monkeypatch):
    """Returns a function that gives the messages sent to systemd since it was last called."""
    address = str(tmp_path_factory.mktemp("n") / "notify")
    monkeypatch.setenv("NOTIFY_SOCKET", address)
    monkeypatch.setenv("WATCHDOG_USEC", "90000")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address)
        listener.setblocking(False)

        def messages():
            try:
                return [listener.recv(4096).decode(), *messages()]
            except BlockingIOError:
                return []

        yield messages

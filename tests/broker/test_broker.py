import asyncio
import logging
import signal
import socket
import subprocess
import time
from contextlib import asynccontextmanager

import pytest
import trustme

from assistant.broker import Broker, link
from assistant.config.mqtt import MqttSettings
from assistant.config.secrets import Secrets
from tests.house import eventually
from tests.mosquitto import Mosquitto


@asynccontextmanager
async def running(port, will=None, topic="test/#", **settings):
    broker = Broker(MqttSettings(port=port, **settings), Secrets(), will)
    broker.heard = []
    broker.subscribe(topic, lambda message: broker.heard.append(message.payload.decode()))
    task = asyncio.create_task(broker.run())
    await broker.ready(20)
    try:
        yield broker
    finally:
        task.cancel()
        await asyncio.wait([task])


async def test_messages_keep_their_order_and_a_failing_handler_stops_nothing(mosquitto):
    async with running(mosquitto.port) as broker:
        broker.subscribe("test/3", lambda _: 1 / 0)
        await broker.verify(20)
        for number in range(200):
            broker.publish(f"test/{number}", str(number))
        await broker.verify(20)
        assert list(dict.fromkeys(broker.heard)) == [str(number) for number in range(200)]


async def test_two_share_a_broker_and_the_will_is_left_on_leaving(mosquitto):
    async with running(mosquitto.port) as first:
        async with running(mosquitto.port, will=("test/status", "offline")) as second:
            assert await second.deliver("test/a", "hello")
        await eventually(lambda: first.heard[:2] == ["hello", "offline"])
        assert first.connected
    async with running(mosquitto.port) as later:
        assert later.heard == ["offline"]


async def test_down_at_boot_then_restarted_with_nothing_queued(mosquitto, caplog):
    mosquitto.stop()
    async with running(mosquitto.port) as broker:
        assert "nothing listens there" in broker.problem
        assert not broker.publish("test/unlock", "early")
        await asyncio.sleep(2.2)
        assert len([record for record in caplog.records if record.levelno == logging.WARNING]) == 1
        readies = []
        broker.on_ready(lambda: readies.append(True))
        for count in (1, 2):
            mosquitto.start()
            await eventually(lambda count=count: len(readies) == count)
            assert broker.problem is None
            await broker.deliver("test/a", str(count))
            await broker.verify(20)
            mosquitto.stop()
            await eventually(lambda: not broker.connected)
            assert not await broker.deliver("test/unlock", "meanwhile")
        assert broker.heard == ["1", "2"]


async def test_a_silent_broker_is_given_up_and_found_again(mosquitto):
    async with running(mosquitto.port) as broker:
        mosquitto.process.send_signal(signal.SIGSTOP)
        assert not await broker.verify(0.2)
        assert not broker.connected
        assert "does not answer" in await eventually(lambda: broker.problem)
        mosquitto.process.send_signal(signal.SIGCONT)
        await eventually(lambda: broker.connected)


async def test_the_will_of_a_connection_that_died_unseen_comes_before_the_next_one(mosquitto, monkeypatch):
    async with running(mosquitto.port) as onlooker, running(mosquitto.port, will=("test/status", "offline")) as broker:
        broker.on_ready(lambda: broker.publish("test/status", "online"))
        dead = broker._link
        monkeypatch.setattr(dead, "_hang_up", lambda: None)  # as when the network is cut: the broker hears nothing
        dead.close()
        await eventually(lambda: "online" in onlooker.heard)
        assert onlooker.heard == ["offline", "online"]


async def test_a_slow_name_lookup_is_waited_for(mosquitto, monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(link, "CONNECT_SECONDS", 1.0)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments: time.sleep(1.2) or look_up(*arguments))
    async with running(mosquitto.port) as broker:
        await eventually(lambda: broker.connected)


@pytest.mark.parametrize(
    ("username", "password", "advice"),
    [
        ("ann", "s3cret-word", None),
        ("ann", "wrong-word", "check mqtt.username and the secret MQTT_PASSWORD."),
        ("ann", "", "there is no password: put MQTT_PASSWORD=... in .env."),
        (None, "", "set mqtt.username, and put MQTT_PASSWORD=... in .env."),
    ],
)
async def test_logins(tmp_path, monkeypatch, username, password, advice):
    passwords = tmp_path / "passwords"
    subprocess.run(["mosquitto_passwd", "-b", "-c", passwords, "ann", "s3cret-word"], check=True)
    monkeypatch.setenv("MQTT_PASSWORD", password)
    with Mosquitto(tmp_path, f"password_file {passwords}") as mosquitto:
        async with running(mosquitto.port, username=username) as broker:
            assert broker.connected == (advice is None)
            assert advice is None or broker.problem.endswith(f"it refused the login; {advice}")


async def test_a_secrets_file_that_cannot_be_read_is_a_reason_and_not_the_end(mosquitto, tmp_path):
    (secrets := tmp_path / ".env").write_text("MQTT_PASSWORD=word", encoding="utf-16")
    broker = Broker(MqttSettings(port=mosquitto.port), Secrets(secrets))
    task = asyncio.create_task(broker.run())
    assert "save it as UTF-8" in await eventually(lambda: broker.problem)
    secrets.write_text("MQTT_PASSWORD=word")
    await eventually(lambda: broker.connected)
    task.cancel()
    await asyncio.wait([task])


@pytest.fixture
def secure(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    for name, subject in (("server", "127.0.0.1"), ("client", "assistant")):
        authority.issue_cert(subject).private_key_and_cert_chain_pem.write_to_path(tmp_path / f"{name}.pem")
    files = f"cafile {tmp_path}/ca.pem\ncertfile {tmp_path}/server.pem\nkeyfile {tmp_path}/server.pem"
    with Mosquitto(tmp_path, f"{files}\nrequire_certificate true\nallow_anonymous true") as mosquitto:
        yield mosquitto


async def test_tls_with_a_client_certificate(secure, tmp_path):
    async with running(secure.port, ca_file=tmp_path / "ca.pem", cert_file=tmp_path / "client.pem") as broker:
        assert await broker.deliver("test/a", "x" * 100_000)
        await eventually(lambda: broker.heard)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({}, "TLS"),
        ({"tls": True}, "not trusted"),
        ({"ca_file": "ca.pem"}, "certificate"),
        ({"ca_file": "ca.pem", "cert_file": "client.pem", "host": "localhost"}, "not trusted"),
        ({"ca_file": "gone.pem"}, "there is no file"),
    ],
)
async def test_tls_failures_say_why(secure, tmp_path, monkeypatch, settings, reason):
    monkeypatch.chdir(tmp_path)
    async with running(secure.port, **settings) as broker:
        assert not broker.connected
        assert reason in broker.problem

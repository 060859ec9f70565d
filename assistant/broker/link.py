"""One connection to the broker, from its opening to its loss. Nothing sent on it is carried over to the next."""

import asyncio
import socket
import ssl
import struct
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTErrorCode
from paho.mqtt.reasoncodes import ReasonCode

from assistant.config.mqtt import MqttSettings
from assistant.threads import detached, hand_over

CONNECT_SECONDS = 3.5
KEEPALIVE_SECONDS = 8
GOODBYE_SECONDS = 0.5
MOST_WAITING_BYTES = 8 * 1024 * 1024
OVERHEAD_BYTES = 2000
TOPICS_PER_PACKET = 100
NEVER_SUBSCRIBED = "assistant/round-trip"
DISCARD_UNSENT = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)


@dataclass(frozen=True)
class Message:
    topic: str
    payload: bytes
    retained: bool


class Link:
    """paho's thread only hands over to the event loop, in order. All else runs on the loop."""

    def __init__(self, settings: MqttSettings, client_id: str, on_message: Callable[[Message], None]) -> None:
        self._settings = settings
        self._on_message = on_message
        self._loop = asyncio.get_running_loop()
        self._hand_over = partial(hand_over, self._loop)
        self._room = threading.Condition()
        self._waiting_bytes = 0
        self._acknowledgements: dict[int, asyncio.Future[bool]] = {}
        self._login_advice = ""
        self._opened = asyncio.Event()
        self.lost = asyncio.Event()
        self.problem = "it closed the connection; check the port, TLS and the client certificate"
        self._client = Client(CallbackAPIVersion.VERSION2, client_id, reconnect_on_failure=False)
        self._client.suppress_exceptions = True
        self._client.connect_timeout = CONNECT_SECONDS
        self._client.on_socket_open = _tune_socket
        self._client.on_message = self._receive
        self._client.on_connect = lambda _client, _data, _flags, reason, _more: self._hand_over(self._answered, reason)
        self._client.on_disconnect = lambda *_: self._hand_over(self.close)
        self._client.on_publish = self._client.on_unsubscribe = self._receive_acknowledgement

    async def open(self, password: str | None, will: tuple[str, str] | None) -> bool:
        if self._settings.username:
            self._client.username_pw_set(self._settings.username, password)
        self._login_advice = _login_advice(self._settings, password)
        if will:
            self._client.will_set(*will, qos=1, retain=True)
        try:
            await detached(self._connect)  # looking up the name may take longer than the broker is given
            async with asyncio.timeout(CONNECT_SECONDS):
                await self._opened.wait()
        except (OSError, ValueError) as error:
            self.close(_explain(error))
        return not self.lost.is_set()

    async def leave(self, will: tuple[str, str] | None) -> None:
        """Only a goodbye keeps the broker from publishing the will a second time."""
        if will is None or await self.deliver(*will, retain=True, timeout=GOODBYE_SECONDS):
            self._client.disconnect()
            with suppress(TimeoutError):
                async with asyncio.timeout(GOODBYE_SECONDS):
                    await self.lost.wait()

    def close(self, problem: str | None = None) -> None:
        """Drop the connection, and with it whatever has not left yet."""
        if self.lost.is_set():
            return
        self.problem = problem or self.problem
        self.lost.set()
        self._opened.set()
        for waiting in self._acknowledgements.values():
            waiting.set_result(False)
        self._acknowledgements.clear()
        self._hang_up()

    def subscribe(self, topics: Sequence[str]) -> None:
        for start in range(0, len(topics), TOPICS_PER_PACKET):
            self._client.subscribe([(topic, 0) for topic in topics[start : start + TOPICS_PER_PACKET]])

    def unsubscribe(self, topic: str) -> None:
        self._client.unsubscribe(topic)

    def publish(self, topic: str, payload: str | bytes, retain: bool) -> bool:
        return self._client.publish(topic, payload, retain=retain).rc == MQTTErrorCode.MQTT_ERR_SUCCESS

    async def deliver(self, topic: str, payload: str | bytes, retain: bool, timeout: float) -> bool:
        return await self._acknowledged(self._client.publish(topic, payload, qos=1, retain=retain).mid, timeout)

    async def round_trip(self, timeout: float) -> bool:
        """Once this is true, the broker has taken all that we sent, and we have all that it had for us."""
        # Unlike a message to ourselves, this needs no permission.
        _, packet = self._client.unsubscribe(NEVER_SUBSCRIBED)
        return await self._acknowledged(packet, timeout)

    async def _acknowledged(self, packet: int | None, timeout: float) -> bool:
        if packet is None or self.lost.is_set():
            return False
        waiting = self._acknowledgements[packet] = self._loop.create_future()
        await asyncio.wait([waiting], timeout=timeout)
        return waiting.done() and waiting.result()

    def _answered(self, reason: ReasonCode) -> None:
        if not reason.is_failure:
            self.problem = "the connection was lost"
            self._opened.set()
        elif reason in ("Not authorized", "Bad user name or password"):
            self.close(f"it refused the login; {self._login_advice}")
        else:
            self.close(f"it refused the connection: {reason}")

    def _acknowledge(self, packet: int) -> None:
        if waiting := self._acknowledgements.pop(packet, None):
            waiting.set_result(True)

    def _handle(self, message: Message) -> None:
        with self._room:
            self._waiting_bytes -= len(message.payload) + OVERHEAD_BYTES
            self._room.notify()
        self._on_message(message)

    def _hang_up(self) -> None:
        if isinstance(connection := self._client.socket(), socket.socket):
            with suppress(OSError):
                # Not the TLS socket's own, which stops encrypting first.
                socket.socket.shutdown(connection, socket.SHUT_RDWR)

    # The rest runs in other threads.

    def _connect(self) -> None:
        if self._settings.encrypted:
            self._client.tls_set_context(_tls_context(self._settings))
        self._client.connect(*self._settings.address, keepalive=KEEPALIVE_SECONDS)
        if self.lost.is_set():
            self._hang_up()
        self._client.loop_start()

    def _receive(self, _client: Client, _data: object, message: MQTTMessage) -> None:
        received = Message(message.topic, bytes(message.payload), bool(message.retain))
        # Waiting here leaves a flood with the broker instead of in our memory.
        with self._room:
            if self._room.wait_for(lambda: self._waiting_bytes < MOST_WAITING_BYTES, KEEPALIVE_SECONDS):
                self._waiting_bytes += len(received.payload) + OVERHEAD_BYTES
                self._hand_over(self._handle, received)

    def _receive_acknowledgement(self, _client: Client, _data: object, packet: int, *_: object) -> None:
        self._hand_over(self._acknowledge, packet)


def _tune_socket(_client: Client, _data: object, connection: Any) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Or the kernel would go on trying to deliver a command long after we said that it failed.
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, DISCARD_UNSENT)


def _tls_context(settings: MqttSettings) -> ssl.SSLContext:
    for path in (settings.ca_file, settings.cert_file, settings.key_file):
        if path and not path.is_file():
            raise ValueError(f"there is no file {path.absolute()}")
    context = ssl.create_default_context(cafile=settings.ca_file)
    if settings.cert_file:
        context.load_cert_chain(settings.cert_file, settings.key_file, password="")
    return context


def _login_advice(settings: MqttSettings, password: str | None) -> str:
    if not settings.username:
        return f"set mqtt.username, and put {settings.password_env}=... in .env"
    if not password:
        return f"there is no password: put {settings.password_env}=... in .env"
    return f"check mqtt.username and the secret {settings.password_env}"


def _explain(error: OSError | ValueError) -> str:
    match error:
        case ssl.SSLCertVerificationError():
            return f"its certificate is not trusted ({error.verify_message}); check mqtt.host and mqtt.ca_file"
        case ssl.SSLError():
            return f"TLS failed ({error.reason or error}); check the port and the certificate files"
        case socket.gaierror():
            return "there is no host of that name"
        case ConnectionRefusedError():
            return "nothing listens there"
        case TimeoutError():
            return "it does not answer"
    return getattr(error, "strerror", None) or str(error)

"""PortAudio: finding a card by name, and opening it in a form that it accepts. Every call here may block."""

import ctypes
import itertools
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from assistant.audio.clip import HEARING_RATE
from assistant.errors import UserError

Direction = Literal["input", "output"]

DEFAULT = "default"
BLOCK_SECONDS = {"input": 0.032, "output": 0.02}
BUFFER_SECONDS = {"input": 0.064, "output": 0.06}
COMMON_RATES = (48_000, 44_100, 16_000)
ROLE = {"input": "microphone", "output": "speaker"}

# PortAudio is not thread-safe, and its list of cards belongs to the whole process.
_lock = threading.RLock()
_streams: set["Stream"] = set()


class CardError(UserError):
    """The card is missing, busy or broken. It may come back."""


class NoPortAudio(CardError):
    pass


@dataclass(frozen=True)
class Card:
    index: int
    name: str
    channels: int
    rate: int


class Stream:
    """An open card, carrying 16-bit frames."""

    def __init__(self, card: Card, direction: Direction, rate: int, channels: int) -> None:
        self.card, self.rate, self.channels = card, rate, channels
        self.on_block: Callable[[Any], None] = lambda buffer: None
        kind = _portaudio().RawInputStream if direction == "input" else _portaudio().RawOutputStream
        self._raw = kind(
            device=card.index,
            samplerate=rate,
            channels=channels,
            dtype="int16",
            blocksize=round(rate * BLOCK_SECONDS[direction]),
            latency=BUFFER_SECONDS[direction],
            callback=lambda buffer, *_: self.on_block(buffer),
        )
        self.latency = float(self._raw.latency)
        _streams.add(self)

    @property
    def closed(self) -> bool:
        return self not in _streams

    def start(self, on_block: Callable[[Any], None]) -> None:
        """`on_block` runs on PortAudio's thread, to read or to fill a buffer."""
        self.on_block = on_block
        with _lock:
            try:
                self._raw.start()
            except _portaudio().PortAudioError as error:
                self.close()
                raise CardError(f"The sound card {self.card.name!r} does not start: {error.args[0]}.") from error

    def close(self) -> None:
        with _lock:
            if not self.closed:
                _streams.remove(self)
                self._raw.close(ignore_errors=True)


def list_cards(direction: Direction) -> list[Card]:
    with _lock:
        try:
            devices = _portaudio().query_devices()
        except _portaudio().PortAudioError as error:  # as after a `rescan` that failed
            raise CardError(f"The sound system does not start: {error.args[0]}.") from error
    return [
        Card(device["index"], device["name"], channels, round(device["default_samplerate"]))
        for device in devices
        if (channels := device[f"max_{direction}_channels"])
    ]


def find_card(name: str, direction: Direction) -> Card:
    cards = list_cards(direction)
    if not cards:
        raise CardError(f"There is no {ROLE[direction]}. Plug one in, or set audio.{direction} to none.")
    if name == DEFAULT:
        index = _portaudio().default.device[direction]
        return next((card for card in cards if card.index == index), cards[0])
    # Windows lists a card once for each of its sound systems, so several matches are no error.
    if matches := [card for card in cards if name.casefold() in card.name.casefold()]:
        return next((card for card in matches if card.name.casefold() == name.casefold()), matches[0])
    names = ", ".join(repr(card.name) for card in cards)
    raise CardError(f"There is no {ROLE[direction]} named {name!r}. Set audio.{direction} to one of {names}.")


def open_stream(name: str, direction: Direction) -> Stream:
    """With the first rate and channel count that the card takes: many USB cards take only their own."""
    with _lock:
        card = find_card(name, direction)
        best = HEARING_RATE if direction == "input" else card.rate
        rates = dict.fromkeys((best, card.rate, *COMMON_RATES))
        channel_counts = dict.fromkeys((1, min(2, card.channels), card.channels))
        refusals = []
        for rate, channels in itertools.product(rates, channel_counts):
            try:
                return Stream(card, direction, rate, channels)
            except _portaudio().PortAudioError as error:
                refusals.append(error.args[0])
    raise CardError(f"The {ROLE[direction]} {card.name!r} cannot be opened; is it in use? {refusals[0]}.")


def rescan(*, interrupt: bool) -> None:
    """Notice cards that were plugged in. It ends every stream, so unless told to interrupt it waits for a lull."""
    with _lock:
        if _streams and not interrupt:
            return
        for stream in list(_streams):
            stream.close()
        # PortAudio lists the cards only as it starts, and sounddevice has no public way to restart it.
        sounddevice = _portaudio()
        try:
            if sounddevice._initialized:
                sounddevice._terminate()
            sounddevice._initialize()
        except sounddevice.PortAudioError as error:
            raise CardError(f"The sound system does not start: {error.args[0]}.") from error


@cache
def _quieten_alsa() -> None:
    """It prints every underrun, and every card that it probes in vain. Real failures reach us through PortAudio."""
    with suppress(OSError):  # no ALSA here
        # A C function that does nothing with its arguments: unlike one in Python, it is safe while the process ends.
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


def _portaudio() -> Any:
    _quieten_alsa()
    try:
        import sounddevice
    except OSError as error:
        raise NoPortAudio("Sound needs the PortAudio library: sudo apt install libportaudio2") from error
    except Exception as error:  # its own error class is out of reach when the import fails
        raise CardError(f"The sound system does not start: {error}.") from error
    return sounddevice

"""Announcements, spoken; timers and alarms ring as well."""

import asyncio
import time
from contextlib import suppress

from assistant.audio import tones
from assistant.audio.cards import CardError
from assistant.errors import UserError
from assistant.frontends.speech.dialogue import Dialogue
from assistant.frontends.speech.mouth import Mouth
from assistant.frontends.speech.sounds import Sounds
from assistant.store import Announcement
from assistant.tools import Services
from assistant.voice.narrator import whole

CHANNEL = "speaker"
RINGING_KINDS = ("timer", "alarm")
UNSPOKEN_KINDS = ("done",)
"""A command for later that simply worked, perhaps at three in the morning."""
PEALS_BETWEEN_WORDS = 6
PEAL_GAP_SECONDS = 1.2
FIRST_RETRY_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 60.0


class Announcer:
    def __init__(self, services: Services, dialogue: Dialogue, mouth: Mouth, sounds: Sounds) -> None:
        self._outbox = services.outbox
        self._settings = services.settings.reminders
        self._dialogue, self._mouth, self._sounds = dialogue, mouth, sounds
        self._ring: asyncio.Task[None] | None = None
        self._ringing_for: dict[int, Announcement] = {}
        self._rings_until = 0.0
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._repeated: int | None = None
        self._outbox.on_acknowledged(self._on_acknowledged)
        sounds.on_cut_off = self._acknowledge_ring

    async def run(self) -> None:
        if self._mouth.exists:
            await self._mouth.settled.wait()
            await self._outbox.drain(CHANNEL, self._deliver)

    async def _deliver(self, announcement: Announcement) -> bool:
        if announcement.kind in UNSPOKEN_KINDS:
            return True
        await self._dialogue.wait_for_lull()
        try:
            heard_out = await self._sounds.finish(self._announce(announcement))
        except CardError:
            await asyncio.sleep(self._retry_seconds)
            self._retry_seconds = min(2 * self._retry_seconds, LONGEST_RETRY_SECONDS)
            return False
        self._retry_seconds = FIRST_RETRY_SECONDS
        if heard_out and announcement.kind == "reminder" and not self._ringing_for:
            self._dialogue.listen_for_a_remark()  # "done", "snooze"
        if heard_out or announcement.kind in RINGING_KINDS or self._sounds.last_cut_by == "stop":
            return True
        # The wake word cut it short, perhaps by mistake: it gets one more hearing.
        repeated, self._repeated = self._repeated, announcement.id
        return repeated == announcement.id

    async def _announce(self, announcement: Announcement) -> None:
        if announcement.kind not in RINGING_KINDS:
            await self._say(announcement.text, alarm=False)
            return
        self._outbox.ringing = self._ringing_for[announcement.id] = announcement
        try:
            await self._say(announcement.text, alarm=True)
        except CardError:
            self._forget_ring()
            raise
        self._rings_until = time.monotonic() + self._settings.ring_seconds
        if not self._ring or self._ring.done():
            self._ring = self._sounds.start(self._keep_ringing())

    async def _say(self, text: str, alarm: bool) -> None:
        try:
            await self._mouth.say(whole(text), lead=tones.RING if alarm else tones.NOTICE, alarm=alarm)
        except CardError:
            raise
        except UserError:
            pass  # no voice, which has been reported: the tone must do, and the words are printed

    async def _keep_ringing(self) -> None:
        peals = 0
        with self._mouth.keeping_the_floor():
            while time.monotonic() < self._rings_until:
                peals += 1
                with suppress(CardError):
                    if peals % PEALS_BETWEEN_WORDS:
                        await self._mouth.ring(tones.RING)
                    else:
                        await self._say("\n".join(each.text for each in self._ringing_for.values()), alarm=True)
                await asyncio.sleep(PEAL_GAP_SECONDS)
        self._forget_ring()

    def _on_acknowledged(self, announcement: Announcement) -> None:
        if self._ringing_for.pop(announcement.id, None):
            self._sounds.cut_off("stop")

    def _acknowledge_ring(self) -> None:
        for announcement in self._forget_ring():
            self._outbox.acknowledge(announcement)

    def _forget_ring(self) -> list[Announcement]:
        rung = list(self._ringing_for.values())
        self._ringing_for.clear()
        self._outbox.ringing = None
        return rung

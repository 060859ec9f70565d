"""Turn-taking with a person: hearing's events become requests, and replies are played and followed up."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from assistant.audio import tones
from assistant.conversation import Conversations, Reply, Request
from assistant.frontends.speech.answer import Answer, has_failure
from assistant.frontends.speech.controls import Controls
from assistant.frontends.speech.ears import Ears
from assistant.frontends.speech.mouth import Mouth
from assistant.frontends.speech.own_voice import is_echo
from assistant.frontends.speech.sounds import Cause, Sounds
from assistant.hearing import Event, Failed, Heard, Idle, Stop, Woke
from assistant.hearing.spelling import letters
from assistant.tools import Services
from assistant.understanding import Verdict
from assistant.voice.narrator import whole

log = logging.getLogger(__name__)

State = Literal["idle", "listening", "thinking", "speaking", "muted"]

ORIGIN = "voice"
LISTEN_SECONDS = 7.0
MAX_FOLLOW_UPS = 5
"""In a row, so that a television cannot keep a conversation going."""
LULL_PATIENCE_SECONDS = 15


class Dialogue:
    def __init__(
        self, services: Services, conversations: Conversations, ears: Ears, mouth: Mouth, sounds: Sounds
    ) -> None:
        self.state: State = "idle"
        self.on_state: Callable[[], None] = lambda: None
        self._services = services
        self._conversations = conversations
        self._ears, self._mouth, self._sounds = ears, mouth, sounds
        self._controls = services.shared(Controls)
        self._chimes = services.settings.audio.chimes
        self._dismissals = {letters(text) for text in services.locale.data("sound")["dismissals"]}
        self._turns: set[asyncio.Task[None]] = set()
        self._answer: Answer | None = None
        self._listening = False
        self._open_turns = 0
        self._said_so_far = ""
        self._cut_in = False
        self._uninvited = False
        self._follow_ups = 0
        self._lull = asyncio.Event()
        mouth.on_sounding = self._on_sounding
        self._controls.on_change(self._on_controls)
        self._update()

    def on_event(self, event: Event) -> None:
        match event:
            case _ if self._controls.muted:
                return
            case Heard():
                self._on_heard(event)
            case Woke():
                self._attend()
            case Stop():
                self.hush("stop")
            case Failed(reason):
                log.warning("Speech could not be recognised: %s", reason)
                self._sounds.start(self._mouth.say(whole(self._services.locale.say("sound.cannot_hear"))))
            case Idle():
                self._listening, self._said_so_far, self._uninvited = False, "", False
        self._update()

    def judge(self, text: str) -> Verdict:
        """Called on hearing's thread."""
        return self._conversations.judge(Request(text, ORIGIN, "spoken", ORIGIN, continues=bool(self._said_so_far)))

    def push_to_talk(self) -> bool:
        """False if nothing can be heard."""
        if not self._ears.can_hear:
            return False
        self._attend()
        self._ears.set_sounding(False)  # the sound that was cut off ends only once this has returned
        self._listen()
        return True

    def listen_for_a_remark(self) -> None:
        """Nothing was asked, so whatever is not understood is met with silence."""
        self._listen()
        self._uninvited = self._listening
        self._update()

    def hush(self, cause: Cause) -> None:
        if self._answer:
            self._answer.silence()
        self._sounds.cut_off(cause)

    async def wait_for_lull(self) -> None:
        """Until nobody is talking to the assistant or waiting for it, but not for ever."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LULL_PATIENCE_SECONDS):
                await self._lull.wait()

    def close(self) -> None:
        self._sounds.cancel()
        for turn in self._turns:
            turn.cancel()

    def _attend(self) -> None:
        self._cut_in = self._mouth.sounding or self.state == "thinking"
        self._uninvited = False
        self.hush("wake")
        self._listening, self._said_so_far, self._follow_ups = True, "", 0
        self._sounds.start(self._mouth.chime(tones.AWAKE) if self._chimes else self._mouth.get_ready())

    def _listen(self) -> None:
        self._listening, self._said_so_far = self._ears.listen(LISTEN_SECONDS), ""
        self._uninvited = False
        self._update()

    def _on_heard(self, heard: Heard) -> None:
        if self._is_own_voice(heard):
            if self._listening:
                self._listen()  # the echo must not use up the person's chance to answer
            return
        self._listening = False
        # "Stop" after cutting in is meant for that sound, not for the television or for tomorrow's alarm.
        if self._cut_in and letters(heard.text) in self._dismissals:
            return
        continues = heard.continues and bool(self._said_so_far)
        if self._answer and (continues or (self.state == "thinking" and not heard.doubtful)):
            self._answer.silence()
        self._cut_in, self._said_so_far = False, heard.text
        request = Request(
            heard.text,
            ORIGIN,
            "spoken",
            conversation=ORIGIN,
            continues=continues,
            rivals=heard.rivals,
            doubtful=heard.doubtful or self._uninvited,
            timings_ms=heard.timings_ms,
        )
        self._answer = Answer(self._mouth, self._sounds, self._chimes)
        self._open_turns += 1
        turn = asyncio.create_task(self._take_turn(request, self._answer))
        self._turns.add(turn)
        turn.add_done_callback(self._turns.discard)
        self._sounds.start(self._mouth.get_ready())

    def _is_own_voice(self, heard: Heard) -> bool:
        new_words = letters(heard.text)[len(letters(self._said_so_far)) if heard.continues else 0 :]
        return is_echo(new_words, self._mouth.last_words, heard.speech_ended_at - self._mouth.last_spoke_at)

    async def _take_turn(self, request: Request, answer: Answer) -> None:
        try:
            reply = await self._conversations.ask(request, answer.progress)
            await answer.finish(reply)
        except Exception:
            log.exception("A spoken turn failed")
            answer.silence()  # or it would hold the floor, waiting for more words
            return
        finally:
            self._open_turns -= 1
            asyncio.get_running_loop().call_soon(self._update)  # after any follow-up, so that no "idle" flickers
        if not answer.silenced and answer is self._answer:
            self._follow_up(reply)
        if answer.silenced and not answer.begun and has_failure(reply):
            await self.wait_for_lull()
            self._sounds.start(self._mouth.say(whole(reply.text)))

    def _follow_up(self, reply: Reply) -> None:
        asks = bool(reply.text and reply.awaiting) or (reply.route == "llm" and reply.text.endswith(("?", "？")))
        self._follow_ups = self._follow_ups + 1 if asks else 0
        if 0 < self._follow_ups <= MAX_FOLLOW_UPS:
            self._listen()

    def _on_sounding(self) -> None:
        self._ears.set_sounding(self._mouth.sounding)
        self._update()

    def _on_controls(self) -> None:
        if self._controls.muted:
            self._listening, self._said_so_far = False, ""
        self._update()

    def _update(self) -> None:
        if (self._listening and not self._uninvited) or self._open_turns:
            self._lull.clear()
        else:
            self._lull.set()
        if (state := self._present_state()) != self.state:
            self.state = state
            self.on_state()

    def _present_state(self) -> State:
        if self._listening:
            return "listening"
        if self._mouth.sounding:
            return "speaking"
        if self._open_turns:
            answer = self._answer
            return "speaking" if answer and answer.begun and not answer.silenced else "thinking"
        return "muted" if self._controls.muted else "idle"

"""Puts the parts of the speech frontend together."""

import asyncio

from assistant.audio.clip import Samples
from assistant.audio.echo import EchoRemover
from assistant.audio.speaker import Speaker
from assistant.broker import Broker
from assistant.config.mqtt import MqttSettings
from assistant.config.sound import NO_CARD
from assistant.conversation import Conversations
from assistant.errors import UserError
from assistant.frontends.control import Control, Emit
from assistant.frontends.speech import tools
from assistant.frontends.speech.announcer import Announcer
from assistant.frontends.speech.controls import Controls
from assistant.frontends.speech.dialogue import Dialogue
from assistant.frontends.speech.ears import Ears
from assistant.frontends.speech.mouth import Mouth
from assistant.frontends.speech.remote import Remote
from assistant.frontends.speech.sounds import Sounds
from assistant.frontends.speech.trouble import Trouble
from assistant.tools import Services
from assistant.voice.narrator import whole


class SpeechFrontend:
    def __init__(
        self, services: Services, conversations: Conversations, control: Control, broker: Broker | None
    ) -> None:
        self.loaded = asyncio.Event()
        """The models are loaded, or there is no use in waiting for them."""
        settings, audio = services.settings, services.settings.audio
        echo = EchoRemover() if audio.echo_cancelling and NO_CARD not in (audio.input, audio.output) else None
        speaker = Speaker(audio.output, echo.played.add if echo else None)
        self._conversations = conversations
        self._controls = services.shared(Controls)
        self._trouble = Trouble()
        self._sounds = Sounds()
        self._ears = Ears(services, self._trouble, echo)
        self._mouth = Mouth(services, self._trouble, speaker)
        self.dialogue = Dialogue(services, conversations, self._ears, self._mouth, self._sounds)
        self._announcer = Announcer(services, self.dialogue, self._mouth, self._sounds)
        if broker:
            Remote(broker, settings.mqtt or MqttSettings(), self.dialogue, self._controls)
        self._offer(services, control)

    @property
    def problem(self) -> str | None:
        return self._trouble.summary

    def alive(self) -> bool:
        return self._ears.alive()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(
                    self._ears.run(self.dialogue.judge, self._conversations.expected, self.dialogue.on_event)
                )
                group.create_task(self._mouth.run())
                group.create_task(self._announcer.run())
                await self._ears.settled.wait()
                await self._mouth.settled.wait()
                self.loaded.set()
        finally:
            self.dialogue.close()

    async def transcribe(self, samples: Samples) -> str:
        """The words in a clip of 16 kHz mono sound. Raises `UserError` if there is no recogniser."""
        return await self._ears.transcribe(samples)

    def _offer(self, services: Services, control: Control) -> None:
        control.offer("listen", self._listen)
        if services.settings.audio.input != NO_CARD:
            services.registry.add(tools.mute_microphone)
        if self._mouth.exists:
            control.offer("say", self._say)
            services.registry.add(tools.set_own_volume)
            services.registry.add(tools.change_own_volume)

    async def _listen(self, _: Emit) -> None:
        if self.dialogue.push_to_talk():
            return
        if self._controls.muted:
            raise UserError('The microphone is muted. Turn it on with: assistant ask "unmute the microphone"')
        raise UserError(self.problem or "The assistant has no microphone, or is still loading its speech models.")

    async def _say(self, _: Emit, text: str) -> None:
        await self._sounds.finish(self._mouth.say(whole(text)))

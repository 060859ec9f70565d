"""espeak-ng: robotic, but tiny, and it needs no download."""

import asyncio
import io
import shutil
import wave
from subprocess import DEVNULL, PIPE

from assistant.audio.clip import Clip, mono, to_wave
from assistant.errors import UserError
from assistant.locales import Locale

WORDS_A_MINUTE = 165


class EspeakVoice:
    def __init__(self, language: str, speed: float, name: str | None = None) -> None:
        if not (program := shutil.which("espeak-ng")):
            raise UserError("This voice needs espeak-ng: sudo apt install espeak-ng")
        self._name = name or Locale(language).data("sound")["voices"]["espeak"]
        self._command = [program, "--stdout", "--stdin", "-b1", f"-v{self._name}", f"-s{WORDS_A_MINUTE * speed:.0f}"]

    async def synthesize(self, text: str) -> Clip:
        process = await asyncio.create_subprocess_exec(*self._command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        sound, _ = await process.communicate(text.encode())
        if process.returncode or not sound:
            raise UserError(f"espeak-ng cannot speak with the voice {self._name!r}. See `espeak-ng --voices`.")
        with wave.open(io.BytesIO(sound)) as file:
            return Clip(to_wave(mono(file.readframes(len(sound)), file.getnchannels())), file.getframerate())

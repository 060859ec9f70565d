"""`assistant say`."""

import asyncio
import sys
from collections.abc import AsyncIterator
from pathlib import Path

import click
import numpy as np
import soundfile

from assistant.audio.clip import Clip
from assistant.audio.speaker import Speaker
from assistant.cli.options import pass_folders, text_argument
from assistant.cli.session import running_daemon
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.config.sound import NO_CARD, gain_of
from assistant.errors import UserError
from assistant.voice import Voice, open_voice, stand_in
from assistant.voice.narrator import Narrator, whole
from assistant.voice.script import MAX_SPOKEN_CHARACTERS, Script


@click.command
@text_argument("What to say.")
@click.option("--output", type=click.Path(path_type=Path), metavar="FILE", help="Write a WAV file, and play nothing.")
@pass_folders
def say(folders: Folders, text: str, output: Path | None) -> None:
    """Speak a text, through the running daemon if there is one."""
    settings = read_yaml(folders.settings_file, Settings)
    settings = settings.model_copy(update={"voice": settings.voice.beside(folders.config)})
    if len(text) > MAX_SPOKEN_CHARACTERS:
        raise UserError(f"That is too long to say: the limit is {MAX_SPOKEN_CHARACTERS} characters.")
    if not any(Script(settings.language).pieces(text)):
        raise UserError("There are no words in that to say.")
    if output:
        asyncio.run(_write(text, settings, output))
    elif settings.audio.output == NO_CARD:
        raise UserError(f"audio.output is none in {folders.settings_file}. Name a speaker there, or use --output.")
    elif daemon := running_daemon(folders):
        daemon.perform("say", text=text)
    else:
        asyncio.run(_play(text, settings))


async def _play(text: str, settings: Settings) -> None:
    async with Speaker(settings.audio.output) as speaker:
        async for clip in _clips(text, settings):
            await speaker.play(clip, gain_of(settings.audio.volume))


async def _write(text: str, settings: Settings, path: Path) -> None:
    clips = [clip async for clip in _clips(text, settings)]
    rate = clips[0].rate
    try:
        with path.open("wb") as file:
            soundfile.write(file, np.concatenate([clip.at(rate) for clip in clips]), rate, format="WAV")
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}.") from None


async def _clips(text: str, settings: Settings) -> AsyncIterator[Clip]:
    async for _, clip in Narrator(await _voice(settings), settings.language).clips(whole(text)):
        yield clip


async def _voice(settings: Settings) -> Voice:
    try:
        return await open_voice(settings.voice, settings.language)
    except UserError as error:
        # A voice that was asked for by name is not silently swapped.
        if settings.voice.name or not (plain := stand_in(settings.voice, settings.language)):
            raise
        print(f"{error} Using espeak-ng.", file=sys.stderr)
        return plain

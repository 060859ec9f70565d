"""`assistant transcribe`."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.options import ConfigOption
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.hearing.engines import open_recogniser
from assistant.hearing.recording import read_sound, sentences_in
from assistant.text import printable


def transcribe(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="WAV, FLAC, Ogg or MP3, at any rate.")],
    config: ConfigOption = None,
) -> None:
    """Print the words in a sound file, as the configured recogniser hears them."""
    folders = Folders.of_user(config)
    settings = read_yaml(folders.settings_file, Settings)
    with read_sound(file) as sound:
        for text in sentences_in(sound, open_recogniser(settings, folders.config)):
            print(printable(text), flush=True)

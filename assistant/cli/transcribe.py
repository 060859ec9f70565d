"""`assistant transcribe`."""

from pathlib import Path

import click

from assistant.cli.options import pass_folders
from assistant.config.files import read_yaml
from assistant.config.folders import Folders
from assistant.config.settings import Settings
from assistant.hearing.engines import open_recogniser
from assistant.hearing.recording import read_sound, sentences_in
from assistant.text import printable


@click.command
@click.argument("file", type=click.Path(readable=False, path_type=Path), help="WAV, FLAC, Ogg or MP3, at any rate.")
@pass_folders
def transcribe(folders: Folders, file: Path) -> None:
    """Print the words in a sound file, as the configured recogniser hears them."""
    settings = read_yaml(folders.settings_file, Settings)
    with read_sound(file) as sound:
        for text in sentences_in(sound, open_recogniser(settings, folders.config)):
            print(printable(text), flush=True)

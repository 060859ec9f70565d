"""`assistant demo`."""

import click

from assistant import locales
from assistant.daemon.process import run_process
from assistant.demo.session import run_demo


@click.command
@click.option("--language", type=click.Choice(locales.languages()), help="Default: the system's.")
@click.option("--input", "microphone", metavar="CARD", default="default", help="Part of its name, or none.")
@click.option("--output", "speaker", metavar="CARD", default="default", help="Part of its name, or none.")
def demo(language: str | None, microphone: str, speaker: str) -> None:
    """Try it on a simulated home, with nothing to set up."""
    run_process(run_demo(language or locales.system_language(), {"input": microphone, "output": speaker}))

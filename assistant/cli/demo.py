"""`assistant demo`."""

from typing import Annotated

import typer

from assistant import locales
from assistant.daemon.process import run_process
from assistant.demo.session import run_demo


def demo(
    language: Annotated[str | None, typer.Option(help=f"One of {', '.join(locales.languages())}.")] = None,
    microphone: Annotated[str, typer.Option("--input", metavar="CARD", help="Part of its name, or none.")] = "default",
    speaker: Annotated[str, typer.Option("--output", metavar="CARD", help="Part of its name, or none.")] = "default",
) -> None:
    """Try it on a simulated home, with nothing to set up."""
    if language and language not in locales.languages():
        raise typer.BadParameter(f"choose from {', '.join(locales.languages())}", param_hint="--language")
    run_process(run_demo(language or locales.system_language(), {"input": microphone, "output": speaker}))

"""The `assistant` command. A command's module is imported only when it runs, so that all of them start quickly."""

import io
import signal
import sys
from importlib import import_module
from typing import Any

import click

from assistant.cli.loading import lasting_objects
from assistant.errors import UserError

# Each is defined under its own name, in the module of that name.
COMMANDS = {
    "demo": "Try it on a simulated home, with nothing to set up.",
    "init": "Set it up: asks, tests each answer, and writes the files.",
    "run": "Listen and answer until stopped.",
    "ask": "Make one request.",
    "chat": "Hold a typed conversation that shows each tool call.",
    "listen": "Make the daemon listen with no wake word: bind this to a hotkey.",
    "web": "Print the link to the web page, and its QR code.",
    "say": "Speak a text.",
    "transcribe": "Print the words in a sound file.",
    "explain": "Show how a sentence is understood, and do nothing.",
    "devices": "List the devices by room, or name and place them.",
    "check": "Find every error in the YAML files.",
    "schema": "Print a YAML file's JSON Schema, for editors.",
    "reminders": "Show and edit timers, reminders and commands for later.",
    "rules": "Show and edit rules and routines.",
    "lists": "Show and edit lists and notes.",
    "history": "Show or erase what happened.",
    "backup": "Copy what is stored to a file.",
    "restore": "Replace what is stored with a backup.",
    "tools": "List the tools, show one's schema, or call one.",
    "mcp": "Offer the home to a desktop AI app.",
    "models": "List, fetch, remove and tune speech models.",
    "doctor": "Check every part, and say how to fix what fails.",
    "service": "Run it under systemd.",
}


class LazyGroup(click.Group):
    """Lists stand-ins that have only a summary, and imports the command that is chosen."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        if name is None:  # while completing, a word that is no command
            return None, None, rest
        with lasting_objects():
            module = import_module(f"{__name__}.{name}")
        return name, getattr(module, name), rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(128 + signal.SIGINT)


def _install_completion(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not context.resilient_parsing:
        from assistant.cli.completion import install_completion

        install_completion(context.command)
        context.exit()


@click.group(
    cls=LazyGroup,
    commands=[click.Command(name, short_help=summary) for name, summary in COMMANDS.items()],
    context_settings={"help_option_names": ["--help", "-h"]},
)
@click.option(
    "--install-completion",
    is_flag=True,
    expose_value=False,
    callback=_install_completion,
    help="Set up the Tab key in your shell.",
)
@click.version_option(package_name="assistant")
def assistant() -> None:
    """A voice assistant for the home."""


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a character that the console garbles must not end the program
    try:
        assistant(prog_name="assistant")
    except UserError as error:
        sys.exit(str(error))

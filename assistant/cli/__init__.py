"""The `assistant` command. A command's module is imported only when it runs, so that all of them start quickly."""

import io
import os
import sys
from importlib import import_module

from assistant.errors import UserError

# name: (module in this package, its function or Typer app, summary)
COMMANDS = {
    "demo": ("demo", "demo", "Try it on a simulated home, with nothing to set up."),
    "init": ("init", "init", "Set it up: asks, tests each answer, and writes the files."),
    "run": ("run", "run", "Listen and answer until stopped."),
    "ask": ("ask", "ask", "Make one request."),
    "chat": ("chat", "chat", "Hold a typed conversation that shows each tool call."),
    "listen": ("listen", "listen", "Make the daemon listen with no wake word: bind this to a hotkey."),
    "web": ("web", "web", "Print the link to the web page, and its QR code."),
    "say": ("say", "say", "Speak a text."),
    "transcribe": ("transcribe", "transcribe", "Print the words in a sound file."),
    "explain": ("explain", "explain", "Show how a sentence is understood, and do nothing."),
    "devices": ("devices", "devices", "List the devices by room, or name and place them."),
    "check": ("check", "check", "Find every error in the YAML files."),
    "schema": ("schema", "schema", "Print a YAML file's JSON Schema, for editors."),
    "reminders": ("reminders", "app", "Show and edit timers, reminders and commands for later."),
    "rules": ("rules", "app", "Show and edit rules and routines."),
    "lists": ("lists", "app", "Show and edit lists and notes."),
    "history": ("history", "app", "Show or erase what happened."),
    "backup": ("backup", "backup", "Copy what is stored to a file."),
    "restore": ("backup", "restore", "Replace what is stored with a backup."),
    "tools": ("tools", "app", "List the tools, show one's schema, or call one."),
    "mcp": ("mcp", "mcp", "Offer the home to a desktop AI app."),
    "models": ("models", "app", "List, fetch, remove and tune speech models."),
    "doctor": ("doctor", "doctor", "Check every part, and say how to fix what fails."),
    "service": ("service", "app", "Run it under systemd."),
}


def main() -> None:
    import typer

    # rich takes longer to import than all the rest of `--help`.
    app = typer.Typer(
        help="A voice assistant for the home.",
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    wanted = _wanted_command()
    for name, (module, attribute, summary) in COMMANDS.items():
        command = getattr(import_module(f"{__name__}.{module}"), attribute) if name == wanted else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, short_help=summary)
        else:
            app.command(name, short_help=summary)(command)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a character that the console garbles must not end the program
    try:
        app(prog_name="assistant")
    except UserError as error:
        sys.exit(str(error))


def _wanted_command() -> str | None:
    # While completing, the shell passes the command line in a variable.
    completing = os.environ.get("COMP_WORDS") or os.environ.get("_TYPER_COMPLETE_ARGS")
    words = completing.split() if completing else sys.argv
    return words[1] if len(words) > 1 else None

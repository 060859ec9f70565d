"""`assistant --install-completion`."""

import os
import shlex
from pathlib import Path

import click
import platformdirs
from click.shell_completion import BashComplete, FishComplete, ZshComplete

from assistant.config.folders import APP
from assistant.errors import UserError

VARIABLE = "_ASSISTANT_COMPLETE"
SHELLS = {shell.name: shell for shell in (BashComplete, ZshComplete, FishComplete)}
ZSH_PRELUDE = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }\n"
FOR_POWERSHELL = f"$env:{VARIABLE} = 'powershell_source'; assistant | Out-String | iex; rm env:{VARIABLE}"


def install_completion(command: click.Command) -> None:
    """The script is saved, so that a new shell does not wait for Python."""
    shell = Path(os.environ.get("SHELL", "")).name
    if shell not in SHELLS:
        raise UserError(
            f"SHELL names none of {', '.join(SHELLS)}. For PowerShell, add this to your $PROFILE:\n{FOR_POWERSHELL}"
        )
    source = SHELLS[shell](command, {}, APP, VARIABLE).source()
    script, startup = platformdirs.user_data_path(APP, False) / f"completion.{shell}", _startup_file(shell)
    quoted = shlex.quote(str(script))
    try:
        script.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        script.touch(mode=0o600)
        script.write_text(ZSH_PRELUDE + source if shell == "zsh" else source, encoding="utf-8")
        _add_line(startup, f"test -f {quoted} && source {quoted}")
    except OSError as error:
        raise UserError(f"{error.filename} cannot be written: {error.strerror}.") from None
    print(f"{startup} now sets up the Tab key. It works in each new terminal.")


def _startup_file(shell: str) -> Path:
    if shell == "fish":
        return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "fish/completions/assistant.fish")
    if shell == "zsh":
        return Path(os.environ.get("ZDOTDIR") or Path.home(), ".zshrc")
    return Path.home() / ".bashrc"


def _add_line(path: Path, line: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+", encoding="utf-8", errors="surrogateescape") as file:
        file.seek(0)
        if line not in file.read():
            file.write(f"\n{line}\n")

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.process import assistant


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))


@pytest.mark.parametrize(
    ("line", "offered"),
    [("assistant doc", ["doctor"]), ("assistant service un", ["uninstall"]), ("assistant ask --j", ["--json"])],
)
def test_bash_completes_once_it_is_installed(tmp_path, line, offered):
    (tmp_path / ".bashrc").write_bytes(b"# caf\xe9")
    for _ in range(2):
        assert assistant("--install-completion", SHELL="/bin/bash").returncode == 0
    kept, _added = (tmp_path / ".bashrc").read_bytes().splitlines()
    assert kept == b"# caf\xe9"
    program = shlex.quote(str(Path(sys.executable).with_name("assistant")))
    tab = f"COMP_WORDS=({line}); COMP_CWORD={line.count(' ')}; _assistant_completion {program}"
    shell = subprocess.run(["bash", "-c", f'. ~/.bashrc; {tab}; echo "${{COMPREPLY[@]}}"'], capture_output=True)
    assert shell.stdout.decode().split() == offered


def test_an_unknown_shell_is_named_and_nothing_is_written(tmp_path):
    result = assistant("--install-completion", SHELL="/bin/tcsh")
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "bash, zsh, fish" in result.stderr

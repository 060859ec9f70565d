"""A folder on the command line comes before the one in the environment, wherever it stands."""

import pytest

from tests.process import assistant


@pytest.mark.parametrize("before", [True, False], ids=["before the subcommand", "after it"])
@pytest.mark.parametrize(("command", "subcommand"), [("reminders", "list"), ("tools", "list")])
def test_the_data_folder_that_is_named_is_used(tmp_path, command, subcommand, before):
    option = ["--data", tmp_path / "named"]
    done = assistant(command, *option, subcommand) if before else assistant(command, subcommand, *option)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "named/assistant.db").exists()
    assert not (tmp_path / "data").exists()

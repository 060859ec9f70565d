"""`assistant reminders`, `backup` and `restore`, as a user runs them."""

import asyncio
import json
import stat

from tests.house import eventually
from tests.process import assistant, daemon_process


def labels():
    return [item["label"] for item in json.loads(assistant("reminders", "--json").stdout)]


def test_reminders_are_edited_with_no_daemon_and_say_that_they_need_one():
    added = assistant("reminders", "add", "every Monday at 18:00", "bins out")
    assert "every Monday at 6:00 PM" in added.stdout and "assistant run" in added.stdout
    assert "7:00 PM" in assistant("reminders", "move", "bins", "19:00").stdout
    item_id = assistant("reminders").stdout.split()[0]
    bad = assistant("reminders", "add", "whenever", "rest")
    assert bad.returncode == 1 and "I don't understand the time" in bad.stderr
    assert "cancelled" in assistant("reminders", "cancel", item_id).stdout
    assert labels() == []


async def test_backup_and_restore_while_the_daemon_runs(house, tmp_path):
    await house.configure()
    backup = tmp_path / "saved.db"
    with daemon_process(tmp_path):
        await eventually(lambda: house.status == "online", 120)
        await house.ask_over_mqtt("remind me in 2 days to vote")
        assert (await asyncio.to_thread(assistant, "backup", backup)).returncode == 0
        await house.ask_over_mqtt("cancel all reminders")
        assert (await asyncio.to_thread(assistant, "restore", backup)).returncode == 0
        assert "Vote" in (await house.ask_over_mqtt("what are my reminders"))["text"]
        await house.ask_over_mqtt("set a timer for 1 second")
        await eventually(lambda: house.announcements)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "--force" in assistant("backup", backup).stderr


def test_a_damaged_file_is_kept_and_a_backup_takes_its_place(tmp_path):
    database, backup, junk = tmp_path / "data/assistant.db", tmp_path / "saved.db", tmp_path / "junk.db"
    assistant("reminders", "add", "in 2 days", "vote")
    assistant("backup", backup)
    for path in (database, junk):
        path.write_bytes(b"not a database" * 100)
    assert "damaged" in assistant("reminders").stderr
    assert "damaged" in assistant("restore", junk).stderr
    assert assistant("restore", backup).returncode == 0
    assert labels() == ["vote"]
    assert [path.read_bytes() for path in database.parent.glob("before-restore-*.db")] == [junk.read_bytes()]

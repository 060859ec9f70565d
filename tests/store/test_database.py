import resource
import shutil
import signal
import sqlite3
import stat
from contextlib import closing, contextmanager

import pytest

from assistant.errors import UserError
from assistant.store import Store, StoreError, schema


@pytest.fixture
def path(tmp_path):
    with closing(Store(tmp_path / "assistant.db")) as store:
        write(store, "kept")
    return store.path


def write(store, channel):
    with store.transaction() as db:
        db.execute("INSERT INTO deliveries VALUES (?, 1)", (channel,))


def written(store):
    return sorted(row[0] for row in store.db.execute("SELECT channel FROM deliveries"))


@contextmanager
def no_file_may_grow():
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_its_files_are_private(path):
    store = Store(path)
    write(store, "more")
    assert [stat.S_IMODE(each.stat().st_mode) for each in path.parent.glob("assistant.db*")] == [0o600] * 3


def test_an_inner_transaction_falls_with_the_outer_one(path):
    store = Store(path)
    with pytest.raises(StoreError), store.transaction():
        write(store, "new")
        write(store, "kept")
    assert written(store) == ["kept"]


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "not made by"),
        (lambda path: path.write_bytes(b"hello" * 999), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_as_it_is(path, spoil, message):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(UserError, match=message):
        Store(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("after_a_crash", [False, True])
def test_on_a_full_disk_it_opens_and_reads_and_saves_again_once_there_is_room(path, tmp_path, after_a_crash):
    expected = ["kept"]
    if after_a_crash:
        with closing(Store(path)) as crashed:
            write(crashed, "logged")
            for suffix in ("", "-wal"):
                shutil.copy(f"{path}{suffix}", tmp_path / f"crashed.db{suffix}")
        path, expected = tmp_path / "crashed.db", ["kept", "logged"]
    with no_file_may_grow():
        store = Store(path)
        found = written(store)
        with pytest.raises(StoreError):
            write(store, "lost")
    assert found == expected and "Nothing can be saved" in store.problem
    write(store, "new")
    assert (written(Store(path)), store.problem) == ([*expected, "new"], None)


def test_a_migration_happens_whole_or_not_at_all(path, tmp_path, monkeypatch):
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)
    step = migrations / str(schema.latest_version() + 1)
    step.mkdir()
    (step / "a.sql").write_text("UPDATE deliveries SET channel = 'migrated'; -- a comment")
    (step / "b.sql").write_text("NONSENSE;")
    with closing(sqlite3.connect(path)) as db:
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(db)
        assert db.execute("SELECT channel FROM deliveries").fetchall() == [("kept",)]
    (step / "b.sql").unlink()
    store = Store(path)
    assert (written(store), schema.version_of(store.db)) == (["migrated"], int(step.name))

import sqlite3
from contextlib import closing

import pytest

from engine.errors import FileError
from engine.histories.store import Store
from engine.histories.store.schema import MIGRATIONS, connect
from tests.engine.histories.store.written import hand_text, listed, paste

NEWEST = len(MIGRATIONS)
LATER = ("ALTER TABLE hands ADD COLUMN stars INTEGER", "UPDATE hands SET stars = 3")


def test_an_old_store_is_upgraded_with_its_hands(database):
    paste(database, hand_text(1))
    for _ in range(2):  # the second time there is nothing to do
        with closing(connect(database, (*MIGRATIONS, LATER))) as connection:
            assert connection.execute("SELECT id, stars FROM hands").fetchall() == [("1", 3)]
            assert connection.execute("PRAGMA user_version").fetchone() == (NEWEST + 1,)


def test_an_upgrade_that_fails_changes_nothing(database):
    paste(database, hand_text(1))
    before = database.read_bytes()
    with pytest.raises(FileError):
        connect(database, (*MIGRATIONS, LATER, ("DELETE FROM hands", "DROP TABLE absent")))
    assert database.read_bytes() == before
    assert listed(database) == [1]


def make_newer(database):
    connect(database, (*MIGRATIONS, LATER)).close()


def make_unnumbered(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA user_version = -1")


def make_foreign(database):
    database.unlink()
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def make_text(database):
    database.write_text("Not a database at all. " * 50)


def make_torn(database):
    content = database.read_bytes()
    database.write_bytes(content[: len(content) // 2])


def make_overwritten(database):
    content = database.read_bytes()
    database.write_bytes(content[:4096].ljust(len(content), b"\xff"))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (make_newer, f"newer version of Runout: its format is {NEWEST + 1}, and .* up to {NEWEST}"),
        (make_unnumbered, "damaged"),
        (make_foreign, "another program"),
        (make_text, "damaged"),
        (make_torn, "damaged"),
        (make_overwritten, "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_untouched(database, spoil, words):
    paste(database, hand_text(1))
    spoil(database)
    before = database.read_bytes()
    with pytest.raises(FileError, match=words) as refusal:
        paste(database, hand_text(2))
    assert str(database) in str(refusal.value)
    assert database.read_bytes() == before


def test_a_folder_is_no_database(tmp_path):
    with pytest.raises(FileError, match="hand database"):
        Store(tmp_path)

"""Files that another program holds. Windows refuses them, and elsewhere that refusal is imitated."""

import errno
from pathlib import Path

import pytest

from app.shell import files
from app.shell.desk import Desk, DeskState, left_desks
from app.shell.notices import Notices
from app.shell.settings import Settings
from app.shell.study import example_study
from engine.errors import FileError


@pytest.fixture
def hold(monkeypatch):
    """Has a method of Path refused so many times."""
    monkeypatch.setattr(files, "_OPEN_FILES_ARE_LOCKED", True)
    monkeypatch.setattr(files, "_PAUSES", (0, 0))

    def refuse(name, times):
        method, refusals = getattr(Path, name), [PermissionError(errno.EACCES, "Access is denied")] * times

        def held(*arguments):
            if refusals:
                raise refusals.pop()
            return method(*arguments)

        monkeypatch.setattr(Path, name, held)

    return refuse


@pytest.fixture
def path(tmp_path):
    (tmp_path / "hands.csv").write_bytes(b"old")
    return tmp_path / "hands.csv"


def test_a_file_held_for_a_moment_is_saved_and_read(path, hold):
    hold("replace", 2)
    hold("read_bytes", 2)
    files.write_atomically(path, b"new")
    assert files.read_file(path, limit=10) == b"new"


def test_a_file_held_for_good_is_kept_and_the_cause_is_named(path, tmp_path, hold):
    hold("replace", 3)
    with pytest.raises(FileError, match="could not be saved: it is open in another program"):
        files.write_atomically(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_held_settings_are_not_taken_for_damaged(qapp, tmp_path, hold):
    path = tmp_path / "settings.json"
    settings = Settings(path, Notices())
    settings.update(watched_folder="kept")
    hold("read_bytes", 3)
    settings.update(recent_files=("a.runout",))
    assert Settings(path, Notices()).values.watched_folder == "kept"


def test_held_work_comes_back_at_the_next_look(qapp, tmp_path, hold):
    desk = Desk(tmp_path)
    desk.write(DeskState(page="solver"), example_study())
    desk.release()
    hold("read_bytes", 3)
    assert left_desks(tmp_path, Notices()) == []
    assert [left.state.page for left in left_desks(tmp_path, Notices())] == ["solver"]

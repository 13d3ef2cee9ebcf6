"""Desks: what each running copy has open, kept on disk so that it comes back after any ending.

A copy locks its own desk, so two copies never write to one. A launch takes the desk last left.
"""

import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct, to_builtins
from PySide6.QtCore import QLockFile

from app.shell.documents import NewerVersionError, decode_document, encode_document, shaped
from app.shell.files import UnreadableError, make_folder, read_file, set_aside, write_atomically
from app.shell.notices import Notices
from app.shell.study import Study
from app.shell.study_file import MAX_STUDY_BYTES, VERSION, restore_study, store_study
from engine.errors import FileError
from engine.work import finish

_FORMAT = "runout-desk"  # it holds a study, so it shares the study's version


class DeskState(Struct, frozen=True, kw_only=True):
    path: str | None = None  # the study's file
    fingerprint: str | None = None  # of that file, when it was last read or written
    has_unsaved_work: bool = False
    geometry: str = ""  # the window's, in base 64
    page: str = ""
    tab: str = ""  # of the Table


class Desk:
    def __init__(self, folder: Path, name: str = "") -> None:
        self.path = folder / f"{name or uuid.uuid4().hex}.json"
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only once its owner has died, however long it runs

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()

    def write(self, state: DeskState, study: Study) -> None:
        """Raises FileError."""
        make_folder(self.path.parent)
        self.claim()
        content = {**to_builtins(state), "study": store_study(study)}
        write_atomically(self.path, encode_document(_FORMAT, VERSION, content))


@dataclass(frozen=True)
class LeftDesk:
    """A desk that no running copy holds."""

    desk: Desk
    state: DeskState
    study: Study
    left_at: float  # seconds since the epoch

    @property
    def title(self) -> str:
        return Path(self.state.path).name if self.state.path else f"Untitled: {self.study.entry.name}"


def left_desks(folder: Path, notices: Notices) -> list[LeftDesk]:
    """Newest first. They are not claimed."""
    found = []
    for path in sorted(folder.glob("*.json")):
        desk = Desk(folder, path.stem)
        if not desk.claim():
            continue
        try:
            found.append(_read(desk))
        except NewerVersionError as error:
            notices.post(f"Some kept work {error} It was left untouched.")
        except UnreadableError as error:
            notices.post(f"Some kept work was left untouched. {error}")
        except FileError:
            notices.post(f"Some kept work is damaged and could not be reopened. {set_aside(path)}")
        except FileNotFoundError:  # discarded by another copy just now
            pass
        finally:
            desk.release()
    return sorted(found, key=lambda left: left.left_at, reverse=True)


def _read(desk: Desk) -> LeftDesk:
    left_at = desk.path.stat().st_mtime
    content = decode_document(read_file(desk.path, limit=4 * MAX_STUDY_BYTES), _FORMAT, VERSION)
    study = finish(restore_study(content.get("study", {})))
    return LeftDesk(desk, shaped(content, DeskState), study, left_at)

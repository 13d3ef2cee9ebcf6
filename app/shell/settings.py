"""The user's preferences, kept in one JSON file that every running copy shares."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from PySide6.QtCore import QObject, Signal

from app.shell.documents import NewerVersionError, decode_document, encode_document, shaped
from app.shell.files import UnreadableError, make_folder, read_file, set_aside, write_atomically
from app.shell.notices import Notices
from engine.errors import FileError

_FORMAT, _VERSION = "runout-settings", 1
_MAX_BYTES = 1_000_000
_RECENT_FILES = 10


class Preferences(msgspec.Struct, frozen=True, kw_only=True):
    theme: Literal["dark", "light"] = "dark"
    four_colour: bool = True
    show_hint: bool = True
    margin: Annotated[float, msgspec.Meta(ge=1e-5, le=0.1)] = 0.0005  # where sampling stops
    recent_files: tuple[str, ...] = ()  # newest first
    watched_folder: str = ""  # of hand histories


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path, self._notices = path, notices
        self.values = shaped(self._read() or {}, Preferences)

    def update(self, **changes: Any) -> None:
        """Writes only these keys over what the file holds now, so another copy's changes survive."""
        self.values = msgspec.structs.replace(self.values, **changes)
        if (stored := self._read()) is not None:
            try:
                make_folder(self._path.parent)
                write_atomically(self._path, encode_document(_FORMAT, _VERSION, stored | changes))
            except FileError as error:
                self._notices.post(f"{error} The setting lasts until you quit.")
        self.changed.emit()

    def remember_file(self, path: Path) -> None:
        known = (*shaped(self._read() or {}, Preferences).recent_files, *self.values.recent_files)
        self.update(recent_files=tuple(dict.fromkeys((str(path), *known)))[:_RECENT_FILES])

    def _read(self) -> dict[str, Any] | None:
        """The stored keys, checked; None if the file must be left alone."""
        if not os.path.lexists(self._path):
            return {}
        try:
            content = decode_document(read_file(self._path, limit=_MAX_BYTES), _FORMAT, _VERSION)
            shaped(content, Preferences)
        except NewerVersionError as error:
            self._notices.post(f"The settings file {error} Settings last until you quit.")
            return None
        except UnreadableError as error:
            self._notices.post(f"{error} Settings last until you quit.")
            return None
        except FileError:
            self._notices.post(f"The settings file is damaged, so defaults are used. {set_aside(self._path)}")
            return {}
        return content

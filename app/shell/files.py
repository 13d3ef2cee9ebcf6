"""Reading and writing whole files, with errors fit to show."""

import errno
import os
import shutil
import stat
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from engine.errors import FileError

Result = TypeVar("Result")

# Windows refuses a file that another program has open, and virus scanners open each new file for a moment.
_OPEN_FILES_ARE_LOCKED = os.name == "nt"
_PAUSES = (0.01, 0.03, 0.06, 0.15, 0.25)  # seconds between tries
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk quota is used up",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "permission is denied; the file or its folder may be read-only",
    errno.ENOENT: "the file or its folder does not exist",
}


class UnreadableError(FileError):
    """The system refused the file, which says nothing about its content."""


def read_file(path: Path, *, limit: int) -> bytes:
    """Raises FileError, also for a file of more than `limit` bytes."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device might never end
            raise FileError(f"{path.name} is not a file.")
        if status.st_size > limit:
            raise FileError(f"{path.name} is too large: the limit is {limit / 10**6:g} MB.")
        return _patiently(path.read_bytes)
    except OSError as error:
        raise UnreadableError(f"{path.name} could not be read: {_cause(error)}.") from error


def write_atomically(path: Path, content: bytes) -> None:
    """Writes beside the file, then renames over it. Raises FileError, leaving the old file as it was."""
    try:
        _replace(Path(os.path.realpath(path)), content)  # through a link, so that the link survives
    except OSError as error:
        raise FileError(f"{path.name} could not be saved: {_cause(error)}.") from error


def make_folder(path: Path) -> None:
    """Raises FileError."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"The folder {path} could not be made: {_cause(error)}.") from error


def set_aside(path: Path) -> str:
    """Renames a damaged file, so that it is neither read again nor overwritten, and says where it went."""
    kept = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:4]}")
    try:
        path.rename(kept)
    except OSError as error:
        return f"It could not be set aside: {_cause(error)}."
    return f"It was set aside as {kept}."


def _replace(target: Path, content: bytes) -> None:
    if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
        # Renaming would replace a file that its owner has made read-only.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".runout-{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):  # a new file, or a file system without modes
            shutil.copymode(target, draft)
        _patiently(lambda: draft.replace(target))
    finally:
        with suppress(OSError):
            draft.unlink()


def _patiently(action: Callable[[], Result]) -> Result:
    for pause in _PAUSES if _OPEN_FILES_ARE_LOCKED else ():
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def _cause(error: OSError) -> str:
    if _OPEN_FILES_ARE_LOCKED and isinstance(error, PermissionError):
        return "it is open in another program, or the file or its folder is read-only"
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()

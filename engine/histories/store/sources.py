"""Finds the histories in files, folders and zips, within limits."""

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from engine.errors import FileError
from engine.histories.hand import Hand, Skipped
from engine.histories.readers import read_stream

MAX_FILE = 2_000_000_000  # bytes in a file, a zip, or a file unpacked from one
MAX_UNPACKED = 8_000_000_000  # bytes from one zip
MAX_RATIO = 200  # of unpacked to packed size; histories reach about 20
MAX_FILES = 200_000  # in one import, and in one zip
MAX_DIRECTORY = 100_000_000  # bytes in a zip's list of its files
MAX_FOLDER_DEPTH = 32
MAX_BARREN = 32_000_000  # bytes in a row that hold no hand
MAX_BARREN_LINES = 500_000

READ_ERRORS = (
    OSError,
    EOFError,
    zipfile.BadZipFile,
    zlib.error,
    NotImplementedError,
    UnicodeError,
    FileError,
)

_SMALL = 1_000_000  # bytes; below this any ratio is harmless
_CONTROLS = bytes([*range(1, 9), *range(14, 27), *range(28, 32)])  # 27 starts a colour code
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_ENTRY = b"PK\x01\x02"
_OTHER_ARCHIVES = (b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b", b"BZh", b"\xfd7zXZ")
_NOT_HISTORIES = (
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".ico", ".svg"),
    *(".mp3", ".wav", ".mp4", ".mov", ".avi", ".mkv"),
    *(".pdf", ".doc", ".docx", ".xls", ".xlsx", ".exe", ".dll", ".so", ".dmg", ".iso", ".lnk", ".ini"),
    *(".db", ".sqlite", ".sqlite-wal", ".sqlite-shm", ".runout"),
)


@dataclass(frozen=True)
class Found:
    """A file on the disk, or something that cannot be read and why."""

    path: Path
    size: int = 0
    modified: int = 0  # nanoseconds
    refusal: str = ""
    is_wanted: bool = True  # false for what is plainly no history


@dataclass(frozen=True)
class Source:
    """A file, or a file in a zip. It can be opened until the next is asked for."""

    name: str
    share: float  # of the file on the disk
    size: int
    open: Callable[[], IO[bytes]]
    is_wanted: bool = True


class _CountingReader(io.BufferedReader):
    """zipfile reads a zip's list of files in one go, and builds them all before they can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > MAX_DIRECTORY:
            raise FileError(
                f"A zip is limited to {MAX_FILES:,} files, listed in {MAX_DIRECTORY // 10**6} MB."
            )
        content = super().read(size)
        if (files := content.count(_ZIP_ENTRY)) > MAX_FILES:
            raise FileError(f"A zip is limited to {MAX_FILES:,} files; this has {files:,}.")
        return content


def find_files(paths: Iterable[Path]) -> Iterator[Found]:
    """In order of name, each folder once. Raises FileError for a missing path, or too many files."""
    visited: set[str] = set()
    count = 0
    for path in paths:
        if not os.path.lexists(path):
            raise FileError(f"There is no file or folder {path}.")
        for found in _walk(path, 0, visited):
            if (count := count + 1) > MAX_FILES:
                raise FileError(f"An import is limited to {MAX_FILES:,} files. Choose a smaller folder.")
            yield found


def sources_in(found: Found) -> Iterator[Source]:
    """Raises one of READ_ERRORS if the file cannot be read."""
    if found.refusal:
        raise FileError(found.refusal)
    with _CountingReader(io.FileIO(found.path)) as stream:
        if not stream.read(4).startswith(_ZIP_MARKS):
            yield Source(str(found.path), 1.0, found.size, lambda: found.path.open("rb"))
            return
        with zipfile.ZipFile(stream) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            total = sum(member.file_size for member in members)
            _check_zip(total, found.size)
            for member in members:
                yield _member_source(found.path, archive, member, total)


def explain(error: BaseException) -> str:
    """Why a file was not read, for one of READ_ERRORS."""
    if isinstance(error, FileError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"The file cannot be read: {error.strerror}."
    return "The zip is damaged."


class Reading:
    """The hands of a stream, and how far they have got. Iterating raises one of READ_ERRORS."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.position = 0  # bytes
        self._barren_bytes = self._barren_lines = 0

    def __iter__(self) -> Iterator[Hand | Skipped]:
        for result in read_stream(self):
            if isinstance(result, Hand):
                self._barren_bytes = self._barren_lines = 0
            yield result

    def read(self, size: int, /) -> bytes:
        if self._barren_bytes > MAX_BARREN or self._barren_lines > MAX_BARREN_LINES:
            stretch = f"{MAX_BARREN_LINES:,} lines or {MAX_BARREN // 10**6} MB"
            raise FileError(f"A stretch of {stretch} held no hand, so the rest was not read.")
        content = self._stream.read(size)
        if not self.position:
            _check_start(content)
        self.position += len(content)
        self._barren_bytes += len(content)
        self._barren_lines += max(content.count(b"\n"), content.count(b"\r"))
        return content


def _check_start(content: bytes) -> None:
    if content.startswith(_ZIP_MARKS):
        raise FileError("A zip inside a zip is not opened. Unpack the outer one first.")
    if content.startswith(_OTHER_ARCHIVES):
        raise FileError("Of archives, only zips are opened. Unpack this one first.")
    controls = len(content) - len(content.translate(None, _CONTROLS))
    # UTF-16 has these bytes too, but among many more zeros.
    if controls > max(len(content) / 20, content.count(0)):
        raise FileError("This is not a text file.")


def _walk(path: Path, depth: int, visited: set[str]) -> Iterator[Found]:
    try:
        status = path.stat()
        if depth and _is_clutter(path.name, is_folder=stat.S_ISDIR(status.st_mode)):
            yield Found(path, is_wanted=False)
        elif stat.S_ISREG(status.st_mode):
            refusal = _too_big("file") if status.st_size > MAX_FILE else ""
            yield Found(path, status.st_size, status.st_mtime_ns, refusal)
        elif not stat.S_ISDIR(status.st_mode):  # reading a pipe or a device might never end
            yield Found(path, refusal="This is not an ordinary file.")
        elif depth > MAX_FOLDER_DEPTH:
            yield Found(path, refusal=f"Folders are read to {MAX_FOLDER_DEPTH} levels deep.")
        elif (real := os.path.realpath(path)) not in visited:
            visited.add(real)
            for inner in sorted(path.iterdir(), key=str):
                yield from _walk(inner, depth + 1, visited)
    except OSError as error:
        yield Found(path, refusal=explain(error))


def _is_clutter(name: str, *, is_folder: bool = False) -> bool:
    is_hidden = name.startswith(".") or name == "__MACOSX"
    return is_hidden or (not is_folder and name.lower().endswith(_NOT_HISTORIES))


def _check_zip(unpacked: int, packed: int) -> None:
    if unpacked > MAX_UNPACKED:
        raise FileError(f"A zip is limited to {MAX_UNPACKED // 10**9} GB unpacked.")
    _check_ratio(unpacked, packed)


def _check_ratio(unpacked: int, packed: int) -> None:
    if unpacked > max(_SMALL, MAX_RATIO * packed):
        raise FileError(f"This unpacks to over {MAX_RATIO} times its size, which no hand history does.")


def _member_source(path: Path, archive: zipfile.ZipFile, member: zipfile.ZipInfo, total: int) -> Source:
    def open_member() -> IO[bytes]:
        if member.flag_bits & 1:
            raise FileError("The file needs a password. Unpack the zip first.")
        # The other methods unpack without bound, whatever size the zip declares.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError("The file is packed by a method other than Deflate. Unpack the zip first.")
        if member.file_size > MAX_FILE:
            raise FileError(_too_big("file in a zip"))
        _check_ratio(member.file_size, member.compress_size)
        return archive.open(member)

    is_wanted = not _is_clutter(member.filename.rpartition("/")[2])
    share = member.file_size / max(total, 1)
    return Source(f"{path}/{member.filename}", share, member.file_size, open_member, is_wanted)


def _too_big(kind: str) -> str:
    return f"A {kind} is limited to {MAX_FILE // 10**9} GB. Split it first."

"""Imports and exports of range files, as requests for a worker.

They compare by identity, as a file may have changed since an equal request was answered.
"""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from app.shell.files import make_folder, read_file, write_atomically
from app.shell.library_file import MAX_BYTES, decode_library
from engine.decoding import decode_text
from engine.errors import FileError, InputError
from engine.poker import Range
from engine.poker.library import (
    MAX_ITEMS,
    Collector,
    Imported,
    Library,
    NamePath,
    file_name,
    file_paths,
    free_name,
    read_ranges,
    ungrouped,
    write_equilab,
    write_text,
)
from engine.work import ChunkMap, Update, Work

RANGE_SUFFIXES = (".txt", ".ini", ".rng")
_MAX_ENTRIES = 5 * MAX_ITEMS  # files and folders of any kind that a folder's import looks at


@dataclass(frozen=True, eq=False)
class ImportRequest:
    source: Path  # a file, or a folder of them
    is_bulky = True

    def work(self, chunk_map: ChunkMap) -> Work[Imported]:
        into = Collector()
        files: list[Path] = []
        for found in self._files(into):
            files += found
            yield Update(None, 0)
        for done, file in enumerate(files):
            *folder, _ = parts = file.relative_to(self.source.parent).parts
            into.file, into.line = "/".join(parts), None
            for share in _read(file, tuple(folder), into):
                yield Update(None, (done + share) / (len(files) + 1))
        into.check_size()
        yield Update(into.result())

    def _files(self, into: Collector) -> Iterator[list[Path]]:
        """Folder by folder. Hidden entries are passed over, and links to folders are not followed."""
        if not self.source.is_dir():
            yield [self.source]
            return

        def refuse(name: str, reason: str) -> None:
            into.file = Path(name).relative_to(self.source.parent).as_posix()
            into.fail(FileError(reason))

        seen = 0
        walk = os.walk(self.source, onerror=lambda error: refuse(error.filename, "It cannot be opened."))
        for folder, folders, names in walk:
            seen += len(folders) + len(names)
            if seen > _MAX_ENTRIES:
                raise FileError(f"Nothing was imported: the folder has more than {_MAX_ENTRIES:,} entries.")
            folders[:] = _visible(folders)
            files = [Path(folder, name) for name in _visible(names)]
            for file in files:
                if file.suffix.lower() not in RANGE_SUFFIXES:
                    refuse(str(file), f"In a folder, only {', '.join(RANGE_SUFFIXES)} files are read.")
            yield [file for file in files if file.suffix.lower() in RANGE_SUFFIXES]


def _visible(names: list[str]) -> list[str]:
    """Sorted with `20bb` before `100bb`."""

    def key(name: str) -> str:
        return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())

    return sorted((name for name in names if not name.startswith(".")), key=key)


def _read(file: Path, folder: NamePath, into: Collector) -> Iterator[float]:
    try:
        raw = read_file(file, limit=MAX_BYTES)
        text = decode_text(raw)
        if text.lstrip().startswith("{") and '"runout-library"' in text:
            _read_library(raw, folder, into)
            return
    except InputError as error:
        into.fail(error)
        return
    yield from read_ranges(text, file.stem, folder, into)


def _read_library(raw: bytes, folder: NamePath, into: Collector) -> None:
    """A library file itself, such as a backup or one from another computer."""
    try:
        library, _ = decode_library(raw)
    except FileError as error:
        raise FileError(f"It {error}") from None
    for path, item in library.items.items():
        into.add(folder + path, item)


@dataclass(frozen=True, eq=False)
class TextExport:
    library: Library
    file: Path

    def work(self, chunk_map: ChunkMap) -> Work[str]:
        write_atomically(self.file, "".join(f"{line}\n" for line in write_text(self.library)).encode())
        yield Update(f"Exported to {self.file}.")


@dataclass(frozen=True, eq=False)
class EquilabExport:
    library: Library
    file: Path

    def work(self, chunk_map: ChunkMap) -> Work[str]:
        library = ungrouped(self.library)
        lines = []
        for line in write_equilab(library):
            lines.append(f"{line}\r\n")
            yield Update(None, len(lines) / (len(library.items) + 2))
        text = "".join(lines)
        try:
            raw = text.encode("cp1252")
        except UnicodeEncodeError:
            raw = text.encode("utf-8-sig")
        write_atomically(self.file, raw)
        is_weighted = any(":" in chart.groups[0].text for chart in library.charts().values())
        caveat = " Partial weights are in Power-Equilab's form, which Equilab itself may not read."
        yield Update(f"Exported to {self.file}.{caveat * is_weighted}")


@dataclass(frozen=True, eq=False)
class PioExport:
    """Into a new folder inside the chosen one, so that no file or link that is there already is touched."""

    library: Library
    parent: Path
    name: str
    write: Callable[[Range], str]

    def work(self, chunk_map: ChunkMap) -> Work[str]:
        library = ungrouped(self.library)
        if library.children(()) == [(self.name,)] and library.items[(self.name,)] is None:
            # The new folder stands for this one.
            library = Library((path[1:], item) for path, item in library.items.items() if path[1:])
        top = self.parent / free_name(file_name(self.name), lambda name: os.path.lexists(self.parent / name))
        make_folder(top)
        for done, (path, parts) in enumerate(file_paths(library)):
            if chart := library.items[path]:
                # An empty file would not read back as a range.
                write_atomically(top.joinpath(*parts), (self.write(chart.whole) or "AA:0").encode())
            else:
                make_folder(top.joinpath(*parts))
            yield Update(None, done / len(library.items))
        yield Update(f"Exported to {top}.")

"""Imports pasted text, files, folders and zips."""

import io
import stat
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from engine.errors import FileError, InputError
from engine.histories.hand import Hand, Skipped
from engine.histories.store.child import in_child
from engine.histories.store.intake import ImportReport, Intake
from engine.histories.store.sources import READ_ERRORS, Reading, explain, find_files, sources_in
from engine.histories.store.store import Store
from engine.work import Work

MAX_PASTE = 50_000_000  # characters
PASTED = "Pasted text"  # stands for the file's name in a report
QUICK_SIZE = 50_000  # bytes; this much is read far sooner than a process starts


def import_sources(sources: str | Iterable[Path], database: Path) -> Work[ImportReport]:
    """Imports pasted text or paths in a child process. Closing the generator stops it and keeps what is done.

    Raises InputError for a missing path or an unusable database; all else is listed in the report.
    """
    if not isinstance(sources, str):
        yield from in_child(partial(import_files, tuple(sources), database))
    elif len(sources) > MAX_PASTE:
        raise InputError(f"Pasted text is limited to {MAX_PASTE:,} characters. Import it as a file.")
    else:
        yield from where_it_fits(partial(_import_text, sources, database), len(sources))


def import_files(paths: Iterable[Path], database: Path) -> Work[ImportReport]:
    """Like `import_sources`, in this process: for a caller with no window to keep smooth."""
    files = list(find_files(paths))
    with Store(database) as store:
        intake = Intake(store, sum(found.size for found in files if not found.refusal))
        for found in files:
            yield from intake.take_file(found)
        last = intake.finish()
    yield last


def read_file(path: Path) -> Iterator[Hand | Skipped]:
    """The hands of one file or zip, within an import's limits, storing nothing. Raises FileError."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise FileError("This is a folder, not a file.")
        for source in sources_in(next(find_files([path]))):
            if source.is_wanted:
                with source.open() as stream:
                    yield from Reading(stream)
    except READ_ERRORS as error:
        raise FileError(f"{path}: {explain(error)}") from error


def where_it_fits(start: Callable[[], Work[ImportReport]], size: int) -> Work[ImportReport]:
    return start() if size <= QUICK_SIZE else in_child(start)


def _import_text(text: str, database: Path) -> Work[ImportReport]:
    content = text.encode("utf-8-sig", errors="replace")
    reading = Reading(io.BytesIO(content))
    with Store(database) as store:
        intake = Intake(store, len(content))
        yield from intake.take(PASTED, reading, len(content), lambda: reading.position / len(content))
        last = intake.finish()
    yield last

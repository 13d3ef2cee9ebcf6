"""The one file of past answers, which every running copy shares."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, json

from app.shell.documents import decode_document, encode_document, shaped, unknown_keys
from app.shell.files import read_file, write_atomically
from app.shell.shared_file import clear_away, locked
from engine.drills import Grade, Kind, Recipe
from engine.errors import FileError
from engine.wording import counted

KEPT_ANSWERS = 1_000  # of each drill
MAX_BYTES = 40_000_000  # more than the kept answers take with the longest names of ranges
_FORMAT, _VERSION = "runout-progress", 1


class Record(Struct, frozen=True):
    time: Annotated[int, Meta(ge=0, le=2**34)]  # seconds since 1970
    recipe: Recipe
    grade: Grade
    cost: Annotated[float, Meta(ge=-1e12, le=1e12)]


@dataclass(frozen=True)
class Erasure:
    kinds: tuple[Kind, ...]


# A copy of Runout sends its changes, never its whole list, so that it undoes nothing that another did.
Change = Record | Erasure
Records = tuple[Record, ...]  # oldest first


class _Content(Struct):
    answers: list[Any]


class _Entry(Struct, frozen=True):
    """An answer is written back as it was found, so that what another release put in it survives."""

    record: Record | None  # None if this release cannot read it
    found: Raw | None = None

    @property
    def kind(self) -> Kind | None:
        return self.record.recipe.kind if self.record else None


def applied(records: Records, changes: Sequence[Change]) -> Records:
    return _records(_changed(map(_Entry, records), changes))


def _changed(entries: Iterable[_Entry], changes: Sequence[Change]) -> list[_Entry]:
    result = list(entries)
    for change in changes:
        if isinstance(change, Record):
            result.append(_Entry(change))
        elif set(change.kinds) == set(Kind):
            result.clear()
        else:
            result = [each for each in result if each.kind not in change.kinds]
    return _newest(result)


def _newest(entries: Sequence[_Entry]) -> list[_Entry]:
    excess = Counter(each.kind for each in entries)
    kept = []
    for entry in entries:
        if entry.record and excess[entry.kind] > KEPT_ANSWERS:
            excess[entry.kind] -= 1
        else:
            kept.append(entry)
    return kept


def _records(entries: Iterable[_Entry]) -> Records:
    return tuple(each.record for each in entries if each.record)


def _entries(answers: Sequence[Any]) -> tuple[list[_Entry], str]:
    """With a remark on those that cannot be read."""
    entries, first_fault = [], ""
    for number, answer in enumerate(answers, 1):
        try:
            record = shaped(answer, Record)
        except FileError as error:
            record, first_fault = None, first_fault or f"Answer {number:,} {error}"
        entries.append(_Entry(record, Raw(json.encode(answer))))
    unread = counted(sum(each.record is None for each in entries), "answer")
    return entries, first_fault and f"keeps {unread} that this Runout cannot read or count. {first_fault}"


@dataclass(frozen=True)
class Synced:
    records: Records  # as the file holds them
    written: int  # how many of the changes are among them
    failure: str = ""  # why the file could not be used
    damage: str = ""  # what was wrong with a file that has been set aside, or with some of its answers


class ProgressFile:
    """For one thread at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._raw: bytes | None = None
        self._stored: list[_Entry] = []  # what the file held when last read or written
        self._other_keys: dict[str, Any] = {}
        self._has_remarked = False

    def sync(self, changes: Sequence[Change]) -> Synced:
        """Makes the changes to whatever the file holds now."""
        damage = ""
        needs_lock = changes or self._path.exists()  # only looking leaves no trace
        try:
            with locked(self._path) if needs_lock else nullcontext():
                damage = self._read()
                if changes or (self._stored and self._raw is None):
                    self._write(_changed(self._stored, changes))
        except FileError as error:
            return Synced(_records(self._stored), 0, str(error), damage)
        return Synced(_records(self._stored), len(changes), damage=damage)

    def _read(self) -> str:
        """Says what was wrong. The last known answers of a damaged file stand.

        Raises FileError for a file that must be left alone.
        """
        if not os.path.lexists(self._path):
            self._stored, self._other_keys, self._raw = [], {}, None
        elif (raw := read_file(self._path, limit=MAX_BYTES)) != self._raw:
            try:
                content = decode_document(raw, _FORMAT, _VERSION)
                entries, remark = _entries(shaped(content, _Content).answers)
            except FileError as error:
                self._raw = None
                return clear_away(self._path, error)
            self._stored, self._other_keys, self._raw = _newest(entries), unknown_keys(content, _Content), raw
            if remark and not self._has_remarked:
                self._has_remarked = True
                return f"{self._path.name} {remark}"
        return ""

    def _write(self, entries: list[_Entry]) -> None:
        answers = [each.record if each.found is None else each.found for each in entries]
        raw = encode_document(_FORMAT, _VERSION, {**self._other_keys, "answers": answers})
        if len(raw) > MAX_BYTES:
            raise FileError(f"{self._path.name} would pass its limit of {MAX_BYTES // 10**6} MB.")
        write_atomically(self._path, raw)
        self._stored, self._raw = entries, raw

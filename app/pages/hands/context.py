"""What the views of the Hands page share: which hands there are, which are wanted, and how to write."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from app.shell.jobs import JobState
from app.shell.page import Services
from engine.errors import InputError
from engine.histories.store import HandFilter, HandKey, Store, default_database, sample_database
from engine.work import ChunkMap, Update, Work, finish

Change = Callable[[Store], object]

OPENING = "Opening your hands…"
NO_HANDS = "No hand passes these filters. Change them, or press Clear."


@dataclass(frozen=True, eq=False)
class _DatabaseRequest:
    """The user's database, or the sample one while theirs is empty."""

    home: Path
    is_bulky = True

    def work(self, chunk_map: ChunkMap) -> Work[Path]:
        own = default_database(self.home)
        with Store(own) as store:
            has_hands = not store.is_empty()
        yield Update(own if has_hands else finish(sample_database(self.home)))


class HandsContext(QObject):
    changed = Signal()  # the database, the revision or the filter
    hand_wanted = Signal(object)  # a HandKey
    list_wanted = Signal()
    closing = Signal()  # the last chance to call `write`
    _written = Signal(object)  # the write's Future

    def __init__(self, services: Services, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.services = services
        self.database: Path | None = None
        self.error = ""  # why there is no database
        self.revision = 0
        self.filter = HandFilter()
        self.unfinished_writes = 0
        self._request: _DatabaseRequest | None = None
        self._writer = ThreadPoolExecutor(1, "hand-writer")
        self._written.connect(self._end_write, Qt.ConnectionType.QueuedConnection)
        self.reload()

    @property
    def own_database(self) -> Path:
        return default_database(self.services.home)

    @property
    def is_sample(self) -> bool:
        return self.database not in (None, self.own_database)

    def show_hand(self, key: HandKey) -> None:
        self.hand_wanted.emit(key)

    def set_filter(self, wanted: HandFilter) -> None:
        """Also turns to the list."""
        self.apply_filter(wanted)
        self.list_wanted.emit()

    def apply_filter(self, wanted: HandFilter) -> None:
        if wanted != self.filter:
            self.filter = wanted
            self.changed.emit()

    def reload(self, *, may_be_empty: bool = False) -> None:
        """To be called when hands were added or deleted."""
        if self.database == self.own_database and not may_be_empty:
            self._advance()
            return
        if self._request is not None:
            self.services.jobs.leave(self._request, self._take_database)
        self._request = _DatabaseRequest(self.services.home)
        self.services.jobs.listen(self._request, self._take_database)

    def write(self, change: Change, database: Path | None = None) -> None:
        """Runs `change(store)` on a worker, after the earlier ones, and then raises the revision."""
        if database := database or self.database:
            self.unfinished_writes += 1
            self._writer.submit(_apply, change, database).add_done_callback(self._written.emit)

    def close(self) -> None:
        """Returns once everything is written."""
        self.closing.emit()
        self._writer.submit(lambda: None).result()

    def _take_database(self, state: JobState[Path]) -> None:
        if state.running:
            return
        if self.database is not None and state.result != self.database:
            self.filter = HandFilter()  # it spoke of the other hands
        self.database, self.error = state.result, state.error
        self._advance()

    def _end_write(self, write: Future[None]) -> None:
        self.unfinished_writes -= 1
        try:
            write.result()
        except InputError as error:
            self.services.notices.post(f"A change to a hand was not saved. {error}")
        else:
            self._advance()

    def _advance(self) -> None:
        self.revision += 1
        self.changed.emit()


def _apply(change: Change, database: Path) -> None:
    with Store(database) as store:
        change(store)

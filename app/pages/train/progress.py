"""The user's past answers, kept on disk in the background."""

import time
from collections.abc import Collection
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal

from app.pages.train.progress_file import Change, Erasure, ProgressFile, Record, Records, Synced, applied
from app.shell.notices import Notices
from app.shell.syncer import Syncer
from engine.drills import Attempt, Kind, Recipe, Verdict


class Progress(QObject):
    changed = Signal()

    def __init__(self, path: Path, notices: Notices, window: QObject) -> None:
        """Reads the file. Changes are written before `window` closes."""
        super().__init__(window)
        self.records: Records = ()
        self._file, self._notices = ProgressFile(path), notices
        self._unwritten: list[Change] = []
        self._failure = ""
        self._syncer = Syncer(self._file.sync, self._adopt, self)
        self._syncer.finished.connect(self._carry_on)
        window.installEventFilter(self)
        self.keep_now()

    def of(self, kinds: Collection[Kind]) -> list[Record]:
        return [each for each in self.records if each.recipe.kind in kinds]

    def attempts(self, kinds: Collection[Kind]) -> list[Attempt]:
        return [Attempt(each.recipe, each.grade) for each in self.of(kinds)]

    def add(self, recipe: Recipe, verdict: Verdict) -> None:
        self._change(Record(max(int(time.time()), 0), recipe, verdict.grade, float(verdict.cost)))

    def erase(self, kinds: Collection[Kind]) -> None:
        self._change(Erasure(tuple(kinds)))

    def refresh(self) -> None:
        """Writes changes and takes in those of other copies, in the background."""
        self._syncer.start(tuple(self._unwritten))

    def keep_now(self) -> None:
        """As `refresh`, but waits."""
        self._syncer.wait()
        self._adopt(self._file.sync(self._unwritten))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self.refresh()
        elif event.type() == QEvent.Type.Close and (self._syncer.is_busy or self._unwritten):
            self.keep_now()
        return False

    def _change(self, change: Change) -> None:
        self._unwritten.append(change)
        self.records = applied(self.records, [change])
        self.refresh()
        self.changed.emit()

    def _carry_on(self) -> None:
        if self._unwritten and not self._failure:
            self.refresh()

    def _adopt(self, synced: Synced) -> None:
        """Changes made while the writer worked go on top of its result."""
        del self._unwritten[: synced.written]
        if synced.damage:
            self._notices.post(synced.damage)
        failure = synced.failure and f"{synced.failure} Your progress lasts until you quit."
        if failure != self._failure:
            self._notices.withdraw(self._failure)
            self._failure = failure
            if failure:
                self._notices.post(failure)
        records = applied(synced.records, self._unwritten) if self._unwritten else synced.records
        if records != self.records:
            self.records = records
            self.changed.emit()

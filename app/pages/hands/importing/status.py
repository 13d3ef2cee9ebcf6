"""The foot of the page: how the import is going or went, and the watched folder."""

from pathlib import PurePath
from typing import cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.pages.hands.context import HandsContext
from app.pages.hands.importing.importer import Importer
from app.pages.hands.importing.skipped import SkippedWindow
from app.pages.hands.importing.tally import Tally
from app.pages.hands.importing.watcher import Watcher
from app.shell.glossary import explain, plain_tooltip
from app.widgets.controls import ElidedLabel, Label, button, row
from app.widgets.figures import percent
from app.widgets.status_line import StatusLine
from engine.histories.store import SkippedHand

SITE_RULES = "Poker sites forbid such tools during play."
_SAMPLES = "These are model-made sample hands. They give way to yours, and never mix with them."
_HINT = "Paste hands, or drop files, folders or zips here."


def _reason(skipped: SkippedHand) -> str:
    return f"{PurePath(skipped.file).name}, line {skipped.line:,}: {skipped.reason}"


class ImportStatus(StatusLine):
    def __init__(self, context: HandsContext, importer: Importer) -> None:
        super().__init__()
        self._context, self._importer = context, importer
        self.skipped = button("List skipped…", "Show the file, line and reason of each.", self.list_skipped)
        cast(QHBoxLayout, self.layout()).insertWidget(2, self.skipped)  # beside the message
        self.cancel.setToolTip("Stop this import. The hands stored so far are kept. (Esc)")
        self.cancelled.connect(importer.cancel)
        importer.changed.connect(self._refresh)
        context.changed.connect(self._refresh)
        self._refresh()

    def list_skipped(self) -> None:
        SkippedWindow(self._importer.so_far, self._context.services.notices, self).show()

    def report_if_hidden(self) -> None:
        if not self.isVisible():
            self._context.services.notices.post(f"The import has ended. {self._outcome()}")

    def _refresh(self) -> None:
        importer = self._importer
        state, tally = importer.state, importer.so_far
        self.show_progress(state)
        self.skipped.setVisible(bool(tally.skipped))
        if state.running:
            self.cancel.show()
            waiting = f" {importer.waiting} more waiting." * bool(importer.waiting)
            self.say(f"Importing: {tally}{waiting}", "accent")
        elif outcome := self._outcome():
            is_clean = not (tally.skipped or importer.was_cancelled) and tally.added + tally.known > 0
            tone = "bad" if importer.errors else "good" if is_clean else "warning"
            self.say(outcome, tone, tip=plain_tooltip(outcome))
        else:
            self.say(f"{_SAMPLES} {_HINT}" if self._context.is_sample else _HINT, "muted")

    def _outcome(self) -> str:
        importer, tally = self._importer, self._importer.tally
        parts = list(importer.errors)
        if importer.was_cancelled:
            parts.append(f"Cancelled. Kept at least: {tally or Tally()}")
        elif tally is not None:
            parts.append(str(tally))
            if tally.skipped_count == 1:
                parts.append(_reason(tally.skipped[0]))
        return " ".join(parts)


class WatchStatus(QWidget):
    def __init__(self, context: HandsContext, watcher: Watcher) -> None:
        super().__init__()
        self._context, self._watcher = context, watcher
        self.message = ElidedLabel()
        self.message.setAccessibleName("Watched folder")
        self.skipped = button("Skipped…", "List what was not imported from the folder.", self._list_skipped)
        self.stop = button("Stop", "Stop watching the folder.", lambda: watcher.watch(None))
        rules = Label(SITE_RULES, tone="warning", tip=explain("watched_folder"))
        self.setLayout(row(self.message, rules, self.skipped, self.stop, spacing=7))
        watcher.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _list_skipped(self) -> None:
        SkippedWindow(self._watcher.tally, self._context.services.notices, self).show()

    def _refresh(self) -> None:
        watcher = self._watcher
        if (folder := watcher.folder) is None:
            return
        state, name = watcher.state, folder.name or folder
        if watcher.error:
            self.message.say(f"● Waiting for {name}. {watcher.error}", "bad")
        elif state.running and state.seconds_left is not None:
            self.message.say(f"● Watching {name}: reading, {percent(state.progress, 0)}", "good")
        else:
            self.message.say(f"● Watching {name}: {watcher.tally.added:,} added", "good")
        self.message.setToolTip(plain_tooltip(f"{folder}\n{watcher.error}".strip()))
        self.skipped.setVisible(bool(watcher.tally.skipped))

"""Unexpected exceptions: the work is kept, the details are logged, and the user is told."""

import platform
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from app import __version__
from app.shell.exceptions import traceback_text
from app.widgets.controls import Label, button, column, row, title

_LONGEST_LOG = 1_000_000  # bytes; then it becomes errors.old.log and a new one starts


class FailureDialog(QDialog):
    def __init__(self, details: str, outcome: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Runout")
        self.resize(640, 380)
        self.outcome = Label(outcome)
        self.outcome.setWordWrap(True)
        self.details = QPlainTextEdit(details, readOnly=True)
        self.details.setAccessibleName("Details")
        self.copy = button(
            "Copy details", "Copy them for a bug report.", lambda: QApplication.clipboard().setText(details)
        )
        buttons = row(self.copy, None, button("Close", "Go on working.", self.close))
        layout = column(
            title("Something unexpected went wrong"), self.outcome, self.details, buttons, spacing=8
        )
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)


class FailureReporter(QObject):
    # Queued, as the exception may come from another thread, or from the middle of painting.
    _raised = Signal(str)

    def __init__(self, log: Path, keep_work: Callable[[], bool], window: QWidget) -> None:
        super().__init__(window)
        self._log, self._keep_work, self._window = log, keep_work, window
        self._last_details = ""
        self.dialog: FailureDialog | None = None
        self._raised.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda caught: self._catch(caught.exc_value)

    def _catch(self, error: BaseException | None) -> None:
        system = f"Runout {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
        self._raised.emit(system + traceback_text(error))

    def _report(self, details: str) -> None:
        is_open = self.dialog is not None and self.dialog.isVisible()
        if is_open and details == self._last_details:  # a fault in painting repeats with every frame
            return
        self._last_details = details
        logged = f"The details are logged in {self._log}." if self._append(details) else ""
        is_kept = False
        with suppress(Exception):  # reporting it would come straight back here
            is_kept = self._keep_work()
        if not is_open:
            kept = "Your work is saved." if is_kept else "Your work could not be kept: use File › Save As."
            self.dialog = FailureDialog(details, f"{kept} {logged}", self._window)
            self.dialog.show()

    def _append(self, details: str) -> bool:
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > _LONGEST_LOG:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as stream:
                stream.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {details}\n")
        except OSError:
            return False
        return True

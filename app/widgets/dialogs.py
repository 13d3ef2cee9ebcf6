"""Questions that must be answered before going on. They belong to files, never to the study loop."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QProgressDialog, QWidget

from app.shell.jobs import JobState, Request
from app.shell.page import Services

Result = TypeVar("Result")
_PROGRESS_STEPS = 1000
_PROGRESS_DELAY = 400  # milliseconds; quicker work shows no dialog


def ask(
    parent: QWidget, question: str, answers: Sequence[str], *, is_destructive: bool = False
) -> str | None:
    """The answer chosen, or None for Cancel. The first is the default, unless it is destructive."""
    box = QMessageBox(parent)
    box.setWindowTitle("Runout")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(cancel if is_destructive else buttons[0])
    box.exec()
    box.deleteLater()
    return next(
        (text for text, each in zip(answers, buttons, strict=True) if box.clickedButton() is each), None
    )


def choose_file(parent: QWidget, title: str, kinds: str, *, folder: Path | None = None) -> Path | None:
    dialog = QFileDialog(parent, title, str(folder or Path.home()), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def choose_destination(parent: QWidget, title: str, kind: str, suggestion: Path) -> Path | None:
    """The path has the suggestion's suffix, and the user has agreed to replace any file that is there."""
    dialog = QFileDialog(parent, title, str(Path.home() / suggestion), f"{kind} (*{suggestion.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    path = _chosen(dialog)
    if path is None or path.suffix.lower() == suggestion.suffix.lower():
        return path
    # Qt adds none to a name with a dot, such as "NL0.25", and the Open dialog would not list that file.
    path = path.with_name(path.name + suggestion.suffix)
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        return path
    return path if ask(parent, f"{path.name} already exists.", ("Replace",), is_destructive=True) else None


def run_with_progress(
    parent: QWidget, services: Services, label: str, request: Request[Result], then: Callable[[Result], None]
) -> None:
    """Runs a request on a worker. `then` gets its result; an error becomes a notice."""
    dialog = QProgressDialog(label, "Cancel", 0, _PROGRESS_STEPS, parent)
    dialog.setWindowTitle("Runout")
    dialog.setMinimumDuration(_PROGRESS_DELAY)
    dialog.canceled.connect(lambda: services.jobs.stop(request))

    def follow(state: JobState[Result]) -> None:
        if state.running:
            dialog.setValue(round(state.progress * _PROGRESS_STEPS))
            return
        dialog.reset()
        dialog.deleteLater()
        if state.error:
            services.notices.post(state.error)
        elif state.result is not None and not state.stopped:
            then(state.result)

    follow(services.jobs.listen(request, follow))


def _chosen(dialog: QFileDialog) -> Path | None:
    names = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(names[0]) if names else None

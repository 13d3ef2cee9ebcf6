"""`runout --self-test`: visits every view of the real window and checks an answer on each."""

import sys
import tempfile
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QWidget

from app.shell.exceptions import run_guarded
from app.shell.page import Check
from app.window.launch import start_application
from app.window.main_window import MainWindow
from app.window.manual.book import Place, section_at
from app.window.manual.topics import topic_of
from app.window.registry import PAGES

_PATIENCE = 120  # seconds for one view's work
_GLANCE = 60  # milliseconds, in which most views show their answer
_SETTLING_TIME = 400  # milliseconds for plots to be built and meters to come to rest


def run_self_test(screenshots: Path | None) -> int:
    """Prints a line for each view, and returns the exit code."""
    start_application()
    failures: list[str] = []

    def record(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        traceback.print_exception(kind, error, trace)
        failures.append(repr(error))

    sys.excepthook = record
    with tempfile.TemporaryDirectory(prefix="runout-") as home:
        window = MainWindow(Path(home))
        window.resize(1280, 720)
        window.show()
        try:
            failures += run_guarded(lambda: visit_every_view(window, screenshots))
            failures += run_guarded(lambda: visit_manual(window, screenshots))
        finally:
            window.close()
    print(f"Self-test failed: {'; '.join(failures)}" if failures else "Self-test passed.")
    return 1 if failures else 0


def visit_every_view(window: MainWindow, screenshots: Path | None) -> list[str]:
    """Returns the names of the views that failed."""
    failures = []
    for entry in PAGES:
        for check in window.open_page(entry.key).checks():
            name = f"{entry.key}-{check.view}"
            _wait_for_work(window, _GLANCE)
            if screenshots or _judge(check):
                _wait_for_work(window, _SETTLING_TIME)
            failures += _report(name, _judge(check) or _find_topic(window), window, screenshots)
    return failures


def visit_manual(window: MainWindow, screenshots: Path | None) -> list[str]:
    """As `visit_every_view`. A build can lose the manual's pages, or its pictures."""
    manual = window.help_menu.open_manual()
    manual.open(Place("replay.md"))
    _run_events(_SETTLING_TIME)
    has_text = "Study this moment" in manual.reader.toPlainText()
    problem = "" if has_text and manual.reader.has_pictures else "its text or its pictures are missing"
    return _report("manual", problem, manual, screenshots)


def _report(name: str, problem: str, window: QWidget, screenshots: Path | None) -> list[str]:
    if screenshots and not problem:
        problem = _photograph(window, screenshots / f"{name}.png")
    print(f"FAILED  {name}: {problem}" if problem else f"ok      {name}")
    return [name] if problem else []


def _find_topic(window: MainWindow) -> str:
    topic = topic_of(window.view_keys())
    return "" if topic and section_at(topic) else "the manual has no topic for it"


def _judge(check: Check) -> str:
    shown = check.read()
    if shown is not None and abs(shown - check.expected) <= check.tolerance:
        return ""
    return f"it shows {shown}, not {check.expected}"


def _photograph(window: QWidget, path: Path) -> str:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        return f"{path.parent} could not be made: {error.strerror}"
    return "" if window.grab().save(str(path)) else f"{path} could not be written"


def _wait_for_work(window: MainWindow, pause: int) -> None:
    deadline = time.monotonic() + _PATIENCE
    # Some views ask their question a moment late, so the runner must be idle before and after a pause.
    while time.monotonic() < deadline:
        was_busy = window.services.jobs.busy
        _run_events(20 if was_busy else pause)
        if not was_busy and not window.services.jobs.busy:
            return


def _run_events(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()

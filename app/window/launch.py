"""Starting the application."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from app import __version__
from app.shell.exceptions import run_guarded
from app.shell.garbage import collect_on_timer, share_one_heap
from app.shell.home import user_home
from app.window.follower import Follower
from app.window.main_window import MainWindow
from resources import resource_path


class Application(QApplication):
    file_requested = Signal(object)  # how macOS passes on a file opened from the Finder

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_requested.emit(Path(event.file()))
        return super().event(event)


def start_application() -> Application:
    share_one_heap()
    application = Application(sys.argv[:1])
    application.setApplicationName("Runout")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("runout")
    application.setWindowIcon(QIcon(str(resource_path("icon.png"))))
    application.setStyle("Fusion")
    return application


def run_window(file: Path | None = None, *, followed: Path | None = None) -> int:
    application = start_application()
    window = MainWindow(user_home(), file)
    window.failures.install()
    application.file_requested.connect(lambda path: window.open_files([path]))
    if followed is not None:
        Follower(followed, window.services, window)
    window.show()
    collect_on_timer(application)
    # Python sees a signal at its next line of code, which the collector's timer guarantees.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.close())
    return run_guarded(application.exec)

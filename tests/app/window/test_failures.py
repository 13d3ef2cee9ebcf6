import os
import subprocess
import sys
from pathlib import Path

# In its own process, as the fault that it guards against is a crash.
FAULTY_RUN = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
from app.window import launch

class Faulty(QWidget):
    def showEvent(self, event):
        [][1]

def start():
    application = start_application()
    QTimer.singleShot(0, lambda: QTimer.singleShot(0, application.quit) or Faulty().show())
    application.aboutToQuit.connect(application.sendPostedEvents)
    return application

start_application, launch.start_application = launch.start_application, start
launch.run_window()
"""


def test_an_exception_in_an_event_handler_is_logged_and_crashes_nothing(tmp_path):
    run = subprocess.run(
        [sys.executable, "-c", FAULTY_RUN],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "RUNOUT_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"},
        timeout=120,
    )
    assert run.returncode == 0
    log = (tmp_path / "errors.log").read_text()
    assert "IndexError" in log
    assert log.count("Traceback") == 1

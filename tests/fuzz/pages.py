"""Opens every view of the real window on studies whose stored inputs are damaged.

usage: python -m tests.fuzz.pages SECONDS FOLDER [PAGE ...]

Each finding in FOLDER/findings is a study file. FOLDER/last.runout is the one to blame if the process dies.
"""

import faulthandler
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer

from app.pages.table.state import TableState
from app.shell.documents import encode_document
from app.shell.page_inputs import PageInputs
from app.shell.study import Study
from app.shell.study_file import FORMAT, VERSION, store_study
from app.window.launch import start_application
from app.window.main_window import MainWindow
from app.window.registry import PAGES
from engine.errors import InputError
from tests.fuzz.findings import Findings
from tests.fuzz.stored_inputs import Damager
from tests.fuzz.targets import texts_in

Place = tuple[bool, str, type[Struct]]  # whether it is a spot's and not a page's, its key, and its type

_PATIENCE = 0.4  # seconds for a view's work, after which the next study cancels it
_FROZEN = 3.0  # seconds of the GUI thread's CPU for one study
_HUNG = 120  # seconds


class PageFuzzer:
    def __init__(self, key: str, folder: Path) -> None:
        self._key, self._folder = key, folder
        self._random, self._findings = Random(), Findings(folder / "findings")
        self._damager = Damager(self._random, texts_in(f"tests/app/pages/{key}/**/*.py"))
        self._read: dict[Place, None] = {}  # in the order first read
        self._raw = b""
        self.tried = 0

    def run(self, seconds: float) -> None:
        """Damages the inputs under each view in turn, and then builds the page afresh on such studies."""
        sys.excepthook = lambda kind, error, trace: self._findings.keep(error, self._raw)
        with self._watching_reads():
            with _window() as window:
                views = sum(1 for _ in window.open_page(self._key).checks())
                sound = window.services.history.study
            self._read.clear()
            with _window() as window:
                known = 0
                for _ in window.open_page(self._key).checks():
                    _settle(window, 10)
                    self._try_view(window, list(self._read)[known:], 0.7 * seconds / views)
                    known = len(self._read)
            for _ in _until(0.3 * seconds):
                self._try_opening(self._damaged(sound, list(self._read), 12))

    def _try_view(self, window: MainWindow, own: list[Place], seconds: float) -> None:
        history = window.services.history
        sound = history.study
        for _ in _until(seconds):
            places = own if own and self._random.random() < 0.7 else list(self._read)
            with self._trying(study := self._damaged(sound, places, self._random.choice((1, 2, 4)))):
                history.reset(study)
                _settle(window, _PATIENCE)
        history.reset(sound)

    def _try_opening(self, study: Study) -> None:
        def keep_damage(edited: Study, label: str, *, gesture: object = None) -> None:
            """A check may change the spot, but not put in sound inputs."""
            entry = replace(edited.entry, inputs=study.entry.inputs)
            history.view(replace(edited.with_entry(entry), pages=study.pages))

        with _window() as window:
            history, views = window.services.history, iter(())
            with self._trying(study):
                history.reset(study)
                views = window.open_page(self._key).checks()
            with patch.object(history, "edit", keep_damage):
                while self._open_next(window, views, study):
                    pass

    def _open_next(self, window: MainWindow, views: Iterator[object], study: Study) -> bool:
        # A check's own script may be refused, as when it answers a drill other than the stored one.
        with self._trying(study), suppress(InputError):
            if next(views, None):
                _settle(window, _PATIENCE)
                return True
        return False

    def _damaged(self, study: Study, places: list[Place], times: int) -> Study:
        for is_spots, key, kind in self._random.choices(places, k=times) if places else ():
            held = study.entry.inputs if is_spots else study.pages
            held = {**held, key: self._damager.damage(held.get(key), kind)}
            study = (
                study.with_entry(replace(study.entry, inputs=held))
                if is_spots
                else replace(study, pages=held)
            )
        return study

    @contextmanager
    def _trying(self, study: Study) -> Iterator[None]:
        self._raw = encode_document(FORMAT, VERSION, store_study(study))
        (self._folder / "last.runout").write_bytes(self._raw)
        self.tried += 1
        faulthandler.dump_traceback_later(_HUNG, exit=True)
        started = time.thread_time()
        try:
            yield
            assert time.thread_time() - started < _FROZEN, f"{self._key} froze the window"
        except Exception as error:
            self._findings.keep(error, self._raw)
        faulthandler.cancel_dump_traceback_later()

    @contextmanager
    def _watching_reads(self) -> Iterator[None]:
        """Learns the types of the stored inputs from the page itself, so a new one needs no entry here."""
        make, read = PageInputs.__init__, TableState.inputs

        def note_page(inputs, history, key, kind, parent):
            self._read[False, key, kind] = None
            make(inputs, history, key, kind, parent)

        def note_spot(state, key, kind):
            self._read[True, key, kind] = None
            return read(state, key, kind)

        with patch.object(PageInputs, "__init__", note_page), patch.object(TableState, "inputs", note_spot):
            yield


@contextmanager
def _window() -> Iterator[MainWindow]:
    with tempfile.TemporaryDirectory(prefix="runout-") as home:
        window = MainWindow(Path(home))
        window.resize(1280, 720)
        window.show()
        yield window
        window.close()
        window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _settle(window: MainWindow, seconds: float) -> None:
    """Until twice idle, as one answer can prompt the next question, and painting comes last."""
    idle = 0
    for _ in _until(seconds):
        loop = QEventLoop()
        QTimer.singleShot(10, loop.quit)
        loop.exec()
        if (idle := 0 if window.services.jobs.busy else idle + 1) == 2:
            return


def _until(seconds: float) -> Iterator[None]:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        yield


if __name__ == "__main__":
    faulthandler.enable()
    application = start_application()
    for key in sys.argv[3:] or [entry.key for entry in PAGES]:
        fuzzer = PageFuzzer(key, Path(sys.argv[2]))
        fuzzer.run(float(sys.argv[1]))
        print(f"{key}: {fuzzer.tried} tried", flush=True)

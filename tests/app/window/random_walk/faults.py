"""Collects what goes wrong, and lets the walk carry on."""

import sys
import threading
import traceback
import warnings
from collections import Counter, deque

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

# Qt's remarks on the machine, or on a drag that leaves the window, which say nothing of the product.
_HARMLESS = ("XDG_RUNTIME_DIR", "QXcbClipboard", "OpenType support missing", "outside target window")


class Faults:
    def __init__(self, is_traced):
        self.counts = Counter()
        self.step = 0
        self.recent = deque(maxlen=8)  # gestures
        self._is_traced = is_traced

    def note(self, gesture):
        self.recent.append(f"{self.step}: {gesture}")
        if self._is_traced:
            print(self.recent[-1])

    def add(self, title, details=""):
        """Printed in full the first time, and then only counted."""
        self.counts[title] += 1
        if self.counts[title] == 1:
            print(f"FAULT at step {self.step}: {title}", details, "After:", *self.recent, "", sep="\n  ")

    def add_exception(self, error):
        frames = traceback.extract_tb(error.__traceback__)
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else "no line"
        self.add(f"{type(error).__name__} at {place}", "".join(traceback.format_exception(error, limit=-8)))

    def install(self):
        """Takes the hooks that feed errors.log in the app, and those for what the app only prints."""
        sys.excepthook = lambda kind, error, trace: self.add_exception(error)
        threading.excepthook = sys.unraisablehook = lambda caught: self.add_exception(caught.exc_value)
        warnings.simplefilter("default")
        warnings.showwarning = lambda text, kind, file, line, *_: self.add(f"Warning at {file}:{line}", text)
        qInstallMessageHandler(self._hear_qt)

    def _hear_qt(self, level, context, text):
        is_warning = level not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if is_warning and not any(part in text for part in _HARMLESS):
            self.add(f"Qt: {text[:60]}", text + "\n" + "".join(traceback.format_stack(limit=5)[:-1]))

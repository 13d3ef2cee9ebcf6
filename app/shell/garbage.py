"""Freeing memory. Garbage is collected on the GUI thread alone: a worker could free Qt objects in use."""

import ctypes
import gc
import sys
from itertools import count

from PySide6.QtCore import QObject, QTimer

_INTERVAL = 1_000  # milliseconds
_TICKS_TO_A_FULL_COLLECTION = 60  # it takes as long as a frame or two; the others, next to nothing
_TICKS_TO_A_TRIM = 5
_M_ARENA_MAX = -8  # from glibc's malloc.h


def share_one_heap() -> None:
    """Call before any thread starts. glibc would give each worker a heap that keeps up to 64 MB for good."""
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def collect_on_timer(parent: QObject) -> None:
    def collect() -> None:
        tick = next(ticks)
        gc.collect(1 if tick % _TICKS_TO_A_FULL_COLLECTION else 2)
        if tick % _TICKS_TO_A_TRIM == 0:
            _call_glibc("malloc_trim", ctypes.c_size_t(0))  # hands freed pages back to the system

    # What start-up made lives for good; freezing it keeps each collection short.
    gc.freeze()
    gc.disable()
    ticks = count(1)
    timer = QTimer(parent, interval=_INTERVAL)
    timer.timeout.connect(collect)
    timer.start()


def _call_glibc(name: str, *arguments: object) -> None:
    """Does nothing with another C library."""
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)

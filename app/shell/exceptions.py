"""Keeps an unexpected exception from crashing PySide on Python 3.11.

That Python builds an exception such as IndexError only when it is needed. PySide crashes on one that is not
yet built, if it leaves an override, such as `showEvent`, during a call from Python into Qt. While another
exception is being handled, each is built at once, so that the two can be chained.
"""

import sys
import traceback
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


class _Backdrop(Exception):
    pass


def run_guarded(function: Callable[[], Result]) -> Result:
    """For whatever runs the event loop. A `with` block cannot do this, as it is no handler."""
    if sys.version_info >= (3, 12):
        return function()
    try:
        raise _Backdrop("Runout was running.")
    except _Backdrop:
        return function()


def traceback_text(error: BaseException | None) -> str:
    """As Python prints it, without the exception that `run_guarded` handles."""
    link = error
    while link is not None:
        if isinstance(link.__context__, _Backdrop):
            link.__context__ = None
        link = link.__context__
    return "".join(traceback.format_exception(error))

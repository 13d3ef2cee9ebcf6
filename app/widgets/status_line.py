"""How a page's answer was got, or why there is none, and the progress of the work."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from app.shell.jobs import JobState
from app.widgets.controls import ElidedLabel, Label, button, row
from app.widgets.figures import time_left

_PROGRESS_STEPS = 1000
_WIDEST_BAR = 120  # pixels
_LONG_WAIT = 0.3  # seconds; shorter work would only flash its progress


class StatusLine(QWidget):
    cancelled = Signal()

    def __init__(self, *tools: QWidget) -> None:
        """The tools stand at the right end."""
        super().__init__()
        self._dot = Label("●", size=10)
        self.message = ElidedLabel()
        self.message.setAccessibleName("Status")
        self.progress = QProgressBar(maximum=_PROGRESS_STEPS, textVisible=False)
        self.progress.setAccessibleName("Progress")
        self.remaining = Label(tone="muted")
        self.cancel = button("Cancel", "Stop, and keep the best answer so far. (Esc)", self.cancelled.emit)
        layout = row(
            self._dot, self.message, self.progress, self.remaining, self.cancel, None, *tools, spacing=7
        )
        layout.setContentsMargins(4, 0, 0, 0)
        self.setLayout(layout)
        self.setFixedHeight(24)
        self.show_progress(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow panel the bar gives way to the message, which holds the margin."""
        self.progress.setFixedWidth(min(self.width() // 9, _WIDEST_BAR))

    def say(self, text: str, tone: str, *, tip: str = "") -> None:
        """The dot takes the tone; the text takes it only when it is bad."""
        self._dot.say("●", tone)
        self.message.say(text, "bad" if tone == "bad" else "muted")
        self.message.setToolTip(tip)

    def show_progress(self, state: JobState[Any] | None) -> None:
        """Hides the progress for None, or for work that is over or nearly so."""
        is_shown = False
        if state is not None and state.running:
            seconds = state.seconds_left
            is_long = state.progress > 0 if seconds is None else seconds > _LONG_WAIT
            is_shown = is_long or not self.cancel.isHidden()
            self.progress.setValue(round(state.progress * _PROGRESS_STEPS))
            self.remaining.setText("" if seconds is None else time_left(seconds))
        for widget in (self.progress, self.remaining, self.cancel):
            widget.setVisible(is_shown)

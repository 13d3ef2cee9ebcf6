"""The replayer's buttons, which step through a hand or play it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from app.widgets.controls import button, row

_PLAY_INTERVAL = 900  # milliseconds a frame


class Stepper(QWidget):
    wanted = Signal(int)  # a frame

    def __init__(self) -> None:
        super().__init__()
        self._frame = self._last_frame = 0
        self._player = QTimer(self, interval=_PLAY_INTERVAL)
        self._player.timeout.connect(lambda: self.wanted.emit(self._frame + 1))
        self.first = button("«", "To the deal.", lambda: self.wanted.emit(0))
        self.back = button("‹", "One action back. (Left)", lambda: self.wanted.emit(self._frame - 1))
        self.play = button("Play", "Step through the hand by itself.", self._toggle)
        self.forward = button("›", "One action on. (Right)", lambda: self.wanted.emit(self._frame + 1))
        self.last = button("»", "To the end.", lambda: self.wanted.emit(self._last_frame))
        names = {self.first: "First", self.back: "Previous", self.forward: "Next", self.last: "Last"}
        for each, name in names.items():
            each.setAccessibleName(f"{name} action")
            each.setFixedWidth(30)
        self.play.setFixedWidth(54)
        self.setLayout(row(self.first, self.back, self.play, self.forward, self.last, spacing=4))

    def show_place(self, frame: int, last_frame: int) -> None:
        self._frame, self._last_frame = frame, last_frame
        ways = {self.first: 0, self.back: 0, self.forward: last_frame, self.last: last_frame}
        for each, end in ways.items():
            if frame == end and each.hasFocus():  # Qt would pass the keyboard on to Study this moment
                self.play.setFocus()
            each.setEnabled(frame != end)
        if frame == last_frame:
            self.pause()

    def pause(self) -> None:
        self._player.stop()
        self.play.setText("Play")

    def hideEvent(self, event: QHideEvent) -> None:
        self.pause()

    def _toggle(self) -> None:
        if self._player.isActive():
            self.pause()
            return
        if self._frame == self._last_frame:
            self.wanted.emit(0)
        self._player.start()
        self.play.setText("Pause")

"""A cover for results that belong to an earlier input."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.shell.jobs import JobState
from app.shell.theme import faded, font, tokens
from app.widgets.controls import Panel
from app.widgets.painting import CENTRE, Painter

# Most answers arrive within a frame or two. Dimming for those would flicker, and cost a second painting.
_GRACE = 40  # milliseconds
_FADE_TIME = 90
_FIRST_OPACITY, _FULL_OPACITY = 0.25, 0.7
_PANEL_RADIUS = 9  # pixels, as in theme.qss


class Veil(QWidget):
    """Dims its parent while an answer is awaited, or hides it behind the reason that there is none."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message = ""
        self._fade = QVariantAnimation(self)
        self._fade.setStartValue(_FIRST_OPACITY)
        self._fade.setEndValue(_FULL_OPACITY)
        self._fade.setDuration(_FADE_TIME)
        self._fade.valueChanged.connect(lambda: self.update())
        self._grace = QTimer(self, singleShot=True, interval=_GRACE)
        self._grace.timeout.connect(self._begin_dimming)
        self.hide()
        parent.installEventFilter(self)

    @property
    def is_down(self) -> bool:
        """Whether what lies beneath is out of date, even if it has yet to look so."""
        return self._grace.isActive() or not self.isHidden()

    def follow(self, state: JobState[Any]) -> None:
        if state.result is not None:
            self.lift()
        elif state.running:
            self.dim()
        else:
            self.explain(state.error or "Stopped before there was an answer.")

    def lift(self) -> None:
        self._grace.stop()
        self._fade.stop()
        self.message = ""
        self.hide()

    def dim(self) -> None:
        if not self.is_down:
            self._grace.start()
        elif self.message:
            # What lies beneath is older than the error, so it stays hidden.
            self.explain("Working…")

    def explain(self, message: str) -> None:
        self.message = message
        self._cover()

    def covers(self, widget: QWidget) -> bool:
        """Any part of it."""
        parent = self.parentWidget()
        if parent is None or not parent.isVisible():
            return False
        return widget.isAncestorOf(self) or parent.isAncestorOf(widget)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        look, panel = tokens(), self._panel()
        opacity = 1 if self.message else self._fade.currentValue()
        with Painter(self) as painter:
            if panel is None:  # it spans panels and the gaps between them
                painter.fillRect(self.rect(), faded(look.window, opacity))
            if panel is not None or self.message:
                radius = _PANEL_RADIUS if panel is None or panel is self.parent() else 0
                painter.box(QRectF(self.rect()), faded(look.panel, opacity), radius)
            painter.setFont(font())
            painter.setPen(look.muted)
            area = QRectF(self.rect()).adjusted(20, 0, -20, 0)
            painter.drawText(area, int(CENTRE) | int(Qt.TextFlag.TextWordWrap), self.message)

    def _panel(self) -> Panel | None:
        owner = self.parentWidget()
        while owner is not None and not isinstance(owner, Panel):
            owner = owner.parentWidget()
        return owner

    def _begin_dimming(self) -> None:
        self._fade.start()
        self._cover()

    def _cover(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not self.message)
        self.setAccessibleName(self.message)
        self.raise_()
        self.show()
        self.update()

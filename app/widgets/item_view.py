"""The mouse and keyboard of a chart whose few items can be pointed at, ticked and crossed out."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from app.widgets.lattice import PRESS_KEYS

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}
_CROSS_KEYS = (Qt.Key.Key_X, Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class ItemView(QWidget):
    pointed = Signal(object)  # the index under the mouse or the keyboard, or None
    ticked = Signal(int)  # a click, Space or Enter
    crossed = Signal(int)  # a click on its cross or with Shift, X or Delete

    def __init__(self, name: str) -> None:
        super().__init__()
        self.current: int | None = None
        self._items: Sequence[tuple[str, str]] = ()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def index_at(self, position: QPointF) -> int | None:
        raise NotImplementedError

    def is_cross_at(self, position: QPointF) -> bool:
        return False

    def show_items(self, items: Sequence[tuple[str, str]], *, moved: bool) -> None:
        """Each item is a description and a tooltip. When they have moved, the keyboard starts again."""
        self._items = items
        if moved:
            self._point_at(None)
            if items and self.hasFocus():
                self._point_at(0)
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            if (index := self.index_at(QPointF(event.pos()))) is not None:
                nearby = QRect(event.pos(), QSize(1, 1)).adjusted(-30, -6, 30, 6)
                QToolTip.showText(event.globalPos(), self._items[index][1], self, nearby)
            return True
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.index_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            event.button() == Qt.MouseButton.LeftButton
            and (index := self.index_at(event.position())) is not None
        ):
            is_cross = (
                self.is_cross_at(event.position()) or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            )
            (self.crossed if is_cross else self.ticked).emit(index)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(0 if self._items else None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and self._items:
            self._point_at(
                0 if self.current is None else (self.current + _STEPS[event.key()]) % len(self._items)
            )
        elif event.key() in (*PRESS_KEYS, *_CROSS_KEYS) and self.current is not None:
            (self.ticked if event.key() in PRESS_KEYS else self.crossed).emit(self.current)
        else:
            super().keyPressEvent(event)

    def _point_at(self, index: int | None) -> None:
        if index != self.current:
            self.current = index
            self.setAccessibleDescription("" if index is None else self._items[index][0])
            self.pointed.emit(index)
            self.update()

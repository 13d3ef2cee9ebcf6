"""Tabs that all stay in sight, on as many lines as the width needs."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from app.widgets.controls import button

_LINE_HEIGHT, _SPACING = 23, 9  # pixels
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class TabRow(QWidget):
    """Tabs are pairs of title and plain tooltip. The arrow keys move along them."""

    chosen = Signal(int)

    def __init__(self, name: str, tabs: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.buttons = [button(text, tip, kind="tab") for text, tip in tabs]
        self._group = QButtonGroup(self)
        for index, each in enumerate(self.buttons):
            each.setParent(self)
            each.setCheckable(True)
            each.installEventFilter(self)
            self._group.addButton(each, index)
        self._group.idToggled.connect(self._report)
        self.setFixedHeight(_LINE_HEIGHT)

    def choose(self, index: int) -> None:
        self.buttons[index].setChecked(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tab lands on the open tab, though Qt stops at the one that last had the focus."""
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _BY_TAB:
            opened = self._group.checkedButton()
            if opened is not None and opened is not watched:
                opened.setFocus(event.reason())
                return True
        return False

    def sizeHint(self) -> QSize:
        return QSize(200, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        left = top = 0
        for each in self.buttons:
            width = each.sizeHint().width()
            if left and left + width > self.width():
                left, top = 0, top + _LINE_HEIGHT
            each.setGeometry(left, top, width, _LINE_HEIGHT - 1)
            left += width + _SPACING
        self.setFixedHeight(top + _LINE_HEIGHT)

    def _report(self, index: int, is_checked: bool) -> None:
        if is_checked:
            self.chosen.emit(index)

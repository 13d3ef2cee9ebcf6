"""The small controls that sentences are built from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QLayout, QPushButton, QScrollArea, QWidget

from app.widgets.controls import Label, button, column

Options = Sequence[tuple[str, Any]]  # text and value

_ARROW_ROOM = 32  # pixels
_LAYOUT_TIME = 50  # milliseconds


class Choice(QComboBox):
    """As wide as what is chosen, so that a row reads as a sentence."""

    chosen = Signal(object)

    def __init__(self, name: str, options: Options, tip: str) -> None:
        super().__init__()
        self.options: Options = ()
        self.setAccessibleName(name)
        self.setToolTip(tip)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setStyleSheet("combobox-popup: 0;")
        self.setMaxVisibleItems(20)
        self.offer(options)
        self.activated.connect(lambda index: self.chosen.emit(self.options[index][1]))

    def offer(self, options: Options) -> None:
        if options != self.options:
            self.options = options
            self.clear()
            self.addItems([text for text, _ in options])

    def show_value(self, value: object) -> None:
        self.setCurrentIndex(next((at for at, (_, each) in enumerate(self.options) if each == value), -1))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = (
            self.fontMetrics().horizontalAdvance(self.currentText() or self.placeholderText()) + _ARROW_ROOM
        )
        return QSize(min(width, 190), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 20)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the form must not change the question


def word(text: str, tip: str = "") -> Label:
    """The words between controls."""
    return Label(text, tone="muted", tip=tip)


def cross(name: str, action: Callable[[], object]) -> QPushButton:
    result = button("×", name, action, kind="quiet")
    result.setAccessibleName(name)
    return result


def holder(layout: QLayout) -> QWidget:
    """So that a row can be hidden as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Scrolling(QScrollArea):
    """A column that asks for the height of its content, and scrolls when it gets less."""

    def __init__(self, *items: QWidget | QLayout) -> None:
        super().__init__(widgetResizable=True)
        self._content = holder(column(*items, None))
        self._content.setObjectName("content")
        self.setWidget(self._content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(30)

    def sizeHint(self) -> QSize:
        return QSize(100, self._content.sizeHint().height() + 2)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


def reveal(widget: QWidget) -> None:
    """Scrolls to a row that was just added, once it has been laid out."""
    area = widget.parentWidget()
    while area is not None and not isinstance(area, Scrolling):
        area = area.parentWidget()
    if area is not None:
        QTimer.singleShot(_LAYOUT_TIME, widget, partial(area.ensureWidgetVisible, widget, 0, 4))


def discard(widget: QWidget) -> None:
    """Later, since it may be the one that is handling a click."""
    widget.hide()
    widget.deleteLater()

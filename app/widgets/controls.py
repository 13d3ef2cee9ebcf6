"""Plain controls, made the same way everywhere: named, explained and styled by the theme."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from app.shell.glossary import plain_tooltip
from app.shell.theme import BASE_FONT_SIZE, font

GAP = 8  # pixels between panels


def set_style_property(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that theme.qss selects on, which Qt notices only when asked to polish again."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def let_height_follow_width(widget: QWidget) -> None:
    """Layouts then ask its `heightForWidth`.

    Never set a height from `resizeEvent` in a scroll area: the bar changes the width, and at some sizes Qt
    shows and hides it until the stack overflows.
    """
    policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)


class Label(QLabel):
    """Text that is never read as markup. Tones: muted, good, warning, bad, accent."""

    def __init__(
        self, text: str = "", *, tone: str = "", size: int = BASE_FONT_SIZE, bold: bool = False, tip: str = ""
    ) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(font(size, bold=bold))
        self.setProperty("tone", tone)
        self.setToolTip(tip)

    def say(self, text: str, tone: str = "") -> None:
        self.setText(text)
        set_style_property(self, "tone", tone)


class ElidedLabel(Label):
    """One line that takes the room left and ends in … when that is too little."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 2, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


def title(text: str = "", *, tip: str = "") -> ElidedLabel:
    return ElidedLabel(text, size=13, bold=True, tip=tip)


def button(text: str, tip: str, action: Callable[[], object] | None = None, *, kind: str = "") -> QPushButton:
    """`tip` is plain text. Kinds: quiet, primary, add, page, tab."""
    result = QPushButton(text)
    result.setToolTip(plain_tooltip(tip))
    result.setAccessibleName(text)
    result.setAccessibleDescription(tip)
    result.setProperty("kind", kind)
    # A click leaves the keyboard where it was, so that typed cards still arrive.
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if action is not None:
        result.clicked.connect(lambda: action())
    return result


def drop_down(name: str, tip: str = "", options: Sequence[str] = ()) -> QComboBox:
    """A choice of one among too many for a Switch."""
    result = QComboBox()
    result.setAccessibleName(name)
    result.setToolTip(tip)
    result.addItems(options)
    return result


def row(*items: QWidget | QLayout | None, spacing: int = 5) -> QHBoxLayout:
    """Left to right; None is a stretch."""
    layout = QHBoxLayout()
    _fill(layout, items, spacing)
    return layout


def column(*items: QWidget | QLayout | None, spacing: int = 5) -> QVBoxLayout:
    """Top to bottom; None is a stretch."""
    layout = QVBoxLayout()
    _fill(layout, items, spacing)
    return layout


def _fill(layout: QHBoxLayout | QVBoxLayout, items: Sequence[QWidget | QLayout | None], spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def is_claim_on_undo(event: QEvent) -> bool:
    """Text fields take the undo keys for themselves. One that edits the study must let them pass."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


class StudyField(QLineEdit):
    """A line of text whose edits are undone through the study."""

    def __init__(self, name: str, *, placeholder: str = "", tip: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.setToolTip(tip)

    def event(self, event: QEvent) -> bool:
        return not is_claim_on_undo(event) and super().event(event)


class Panel(QFrame):
    """A rounded card on the window's background."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panel")

    def fill(self, *items: QWidget | QLayout | None, spacing: int = 5) -> QVBoxLayout:
        layout = column(*items, spacing=spacing)
        layout.setContentsMargins(10, 8, 10, 8)
        self.setLayout(layout)
        return layout


class ScrollColumn(QScrollArea):
    """Scrolls up and down only, and leaves the keyboard to what it holds."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        content = QWidget()
        content.setObjectName("content")
        content.setLayout(layout)
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


class Switch(QFrame):
    """A choice of one among a few, all in sight. Options are pairs of text and tooltip."""

    chosen = Signal(int)

    def __init__(self, name: str, options: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        self.setObjectName("switch")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.buttons = [button(text, "") for text, _ in options]
        self._group = QButtonGroup(self)
        for index, (each, (_, tip)) in enumerate(zip(self.buttons, options, strict=True)):
            each.setCheckable(True)
            each.setFont(font(11))
            each.setToolTip(tip)
            self._group.addButton(each, index)
        self.setLayout(row(*self.buttons, spacing=0))
        self.set_index(0)
        self._group.idClicked.connect(self.chosen)

    @property
    def index(self) -> int:
        return self._group.checkedId()

    def set_index(self, index: int | None) -> None:
        """None marks no option."""
        self._group.setExclusive(index is not None)
        for place, each in enumerate(self.buttons):
            each.setChecked(place == index)
        self._group.setExclusive(True)


class Slider(QWidget):
    """A caption, a slider and its reading. `moved` gives the value and a token that lasts for one drag."""

    moved = Signal(int, object)

    def __init__(self, caption: str, tip: str, *, low: int, high: int) -> None:
        super().__init__()
        self.setToolTip(tip)
        self.handle = QSlider(Qt.Orientation.Horizontal)
        self.handle.setRange(low, high)
        self.handle.setAccessibleName(caption)
        self.reading = Label()
        self.reading.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.reading.setFixedWidth(self.reading.fontMetrics().horizontalAdvance("100.0%"))
        self.caption = Label(caption, tone="muted")
        self.setLayout(row(self.caption, self.handle, self.reading, spacing=4))
        self._drag = object()
        self.handle.sliderReleased.connect(self._end_drag)
        self.handle.valueChanged.connect(lambda value: self.moved.emit(value, self._drag))

    def show_value(self, value: int, reading: str) -> None:
        """Follows a change made elsewhere, without reporting it back or fighting a drag."""
        self.reading.setText(reading)
        if not self.handle.isSliderDown():
            self.handle.blockSignals(True)
            self.handle.setValue(value)
            self.handle.blockSignals(False)

    def set_high(self, high: int) -> None:
        """Rescales, but never under a hand that is dragging."""
        if not self.handle.isSliderDown():
            self.handle.blockSignals(True)
            self.handle.setMaximum(high)
            self.handle.blockSignals(False)

    def _end_drag(self) -> None:
        self._drag = object()


def paragraph(text: str = "", *, tone: str = "muted", size: int = 11, tip: str = "") -> Label:
    """Text that wraps, such as a model's assumptions."""
    label = Label(text, tone=tone, size=size, tip=tip)
    label.setWordWrap(True)
    return label

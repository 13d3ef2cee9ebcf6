"""Answering with one key, or with a number."""

from functools import partial
from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QSizePolicy, QWidget

from app.shell.glossary import plain_tooltip
from app.shell.menus import literal
from app.shell.theme import font
from app.widgets.controls import Label, button, column, row, set_style_property
from engine.drills import Answer, Choices, Number
from engine.errors import AmountError, InputError, quoted
from engine.numbers import number_in, regular

BUTTON_HEIGHT, _BUTTON_MARGINS = 38, 24  # pixels
_MOST_CHOICES = 10  # fold, call and eight raises
_MOST_IN_ROW = 4  # choices
_LONGEST_NUMBER = 20  # characters


def large_button(text: str, tip: str, *, kind: str = "") -> QPushButton:
    result = button(text, tip, kind=kind)
    result.setFont(font(13, bold=True))
    result.setFixedHeight(BUTTON_HEIGHT)
    return result


def read_answer(text: str) -> float:
    """`42`, `42,5 %`, `+3` or `−1.5`. Raises AmountError."""
    if not (typed := text.strip()):
        raise AmountError("Type a number first.")
    if (number := number_in(regular(typed).removesuffix("%"), is_small=True)) is None:
        raise AmountError(f"{quoted(typed)} is not a number.")
    return float(number)


class AnswerForm(QWidget):
    answered = Signal(object)  # an Answer
    refused = Signal(str)  # why what was entered is no answer; empty once it is edited

    def take_text(self, text: str) -> None:
        """A key that was typed while the keyboard was elsewhere on the page."""

    def submit(self) -> None:
        """Enter was pressed."""


class _ChoiceButton(QPushButton):
    """A long label is cut short, and its key never."""

    def __init__(self) -> None:
        super().__init__()
        self._label = self._key = ""
        self.setFont(font(13, bold=True))
        self.setFixedHeight(BUTTON_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_choice(self, label: str, key: str, given: Answer | None) -> None:
        self._label, self._key = label, key
        self.setAccessibleName(label)
        self.setToolTip(plain_tooltip(f"{label}: press {key}."))
        self.setEnabled(given in (None, key))
        self.setCheckable(key == given)
        self.setChecked(key == given)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        metrics, key = self.fontMetrics(), f" [{self._key}]"
        room = self.width() - _BUTTON_MARGINS - metrics.horizontalAdvance(key)
        self.setText(literal(metrics.elidedText(self._label, Qt.TextElideMode.ElideRight, room) + key))


class ChoiceForm(AnswerForm):
    def __init__(self) -> None:
        super().__init__()
        # All are made now, as a later one would come last in the Tab order.
        self.buttons = [_ChoiceButton() for _ in range(_MOST_CHOICES)]
        self._keys: list[str] = []
        self._rows = [row() for _ in range(0, len(self.buttons), _MOST_IN_ROW)]
        self.setLayout(column(*self._rows))
        for index, each in enumerate(self.buttons):
            each.setParent(self)
            each.clicked.connect(partial(self._choose, index))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("Choices")

    def ask(self, asks: Choices, given: Answer | None) -> None:
        self._keys = [choice.key for choice in asks.choices]
        per_row = ceil(len(self._keys) / ceil(len(self._keys) / _MOST_IN_ROW))
        for index, each in enumerate(self.buttons):
            each.setVisible(index < len(self._keys))
            for line in self._rows:
                line.removeWidget(each)
        for index, (each, choice) in enumerate(zip(self.buttons, asks.choices, strict=False)):
            self._rows[index // per_row].addWidget(each, 1)
            each.show_choice(choice.label, choice.key, given)
        self.setAccessibleDescription(", ".join(f"{each.key}: {each.label}" for each in asks.choices))

    def take_text(self, text: str) -> None:
        if text.upper() in self._keys:
            self.answered.emit(text.upper())

    def _choose(self, index: int, _is_checked: bool = False) -> None:
        self.buttons[index].setChecked(True)  # a second click must not clear the mark
        self.answered.emit(self._keys[index])


class NumberForm(AnswerForm):
    def __init__(self) -> None:
        super().__init__()
        self.field = QLineEdit(maxLength=_LONGEST_NUMBER, alignment=Qt.AlignmentFlag.AlignCenter)
        self.field.setAccessibleName("Your answer")
        self.field.setAcceptDrops(False)  # a dropped file is for the window
        self.field.setFont(font(17, bold=True))
        self.field.setFixedSize(150, BUTTON_HEIGHT)
        self._unit = Label(tone="muted", size=15)
        self.send = large_button("Answer [Enter]", "Have this number graded.", kind="primary")
        self.setLayout(row(None, self.field, self._unit, self.send, None, spacing=8))
        self.setFocusProxy(self.field)
        self.send.clicked.connect(self.submit)
        self.field.textEdited.connect(lambda: self.refused.emit(""))
        self.refused.connect(lambda cause: set_style_property(self.field, "invalid", bool(cause)))

    def ask(self, asks: Number, given: Answer | None) -> None:
        self.field.setPlaceholderText(f"{asks.low:g} to {asks.high:g}")
        self.field.setText(f"{given:g}" if isinstance(given, float | int) else "")
        self._unit.setText(asks.unit)
        self.setEnabled(given is None)
        self.refused.emit("")

    def take_text(self, text: str) -> None:
        self.field.setFocus()
        self.field.insert(text)

    def submit(self) -> None:
        try:
            number = read_answer(self.field.text())
        except InputError as error:
            self.refused.emit(str(error))
        else:
            self.answered.emit(number)

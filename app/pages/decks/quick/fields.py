"""The fields of the tab's forms. Each reports what was typed, good or bad, and its form judges it."""

from itertools import pairwise
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from app.pages.decks.quick.inputs import GroupInput, Relation, WantedInput
from app.shell.glossary import explain
from app.widgets.controls import (
    Label,
    ScrollColumn,
    StudyField,
    button,
    column,
    drop_down,
    row,
    set_style_property,
)
from engine.decks import MAX_DECK_SIZE, read_count
from engine.decks.distributions import group_name
from engine.errors import InputError

COUNT_WIDTH, MARK_WIDTH, SPACING = 56, 12, 4  # pixels

_LONGEST_ENTRY = 200  # characters; well past what is read, so that a long paste is refused and not cut to fit
_RELATIONS: tuple[Relation, ...] = get_args(Relation)
_PASSING = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)  # the focus comes back
_STEPS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class Entry(StudyField):
    typed = Signal(str, object)  # the text, and a token that lasts for one visit

    def __init__(self, name: str, tip: str, *, placeholder: str = "") -> None:
        super().__init__(name, tip=tip, placeholder=placeholder)
        self._visit = object()
        self.setMaxLength(_LONGEST_ENTRY)
        self.setMinimumWidth(36)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.textEdited.connect(self._report)
        self.editingFinished.connect(self._end_visit)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self._show_start()

    def show_error(self, error: str) -> None:
        self.setAccessibleDescription(error)
        set_style_property(self, "invalid", bool(error))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _PASSING:
            self._show_start()

    def _show_start(self) -> None:
        """Or a number that is wider than its field would lose its sign and first digits."""
        if not self.hasFocus():
            self.setCursorPosition(0)

    def _report(self, text: str) -> None:
        self.typed.emit(text, self._visit)

    def _end_visit(self) -> None:
        self._visit = object()


class CountEntry(Entry):
    """Up and Down step the count."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS:
            super().keyPressEvent(event)
            return
        try:
            count = read_count(self.text().strip() or "0", name=self.accessibleName())
        except InputError:
            return  # the form already says why
        self._report(str(min(max(count + _STEPS[event.key()], 0), MAX_DECK_SIZE)))


class WantedFields(QWidget):
    edited = Signal(object, object)  # a WantedInput, and the gesture

    def __init__(self, name: str) -> None:
        super().__init__()
        self._value, tip = WantedInput(), explain("draw_wanted")
        self.relation = drop_down(
            f"{name}: how to compare", tip, [each.replace("_", " ") for each in _RELATIONS]
        )
        self.relation.setFixedWidth(82)
        self.count, self.to = CountEntry(name, tip), CountEntry(f"{name}: upper end", tip)
        self.setLayout(row(self.relation, self.count, self.to, spacing=SPACING))
        self.relation.activated.connect(self._relate)
        self.count.typed.connect(
            lambda text, visit: self.edited.emit(replace(self._value, count=text), visit)
        )
        self.to.typed.connect(lambda text, visit: self.edited.emit(replace(self._value, to=text), visit))

    def show_value(self, value: WantedInput) -> None:
        self._value = value
        self.relation.setCurrentIndex(_RELATIONS.index(value.relation))
        self.count.show_text(value.count)
        self.to.show_text(value.to)
        self.to.setVisible(value.relation == "between")

    def parts(self) -> dict[str, Entry]:
        return {"wanted": self.count, "wanted_to": self.to}

    def _relate(self, index: int) -> None:
        self.edited.emit(replace(self._value, relation=_RELATIONS[index]), None)


class GroupRow(QWidget):
    edited = Signal(object, object)  # a GroupInput, and the gesture

    def __init__(self, group: int) -> None:
        super().__init__()
        self._value, name = GroupInput(), f"Group {group_name(group)}"
        mark = Label(group_name(group), tone="muted", bold=True, tip=explain("draw_groups"))
        mark.setFixedWidth(MARK_WIDTH)
        self.copies = CountEntry(f"{name}: copies", explain("draw_copies"))
        self.seen = CountEntry(f"{name}: copies seen", explain("draw_seen"), placeholder="0")
        self.wanted = WantedFields(f"{name}: number wanted")
        self.remove = button("×", "Remove this group.", kind="quiet")
        self.remove.setAccessibleName(f"{name}: remove")
        for each in (self.copies, self.seen):
            each.setFixedWidth(COUNT_WIDTH)
        self.setLayout(row(mark, self.copies, self.seen, self.wanted, self.remove, spacing=SPACING))
        self.copies.typed.connect(lambda text, visit: self._edit(visit, copies=text))
        self.seen.typed.connect(lambda text, visit: self._edit(visit, seen=text))
        self.wanted.edited.connect(lambda wanted, visit: self._edit(visit, wanted=wanted))

    def show_value(self, value: GroupInput) -> None:
        self._value = value
        self.copies.show_text(value.copies)
        self.seen.show_text(value.seen)
        self.wanted.show_value(value.wanted)

    def parts(self) -> dict[str, Entry]:
        return {"copies": self.copies, "seen_copies": self.seen, **self.wanted.parts()}

    def _edit(self, gesture: object, **changes: object) -> None:
        self.edited.emit(replace(self._value, **changes), gesture)


class RowList(ScrollColumn):
    """Rows that scroll once they are too many."""

    def __init__(self, name: str) -> None:
        rows = column(None, spacing=SPACING)
        super().__init__(rows)
        self._rows = rows
        self.setMinimumHeight(1)
        self.setAccessibleName(name)

    def append(self, line: QWidget, stops: list[QWidget], following: QWidget) -> None:
        """The line's tab stops go before `following`, where Qt would put them last in the window."""
        self._rows.insertWidget(self._rows.count() - 1, line)
        previous = following.previousInFocusChain()
        while previous is not None and previous.focusPolicy() == Qt.FocusPolicy.NoFocus:
            previous = previous.previousInFocusChain()
        for first, second in pairwise([previous or following, *stops]):
            QWidget.setTabOrder(first, second)

    def height_of(self, rows: int) -> int:
        line = next((each for each in self.findChildren(QWidget) if self._rows.indexOf(each) == 0), None)
        return max(1, rows * (line.sizeHint().height() + SPACING) - SPACING) if line else 1

    def reveal(self, field: QWidget) -> None:
        self._rows.activate()
        if content := self.widget():
            content.resize(content.width(), max(content.height(), content.sizeHint().height()))
        self.ensureWidgetVisible(field)
        field.setFocus()

"""The pay table: a built-in one, a file's, or either with pays changed."""

from fractions import Fraction
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from app.pages.draw.model import DrawModel
from app.shell.files import read_file, write_atomically
from app.shell.glossary import explain
from app.shell.menus import add_action
from app.shell.notices import Notices
from app.widgets import dialogs
from app.widgets.amount_field import AmountField, FieldErrors
from app.widgets.controls import Label, ScrollColumn, button, column, drop_down, paragraph, row
from engine.errors import InputError
from engine.poker.draw import (
    LINES,
    MAX_PAY_TABLE_BYTES,
    PAY_TABLES,
    format_pay,
    read_pay,
    read_pay_table,
    write_pay_table,
)

_FIELD_SIZE = (68, 22)  # pixels


class _PayRow(QWidget):
    def __init__(self, key: str, model: DrawModel) -> None:
        super().__init__()
        self._key, self._model = key, model
        label = LINES[key].label
        self.field = AmountField(f"{label} pays", self._set_pay, tip=explain("pay_per_coin"))
        self.field.setFixedSize(*_FIELD_SIZE)
        self.remove = button("×", f"Remove {label.lower()} from the table.", self._remove, kind="quiet")
        self.remove.setAccessibleName(f"Remove {label.lower()}")
        self.remove.setFixedHeight(_FIELD_SIZE[1])
        name = Label(label, tip=explain("pay_line"))
        self.setLayout(row(name, None, self.field, self.remove, spacing=2))

    def _set_pay(self, text: str, gesture: object) -> None:
        pays = dict(self._model.inputs.pay_table.pays) | {self._key: read_pay(self._key, text)}
        self._model.amend_pay_table("change a pay", gesture=gesture, pays=tuple(pays.items()))

    def _remove(self) -> None:
        pays = tuple(line for line in self._model.inputs.pay_table.pays if line[0] != self._key)
        self._model.amend_pay_table("remove a paid hand", pays=pays)


class PayEditor(QWidget):
    def __init__(self, model: DrawModel, notices: Notices) -> None:
        super().__init__()
        self._model, self._notices = model, notices
        self.choice = drop_down("Pay table", explain("pay_table"))
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.activated.connect(self._choose)
        self.rows = {key: _PayRow(key, model) for key in LINES}
        self._listed: list[str] = []
        self._list = column(*self.rows.values(), None, spacing=2)
        self.add_menu = QMenu(self)
        self._additions = {
            key: add_action(self.add_menu, line.label, partial(self._add, key)) for key, line in LINES.items()
        }
        self.add = button("Add a hand", "Pay one more kind of hand.")
        self.add.setProperty("menu", True)
        self.add.setMenu(self.add_menu)
        self.open = button("Open…", "Open a pay table file.", self._open)
        self.save = button("Save…", "Save this pay table, with its deck, as a file.", self._save)
        self.errors = FieldErrors(*(each.field for each in self.rows.values()))
        self.unlisted = paragraph(tip=explain("pay_line"))
        buttons = row(self.add, None, self.open, self.save)
        self.setLayout(column(self.choice, ScrollColumn(self._list), self.errors, self.unlisted, buttons))
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        table = self._model.inputs.pay_table
        tables = list(dict.fromkeys([*PAY_TABLES.values(), table]))
        self.choice.clear()
        self.choice.addItems([each.name for each in tables])
        self.choice.setCurrentIndex(tables.index(table))
        pays = dict(table.pays)
        for key, each in self.rows.items():
            each.setVisible(key in pays)
            each.field.show_value(format_pay(pays[key]) if key in pays else "")
            each.remove.setEnabled(len(pays) > 1)
            self._additions[key].setVisible(key not in pays)
        names = ", ".join(LINES[key].label.lower() for key in table.unlisted)
        self.unlisted.say(f"Not listed, so paid as a lesser hand: {names}.", "warning")
        self.unlisted.setVisible(bool(names))
        if list(pays) != self._listed:
            self._listed = list(pays)
            for at, key in enumerate(pays):
                self._list.insertWidget(at, self.rows[key])

    def _choose(self, index: int) -> None:
        if index < len(PAY_TABLES):
            self._model.set_pay_table("choose a pay table", list(PAY_TABLES.values())[index])

    def _add(self, key: str) -> None:
        """Above the first lesser hand, and paying nothing until a pay is typed."""
        pays, order = list(self._model.inputs.pay_table.pays), list(LINES)
        lesser = (at for at, (other, _) in enumerate(pays) if order.index(other) > order.index(key))
        pays.insert(next(lesser, len(pays)), (key, Fraction(0)))
        self._model.amend_pay_table("add a paid hand", pays=tuple(pays))
        self.rows[key].field.setFocus()
        self.rows[key].field.selectAll()

    def _open(self) -> None:
        if path := dialogs.choose_file(self, "Open a pay table", "Pay tables (*.json)"):
            try:
                table = read_pay_table(read_file(path, limit=MAX_PAY_TABLE_BYTES), name=path.stem)
            except InputError as error:
                self._notices.post(str(error) if path.name in str(error) else f"{path.name}: {error}")
            else:
                self._model.set_pay_table("open a pay table", table)

    def _save(self) -> None:
        if path := dialogs.choose_destination(
            self, "Save the pay table", "Pay table", Path("pay-table.json")
        ):
            try:
                write_atomically(path, write_pay_table(self._model.inputs.pay_table))
            except InputError as error:
                self._notices.post(str(error))

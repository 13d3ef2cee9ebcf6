"""The pot, the stack, and each player's bet and raise sizes."""

import re
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from app.pages.solver.inputs import BOARD_SIZE, SIZE_KEYS
from app.pages.solver.model import SolverModel
from app.pages.solver.sizes_field import SizesField
from app.shell.glossary import explain
from app.shell.notices import Notices
from app.widgets.amount_field import AmountField, FieldErrors
from app.widgets.controls import Label, Panel, button, row, title
from app.widgets.painting import LEFT, RIGHT
from engine.errors import InputError
from engine.poker.betting import amount_text
from engine.poker.solver import IP, OOP, PLAYER_NAMES

_CURSOR_ROOM = 4  # pixels
_LONG_PERCENTAGE = re.compile(r"\d+\.\d{3,}(?![\dx])")


class BettingPanel(Panel):
    def __init__(self, model: SolverModel, notices: Notices) -> None:
        super().__init__()
        self._model, self._notices = model, notices
        self.pot = AmountField("Pot", partial(model.set_amount, "pot"), tip=explain("solver_pot"))
        self.stack = AmountField("Stack", partial(model.set_amount, "stack"), tip=explain("solver_stack"))
        self.raises = AmountField("Most raises on a street", model.set_max_raises, tip=explain("most_raises"))
        self.raises.setFixedWidth(30)
        self.all_in = button("All-in", "Offer all-in beside every bet and raise size.", self._toggle_all_in)
        self.all_in.setCheckable(True)
        self.sizes: dict[tuple[str, int], SizesField] = {}
        self._table = QGridLayout()
        self._turn_parts: list[QWidget] = []
        self.errors = FieldErrors(self.pot, self.stack, self.raises)
        self.fill(
            row(title("Betting"), None, _caption("Most raises", self.raises), self.raises, self.all_in),
            row(_caption("Pot", self.pot), self.pot, _caption("Stack", self.stack), self.stack, spacing=7),
            self._size_table(),
            self.errors,
        )
        model.changed.connect(self._refresh)
        self._refresh()

    def _size_table(self) -> QGridLayout:
        table = self._table
        table.setSpacing(3)
        for place, text in enumerate(("% of pot", *PLAYER_NAMES)):
            tip = explain("solver_positions" if place else "solver_bets")
            heading = Label(text, tone="muted", size=11, tip=tip)
            heading.setContentsMargins(0, 0, 7, 0)
            table.addWidget(heading, 0, place, RIGHT if place else LEFT)
        for line, key in enumerate(SIZE_KEYS, start=1):
            name = key.replace("_", " ")
            tip = _explain_sizes(key)
            parts: list[QWidget] = [Label(name.capitalize(), tone="muted", tip=tip)]
            for player, role in enumerate(PLAYER_NAMES):
                field = SizesField(
                    f"{role}'s {name}",
                    partial(self._model.set_sizes, key, player),
                    tip=tip,
                    placeholder="none",
                )
                self.sizes[key, player] = field
                self.errors.watch(field)
                field.focus_changed.connect(self._share_width)
                field.textChanged.connect(partial(self._follow_text, field, key))
                parts.append(field)
            for place, part in enumerate(parts):
                table.addWidget(part, line, place)
            self._turn_parts += parts if key.startswith("turn") else []
        return table

    def _follow_text(self, field: SizesField, key: str, text: str) -> None:
        lead = f"{field.accessibleName()}: {text or 'none'}"
        field.setToolTip(_explain_sizes(key, lead))
        self._share_width()

    def _share_width(self) -> None:
        """The list being typed takes the room that it needs from the other player's."""
        room = sum(self.sizes["river_bets", player].width() for player in (OOP, IP))
        widths = [room // 2] * 2
        for (_, player), field in self.sizes.items():
            if field.hasFocus() and (wanted := field.wanted_width + _CURSOR_ROOM) > room // 2:
                widths[player], widths[1 - player] = wanted, max(room - wanted, 1)
        for player, width in enumerate(widths):
            self._table.setColumnStretch(1 + player, width)

    def _toggle_all_in(self) -> None:
        try:
            self._model.offer_all_in(self.all_in.isChecked())
        except InputError as error:
            self._notices.post(f"All-in was not added. {error}")
            self.all_in.setChecked(False)

    def _refresh(self) -> None:
        inputs = self._model.inputs
        self.pot.show_value(amount_text(inputs.pot, inputs.unit))
        self.stack.show_value(amount_text(inputs.stack, inputs.unit))
        self.raises.show_value(str(inputs.max_raises))
        self.all_in.setChecked(self._model.has_all_in)
        for (key, player), field in self.sizes.items():
            field.show_value(_rounded(getattr(inputs, key)[player]))
        for part in self._turn_parts:
            part.setHidden(len(self._model.setup.board) == BOARD_SIZE)


def _rounded(sizes: str) -> str:
    """A real bet is an odd share of the pot, such as 33.6134. That is solved until the list is edited."""
    return _LONG_PERCENTAGE.sub(lambda match: f"{round(float(match[0]), 1):.10g}", sizes)


def _explain_sizes(key: str, lead: str = "") -> str:
    return explain("solver_bets", lead=lead) if key.endswith("bets") else explain("solver_raises", lead=lead)


def _caption(text: str, field: QWidget) -> Label:
    return Label(text, tone="muted", tip=field.toolTip())

"""The seats of a table in their order of action, each with its stack and what it has done."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.shell.theme import tokens
from app.widgets.painting import WHITE, Painter
from engine.drills import SeatState, TableSeat

_GAP, _LINE, _PADDING = 4, 20, 6  # pixels
_PLAYER_OF_STATE = {SeatState.YOU: 0, SeatState.ALL_IN: 1}


class SeatRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.seats: Sequence[TableSeat] = ()
        self.setAccessibleName("The seats")
        self.setToolTip("The seats in their order of action. Stacks are before the blinds and ante.")
        self.setFixedHeight(3 * _LINE + 2 * _PADDING)

    def show_seats(self, seats: Sequence[TableSeat]) -> None:
        self.seats = seats
        self.setAccessibleDescription(
            ". ".join(f"{each.position}, {each.stack}: {each.state}" for each in seats)
        )
        self.setVisible(bool(seats))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, step = tokens(), (self.width() + _GAP) / max(len(self.seats), 1)
        with Painter(self) as painter:
            for index, seat in enumerate(self.seats):
                area = QRectF(round(index * step), 0, round(step - _GAP), self.height())
                if seat.state in _PLAYER_OF_STATE:
                    painter.box(area, look.player_fills[_PLAYER_OF_STATE[seat.state]], 8)
                    ink = faint = WHITE
                elif seat.state is SeatState.FOLDED:
                    painter.outline(area, look.hover, 8, dashed=True)
                    ink = faint = look.muted
                else:
                    painter.box(area, look.raised, 8)
                    ink, faint = look.text, look.muted
                line = QRectF(area.left(), _PADDING, area.width(), _LINE)
                painter.text(line, seat.position, ink, 12, bold=True)
                painter.text(line.translated(0, _LINE), seat.stack, ink, 17, bold=True)
                painter.text(line.translated(0, 2 * _LINE), seat.state, faint, 11)

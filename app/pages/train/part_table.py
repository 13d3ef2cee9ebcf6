"""Where an equity comes from: the parts of the opponent's range."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt

from app.shell.glossary import explain
from app.widgets.data_table import Column, DataTable
from app.widgets.figures import percent
from app.widgets.painting import LEFT
from engine.drills import RangePart

_ROW = 22  # pixels


class PartTable(DataTable):
    def __init__(self) -> None:
        whole, tip = partial(percent, digits=0), explain("range_part")
        columns = [
            Column("Opponent holds", tip, align=LEFT, width=180),
            Column("Share", tip, whole, bar=float, player=1, width=62),
            Column("You have", tip, whole, bar=float, width=66),
        ]
        super().__init__("Your equity by the opponent's hand", columns, row_height=_ROW, is_sortable=False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_parts(self, parts: Sequence[RangePart]) -> None:
        self.show_rows([(each.label, each.share, each.equity) for each in parts])
        heading = self.horizontalHeader().sizeHint().height()
        self.setFixedHeight(heading + _ROW * len(parts) + 2 * self.frameWidth())
        self.setVisible(bool(parts))

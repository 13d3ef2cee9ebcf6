"""A seat in a game with a hand grid: two cards, or a thumbnail of the range."""

from PySide6.QtWidgets import QWidget

from app.pages.table.seat_card import SeatCard
from app.pages.table.seat_wording import chances, describe_grid_seat
from app.shell.glossary import explain
from app.widgets.controls import ElidedLabel, column, row
from app.widgets.range_thumbnail import RangeThumbnail
from app.widgets.veil import Veil
from engine.poker import PlayerEquity, Spot


class GridSeatCard(SeatCard):
    def _lay_out_roomy(self) -> None:
        self._make_parts(lines=3, size=12)
        for slot in self.slots:
            slot.setFixedSize(38, 52)
        self.thumbnail.setFixedSize(54, 54)
        self.ring.setFixedSize(82, 82)
        holding = row(*self.slots, self.thumbnail, spacing=4)
        body = row(holding, column(None, *self.lines, None, spacing=0), spacing=8)
        body.setStretch(1, 1)
        left = column(
            row(self.name, None, self.switch, self.remove, spacing=2),
            body,
            row(self.chances, None, self.position, spacing=0),
            spacing=0,
        )
        self.fill(row(left, self.ring, spacing=5)).setContentsMargins(10, 4, 10, 3)

    def _lay_out_compact(self) -> None:
        self._make_parts(lines=0, size=11)
        holding = QWidget()
        holding.setFixedWidth(59)
        holding.setLayout(row(*self.slots, self.thumbnail, spacing=3))
        for slot in self.slots:
            slot.setFixedSize(28, 39)
        self.thumbnail.setFixedSize(39, 39)
        middle = column(
            row(self.name, None, self.switch, self.remove, spacing=2),
            row(self.chances, None, self.position, spacing=0),
            spacing=0,
        )
        self.fill(row(holding, middle, self.ring, spacing=7)).setContentsMargins(7, 3, 6, 3)

    def _make_parts(self, *, lines: int, size: int) -> None:
        self.thumbnail = RangeThumbnail(self._model.spot.game)
        self.lines = [ElidedLabel(tone="muted", size=11) for _ in range(lines)]
        self.chances = ElidedLabel(tone="muted", size=size, tip=explain("win_tie"))
        self._veils.append(Veil(self.chances))

    def _show_holding(self, spot: Spot) -> None:
        uses_range = spot.seats[self._index].uses_range
        self.thumbnail.setVisible(uses_range)
        self.thumbnail.show_range(spot.grid_deal().ranges[self._index], player=self._index)
        texts = describe_grid_seat(spot, self._index)
        tip = explain("blockers" if uses_range else "hand_classes", lead=" · ".join(texts))
        self.thumbnail.setToolTip(tip)
        for number, line in enumerate(self.lines):
            line.setText(texts[number] if number < len(texts) else "")
            line.setVisible(number < len(texts))
            line.setToolTip(tip)

    def _show_chances(self, player: PlayerEquity | None) -> None:
        self.chances.setText("   ".join(chances(self._model.spot.game, player)))

"""The figures of the Side pots view: a table of pots, and one of players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QResizeEvent

from app.pages.table.tabs.decide.side_pots_ledger import Ledger, pot_name
from app.shell.glossary import explain
from app.shell.theme import font, tokens
from app.widgets.data_table import Column, DataTable, Record
from app.widgets.figures import percent, points
from app.widgets.painting import CENTRE, LEFT, WHITE

_SHORTEST_ROW, _TALLEST_ROW = 16, 30  # pixels
_NAME_WIDTH, _CELL_PADDING = 60, 11  # pixels
_MOST_SIGNED_SHARES = 6  # of more, only some would have room for the percent sign


@dataclass(frozen=True)
class _Figures:
    column: Column
    values: Sequence[float | None]  # by row


def _fitted(column: Column, values: Sequence[float | None]) -> _Figures:
    """The column, just wide enough that no figure is cut short."""
    cells, heading = QFontMetrics(font(12, bold=True)), QFontMetrics(font(11))
    widths = [cells.horizontalAdvance(column.format(value)) for value in values if value is not None]
    return _Figures(
        replace(column, width=max(heading.size(0, column.title).width(), *widths) + _CELL_PADDING), values
    )


class _FittedTable(DataTable):
    """Asks for room for all of its rows, and takes no more than they can fill."""

    def __init__(self, name: str) -> None:
        super().__init__(name, (), row_height=_SHORTEST_ROW, tallest_row=_TALLEST_ROW)

    def fill(self, records: Sequence[Record], columns: Sequence[Column]) -> None:
        self.show_rows(records, columns)
        self.setMaximumHeight(self._height_with(_TALLEST_ROW))
        self.setMinimumHeight(min(self._height_with(_SHORTEST_ROW), 70))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, self._height_with(_SHORTEST_ROW))

    def _height_with(self, row_height: int) -> int:
        return self.horizontalHeader().sizeHint().height() + row_height * len(self.records) + 2


class PotTable(_FittedTable):
    def __init__(self) -> None:
        super().__init__("Pots")

    def show_ledger(self, ledger: Ledger) -> None:
        payout, names = ledger.payout, [seat.name for seat in ledger.spot.seats]

        def describe(shares: Sequence[tuple[int, float]]) -> str:
            return ", ".join(f"{names[seat]} {percent(share)}" for seat, share in shares)

        records = [
            (index, pot.amount, tuple((seat, float(payout.equities[index, seat])) for seat in pot.seats))
            for index, pot in enumerate(payout.ending.settled.pots)
        ]
        players = Column(
            "Its players, by equity",
            explain("pot_equity"),
            describe,
            LEFT,
            sort_key=len,
            paint=partial(_draw_shares, names),
            width=200,
        )
        name = Column("Pot", explain("side_pot"), pot_name, LEFT, width=50)
        chips = _fitted(Column("Chips", explain("side_pot"), ledger.amount), [each[1] for each in records])
        self.fill(records, (name, chips.column, players))
        if self.current is None:
            self.mark(0)


class PlayerTable(_FittedTable):
    """As many pots as fit have their columns, the chosen one among them."""

    def __init__(self) -> None:
        self._ledger: Ledger | None = None
        self._pot = 0
        super().__init__("Players")

    def show_ledger(self, ledger: Ledger, pot: int) -> None:
        self._ledger = ledger
        self.show_pot(pot)

    def show_pot(self, pot: int) -> None:
        if (ledger := self._ledger) is None:
            return
        self._pot, seats = pot, range(len(ledger.spot.seats))
        figures = self._figures_that_fit(ledger)
        name = Column(
            "Player",
            format=lambda seat: ledger.spot.seats[seat].name,
            align=LEFT,
            paint=partial(_draw_name, ledger),
            width=_NAME_WIDTH,
        )
        records = list(zip(seats, *(each.values for each in figures), strict=True))
        self.fill(records, (name, *(each.column for each in figures)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.show_pot(self._pot)

    def _figures_that_fit(self, ledger: Ledger) -> list[_Figures]:
        """Other pots give way first, and then what is put in, which the other columns imply."""
        put_in, *totals = _total_figures(ledger)
        pots = [_pot_figures(ledger, index) for index in range(len(ledger.payout.equities))]
        for count in range(len(pots), 0, -1):
            first = max(self._pot - count + 1, 0)
            figures = [put_in, *(each for pair in pots[first : first + count] for each in pair), *totals]
            if _NAME_WIDTH + sum(each.column.width for each in figures) <= self.viewport().width():
                return figures
        return figures[1:]


def _bare(ledger: Ledger, chips: float, *, signed: bool = False) -> str:
    """Columns have no room for the unit, which the line above them gives."""
    return ledger.amount(chips, signed=signed).removesuffix(" bb")


def _total_figures(ledger: Ledger) -> list[_Figures]:
    payout, plain, signed = ledger.payout, partial(_bare, ledger), partial(_bare, ledger, signed=True)
    figures = [
        _fitted(Column("Puts\nin", explain("puts_in"), plain), payout.ending.bets),
        _fitted(Column("Expects\nin all", explain("expected_chips"), plain), payout.expected.tolist()),
        _fitted(Column("Net", explain("net_chips"), signed), payout.net.tolist()),
    ]
    if ledger.before:
        changes = [ledger.change(seat) for seat in range(len(payout.net))]
        figures.append(_fitted(Column("By the\nfold", explain("one_folds"), signed), changes))
    return figures


def _pot_figures(ledger: Ledger, index: int) -> list[_Figures]:
    payout, name = ledger.payout, pot_name(index)
    seats = payout.ending.settled.pots[index].seats
    columns = (
        Column(f"{name}\nequity", explain("pot_equity"), percent),
        Column(f"{name}\nchips", explain("expected_chips"), partial(_bare, ledger)),
    )
    return [
        _fitted(
            column, [value if seat in seats else None for seat, value in enumerate(by_pot[index].tolist())]
        )
        for column, by_pot in zip(columns, (payout.equities, payout.winnings), strict=True)
    ]


def _draw_name(ledger: Ledger, painter: QPainter, area: QRectF, seat: int) -> None:
    has_folded = seat == ledger.payout.ending.folded
    face = painter.font()
    face.setStrikeOut(has_folded)
    painter.setFont(face)
    painter.setPen(QColor(tokens().muted if has_folded else tokens().players[seat]))
    name = ledger.spot.seats[seat].name
    shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, int(area.width()))
    painter.drawText(area, int(LEFT), shown)


def _draw_shares(
    names: Sequence[str], painter: QPainter, area: QRectF, shares: Sequence[tuple[int, float]]
) -> None:
    """A stacked bar, each part with as much of its label as fits."""
    inset, left = max(1.0, (area.height() - 22) / 2), area.left()
    painter.setFont(font(11))
    for seat, share in shares:
        part = QRectF(left, area.top() + inset, share * area.width(), area.height() - 2 * inset)
        left = part.right()
        if part.width() <= 1:
            continue
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(tokens().player_fills[seat]))
        painter.drawRoundedRect(part.adjusted(0, 0, -1, 0), 3, 3)
        labels = [f"{names[seat]} {percent(share)}", percent(share), percent(share, 0), points(share)]
        if len(shares) > _MOST_SIGNED_SHARES:
            labels = labels[-1:]
        fitting = (
            each for each in labels if painter.fontMetrics().horizontalAdvance(each) + 5 < part.width()
        )
        painter.setPen(QColor(WHITE))
        painter.drawText(part, int(CENTRE), next(fitting, ""))

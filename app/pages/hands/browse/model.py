"""The lines of the list, of which only those near the viewport are in memory."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from app.pages.hands.browse.listing import PAGE_SIZE, Lines, Listing, Pages
from app.pages.hands.browse.wording import big_blinds, hand_details, short_stakes, sitting_size
from app.shell.glossary import explain, plain_tooltip
from app.widgets.data_table import Index
from app.widgets.painting import LEFT, RIGHT
from engine.cards import format_cards
from engine.histories.store import HandRow, Order, SortBy

_NO_PARENT = QModelIndex()
_KEPT_PAGES = 40
_Role = Qt.ItemDataRole


@dataclass(frozen=True)
class ListColumn:
    title: str
    term: str  # in the glossary
    sort_by: SortBy
    width: int  # least pixels; spare room is shared in proportion
    text: Callable[[HandRow], str]
    align: Qt.AlignmentFlag = LEFT
    starts_descending: bool = True


def _time(hand: HandRow) -> str:
    return f"{hand.played_at:%Y-%m-%d}" if hand.played_at else ""


def _net(hand: HandRow) -> str:
    return "" if hand.net_bb is None else big_blinds(hand.net_bb, signed=True)


def _marks(hand: HandRow) -> str:
    return ", ".join(hand.tags) or ("note" if hand.notes else "")


COLUMNS = (
    ListColumn("Time", "sitting", SortBy.TIME, 78, _time),
    ListColumn("Stakes", "hand_stakes", SortBy.STAKES, 76, lambda hand: short_stakes(hand.stakes)),
    ListColumn("Seat", "hand_position", SortBy.POSITION, 44, lambda hand: hand.position, LEFT, False),
    ListColumn("Cards", "hand_hero", SortBy.CARDS, 56, lambda hand: format_cards(hand.cards)),
    ListColumn("Board", "hand_board", SortBy.BOARD, 104, lambda hand: format_cards(hand.board)),
    ListColumn("Pot bb", "hand_pot", SortBy.POT, 50, lambda hand: big_blinds(hand.pot_bb), RIGHT),
    ListColumn("Net bb", "hand_net", SortBy.NET, 54, _net, RIGHT),
    ListColumn("Tags", "hand_tags", SortBy.TAGS, 38, _marks, LEFT, False),
)


class HandListModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines = Lines()
        self.order = Order()
        self.pages: Pages = {}
        self._is_one_sitting = False

    def refill(self, listing: Listing | None, order: Order, *, is_one_sitting: bool) -> None:
        self.beginResetModel()
        self.lines, self.pages = (listing.lines, dict(listing.pages)) if listing else (Lines(), {})
        self.order, self._is_one_sitting = order, is_one_sitting
        self.endResetModel()

    def add_pages(self, pages: Pages) -> None:
        self.pages = dict(list((self.pages | pages).items())[-_KEPT_PAGES:])

    def hand(self, line: int) -> HandRow | None:
        """None for a heading, and for a hand whose page has not arrived."""
        if line in self.lines.headings or not 0 <= line < self.lines.count:
            return None
        page, offset = divmod(self.lines.place_of(line), PAGE_SIZE)
        rows = self.pages.get(page, ())  # short, if hands were deleted since the list was made
        return rows[offset] if offset < len(rows) else None

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else self.lines.count

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.row() in self.lines.headings:
            return Qt.ItemFlag.NoItemFlags  # so that the keys step over it
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        if sitting := self.lines.headings.get(index.row()):
            if role == _Role.ToolTipRole:
                return explain("sitting", lead="Click to list this sitting alone, or all of them again.")
            return sitting_size(sitting) if index.column() == 0 else None
        if (hand := self.hand(index.row())) is None:
            return None
        if role == _Role.ToolTipRole:
            return plain_tooltip(hand_details(hand))
        if index.column() == 0 and (self.lines.headings or self._is_one_sitting) and hand.played_at:
            return f"{hand.played_at:%H:%M:%S}"  # the heading or the filter has the date
        return COLUMNS[index.column()].text(hand)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical or not 0 <= section < len(COLUMNS):
            return None
        column = COLUMNS[section]
        if role == _Role.DisplayRole:
            is_sorted = column.sort_by is self.order.by
            return column.title + ("▾" if self.order.descending else "▴") * is_sorted
        if role == _Role.ToolTipRole:
            return explain(column.term)
        return column.align if role == _Role.TextAlignmentRole else None

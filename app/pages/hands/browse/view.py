"""The table of hands: how its lines look, and its mouse and keys."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from app.pages.hands.browse.model import COLUMNS, HandListModel
from app.pages.hands.browse.wording import big_blinds, sitting_size
from app.shell.theme import font, suit_ink, tokens
from app.widgets.card_art import draw_suit
from app.widgets.painting import LEFT, RIGHT, Painter
from engine.cards import RANKS, Card, rank_of, suit_of
from engine.histories.store import HandRow, Sitting, SortBy

_LINE_HEIGHT, _PADDING, _CARD_WIDTH = 22, 4, 19  # pixels
_NET_COLUMN = [column.sort_by for column in COLUMNS].index(SortBy.NET)
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class HandListView(QTableView):
    stepped = Signal(int)  # Left and Right, which are for the replayer
    sitting_clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.list = HandListModel(self)
        self.setModel(self.list)
        self.setAccessibleName("Hands")
        self.setAccessibleDescription("Up and Down choose a hand. Left and Right step through it.")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setHighlightSections(False)
        self.verticalHeader().setDefaultSectionSize(_LINE_HEIGHT)
        self.horizontalHeader().setFont(font(11))
        self.horizontalHeader().setCursor(Qt.CursorShape.PointingHandCursor)
        # A press on a title would otherwise walk every line to select its column.
        self.horizontalHeader().sectionPressed.disconnect()
        self.horizontalHeader().sectionEntered.disconnect()

    @property
    def current_line(self) -> int:
        """-1 if there is none."""
        return self.currentIndex().row()

    def go_to(self, line: int) -> None:
        self.setCurrentIndex(self.list.index(line, 0))

    def step(self, by: int) -> None:
        """By hands, stopping at either end."""
        lines = self.list.lines
        if lines.count:
            place = (lines.place_of(self.current_line) if self.current_line >= 0 else -1) + by
            self.go_to(min(lines.line_of(max(place, 0)), lines.count - 1))
            if place <= 0:
                self.scrollToTop()  # to show the first heading

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, lines = event.key(), self.list.lines
        page = self.viewport().height() // _LINE_HEIGHT - 1
        moves: dict[int, int] = {
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_PageUp: -page,
            Qt.Key.Key_PageDown: page,
            Qt.Key.Key_Home: -lines.count,
            Qt.Key.Key_End: lines.count,
        }
        if key in _STEPS:
            self.stepped.emit(_STEPS[key])
        elif key in moves:
            self.step(moves[key])
        else:
            event.ignore()  # Qt's own search and Select All would visit every line

    def mousePressEvent(self, event: QMouseEvent) -> None:
        sitting = self.list.lines.headings.get(self.rowAt(int(event.position().y())))
        if sitting is None:
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.sitting_clicked.emit(sitting)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        least, left, passed = sum(column.width for column in COLUMNS), 0, 0
        for index, column in enumerate(COLUMNS):
            passed += column.width
            right = self.viewport().width() * passed // least
            self.setColumnWidth(index, right - left)
            left = right

    def paintEvent(self, event: QPaintEvent) -> None:
        """Whole lines at a time, as a heading runs across the columns."""
        first = max(self.rowAt(event.rect().top()), 0)
        last = min(first + event.rect().height() // _LINE_HEIGHT + 2, self.list.lines.count)
        with Painter(self.viewport()) as painter:
            for line in range(first, last):
                area = QRectF(0, self.rowViewportPosition(line), self.viewport().width(), _LINE_HEIGHT)
                if line == self.current_line:
                    painter.box(area, tokens().selection, 4)
                    if self.hasFocus():
                        painter.outline(area, tokens().accent, 4, width=1)
                if sitting := self.list.lines.headings.get(line):
                    self._draw_heading(painter, area, sitting)
                elif hand := self.list.hand(line):
                    self._draw_hand(painter, area, line, hand)

    def _cell(self, line: QRectF, column: int) -> QRectF:
        left, width = self.columnViewportPosition(column), self.columnWidth(column)
        return QRectF(left + _PADDING, line.top(), width - 2 * _PADDING, line.height())

    def _draw_heading(self, painter: Painter, area: QRectF, sitting: Sitting) -> None:
        look, net = tokens(), self._cell(area, _NET_COLUMN)
        painter.box(area.adjusted(0, 1, 0, -1), look.raised, 4)
        name = QRectF(_PADDING, area.top(), net.left() - 2 * _PADDING, area.height())
        painter.text(name, sitting_size(sitting), look.text, 11, bold=True, align=LEFT, elide=True)
        if sitting.net_bb is not None:
            total = big_blinds(sitting.net_bb, signed=True)
            painter.text(net, total, _result_ink(sitting.net_bb), 12, bold=True, align=RIGHT)

    def _draw_hand(self, painter: Painter, area: QRectF, line: int, hand: HandRow) -> None:
        look = tokens()
        cards = {SortBy.CARDS: hand.cards, SortBy.BOARD: hand.board}
        inks = {
            SortBy.POSITION: look.text,
            SortBy.POT: look.warning if hand.is_all_in else look.text,
            SortBy.NET: _result_ink(hand.net_bb or 0),
            SortBy.TAGS: look.accent,
        }
        for index, column in enumerate(COLUMNS):
            cell = self._cell(area, index)
            if column.sort_by is SortBy.CARDS and not hand.board:  # a stud hand needs the board's room
                cell = cell.united(self._cell(area, index + 1))
            if column.sort_by in cards:
                _draw_cards(painter, cell, cards[column.sort_by])
                continue
            text, is_figure = self.list.data(self.list.index(line, index)) or "", column.align == RIGHT
            ink, is_bold = (
                inks.get(column.sort_by, look.muted),
                column.sort_by is SortBy.POT and hand.is_all_in,
            )
            size = 12 if is_figure else 11
            painter.text(cell, text, ink, size, bold=is_bold, align=column.align, elide=not is_figure)


def _result_ink(net: float) -> str:
    look = tokens()
    return look.good if net > 0 else look.bad if net < 0 else look.muted


def _draw_cards(painter: Painter, area: QRectF, cards: Sequence[Card]) -> None:
    """Rank and suit side by side; where that does not fit, as in Omaha, the suit goes below."""
    step = min(_CARD_WIDTH, area.width() / max(len(cards), 1))
    is_stacked = step < 16
    for index, card in enumerate(cards):
        ink = suit_ink(suit_of(card))
        left, rank = area.left() + index * step, RANKS[rank_of(card)]
        if is_stacked:
            painter.text(QRectF(left, area.top() + 1, step, 12), rank, ink, 11, bold=True)
            draw_suit(painter, QPointF(left + step / 2, area.top() + 17), 7, suit_of(card), ink)
        else:
            painter.text(QRectF(left, area.top(), 9, area.height()), rank, ink, 12, bold=True)
            draw_suit(painter, QPointF(left + 13, area.center().y()), 7.5, suit_of(card), ink)

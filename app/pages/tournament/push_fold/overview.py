"""Every seat's range when first in and against each jam, as a table of shares."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from app.shell.glossary import plain_tooltip
from app.shell.theme import mix, tokens
from app.widgets.figures import percent, points
from app.widgets.item_view import ItemView
from app.widgets.painting import LEFT, RIGHT, WHITE, Painter
from engine.poker.push_fold import Turn, name_of
from engine.poker.tournament import positions

_HEADING, _GAP, _NARROWEST, _WIDEST = 18, 2, 30, 110  # pixels
_LABELS = (72, 150)  # their least and greatest width
_ROWS = (22, 46)  # their least and greatest height


@dataclass(frozen=True)
class Entry:
    turn: Turn
    share: float
    is_locked: bool


class Overview(ItemView):
    """A row for each seat, a column for first in, and one for each seat that can have jammed."""

    def __init__(self) -> None:
        super().__init__("Every seat's jams and calls")
        self.entries: Sequence[Entry] = ()
        self._seats: Sequence[tuple[str, str]] = ()
        self._chosen: Turn | None = None

    def show_entries(self, seats: Sequence[tuple[str, str]], entries: Sequence[Entry], chosen: Turn) -> None:
        """Each seat is a label and a stack. An entry faces one seat at most."""
        moved = [each.turn for each in entries] != [each.turn for each in self.entries]
        self._seats, self.entries, self._chosen = seats, entries, chosen
        self.setMinimumHeight(_HEADING + len(seats) * _ROWS[0])
        self.setMaximumHeight(_HEADING + len(seats) * _ROWS[1])
        texts = [
            f"{name_of(each.turn, len(seats))}: {percent(each.share)}{', locked' * each.is_locked}"
            for each in entries
        ]
        self.show_items([(text, plain_tooltip(text)) for text in texts], moved=moved)

    def index_at(self, position: QPointF) -> int | None:
        return next(
            (at for at, each in enumerate(self.entries) if self.area_of(each.turn).contains(position)), None
        )

    def area_of(self, turn: Turn) -> QRectF:
        return self._area(turn.seat, turn.facing[0] + 1 if turn.facing else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._draw_labels(painter)
            for index, entry in enumerate(self.entries):
                self._draw_entry(painter, entry, is_pointed=index == self.current)

    def _area(self, seat: int, column: int) -> QRectF:
        count = len(self._seats)
        labels = min(max(self.width() - count * (_NARROWEST + 12), _LABELS[0]), _LABELS[1], self.width() // 3)
        width, height = min((self.width() - labels) // count, _WIDEST), (self.height() - _HEADING) // count
        return QRectF(labels + column * width + _GAP, _HEADING + seat * height, width - _GAP, height - _GAP)

    def _draw_labels(self, painter: Painter) -> None:
        look, names = tokens(), positions(len(self._seats))
        for seat, (label, stack) in enumerate(self._seats):
            first, top = self._area(seat, 0), self._area(0, seat)
            is_roomy = top.width() >= (44 if len(names) > 7 else 36)
            heading = f"v {names[seat - 1]}" if is_roomy else names[seat - 1].replace("UTG+", "+")
            painter.text(
                QRectF(top.left(), 0, top.width(), _HEADING - 2), heading if seat else "Jam", look.muted, 10
            )
            line = QRectF(0, first.top(), first.left() - 4, first.height())
            shown = label if line.width() > 90 else names[seat]
            painter.text(
                line.adjusted(0, 0, -26, 0), shown, look.text, 11, align=LEFT, elide=shown != names[seat]
            )
            painter.text(line, stack, look.muted, 10, align=RIGHT)
        if self._seats:
            corner = QRectF(0, 0, self._area(0, 0).left() - 4, _HEADING - 2)
            painter.text(corner, "bb", look.muted, 10, align=RIGHT)

    def _draw_entry(self, painter: Painter, entry: Entry, *, is_pointed: bool) -> None:
        look, area = tokens(), self.area_of(entry.turn)
        colour = look.player_fills[len(entry.turn.facing)]
        painter.box(area, mix(look.even, colour, 0.25 + 0.75 * entry.share**0.6))
        is_roomy = area.width() >= 40
        painter.text(area, points(entry.share, int(is_roomy)), WHITE, 11 + is_roomy, bold=True)
        if entry.is_locked:
            painter.box(QRectF(area.left() + 3, area.top() + 3, 5, 5), WHITE, 1)
        if entry.turn == self._chosen or is_pointed:
            ink = look.accent if is_pointed and self.hasFocus() and entry.turn == self._chosen else look.text
            painter.outline(area, ink, width=2 if entry.turn == self._chosen else 1)

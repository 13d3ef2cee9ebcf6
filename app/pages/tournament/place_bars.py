"""Where each player finishes, as one stacked bar each."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPaintEvent

from app.pages.tournament.standings import Standings
from app.shell.glossary import explain
from app.shell.theme import mix, tokens
from app.widgets.export import Rows
from app.widgets.figures import percent, points
from app.widgets.item_view import ItemView
from app.widgets.painting import LEFT, RIGHT, WHITE, Painter
from engine.poker.tournament import ordinal

_MOST_BANDS = 9
_BAND_ENDS = (1, 3, 9, 27, 81, 243)  # for more places than that
_LEGEND_HEIGHT, _TALLEST_ROW, _PAID_WIDTH, _FIGURE_ROOM = 22, 56, 48, 19  # pixels


class PlaceBars(ItemView):
    """`ticked` gives an index into `players`."""

    def __init__(self) -> None:
        super().__init__("Finishing places")
        self.players: Sequence[int] = ()
        self.chances: list[list[float]] = []  # by bar, then band
        self._shown: Standings | None = None
        self._bands: list[str] = []
        self._chosen = 0

    def show_standings(self, shown: Standings, chosen: int) -> None:
        paid = len(shown.result.payouts)
        ends = range(1, paid) if paid <= _MOST_BANDS else (end for end in _BAND_ENDS if end < paid)
        bands = list(pairwise((0, *ends, paid)))
        self._shown, self._chosen, self.players = shown, chosen, shown.compared(chosen)
        self._bands = [ordinal(end) if end == start + 1 else f"{start + 1}–{end}" for start, end in bands]
        rows = (shown.result.places[player] for player in self.players)
        self.chances = [[float(row[start:end].sum()) for start, end in bands] for row in rows]
        texts = (
            f"{shown.names[player]}: "
            + ", ".join(f"{band} {percent(each, 2)}" for band, each in zip(self._bands, row, strict=True))
            for player, row in zip(self.players, self.chances, strict=True)
        )
        self.show_items([(text, explain("finish_places", lead=text)) for text in texts], moved=False)

    def rows(self) -> Rows:
        """Every paid place by itself."""
        if (shown := self._shown) is None:
            return []
        places = (ordinal(at + 1) for at in range(len(shown.result.payouts)))
        chances = zip(shown.names, shown.result.places.tolist(), strict=False)
        return [("player", *places), *((name, *row) for name, row in chances)]

    def index_at(self, position: QPointF) -> int | None:
        index = int((position.y() - _LEGEND_HEIGHT) // self._pitch)
        return index if 0 <= index < len(self.players) else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if (shown := self._shown) is None:
            return
        look, pitch, gutter = tokens(), self._pitch, min(max(self.width() / 5, 62), 130)
        with Painter(self) as painter:
            self._draw_legend(painter)
            for index, (player, chances) in enumerate(zip(self.players, self.chances, strict=True)):
                line = QRectF(0, _LEGEND_HEIGHT + index * pitch, self.width(), pitch)
                is_chosen, inset = player == self._chosen, max(1.5, pitch / 8)
                if is_chosen or index == self.current:
                    painter.box(line, look.selection if is_chosen else look.raised)
                if index == self.current and self.hasFocus():
                    painter.outline(line, look.accent, width=1)
                name = QRectF(4, line.top(), gutter - 8, pitch)
                painter.text(name, shown.names[player], look.text, 12, bold=is_chosen, align=LEFT, elide=True)
                self._draw_bar(painter, line.adjusted(gutter, inset, -_PAID_WIDTH - 4, -inset), chances)
                paid = percent(min(sum(chances), 1)).replace("100.0", "100")
                painter.text(line.adjusted(0, 0, -4, 0), paid, look.text, 12, align=RIGHT)

    @property
    def _pitch(self) -> float:
        return max(1, min((self.height() - _LEGEND_HEIGHT) / max(len(self.players), 1), _TALLEST_ROW))

    def _colour(self, band: int) -> QColor:
        """From green for a win, through blue, to violet for the last paid place."""
        fills, share = tokens().player_fills, 2 * band / max(len(self._bands) - 1, 1)
        return mix(fills[2], fills[0], share) if share <= 1 else mix(fills[0], fills[3], share - 1)

    def _draw_bar(self, painter: Painter, area: QRectF, chances: Sequence[float]) -> None:
        painter.box(area, tokens().hover)
        left = area.left()
        for band, chance in enumerate(chances):
            part = QRectF(left, area.top(), max(chance * area.width() - 1, 0), area.height())
            painter.box(part, self._colour(band), 2)
            if part.width() >= _FIGURE_ROOM:
                painter.text(part, points(chance), WHITE, 11)
            left += chance * area.width()

    def _draw_legend(self, painter: Painter) -> None:
        look, left = tokens(), 4.0
        for band, label in enumerate(self._bands):
            painter.box(QRectF(left, 5, 8, 8), self._colour(band), 2)
            painter.text(QRectF(left + 11, 0, 0, 18), label, look.muted, 11, align=LEFT)
            left += 18 + painter.fontMetrics().horizontalAdvance(label)
        painter.text(QRectF(0, 0, self.width() - 4, 18), "Paid", look.muted, 11, align=RIGHT)

"""The dealer's final totals as columns, coloured by what each does to a player who stands."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from app.shell.glossary import explain
from app.shell.theme import tokens
from app.widgets.export import Rows
from app.widgets.figures import percent
from app.widgets.item_view import ItemView
from app.widgets.lattice import Lattice
from app.widgets.painting import LEFT, Painter
from engine.blackjack import DEALER_TOTALS, hand_total, is_blackjack

_LATTICE = Lattice(1, len(DEALER_TOTALS), gap=5)
_LINE = 18  # pixels, for a figure, a name or the legend
_NAMES = {"blackjack": "BJ", "bust": "Bust"}
_BLACKJACK = 22  # as a total: it beats any other 21


class DealerChart(ItemView):
    def __init__(self) -> None:
        super().__init__("Dealer's final totals")
        self.totals: Mapping[str, float] = {}
        self._standing: int | None = None
        self.setMinimumHeight(120)

    def show_totals(self, totals: Mapping[str, float], hand: Sequence[int], hands: int) -> None:
        total = hand_total(hand)[0]
        self.totals = totals
        standing = _BLACKJACK if hands == 1 and is_blackjack(hand) else total
        self._standing = None if len(hand) < 2 or total > 21 else standing
        texts = [f"{key.capitalize()}: {percent(totals[key], 4)}" for key in DEALER_TOTALS]
        self.show_items([(text, explain("dealer_totals", lead=text)) for text in texts], moved=False)

    def rows(self) -> Rows:
        return [("total", "chance"), *self.totals.items()]

    def index_at(self, position: QPointF) -> int | None:
        return _LATTICE.index_at(position.toPoint(), self.size()) if self.totals else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.totals:
            return
        look, tallest = tokens(), max(self.totals.values())
        with Painter(self) as painter:
            for index, key in enumerate(DEALER_TOTALS):
                area, chance = (
                    _LATTICE.area(index, self.size()).adjusted(0, 0, 0, -_LINE - 2),
                    self.totals[key],
                )
                if index == self.current:
                    painter.box(area, look.raised)
                floor, height = area.bottom() - _LINE, max(1, (area.height() - 2 * _LINE) * chance / tallest)
                left, width = area.left(), area.width()
                painter.box(
                    QRectF(left, floor - height, width, height), self._fill(key) if chance else look.line
                )
                figure = percent(chance) if chance else "–"
                painter.text(QRectF(left, floor - height - _LINE, width, _LINE), figure, look.text, 11)
                painter.text(QRectF(left, floor, width, _LINE), _NAMES.get(key, key), look.muted, 12)
            if self._standing is not None:
                self._draw_legend(painter)

    def _fill(self, key: str) -> str:
        if self._standing is None:
            return tokens().player_fills[0]
        theirs = {"blackjack": _BLACKJACK, "bust": 0}[key] if key in _NAMES else int(key)
        return _endings()["win" if theirs < self._standing else "lose" if theirs > self._standing else "push"]

    def _draw_legend(self, painter: Painter) -> None:
        area = QRectF(0, self.height() - _LINE, 90, _LINE)
        painter.text(area, "Standing, you", tokens().muted, 11, align=LEFT)
        area.translate(86, 0)
        for name, colour in _endings().items():
            painter.box(QRectF(area.left(), area.center().y() - 5, 10, 10), colour, 2)
            painter.text(area.adjusted(14, 0, 0, 0), name, tokens().muted, 11, align=LEFT)
            area.translate(52, 0)


def _endings() -> dict[str, str]:
    look = tokens()
    return {"win": look.player_fills[2], "push": look.even, "lose": look.player_fills[7]}

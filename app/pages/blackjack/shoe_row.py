"""Ten cards to click, each above the number that the shoe still holds."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent

from app.pages.blackjack.cards import CARD_SHAPE, draw_value
from app.shell.glossary import plain_tooltip
from app.shell.theme import tokens
from app.widgets.controls import let_height_follow_width
from app.widgets.item_view import ItemView
from app.widgets.lattice import Lattice
from app.widgets.painting import Painter
from engine.blackjack import VALUES, Shoe, value_plural

_LATTICE = Lattice(1, len(VALUES), gap=3)
_COUNT_HEIGHT = 16  # pixels


class ShoeRow(ItemView):
    """A card of which none is left is greyed, but still reports, so that its owner can say why not."""

    picked = Signal(int)  # a value, by a click, Space or Enter
    returned = Signal(int)  # a value, by a right click, Shift and a click, X or Delete

    def __init__(self, name: str, advice: str, *, tallest_card: int = 64) -> None:
        """`advice` says what a click does. The cards grow with the width, up to `tallest_card` pixels."""
        super().__init__(name)
        self.shoe: Shoe | None = None
        self._advice, self._tallest = advice, tallest_card
        let_height_follow_width(self)
        self.setMinimumHeight(30 + _COUNT_HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.ticked.connect(lambda index: self.picked.emit(VALUES[index]))
        self.crossed.connect(lambda index: self.returned.emit(VALUES[index]))
        self.show_shoe(None)

    def show_shoe(self, shoe: Shoe | None) -> None:
        self.shoe = shoe
        names = [f"{value_plural(value).capitalize()}: {self._count(value)} left" for value in VALUES]
        self.show_items([(name, plain_tooltip(f"{name}. {self._advice}")) for name in names], moved=False)

    def heightForWidth(self, width: int) -> int:
        card = _LATTICE.area(0, QSize(width, 1)).width() / CARD_SHAPE
        return round(min(card, self._tallest)) + _COUNT_HEIGHT

    def area_of(self, value: int) -> QRectF:
        height = min(self.height(), self.heightForWidth(self.width())) - _COUNT_HEIGHT
        return _LATTICE.area(VALUES.index(value), QSize(self.width(), height))

    def index_at(self, position: QPointF) -> int | None:
        return _LATTICE.index_at(position.toPoint(), self.size())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.index_at(event.position())
        if event.button() == Qt.MouseButton.RightButton and index is not None:
            self.crossed.emit(index)
        else:
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = tokens()
        with Painter(self) as painter:
            for index, value in enumerate(VALUES):
                area, is_gone = self.area_of(value), self.shoe is None or not self.shoe.count(value)
                radius = min(6, area.width() / 6)
                draw_value(painter, area, value, greyed=is_gone)
                if index == self.current:
                    painter.outline(area, look.accent, radius, width=2)
                below = QRectF(area.left(), area.bottom() + 1, area.width(), _COUNT_HEIGHT - 1)
                size = 11 if area.width() > 30 else 10
                painter.text(below, self._count(value), look.faint if is_gone else look.muted, size)

    def _count(self, value: int) -> str:
        return "–" if self.shoe is None else str(self.shoe.count(value))

"""Named rows of small cards, each card over a figure."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from app.shell.glossary import explain, plain_tooltip
from app.shell.theme import tokens
from app.widgets.card_art import draw_card
from app.widgets.controls import let_height_follow_width
from app.widgets.lattice import PRESS_KEYS
from app.widgets.painting import LEFT, Painter
from engine.cards import STANDARD_DECK, Card, Deck

# In pixels at the narrowest; wider views draw everything larger.
_NARROW, _MOST_SCALE = 400, 1.25
_PITCH, _CARD_WIDTH, _CARD_HEIGHT, _LINE = 29, 25, 29, 47
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


@dataclass(frozen=True)
class Chip:
    card: Card
    figure: str
    tone: str  # the name of a theme token
    description: str


@dataclass(frozen=True)
class CardRow:
    title: str
    note: str
    term: str  # in the glossary
    chips: tuple[Chip, ...]


class CardRows(QWidget):
    """As tall as its rows need. With `wraps` off, each row shows only the cards that fit on one line."""

    picked = Signal(int)
    pointed = Signal(QPoint)  # where the keyboard has moved to

    def __init__(
        self, name: str, *, title_width: int, wraps: bool = True, deck: Deck = STANDARD_DECK
    ) -> None:
        super().__init__()
        self._deck = deck
        self.rows: Sequence[CardRow] = ()
        self._title_width, self._wraps = title_width, wraps
        self._titles: list[QRectF] = []
        self._chips: list[tuple[Chip, QRectF]] = []
        self._current = 0
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        let_height_follow_width(self)

    def show_rows(self, rows: Sequence[CardRow]) -> None:
        self.rows = rows
        self.setAccessibleDescription("; ".join(f"{row.title}, {row.note}" for row in rows))
        self._arrange()
        self.updateGeometry()

    def area_of(self, card: Card) -> QRectF:
        return next(area for chip, area in self._chips if chip.card == card)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self._tip_at(event.pos()), self)
            return True
        return super().event(event)

    def heightForWidth(self, width: int) -> int:
        return round(sum(self._lines_of(row, width) for row in self.rows) * _LINE * _scale_at(width))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            chip := self._chip_at(event.position().toPoint())
        ):
            self.picked.emit(chip.card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._chips and event.key() in _STEPS:
            self._current = min(max(self._current + _STEPS[event.key()], 0), len(self._chips) - 1)
            chip, area = self._chips[self._current]
            self.pointed.emit(area.center().toPoint())
            self.setAccessibleDescription(chip.description)
            QToolTip.showText(
                self.mapToGlobal(area.bottomLeft().toPoint()), plain_tooltip(chip.description), self
            )
            self.update()
        elif self._chips and event.key() in PRESS_KEYS:
            self.picked.emit(self._chips[self._current][0].card)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, scale = tokens(), _scale_at(self.width())
        with Painter(self) as painter:
            for row, area in zip(self.rows, self._titles, strict=True):
                line = QRectF(area.left(), area.top(), area.width(), 17 * scale)
                painter.text(line, row.title, look.text, 12 * scale, bold=True, align=LEFT, elide=True)
                line.translate(0, 16 * scale)
                painter.text(line, row.note, look.muted, 11 * scale, align=LEFT, elide=True)
            for index, (chip, area) in enumerate(self._chips):
                face = QRectF(area.left(), area.top(), area.width(), _CARD_HEIGHT * scale)
                draw_card(painter, face, chip.card, deck=self._deck)
                below = area.adjusted(0, face.height(), 0, 0)
                painter.text(below, chip.figure, getattr(look, chip.tone), 10 * scale, bold=True)
                if self.hasFocus() and index == self._current:
                    painter.outline(face, look.text, 4, width=2)

    def _cards_per_line(self, width: int) -> int:
        return max(int((width / _scale_at(width) - self._title_width) // _PITCH), 1)

    def _lines_of(self, row: CardRow, width: int) -> int:
        return max(-(-len(row.chips) // self._cards_per_line(width)), 1) if self._wraps else 1

    def _arrange(self) -> None:
        scale, fitting, top = _scale_at(self.width()), self._cards_per_line(self.width()), 0.0
        self._titles, self._chips = [], []
        for row in self.rows:
            self._titles.append(QRectF(0, top, (self._title_width - 2) * scale, 33 * scale))
            shown = row.chips if self._wraps else row.chips[:fitting]
            for index, chip in enumerate(shown):
                line, place = divmod(index, fitting)
                left = (self._title_width + place * _PITCH) * scale
                area = QRectF(left, top + line * _LINE * scale, _CARD_WIDTH * scale, (_LINE - 4) * scale)
                self._chips.append((chip, area))
            top += self._lines_of(row, self.width()) * _LINE * scale
        self._current = min(self._current, max(len(self._chips) - 1, 0))
        self.update()

    def _chip_at(self, position: QPoint) -> Chip | None:
        return next((chip for chip, area in self._chips if area.contains(position)), None)

    def _tip_at(self, position: QPoint) -> str:
        if chip := self._chip_at(position):
            return plain_tooltip(chip.description)
        rows = (row for row, area in zip(self.rows, self._titles, strict=True) if area.contains(position))
        return next((explain(row.term, lead=f"{row.title}: {row.note}") for row in rows), "")


def _scale_at(width: int) -> float:
    return min(max(width / _NARROW, 1.0), _MOST_SCALE)

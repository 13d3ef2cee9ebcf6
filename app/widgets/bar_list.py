"""Labelled bars with figures beside them, and optionally a tick and a cross for each."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.shell.theme import HeatColours, faded, font, tokens
from app.widgets.controls import Label, row
from app.widgets.item_view import ItemView
from app.widgets.painting import LEFT, RIGHT, WHITE, Painter

_TALLEST_ROW = 24  # pixels
_BOX_STEP = 17  # pixels from one box to the next


@dataclass(frozen=True)
class Bar:
    label: str
    length: float  # relative to the longest
    figures: tuple[str, ...]
    tip: str
    equity: float | None = None  # gives the colour; without it, the opponent's
    solid: float = 1.0  # the share of the bar in full colour; the rest is pale
    tick: float = 0.0  # the weight with which it is ticked
    is_crossed: bool = False


@dataclass(frozen=True)
class Figure:
    """A column of figures."""

    title: str
    width: int  # pixels
    tip: str


class BarList(ItemView):
    """Rows shrink to fit the height; the list never scrolls."""

    def __init__(self, name: str, figures: Sequence[Figure]) -> None:
        super().__init__(name)
        self.bars: Sequence[Bar] = ()
        self.headings = [Label(each.title, tone="muted", size=11, tip=each.tip) for each in figures]
        for label, each in zip(self.headings, figures, strict=True):
            label.setFixedWidth(each.width)
            label.setAlignment(RIGHT)
        self._colours = HeatColours()
        self._has_boxes = False
        self._labels_beside: Sequence[str] = ()

    def heading(self, *lead: QWidget) -> QHBoxLayout:
        """A row to stand above the list, ending in the titles of its figures."""
        return row(*lead, None, *self.headings, spacing=0)

    def show_bars(self, bars: Sequence[Bar], colours: HeatColours, *, boxes: bool = False) -> None:
        if (bars, colours, boxes) == (self.bars, self._colours, self._has_boxes):
            return
        is_reordered = [bar.label for bar in bars] != [bar.label for bar in self.bars]
        self.bars, self._colours, self._has_boxes = bars, colours, boxes
        self.show_items([(", ".join((bar.label, *bar.figures)), bar.tip) for bar in bars], moved=is_reordered)

    def leave_room_for(self, labels: Sequence[str]) -> None:
        """So that its bars start where those of the lists above and below it do."""
        self._labels_beside = labels
        self.update()

    def fit_rows(self) -> None:
        """Takes no more height than its rows can use."""
        self.setMaximumHeight(_TALLEST_ROW * len(self.bars))

    def area_of(self, index: int) -> QRectF:
        height = min(_TALLEST_ROW, max(self.height(), 1) / max(len(self.bars), 1))
        return QRectF(0, index * height, self.width(), height)

    def index_at(self, position: QPointF) -> int | None:
        index = int(position.y() // self.area_of(0).height())
        return index if 0 <= index < len(self.bars) else None

    def is_cross_at(self, position: QPointF) -> bool:
        return self._has_boxes and _BOX_STEP <= position.x() < 2 * _BOX_STEP

    def paintEvent(self, event: QPaintEvent) -> None:
        look = tokens()
        size = min(12, round(self.area_of(0).height() * 0.86) or 1)
        start = 2 * _BOX_STEP + 3 if self._has_boxes else 0
        metrics = QFontMetricsF(font(size))
        labels = (*(bar.label for bar in self.bars), *self._labels_beside)
        left = start + max(map(metrics.horizontalAdvance, labels), default=0) + 8
        longest = max((bar.length for bar in self.bars), default=0) or 1
        with Painter(self) as painter:
            for index, bar in enumerate(self.bars):
                area, ink = self.area_of(index), look.text if bar.solid else look.muted
                if index == self.current:
                    painter.box(area, look.hover)
                if self._has_boxes:
                    _draw_boxes(painter, area, bar)
                painter.text(area.adjusted(start, 0, 0, 0), bar.label, ink, size, align=LEFT)
                for figure, heading in zip(reversed(bar.figures), reversed(self.headings), strict=True):
                    painter.text(area, figure, ink, size, align=RIGHT)
                    area.adjust(0, 0, -heading.width(), 0)
                thickness = min(11.0, area.height() - 4)
                track = QRectF(left, area.center().y() - thickness / 2, area.right() - left, thickness)
                if track.width() > 8:
                    self._draw_bar(painter, track, bar, longest)

    def _draw_bar(self, painter: Painter, track: QRectF, bar: Bar, longest: float) -> None:
        painter.box(track, tokens().raised)
        if bar.length > 0:
            colour = self._colours.of(0 if bar.equity is None else bar.equity)
            track.setWidth(max(4.0, track.width() * bar.length / longest))
            painter.box(track, faded(colour, 0.28))
            if bar.solid > 0:
                track.setWidth(max(3.0, track.width() * bar.solid))
                painter.box(track, colour)


def _draw_boxes(painter: Painter, area: QRectF, bar: Bar) -> None:
    look, side = tokens(), min(12.0, area.height() - 2)
    tick = QRectF(2, area.center().y() - side / 2, side, side)
    cross = tick.translated(_BOX_STEP, 0)
    if bar.tick:
        painter.box(tick, faded(look.accent, 1 if bar.tick == 1 else 0.5))
        _draw_strokes(painter, tick, WHITE, ((0.22, 0.52, 0.43, 0.72), (0.43, 0.72, 0.78, 0.3)))
    else:
        painter.outline(tick, look.faint, width=1)
    if bar.is_crossed:
        painter.box(cross, look.suit_fills[2])
    ink = WHITE if bar.is_crossed else look.faint
    _draw_strokes(painter, cross, ink, ((0.28, 0.28, 0.72, 0.72), (0.72, 0.28, 0.28, 0.72)))


def _draw_strokes(painter: Painter, box: QRectF, ink: str, strokes: Sequence[tuple[float, ...]]) -> None:
    """Each stroke is x, y, x, y in shares of the box."""
    painter.setPen(QPen(QColor(ink), 1.4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    for x1, y1, x2, y2 in strokes:
        corner, side = box.topLeft(), box.width()
        painter.drawLine(corner + QPointF(x1, y1) * side, corner + QPointF(x2, y2) * side)

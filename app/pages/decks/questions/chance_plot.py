"""Chances along a whole-number axis, as lines or bars, read off with the mouse or the arrow keys."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent

from app.pages.decks.chance import chance_text
from app.shell.theme import faded, tokens
from app.widgets.export import Rows
from app.widgets.figures import points
from app.widgets.plot import Plot
from app.widgets.ticks import round_ticks
from engine.decks.questions import Chance, Line

_KEY_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_MOST_DOTS = 30
_NOTE_HEIGHT, _TICK_WIDTH, _FIGURE_WIDTH = 15, 34, 26  # pixels


@dataclass(frozen=True)
class Axis:
    name: str
    wording: str = "turn {}"  # of a place along it
    is_bars: bool = False  # for one line, which is a distribution


class ChancePlot(Plot):
    """The legend stands above the lines, and gives each one's chance at the place pointed at."""

    def __init__(self, name: str, axis: Axis) -> None:
        super().__init__(name)
        self.axis = axis
        self.lines: Sequence[Line] = ()
        self.resting: int | None = None  # the place that is read while none is pointed at
        self.level: float | None = None  # a target
        self._pointed: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def places(self) -> list[int]:
        return sorted({place for line in self.lines for place, _ in line.points})

    def chance_at(self, place: int, line: int = 0) -> Chance | None:
        return dict(self.lines[line].points).get(place) if line < len(self.lines) else None

    def rows(self) -> Rows:
        body = (
            (line.label, at, chance.value, chance.margin) for line in self.lines for at, chance in line.points
        )
        return [("line", self.axis.name, "chance", "margin"), *body]

    def draw(self) -> None:
        self.canvas.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        if not (places := self.places):
            return
        highest = max(chance.value for line in self.lines for _, chance in line.points)
        top = min(1.0, max(1.15 * highest, 1.05 * (self.level or 0), 0.01))
        pixel = top / max(self.height() - 24 - _NOTE_HEIGHT * (len(self.lines) + 1), 30)
        ceiling = top + pixel * _NOTE_HEIGHT * (len(self.lines) + 0.6)
        margin = max(0.6 if self.axis.is_bars else 0.3, 0.04 * (places[-1] - places[0]))
        left, right = places[0] - margin, places[-1] + margin
        self.set_axes(
            x=(left, right),
            y=(-8 * pixel, ceiling),
            x_ticks=round_ticks(
                places[0], places[-1], (self.width() - 40) // _TICK_WIDTH * 3 // 2, least_step=1
            ),
            y_ticks=[(at, f"{100 * at:g}%") for at, _ in round_ticks(0, top, min(self.height() // 30, 6))],
        )
        if self.axis.is_bars:
            self._draw_bars(self.lines[0])
        else:
            self._draw_lines()
        if self.level is not None:
            self.add_line((left, right), (self.level, self.level), tokens().good, width=1, dashed=True)
        place = next((each for each in (self._pointed, self.resting) if each in places), None)
        if place is not None and not self.axis.is_bars:
            self.add_line((place, place), (0, top), faded(tokens().text, 0.35), width=1)
        for index in range(len(self.lines)):
            height = ceiling - index * _NOTE_HEIGHT * pixel
            self.add_note(left, height, self._reading(index, place), tokens().players[index], (0, 0))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.canvas is not None and self.places:
            x = self.data_at(event.position().toPoint())[0]
            self._point_at(min(self.places, key=lambda place: abs(place - x)))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(next(iter(self.places), None))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEY_STEPS and (places := self.places):
            index = places.index(self._pointed) if self._pointed in places else 0
            self._point_at(places[min(max(index + _KEY_STEPS[event.key()], 0), len(places) - 1)])
        else:
            super().keyPressEvent(event)

    def _draw_lines(self) -> None:
        for line, colour in reversed(list(zip(self.lines, tokens().players, strict=False))):
            xs, chances = [place for place, _ in line.points], [chance for _, chance in line.points]
            if len(xs) > 1 and any(chance.margin for chance in chances):
                lows, highs = ([each.value + sign * each.margin for each in chances] for sign in (-1, 1))
                self.add_band(xs, lows, highs, faded(colour, 0.25))
            self.add_line(xs, [chance.value for chance in chances], colour, dots=len(xs) <= _MOST_DOTS)

    def _draw_bars(self, line: Line) -> None:
        xs, heights = [place for place, _ in line.points], [chance.value for _, chance in line.points]
        pen = self._graph.mkPen(None)
        colour = tokens().players[0]
        brushes = [colour if self._pointed in (None, x) else faded(colour, 0.45) for x in xs]
        self.canvas.addItem(
            self._graph.BarGraphItem(x=xs, height=heights, width=0.74, brushes=brushes, pen=pen)
        )
        if len(xs) * _FIGURE_WIDTH <= self.width() - 40:
            digits = int(len(xs) * 1.6 * _FIGURE_WIDTH <= self.width() - 40)
            for x, height in zip(xs, heights, strict=True):
                self.add_note(x, height, points(height, digits), tokens().text, (0.5, 1))

    def _reading(self, index: int, place: int | None) -> str:
        label = self.lines[index].label
        if place is None or (chance := self.chance_at(place, index)) is None:
            return label
        where = "" if index else f" · {self.axis.wording.format(place)}"
        return f"{chance_text(chance.share, chance.margin)}  {label}{where}"

    def _point_at(self, place: int | None) -> None:
        if place != self._pointed:
            self._pointed = place
            self.setAccessibleDescription(
                "; ".join(self._reading(at, place) for at in range(len(self.lines)))
            )
            self.redraw()

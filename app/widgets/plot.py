"""A pyqtgraph plot in the theme's colours."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from app.shell.jobs import JobState
from app.shell.theme import faded, font, tokens
from app.widgets.controls import column
from app.widgets.veil import Veil

_DRAWING_DELAY = 30  # milliseconds; changes close together cost one drawing, after quicker views

Ticks = Sequence[tuple[float, str]]


class Plot(QWidget):
    """A subclass draws in `draw`, and calls `redraw` when its data changes.

    pyqtgraph takes 0.2 s to import, so the canvas is built only once there is something to draw.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self.canvas: Any = None
        self._graph: Any = None
        self._dots: list[tuple[float, float, QBrush]] = []
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(90)
        self.setLayout(column())
        self.veil = Veil(self)
        self._is_current = True
        self._pending = QTimer(self, singleShot=True)
        self._pending.timeout.connect(self._draw_now)

    def draw(self) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        if self.canvas is None:
            self.update()
        elif not self._pending.isActive():
            self._pending.start(_DRAWING_DELAY)

    def follow(self, state: JobState[Any]) -> None:
        """As `Veil.follow`, but the veil lifts only once the result has been drawn."""
        self._is_current = state.result is not None
        if self._is_current:
            self.redraw()
        else:
            self.veil.follow(state)

    def set_axes(
        self, *, x: tuple[float, float], y: tuple[float, float], x_ticks: Ticks, y_ticks: Ticks
    ) -> None:
        self.canvas.setRange(xRange=x, yRange=y, padding=0)
        for side, ticks in (("bottom", x_ticks), ("left", y_ticks)):
            self.canvas.getAxis(side).setTicks([list(ticks)])
        levels = [level for level, _ in y_ticks for _ in x]
        pen = self._graph.mkPen(tokens().hover, width=1)
        self.canvas.addItem(self._graph.PlotCurveItem([*x] * len(y_ticks), levels, pen=pen, connect="pairs"))

    def add_line(
        self,
        xs: Sequence[float],
        ys: Sequence[float],
        colour: QColor | str,
        *,
        width: float = 2,
        dots: bool = False,
        dashed: bool = False,
    ) -> None:
        if len(xs) > 1:
            style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
            # pyqtgraph's pens are measured in the screen's own pixels.
            pen = self._graph.mkPen(colour, width=width * self.devicePixelRatioF(), style=style)
            self.canvas.addItem(self._graph.PlotCurveItem(list(xs), list(ys), pen=pen, antialias=True))
        if dots:
            self._dots += [(x, y, QBrush(QColor(colour))) for x, y in zip(xs, ys, strict=True)]

    def add_band(
        self, xs: Sequence[float], lows: Sequence[float], highs: Sequence[float], colour: QColor
    ) -> None:
        edges = (self._graph.PlotCurveItem(list(xs), list(edge)) for edge in (lows, highs))
        self.canvas.addItem(self._graph.FillBetweenItem(*edges, brush=colour))

    def add_note(
        self,
        x: float,
        y: float,
        text: str,
        colour: QColor | str,
        anchor: tuple[float, float],
        *,
        is_backed: bool = False,
    ) -> None:
        """The anchor is the point of the text that sits at (x, y): (0, 0) is its top left."""
        note = self._graph.TextItem(
            text, colour, anchor=anchor, fill=faded(tokens().panel, 0.8) if is_backed else None
        )
        note.textItem.document().setDocumentMargin(2)
        note.setFont(font(11, bold=True))
        note.setPos(x, y)
        self.canvas.addItem(note)

    def data_at(self, position: QPoint) -> tuple[float, float]:
        """The plot's coordinates of a point of the widget, once there is a canvas."""
        point = self.canvas.getViewBox().mapSceneToView(QPointF(position))
        return point.x(), point.y()

    def position_of(self, x: float, y: float) -> QPointF:
        """The reverse of `data_at`."""
        position: QPointF = self.canvas.getViewBox().mapViewToScene(QPointF(x, y))
        return position

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.canvas is None and self._is_current and not self._pending.isActive():
            self._pending.start(_DRAWING_DELAY)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.redraw()

    def _draw_now(self) -> None:
        if self.canvas is None:
            self._build()
        look = tokens()
        self.canvas.clear()
        self.canvas.setBackground(look.panel)
        for side in ("bottom", "left"):
            self.canvas.getAxis(side).setTextPen(look.muted)
            self.canvas.getAxis(side).setTickPen(look.panel)
        self._dots = []
        self.draw()
        if self._dots:  # as one item, because each takes about a millisecond to make
            xs, ys, brushes = (list(each) for each in zip(*self._dots, strict=True))
            self.canvas.addItem(self._graph.ScatterPlotItem(xs, ys, pen=None, brush=brushes, size=7))
        if self._is_current:
            self.veil.lift()

    def _build(self) -> None:
        import pyqtgraph

        self._graph = pyqtgraph
        self.canvas = pyqtgraph.PlotWidget(self, enableMenu=False)
        self.canvas.setAntialiasing(True)
        self.canvas.setFrameShape(QFrame.Shape.NoFrame)
        self.canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.canvas.viewport().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.canvas.setMouseEnabled(x=False, y=False)
        self.canvas.hideButtons()
        self.canvas.disableAutoRange()
        self.canvas.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for side in ("bottom", "left"):
            axis = self.canvas.getAxis(side)
            axis.setPen(pyqtgraph.mkPen(None))
            axis.setTicks([[(0, " ")]])  # blank until there is data, yet as tall as a line of text
            axis.setStyle(tickFont=font(11), tickLength=0, hideOverlappingLabels=False)
        self.canvas.getAxis("left").setWidth(38)
        if layout := self.layout():
            layout.addWidget(self.canvas)
        self.canvas.lower()  # beneath any veil

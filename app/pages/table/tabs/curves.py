"""How equity is spread over the hero's range and the selected opponent's."""

from collections.abc import Iterator, Sequence

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.pages.table.model import TableModel
from app.pages.table.requests import HERO, EquityRequest
from app.pages.table.tabs.tab import Tab
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Check
from app.shell.theme import tokens
from app.widgets.controls import ElidedLabel, Label, Slider, column, row
from app.widgets.curve_plot import CurvePlot, Line
from app.widgets.export import Export, Row, Rows
from app.widgets.figures import percent, with_margin
from app.widgets.painting import Painter
from app.widgets.veil import Veil
from engine.poker import CELL_OF_COMBO, COMBO_COUNT, ComboView, Equity, cell_name, combo_name
from engine.poker.comparison import Curve, curve_of

_STRONG = 70  # percent equity, until the user moves it
_REACH = 0.004  # of a range: about a pixel to either side of the point
_MOST_NAMES = 8


class CurvesTab(Tab):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._is_lighting = False
        self.caption = ElidedLabel(tone="muted", size=11, tip=explain("equity_curve"))
        self.plot = CurvePlot()
        self.legends = (_Legend(), _Legend())
        self.threshold = Slider("Strong from", explain("strong_hands"), low=1, high=100)
        self.threshold.show_value(_STRONG, f"{_STRONG}%")
        legends = QWidget()
        legends.setLayout(column(*self.legends, spacing=3))
        self._veil = Veil(legends)
        self.setLayout(column(self.caption, self.plot, legends, self.threshold, spacing=4))

        self._equities: list[Computation[Equity]] = [Computation(model.jobs, self) for _ in self.legends]
        for computation in self._equities:
            computation.changed.connect(self._show)
        Export(self, "Equity curves", model.notices, self._rows)
        self.threshold.moved.connect(self._show_strong)
        self.plot.pointed.connect(self._show_point)
        model.changed.connect(self._refresh)
        self._refresh()

    def checks(self) -> Iterator[Check]:
        def area_under_the_opponents() -> float | None:
            curve = self.plot.lines[1].curve if self.plot.lines else None
            return float(curve.equities @ curve.probabilities) if curve else None

        yield Check("curves", area_under_the_opponents, 1 - 0.7819967113, 1e-9)  # OMPEval's value

    def hideEvent(self, event: QHideEvent) -> None:
        self.plot.point_at(None)

    def _requests(self) -> list[EquityRequest]:
        deal = self._model.spot.grid_deal()
        return [self._model.request(deal, ComboView(seat, seat)) for seat in (HERO, self._model.opponent)]

    def _refresh(self) -> None:
        for computation, request in zip(self._equities, self._requests(), strict=True):
            computation.ask(request)
        self._show_point()

    def _show(self) -> None:
        if [computation.request for computation in self._equities] != self._requests():
            return  # between asking for one curve and the other
        states = [computation.state for computation in self._equities]
        found = [state.result.by_combo for state in states if state.result and state.result.by_combo]
        awaited = next((state for state in states if state.result is None), states[0])
        self.plot.follow(awaited)
        if len(found) < len(states):
            self.caption.setText("")
            self._veil.dim() if awaited.running else self._veil.explain(" ")
            self._show_point()
            return
        self._veil.lift()
        seats = (HERO, self._model.opponent)
        self.plot.lines = [Line(seat, curve_of(each)) for seat, each in zip(seats, found, strict=True)]
        method = "Exact" if all(each.moments is None for each in found) else "Sampled"
        rivals = "the other range" if len(self._model.spot.seats) == 2 else "the whole field"
        self.caption.setText(f"{method} · Each hand's equity against {rivals}")
        self._show_strong()
        self._show_point()

    def _show_strong(self) -> None:
        value = self.threshold.handle.value()
        self.threshold.reading.setText(f"{value}%")
        self.plot.show_lines(self.plot.lines, value / 100)
        if not self._veil.is_down:
            for legend, line in zip(self.legends, self.plot.lines, strict=False):
                legend.show_line(line, self._model.spot.seats[line.seat].name, value)

    def _show_point(self) -> None:
        point = None if self._veil.is_down else self.plot.point
        lit = None
        for legend, line in zip(self.legends, self.plot.lines, strict=False):
            legend.show_point(line.curve, point)
            if point is not None and line.seat == self._model.selected:
                lit = np.isin(np.arange(COMBO_COUNT), line.curve.combos_near(point, _REACH))
        if lit is not None or self._is_lighting:
            self._is_lighting = lit is not None
            self._model.combos_pointed.emit(lit)

    def _rows(self) -> Rows:
        rows: list[Row] = [("player", "combo", "probability", "equity", "margin")]
        for line in self.plot.lines:
            name, curve = self._model.spot.seats[line.seat].name, line.curve
            figures = (curve.combos, curve.probabilities, curve.equities, curve.margins)
            for combo, *rest in zip(*(each.tolist() for each in figures), strict=True):
                rows.append((name, combo_name(combo), *rest))
        return rows


class _Legend(QWidget):
    """A player's share of strong hands, over the hands that are pointed at."""

    def __init__(self) -> None:
        super().__init__()
        self._lead = ""
        self._names: list[str] = []
        self._swatch = _Swatch()
        self.name = ElidedLabel(bold=True)
        self.strong = Label(tip=explain("strong_hands"))
        self.hands = ElidedLabel(tone="muted", size=11, tip=explain("equity_curve"))
        self.setLayout(column(row(self._swatch, self.name, None, self.strong), self.hands, spacing=0))

    def show_line(self, line: Line, name: str, threshold: int) -> None:
        self._swatch.seat = line.seat
        self._swatch.update()
        self.name.setText(name)
        self.strong.setText(f"{with_margin(*line.curve.strong_share(threshold / 100))} strong")

    def show_point(self, curve: Curve, point: float | None) -> None:
        """Without a point, it gives the median hand."""
        place = curve.place_at(0.5 if point is None else point)
        equity = with_margin(float(curve.equities[place]), float(curve.margins[place]))
        if point is None:
            lead, combos = "Median", curve.combos_near(0.5)
        else:
            lead, combos = f"At {percent(point, 0)}", curve.combos_near(point, _REACH)
        self._lead, self._names = f"{lead}: {equity}", _hand_names(combos.tolist(), curve)
        self._name_hands()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_hands()

    def _name_hands(self) -> None:
        """As many as fit, and a count of the rest."""
        for count in range(min(len(self._names), _MOST_NAMES), 0, -1):
            more = f" and {len(self._names) - count} more" * (count < len(self._names))
            self.hands.setText(f"{self._lead} · {', '.join(self._names[:count])}{more}")
            if self.hands.sizeHint().width() <= self.width():
                return


class _Swatch(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.seat = HERO
        self.setFixedSize(14, 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            painter.box(QRectF(self.rect()), tokens().players[self.seat], 2)


def _hand_names(combos: Sequence[int], curve: Curve) -> list[str]:
    """A starting hand goes by its own name where several combos, all that the range holds, are meant."""
    held, meant = (np.bincount(CELL_OF_COMBO[each]) for each in (curve.combos, list(combos)))
    names = dict.fromkeys(
        cell_name(cell) if 1 < meant[cell] == held[cell] else combo_name(combo, symbols=True)
        for combo, cell in zip(combos, CELL_OF_COMBO[list(combos)].tolist(), strict=True)
    )
    return list(names)

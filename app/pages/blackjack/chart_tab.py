"""The strategy chart for these rules and this shoe."""

from collections.abc import Iterator

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.pages.blackjack.cards import CardTab
from app.pages.blackjack.cell_panel import CellPanel
from app.pages.blackjack.chart_layout import Place
from app.pages.blackjack.chart_view import ChartView
from app.pages.blackjack.model import BlackjackModel
from app.pages.blackjack.notable_panel import NotablePanel
from app.pages.blackjack.requests import ShoeRequest
from app.pages.blackjack.strategy import Strategy, full_shoe, likeliest_hand
from app.pages.blackjack.wording import ev_basis, shoe_text, table_text
from app.shell.computation import Computation, ComputationGroup
from app.shell.glossary import explain
from app.shell.page import Check, Services
from app.widgets.controls import GAP, Panel, column, paragraph, row
from app.widgets.export import Export, Rows
from app.widgets.status_line import StatusLine
from app.widgets.veil import Veil
from engine.blackjack import TEN, Analysis, Play

_SIDE_WIDTH = 204  # pixels


class ChartTab(CardTab):
    def __init__(self, services: Services, model: BlackjackModel) -> None:
        super().__init__()
        self._model = model
        self.chart, self.cell, self.status = ChartView(), CellPanel(), StatusLine()
        self.caption, self.notable = paragraph(tip=explain("strategy_chart")), NotablePanel()
        picture = QWidget()
        picture.setLayout(column(self.chart, self.caption))
        self.veil = Veil(picture)
        self._lay_out(picture)
        self.export = Export(picture, "Strategy chart", services.notices, self._rows)
        Export(self.notable.table, "Notable cells", services.notices, self.notable.table.rows)

        self._now: Computation[Analysis] = Computation(services.jobs, self)
        self._full: Computation[Analysis] = Computation(services.jobs, self)
        self._computations = ComputationGroup(self, self._now, self._full)
        self._computations.changed.connect(self._show)
        self.chart.pointed.connect(self._show_cell)
        self.notable.table.pointed.connect(lambda record: self.chart.point_at(record[0]))
        self.chart.chosen.connect(self._open)
        model.changed.connect(self._ask)
        self._ask()

    def take_key(self, event: QKeyEvent) -> bool:
        return self.chart.take_key(event)

    def checks(self) -> Iterator[Check]:
        def splits_eights() -> float | None:
            cell = self.chart.strategy and self.chart.strategy.cell(("pair_8", TEN))
            return float(cell.best is Play.SPLIT) if cell else None

        yield Check("chart", splits_eights, 1, 0)

    def _lay_out(self, picture: QWidget) -> None:
        board = Panel()
        board.fill(picture)
        for panel in (self.cell, self.notable):
            panel.setFixedWidth(_SIDE_WIDTH)
        side = column(self.cell, self.notable, spacing=GAP)
        side.setStretch(1, 1)
        self.setLayout(column(row(board, side, spacing=GAP), self.status, spacing=3))

    def _rows(self) -> Rows:
        return self.chart.strategy.rows() if self.chart.strategy else ()

    def _open(self, place: Place) -> None:
        strategy, shoe = self.chart.strategy, self._model.remaining
        if not self.veil.is_down and strategy and strategy.cell(place) and shoe is not None:
            self._model.deal_afresh(likeliest_hand(place, shoe), place[1])
            self._model.hand_opened.emit()

    def _ask(self) -> None:
        rules, shoe = self._model.rules, self._model.remaining
        with self._computations.asking():
            self._now.ask(None if shoe is None else ShoeRequest(rules, shoe))
            self._full.ask(ShoeRequest(rules, full_shoe(self._model.starting_shoe)))

    def _show(self) -> None:
        now, full = self._now.state, self._full.state
        if cause := self._model.error or now.error or full.error:
            self.veil.explain(cause)
            self.cell.veil.explain("No chart")
            self.notable.veil.explain("No chart")
            self.status.say(cause, "bad")
            return
        for veil in (self.veil, self.cell.veil, self.notable.veil):
            veil.follow(full if now.result else now)
        if now.result and full.result:
            self._show_strategy(Strategy(now.result, full.result))

    def _show_strategy(self, strategy: Strategy) -> None:
        model, full = self._model, full_shoe(self._model.starting_shoe)
        self.chart.show_strategy(strategy)
        self.caption.setText(table_text(model.rules, model.starting_shoe, len(model.seen)))
        self.notable.show_strategy(strategy, shoe_text(full, 0))
        self.status.say(
            f"Exact · first decision on two cards · {ev_basis(model.rules)}", "good", tip=explain("play_ev")
        )
        self._show_cell()

    def _show_cell(self) -> None:
        if self.chart.strategy:
            self.cell.show_cell(self.chart.strategy, self.chart.current)

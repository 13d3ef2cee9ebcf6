"""The Heads-up chart tab: the stack depths at which each hand jams and calls."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QApplication, QPushButton

from app.pages.tournament.model import TournamentModel
from app.pages.tournament.push_fold.chart_art import DepthGrid, DepthStrips, spans_text
from app.pages.tournament.push_fold.inputs import PushFoldInputs
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.jobs import JobState
from app.shell.page import Check, Services
from app.shell.page_inputs import PageInputs
from app.shell.tournament_inputs import TOURNAMENT_KEY
from app.shell.tournament_reading import BLINDS
from app.widgets.controls import GAP, ElidedLabel, Panel, Slider, button, column, paragraph, row, title
from app.widgets.export import Export, Rows
from app.widgets.figures import percent
from app.widgets.hand_grid import CELL_NAMES
from app.widgets.status_line import StatusLine
from app.widgets.tabbed_page import PageTab
from app.widgets.veil import Veil
from engine.poker import CELL_OF_COMBO, Cell, Range, format_range
from engine.poker.betting import format_amount
from engine.poker.push_fold import DEEPEST_SOUND, DEPTHS, HeadsUpChart, heads_up_chart_work, rounded_up
from engine.work import ChunkMap, Work

_TITLES = ("Small blind jams", "Big blind calls")


@dataclass(frozen=True)
class _Request:
    """In big blinds."""

    small_blind: float
    ante: float
    big_blind_ante: float

    def work(self, chunk_map: ChunkMap) -> Work[HeadsUpChart]:
        return heads_up_chart_work(
            small_blind=self.small_blind, ante=self.ante, big_blind_ante=self.big_blind_ante
        )

    def describe(self) -> str:
        antes = (("ante", self.ante), ("big-blind ante", self.big_blind_ante))
        paid = ", ".join(f"{name} {format_amount(amount)} bb" for name, amount in antes if amount)
        return f"blinds {format_amount(self.small_blind)} and 1, {paid or 'no ante'}"


class HeadsUpChartTab(PageTab):
    def __init__(self, services: Services, table: TournamentModel) -> None:
        super().__init__()
        self._table = table
        self._stored = PageInputs(services.history, TOURNAMENT_KEY, PushFoldInputs, self)
        self._request: _Request | None = None
        self._cell: Cell = CELL_NAMES.index("63s")  # the best-known hand with a gap
        self._solving: Computation[HeadsUpChart] = Computation(services.jobs, self)
        self.grids = (DepthGrid(calling=False), DepthGrid(calling=True))
        self.titles = [title(tip=explain("heads_up_chart")) for _ in self.grids]
        self.copies: list[QPushButton] = [
            button("Copy", f"{name}: copy the range at this depth as text.", partial(self._copy, seat))
            for seat, name in enumerate(_TITLES)
        ]
        self.stack = Slider("Stack", explain("heads_up_depth"), low=0, high=len(DEPTHS) - 1)
        self.detail, self.strips = ElidedLabel(), DepthStrips()
        self.warning = ElidedLabel(size=11, bold=True, tip=explain("push_fold"))
        self.status = StatusLine()
        self._veils = [Veil(view) for view in (*self.grids, self.strips)]
        self._lay_out(services)
        for grid in self.grids:
            grid.pointed.connect(self._point_at)
        self.stack.moved.connect(
            lambda at, drag: self._stored.edit("change the depth", gesture=drag, push_fold_depth=DEPTHS[at])
        )
        self.status.cancelled.connect(self._solving.stop)
        self._solving.changed.connect(self._refresh)
        self._stored.changed.connect(self._refresh)
        table.changed.connect(self._ask)
        self._ask()

    def checks(self) -> Iterator[Check]:
        def jams() -> float | None:
            chart = self._solving.state.result
            return float(chart.shares(calling=False)[DEPTHS.index(10)]) if chart else None

        yield Check("heads-up-chart", jams, 0.583, 0.003)  # as published

    def _lay_out(self, services: Services) -> None:
        panels, hand = [Panel() for _ in self.grids], Panel()
        for panel, name, heading, copy, grid in zip(
            panels, _TITLES, self.titles, self.copies, self.grids, strict=True
        ):
            panel.fill(row(heading, None, copy), grid).setStretch(1, 1)
            Export(panel, name, services.notices, self._rows)
        self.stack.setFixedWidth(280)
        hand.fill(row(self.detail, None, self.stack), self.strips).setStretch(1, 1)
        Export(hand, "One hand by depth", services.notices, self._hand_rows)
        key = paragraph(
            "Each cell is the deepest stack at which the hand mostly goes all in. "
            "A star marks gaps below it. Bounties are left out.",
            tip=explain("heads_up_chart"),
        )
        notes, grids = column(self.warning, key, spacing=1), row(*panels, spacing=GAP)
        notes.setContentsMargins(4, 0, 4, 0)
        layout = column(grids, hand, column(notes, self.status, spacing=2), spacing=GAP)
        for box, stretches in ((grids, (1, 1)), (layout, (5, 1))):
            for index, stretch in enumerate(stretches):
                box.setStretch(index, stretch)
        self.setLayout(layout)

    @property
    def _step(self) -> int:
        """The chosen depth's place among the depths."""
        return min(range(len(DEPTHS)), key=lambda at: abs(DEPTHS[at] - self._stored.value.push_fold_depth))

    def _ask(self) -> None:
        """The chart needs only the blinds, so a fault in the stacks or prizes does not stop it."""
        self._request, given = None, self._table.inputs
        if BLINDS not in self._table.reading.errors:
            amounts = (given.small_blind, given.ante, given.big_blind_ante)
            self._request = _Request(*(amount / given.big_blind for amount in amounts))
        self._solving.ask(self._request)
        self._refresh()

    def _refresh(self) -> None:
        error = self._table.reading.errors.get(BLINDS, "")
        state = self._solving.state if self._request else JobState(running=False, error=error)
        chart, step = state.result, self._step
        depth = DEPTHS[step]
        self.stack.show_value(step, f"{depth:g} bb")
        tone = "warning" if depth > DEEPEST_SOUND else "muted"
        self.warning.say(f"Push/fold misleads above about {DEEPEST_SOUND:g} bb.", tone)
        for veil in self._veils:
            veil.follow(state)
        for name, heading, copy, grid in zip(_TITLES, self.titles, self.copies, self.grids, strict=True):
            copy.setEnabled(chart is not None)
            heading.setText(name)
            if chart is not None:
                grid.show_chart(chart, depth)
                heading.setText(f"{name} {percent(chart.shares(calling=grid.calling)[step])} at {depth:g} bb")
        self._point_at(self._cell)
        self._show_status(state)

    def _show_status(self, state: JobState[HeadsUpChart]) -> None:
        self.status.show_progress(state)
        if state.error or self._request is None:
            self.status.say(state.error, "bad")
            return
        stage = "Solving" if state.running else "Stopped" if state.stopped else "Equilibrium"
        parts = [f"{stage}, in chips with exact showdowns", self._request.describe()]
        if state.result is not None:
            parts.append(f"exploitability {rounded_up(state.result.exploitability)} bb at worst")
        tone = "warning" if state.running or state.stopped else "good"
        self.status.say(" · ".join(parts), tone, tip=explain("push_fold_exploitability"))

    def _point_at(self, cell: Cell) -> None:
        self._cell = cell
        if (chart := self._solving.state.result) is None:
            self.detail.setText("")
            return
        jams, calls = (spans_text(grid.spans[cell]) for grid in self.grids)
        self.detail.setText(f"{CELL_NAMES[cell]} jams {jams}, and calls {calls}.")
        self.strips.show_hand(chart, cell, DEPTHS[self._step])

    def _copy(self, seat: int) -> None:
        if chart := self._solving.state.result:
            QApplication.clipboard().setText(
                format_range(Range(chart.weights[self._step, seat, CELL_OF_COMBO]))
            )

    def _rows(self) -> Rows:
        depths = ([spans_text(spans).removeprefix("at ") for spans in grid.spans] for grid in self.grids)
        return [("hand", "jams", "calls"), *zip(CELL_NAMES, *depths, strict=True)]

    def _hand_rows(self) -> Rows:
        if (chart := self._solving.state.result) is None:
            return ()
        weights = chart.weights[:, :, self._cell].T.tolist()
        return [("depth_bb", "jams", "calls"), *zip(DEPTHS, *weights, strict=True)]

"""Every group of the selected seat's Omaha classes, one above the other."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from app.pages.table.model import TableModel
from app.pages.table.omaha_bars import GROUP_TERMS, BreakdownRequest, bars_of, figures, method_of, rows_of
from app.pages.table.tabs.tab import Tab
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Check
from app.widgets.bar_list import BarList
from app.widgets.controls import ElidedLabel, Label, column
from app.widgets.export import Export
from app.widgets.figures import counted
from app.widgets.veil import Veil
from engine.cards import parse_cards
from engine.poker import Seat
from engine.poker.omaha_classes import Breakdown, Group, OmahaClass

_HEADING_HEIGHT, _HEADING_GAP = 16, 2  # pixels


class HoldingsTab(Tab):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self.summary = ElidedLabel()
        self.method = ElidedLabel(tone="muted", size=11, tip=explain("omaha_class_equity"))
        self.lists = {group: BarList(group.value, figures()) for group in Group}
        self._sections = {group: _section(group, bars) for group, bars in self.lists.items()}
        self._layout = column(self.summary, *self._sections.values(), None, self.method, spacing=6)
        self.setLayout(self._layout)
        self.veil = Veil(self)

        self.breakdown: Computation[Breakdown] = Computation(model.jobs, self)
        self.breakdown.changed.connect(self._show)
        Export(self, "Every class", model.notices, lambda: rows_of(self.breakdown.state.result))
        model.changed.connect(self._ask)
        self._ask()

    def checks(self) -> Iterator[Check]:
        def top_sets() -> float | None:
            bars = self.lists[Group.MADE].bars
            return next((bar.length for bar in bars if bar.label == OmahaClass.TOP_SET.label), None)

        # This board allows no straight or flush, so every hand that holds kings has top set.
        hero = Seat(name="Hero", cards=parse_cards("AhQh9c8c5d4d")[: self._model.spot.game.hole_size])
        seats, board = (hero, Seat(name="Villain", pattern="KK", uses_range=True)), parse_cards("Ks7d2cJh3s")
        spot = replace(self._model.spot, seats=seats, board=board, dead=(), street=None)
        self._model.edit(spot, "check the holdings")
        self._model.select(1)
        yield Check("holdings", top_sets, 1, 0)

    def _ask(self) -> None:
        self.breakdown.ask(BreakdownRequest.of(self._model))

    def _show(self) -> None:
        model, result = self._model, self.breakdown.state.result
        self.veil.follow(self.breakdown.state)
        if result is None:
            return
        name = model.spot.seats[model.selected].name
        self.summary.setText(f"{name} has {counted(result.combos, 'combo')} after blockers.")
        self.method.setText(method_of(result))
        for group, section in self._sections.items():
            bars = bars_of(result, group) if group in result.groups else []
            section.setVisible(bool(bars))
            self.lists[group].show_bars(bars, model.heat_colours)
            self.lists[group].fit_rows()
            section.setMaximumHeight(self.lists[group].maximumHeight() + _HEADING_HEIGHT + _HEADING_GAP)
            self._layout.setStretchFactor(section, 100 * (len(bars) + 1))
        labels = [bar.label for each in self.lists.values() for bar in each.bars]
        for each in self.lists.values():
            each.leave_room_for(labels)


def _section(group: Group, bars: BarList) -> QWidget:
    heading = Label(group.value, bold=True, tip=explain(GROUP_TERMS[group]))
    heading.setFixedHeight(_HEADING_HEIGHT)
    section = QWidget()
    section.setLayout(column(bars.heading(heading), bars, spacing=_HEADING_GAP))
    return section

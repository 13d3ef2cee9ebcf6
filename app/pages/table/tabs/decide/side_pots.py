"""Side pots: who can win what when stacks differ, and what one fold changes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated

import msgspec
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from app.pages.table.model import TableModel
from app.pages.table.requests import HERO, ChipsRequest
from app.pages.table.tabs.decide.side_pots_ledger import Ledger
from app.pages.table.tabs.decide.side_pots_picture import StackPicture
from app.pages.table.tabs.decide.side_pots_tables import PlayerTable, PotTable
from app.pages.table.tabs.tab import Tab
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.menus import add_action, literal
from app.shell.page import Check
from app.widgets.controls import Switch, button, column, paragraph, row
from app.widgets.export import Export
from app.widgets.veil import Veil
from engine.errors import InputError
from engine.poker import check_deal
from engine.poker.risk import Payout, end_betting, refine_payouts

_KEY = "side_pots"
_NOBODY = "Nobody folds"
_LEAST_PICTURE = 90  # pixels of height
_LONGEST_NAME = 12  # characters, on the button


class SidePotInputs(msgspec.Struct, frozen=True):
    all_in: bool = False
    folded: Annotated[int, msgspec.Meta(ge=0, le=9)] | None = None  # a seat


class SidePotsView(Tab):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._problem = ""
        self.ledger: Ledger | None = None
        self.ending = Switch(
            "How the betting ends",
            (("Bet is called", explain("bet_is_called")), ("Everyone all in", explain("everyone_all_in"))),
        )
        self.fold = button(_NOBODY, "")
        self.fold.setAccessibleName("Who folds")
        self.fold.setToolTip(explain("one_folds"))
        self.fold.setProperty("menu", True)
        self.fold_menu = QMenu(self)
        self.fold.setMenu(self.fold_menu)
        self.picture, self.pots, self.players = StackPicture(), PotTable(), PlayerTable()
        self.balance = paragraph(tone="", tip=explain("chips_add_up"))
        self.note = paragraph(tip=explain("net_chips"))
        self._results = QWidget()
        self._layout = column(self.picture, self.pots, self.balance, self.players, self.note, spacing=4)
        self._results.setLayout(self._layout)
        self.veil = Veil(self._results)
        self.setLayout(column(row(self.ending, None, self.fold), self._results))

        self._payouts: Computation[tuple[Payout, ...]] = Computation(model.jobs, self)
        self._payouts.changed.connect(self._show)
        Export(self, "Side pots", model.notices, lambda: self.ledger.rows() if self.ledger else ())
        self.ending.chosen.connect(lambda index: self._set("change how the betting ends", all_in=bool(index)))
        self.fold_menu.aboutToShow.connect(self._offer_folds)
        self.pots.pointed.connect(lambda record: self.players.show_pot(record[0]))
        model.changed.connect(self._refresh)
        self._refresh()

    def checks(self) -> Iterator[Check]:
        def expected() -> float | None:
            return float(self.ledger.payout.expected[HERO]) if self.ledger else None

        spot = self._model.spot
        short = spot.with_seat(HERO, replace(spot.seats[HERO], stack=30))
        self._model.edit(short, "change a stack")
        yield Check("side-pots", expected, 0.7819967113 * 160, 1e-6)  # all in for 30; OMPEval's equity

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        """The tables come first, and the picture has what they leave."""
        tables = {table: table.sizeHint().height() for table in (self.pots, self.players)}
        texts = sum(label.heightForWidth(self.width()) for label in (self.balance, self.note))
        spare = self._results.height() - sum(tables.values()) - texts - 4 * self._layout.spacing()
        self.picture.setVisible(spare >= _LEAST_PICTURE)
        for widget, height in (*tables.items(), (self.picture, max(spare * 2 // 3, _LEAST_PICTURE))):
            self._layout.setStretchFactor(widget, height)

    def _inputs(self) -> SidePotInputs:
        inputs = self._model.inputs(_KEY, SidePotInputs)
        is_seated = inputs.folded is None or inputs.folded < len(self._model.spot.seats)
        return inputs if is_seated else msgspec.structs.replace(inputs, folded=None)

    def _set(self, label: str, **changes: object) -> None:
        self._model.set_inputs(_KEY, msgspec.structs.replace(self._inputs(), **changes), label)

    def _offer_folds(self) -> None:
        self.fold_menu.clear()
        choices = {seat: f"{literal(each.name)} folds" for seat, each in enumerate(self._model.spot.seats)}
        for seat, text in ((None, _NOBODY), *choices.items()):
            action = add_action(self.fold_menu, text, partial(self._set, "choose who folds", folded=seat))
            action.setCheckable(True)
            action.setChecked(seat == self._inputs().folded)

    def _refresh(self) -> None:
        spot, inputs = self._model.spot, self._inputs()
        self.ending.set_index(inputs.all_in)
        self.fold.setText(_NOBODY if inputs.folded is None else _folds(spot.seats[inputs.folded].name))
        request, self._problem = None, ""
        try:
            check_deal(deal := spot.deal())
            folds = (None,) if inputs.folded is None else (None, inputs.folded)
            endings = tuple(end_betting(spot, all_in=inputs.all_in, folded=seat) for seat in folds)
        except InputError as error:
            self._problem = str(error)
        else:
            if not endings[0].contested:
                self._problem = "There is nothing to win yet: enter a pot or a bet."
            elif not endings[-1].contested:
                self._problem = "After that fold the bet comes back unmatched, and there is no pot to win."
            else:
                request = ChipsRequest(refine_payouts, deal, endings, self._model.precision)
        if request == self._payouts.request:
            self._show()  # the unit or a stack may have changed, and the pots not
        else:
            self._payouts.ask(request)

    def _show(self) -> None:
        state = self._payouts.state
        self.ledger = None
        if self._problem:
            self.veil.explain(self._problem)
            return
        if state.result is None:
            self.veil.follow(state)
            return
        self.veil.lift()
        before = state.result[0] if len(state.result) > 1 else None
        self.ledger = ledger = Ledger(self._model.spot, state.result[-1], before)
        self.picture.show_ledger(ledger)
        self.pots.show_ledger(ledger)
        self.players.show_ledger(ledger, self.pots.current[0] if self.pots.current else 0)
        self.balance.setText(ledger.balance())
        self.note.setText(ledger.assumptions(all_in=self._inputs().all_in))
        self._share_height()


def _folds(name: str) -> str:
    return f"{literal(name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + '…')} folds"

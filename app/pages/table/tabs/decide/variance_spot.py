"""The spread of this spot's result, once and over many repeats."""

import math
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from app.pages.table.model import TableModel
from app.pages.table.requests import HERO, ChipsRequest
from app.pages.table.tabs.decide.variance_run import (
    Entry,
    ForecastPanel,
    RunFields,
    parse_bankroll,
    read_inputs,
    run_facts,
)
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.widgets.controls import column, paragraph
from app.widgets.data_table import Column, DataTable
from app.widgets.export import Rows
from app.widgets.figures import with_margin
from app.widgets.painting import LEFT
from app.widgets.veil import Veil
from engine.errors import InputError
from engine.poker import Game, Method, check_deal
from engine.poker.betting import format_amount
from engine.poker.risk import (
    FAN_RUNS,
    Forecast,
    Gamble,
    Outcomes,
    hero_gamble,
    parse_trials,
    refine_outcomes,
    refine_repeats,
)
from engine.work import ChunkMap, Work

_ROW_HEIGHT = 18  # pixels
_WINS, _WINS_SIDE, _SPLITS, _LOSES = ("Wins", "Side pots only", "Splits", "Loses")
_HI_LO_SPLITS = ("Over half", "Half", "Under half")
_KINDS = (_WINS, _WINS_SIDE, _SPLITS, *_HI_LO_SPLITS, _LOSES)
_ENTRIES = (
    Entry("repeats", "Repeats of this spot", "repeats", partial(parse_trials, name="The number of repeats")),
    Entry("bankroll", "Bankroll", "risk_of_ruin", parse_bankroll),
)


@dataclass(frozen=True)
class RepeatsRequest:
    outcomes: Outcomes
    repeats: int
    bankroll: float

    def work(self, chunk_map: ChunkMap) -> Work[Forecast]:
        return refine_repeats(self.outcomes, self.repeats, self.bankroll)


class SpotVariance(QWidget):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._gamble: Gamble | None = None
        self._basis: Outcomes | None = None  # of the run
        self._problem = ""
        self.summary = paragraph(tone="", size=12, tip=explain("spot_spread"))
        self.table = DataTable("Results of this spot", (), row_height=_ROW_HEIGHT)
        self.form, self.run = RunFields(model, _ENTRIES), ForecastPanel()
        layout = column(self.summary, self.table, self.form, self.run)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.veil = Veil(self)
        self._outcomes: Computation[Outcomes] = Computation(model.jobs, self)
        self._forecast: Computation[Forecast] = Computation(model.jobs, self)
        self._outcomes.changed.connect(self._show_outcomes)
        self._forecast.changed.connect(self._show_forecast)
        self.form.errors.changed.connect(self._show_forecast)
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def outcomes(self) -> Outcomes | None:
        return self._outcomes.state.result

    def rows(self) -> Rows:
        if (outcomes := self.outcomes) is None:
            return ()
        results = zip(outcomes.results, outcomes.chances, outcomes.margins, strict=True)
        return [("result", "chance", "margin"), *results, (), *self.run.rows()]

    def _amount(self, chips: float, *, signed: bool = False) -> str:
        return format_amount(chips, self._model.spot.stakes.unit, signed=signed)

    def _refresh(self) -> None:
        spot, request = self._model.spot, None
        self._problem = "There is nothing to win yet: enter a pot or a bet."
        try:
            check_deal(deal := spot.deal())
            self._gamble = hero_gamble(spot)
        except InputError as error:
            self._problem = str(error)
        else:
            if self._gamble.prize:
                request = ChipsRequest(refine_outcomes, deal, self._gamble, self._model.precision)
                self._problem = ""
        if request == self._outcomes.request:
            self._show_outcomes()
        else:
            self._basis = None
            self._outcomes.ask(request)

    def _show_outcomes(self) -> None:
        state, inputs = self._outcomes.state, read_inputs(self._model)
        if self._problem:
            self.veil.explain(self._problem)
        else:
            self.veil.follow(state)
        if state.result is not None and self._gamble is not None:
            self.summary.setText(self._describe(self._gamble, state.result))
            self._list(self._gamble, state.result)
        # The run uses the first sample and then the last, as each new one would start it again.
        if self._basis is None or state.result is None or not state.running:
            self._basis = state.result
        self._forecast.ask(
            RepeatsRequest(self._basis, inputs.repeats, inputs.bankroll) if self._basis else None
        )
        self._show_forecast()

    def _describe(self, gamble: Gamble, outcomes: Outcomes) -> str:
        spot = self._model.spot
        action = f"calls {self._amount(gamble.cost)}" if gamble.cost else "has no bet to call and checks down"
        mean = self._amount(outcomes.mean, signed=True)
        if outcomes.mean_margin:
            mean += f" ±{self._amount(outcomes.mean_margin)}"
        return (
            f"{spot.seats[HERO].name} {action}: EV {mean}, deviation {self._amount(outcomes.deviation)}"
            f" · {'Exact' if outcomes.method is Method.EXACT else 'Sampled'}"
        )

    def _list(self, gamble: Gamble, outcomes: Outcomes) -> None:
        kinds: dict[str, list[int]] = {name: [] for name in _KINDS}
        for index, result in enumerate(outcomes.results):
            kinds[_kind_of(gamble, result, self._model.spot.game)].append(index)
        records, margin = [], 0.0
        for name, members in kinds.items():
            if chance := sum(outcomes.chances[each] for each in members):
                result = sum(outcomes.chances[each] * outcomes.results[each] for each in members) / chance
                records.append((name + " (average)" * (len(members) > 1), result, chance))
                margin = max(margin, math.hypot(*(outcomes.margins[each] for each in members)))
        tip = explain("spot_spread")
        columns = (
            Column("Outcome", tip, align=LEFT, width=160),
            Column("Result", tip, partial(self._amount, signed=True), width=80),
            Column("Chance", tip, partial(with_margin, margin=margin), bar=float, width=130),
        )
        self.table.show_rows(records, columns)
        heading = self.table.horizontalHeader().sizeHint().height()
        self.table.setFixedHeight(heading + _ROW_HEIGHT * len(records) + 2)

    def _show_forecast(self) -> None:
        state, outcomes = self._forecast.state, self._basis
        if outcomes is None or self.form.errors.text():
            self.run.veil.dim()
        elif state.result is None:
            self.run.veil.follow(state)
        else:
            margin = outcomes.mean_margin * int(state.result.fan.trials[-1])
            facts = run_facts(state.result, self._model.spot.stakes.unit, mean_margin=margin)
            note = (
                "Everyone calls, no more is bet, and folding now is 0. The bands, and chances with ±, are "
                f"from {FAN_RUNS:,} simulated runs; the rest is exact"
            )
            if margin:
                note += f" for {'an early' if self._outcomes.state.running else 'the'} sample of the spot"
                note += f", which leaves the total ±{self._amount(margin)}"
            self.run.show_forecast(state.result, "repeat", facts, f"{note}.")


def _kind_of(gamble: Gamble, result: float, game: Game) -> str:
    won, slack = result + gamble.cost, 1e-9 * gamble.prize
    if won <= slack:
        return _LOSES
    for first in range(len(gamble.pots)):
        if abs(won - sum(pot.amount for pot in gamble.pots[first:])) <= slack:
            return _WINS_SIDE if first else _WINS
    if not game.splits_low:
        return _SPLITS
    beyond = won - gamble.prize / 2
    return _HI_LO_SPLITS[1 if abs(beyond) <= slack else 0 if beyond > 0 else 2]

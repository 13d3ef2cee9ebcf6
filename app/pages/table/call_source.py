"""The hero's call as it stands: its price, the equity held and the verdict."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.pages.table.call_inputs import supposed_bluffs
from app.pages.table.model import TableModel
from app.pages.table.requests import HERO, ChipsRequest, EquityRequest
from app.shell.computation import Computation, ComputationGroup
from app.shell.jobs import JobState
from engine.errors import InputError
from engine.poker import AnyDeal, ComboView, Deal, Equity, PatternDeal, Range
from engine.poker.betting import (
    Averages,
    Bluffing,
    Price,
    SampledBluffing,
    Verdict,
    cards_held,
    judge_call,
    price_call,
    refine_bluffing,
    refine_pot_equity,
)
from engine.work import ChunkMap, Work


@dataclass(frozen=True)
class _BluffingRequest:
    deal: PatternDeal
    seat: int
    held: int

    def work(self, chunk_map: ChunkMap) -> Work[SampledBluffing]:
        return refine_bluffing(self.deal, self.seat, self.held, chunk_map=chunk_map)


@dataclass(frozen=True)
class Call:
    price: Price
    equity: float
    margin: float
    verdict: Verdict
    bluffs: float | None  # the number supposed, when it is not the range's own


class CallSource(QObject):
    changed = Signal()

    def __init__(self, model: TableModel, owner: QWidget, *, counts_bluffs: bool) -> None:
        """Without `counts_bluffs`, the opponent's bluffs are worked out only when a number is supposed."""
        super().__init__(owner)
        self.state: JobState[Call] = JobState()
        self.bluffing: Bluffing | SampledBluffing | None = None
        self.totals: Computation[Equity] = Computation(model.jobs, owner)
        self._model, self._counts_bluffs = model, counts_bluffs
        self._by_pots: Computation[Averages] = Computation(model.jobs, owner)
        self._every_hand: Computation[Equity | SampledBluffing] = Computation(model.jobs, owner)
        self._price: Price | None = None
        self._computations = ComputationGroup(self, self.totals, self._by_pots, self._every_hand)
        self._computations.changed.connect(self._conclude)
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def is_counting_bluffs(self) -> bool:
        return self._every_hand.state.running

    def _refresh(self) -> None:
        model, spot = self._model, self._model.spot
        try:
            self._price = price_call(spot)
        except InputError as error:
            self._price, self.state = None, JobState(error=str(error), running=False)
        price, deal = self._price, spot.deal()
        has_side_pot = price is not None and any(len(pot.seats) < len(spot.seats) for pot in price.pots)
        is_wanted = self._counts_bluffs or supposed_bluffs(model) is not None
        is_hidden = len(spot.cards_on(model.opponent, spot.viewed_street)) < cards_held(spot)
        can_bluff = price is not None and not has_side_pot and is_hidden
        by_pots = ChipsRequest(refine_pot_equity, deal, price.pots, model.precision) if price else None
        with self._computations.asking():
            self.totals.ask(model.main_request if price else None)
            self._by_pots.ask(by_pots if has_side_pot else None)
            self._every_hand.ask(self._bluffs_request(deal) if can_bluff and is_wanted else None)

    def _bluffs_request(self, deal: AnyDeal) -> EquityRequest | _BluffingRequest:
        model, seat = self._model, self._model.opponent
        if isinstance(deal, Deal):
            return model.request(deal.with_range(seat, Range.full()), ComboView(seat, HERO))
        return _BluffingRequest(deal, seat, cards_held(model.spot))

    def _conclude(self) -> None:
        self.bluffing = self._bluffing()
        if self._price is not None:
            self.state = self._judge(self._price)
        self.changed.emit()

    def _bluffing(self) -> Bluffing | SampledBluffing | None:
        result, spot, seat = self._every_hand.state.result, self._model.spot, self._model.opponent
        if not isinstance(result, Equity):
            return result
        assert result.by_combo is not None
        betting, arrived = spot.grid_deal().ranges[seat], spot.grid_deal(narrowed=False).ranges[seat]
        return Bluffing(result.by_combo, betting, arrived, fair_share=1 / len(spot.seats))

    def _judge(self, price: Price) -> JobState[Call]:
        supposed = supposed_bluffs(self._model) if self._every_hand.request else None
        needed: list[JobState[Any]] = [self.totals.state]
        needed += [self._by_pots.state] * bool(self._by_pots.request)
        needed += [self._every_hand.state] * (supposed is not None)
        for state in needed:
            if state.result is None:
                return JobState(error=state.error, running=state.running)
        if supposed is not None and self.bluffing is not None:
            supposed = min(supposed, self.bluffing.most)
            # A range of nothing but bluffs has no hand left without them; then it stands as it is.
            if found := self.bluffing.equity_with(supposed):
                return _finished(price, found.equity, found.margin, supposed)
        if averages := self._by_pots.state.result:
            return _finished(price, float(averages.means[0]), float(averages.margins[0]))
        assert self.totals.state.result is not None
        hero = self.totals.state.result.players[HERO]
        return _finished(price, hero.equity, hero.margin)


def _finished(price: Price, equity: float, margin: float, bluffs: float | None = None) -> JobState[Call]:
    return JobState(Call(price, equity, margin, judge_call(price, equity, margin), bluffs), running=False)

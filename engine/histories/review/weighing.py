"""What the action taken was worth, beside its alternatives."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from engine.histories.hand import Act, Hand
from engine.histories.review.decisions import Decision
from engine.poker.bet_trees import BetPlan, Defence, Step, opening_deal, refine_analysis, refine_survey
from engine.poker.betting import amount_text, cards_held, middle, price_call, refine_pot_equity
from engine.poker.equities import Precision, refine_equity
from engine.poker.spot import Spot
from engine.work import ChunkMap, Update, Work, serial_map

Result = TypeVar("Result")

_PRECISION = Precision(margin=0.001, seed=0)  # seeded, so that a label never changes between visits
_EVEN = 1e-9  # of the pot: a smaller loss is rounding
_STEPS = {Act.FOLD: Step.FOLD, Act.CHECK: Step.CHECK, Act.CALL: Step.CALL}


@dataclass(frozen=True)
class Option:
    step: Step
    amount: float  # what a call costs, or a bet or raise comes to
    ev: float  # against folding now
    margin: float = 0.0  # 95%; 0 when exact


@dataclass(frozen=True)
class Weighing:
    played: Option
    others: tuple[Option, ...]
    pot: float  # what there is to win, with any bet faced
    needed: float | None = None  # the equity for a call; these two only where there is no model
    equity: float | None = None

    @property
    def rival(self) -> Option:
        """The best of the others."""
        return max(self.others, key=lambda option: option.ev)

    @property
    def loss(self) -> float:
        loss = self.rival.ev - self.played.ev
        return loss if loss > _EVEN * self.pot else 0.0

    @property
    def margin(self) -> float:
        """Of the loss, at most."""
        return self.rival.margin + self.played.margin


def plan_for(hand: Hand, decision: Decision, own: BetPlan | None = None) -> BetPlan:
    """The user's own model of the replies, or else minimum defence, at the size that was bet.

    A set share would pay off any size, so it is no fair default.
    """
    plan, action = own or BetPlan(defence=Defence.MINIMUM), decision.action
    bet = decision.spot.seats[0].bet + float(action.amount) if action.act in (Act.BET, Act.RAISE) else None
    if hand.limit == "FL":  # no other sizes can be played, whatever was set on the Table
        big_bet = 2 * float(hand.big_blind)
        bet = bet or min(big_bet, decision.spot.seats[0].stack)
        plan = replace(plan, raise_size=amount_text(bet + big_bet))
    return plan if bet is None else replace(plan, size=amount_text(bet))


def weigh(decision: Decision, plan: BetPlan, *, chunk_map: ChunkMap = serial_map) -> Work[Weighing]:
    """Only its last update has a result. Raises InputError if the ranges cannot be dealt."""
    step = _STEPS.get(decision.action.act, Step.BET)
    if decision.is_modelled:
        return _weigh_bet(decision.spot, step, plan, chunk_map)
    return _weigh_call(decision.spot, step, chunk_map)


def _weigh_call(spot: Spot, step: Step, chunk_map: ChunkMap) -> Work[Weighing]:
    price, deal = price_call(spot), spot.deal()
    if any(len(pot.seats) < len(spot.seats) for pot in price.pots):
        by_pot = yield from _last(
            refine_pot_equity(deal, price.pots, precision=_PRECISION, chunk_map=chunk_map)
        )
        equity, margin = float(by_pot.means[0]), float(by_pot.margins[0])
    else:
        hero = (yield from _last(refine_equity(deal, precision=_PRECISION, chunk_map=chunk_map))).players[0]
        equity, margin = hero.equity, hero.margin
    call, fold = Option(Step.CALL, price.call, price.ev(equity), margin * price.pot), Option(Step.FOLD, 0, 0)
    played, other = (call, fold) if step is Step.CALL else (fold, call)
    yield Update(Weighing(played, (other,), price.pot - price.call, price.needed, equity))


def _weigh_bet(spot: Spot, step: Step, plan: BetPlan, chunk_map: ChunkMap) -> Work[Weighing]:
    deal, held = opening_deal(spot, plan), cards_held(spot)
    survey = yield from _last(refine_survey(deal, shows_range=False, held=held, chunk_map=chunk_map))
    tree = yield from _last(refine_analysis(spot, plan, survey, precision=_PRECISION, chunk_map=chunk_map))
    options = {
        node.step: Option(node.step, node.amount, node.ev or 0.0, node.margin) for node in tree.actions
    }
    yield Update(Weighing(options.pop(step), tuple(options.values()), middle(spot)))


def _last(work: Work[Result]) -> Generator[Update[Weighing], None, Result]:
    """Runs a stage, passing on its pauses, and returns its final result."""
    result = None
    with closing(work) as updates:
        for update in updates:
            result = update.result
            yield Update(None, update.progress)
    assert result is not None
    return result

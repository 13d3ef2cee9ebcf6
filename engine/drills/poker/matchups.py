"""A hand against a shown opponent: finding one with the equity wanted, and saying where that comes from."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.cards import Card, rank_of
from engine.drills.dice import pick
from engine.drills.poker.pots import in_the_hand
from engine.drills.questions import Player, RangePart
from engine.drills.steps import Steps, result_of
from engine.drills.wording import counted, percent
from engine.poker import (
    TIERS,
    Breakdown,
    Combo,
    ComboMask,
    ComboView,
    Deal,
    Narrowing,
    PlayerEquity,
    Range,
    Seat,
    Spot,
    cards_of,
    classify,
    refine_equity,
)
from engine.poker.combos import COMBO_CARDS

HERO, VILLAIN = "You", "Opponent"
_MADE = {"tier_strong": 1.0, "tier_good": 1.0}
_DRAWS = ("nut_flush_draw", "flush_draw", "open_ended")

# What bets on the flop or turn, in words and as hand classes with their weights.
BETTING_RANGES = (
    ("Top pair or better, flush draws and open-enders", _MADE | dict.fromkeys(_DRAWS, 1.0)),
    ("Top pair or better, and half of the flush draws and open-enders", _MADE | dict.fromkeys(_DRAWS, 0.5)),
    (
        "Top pair or better, and every flush or straight draw",
        _MADE | dict.fromkeys((*_DRAWS, "gutshot"), 1.0),
    ),
)


@dataclass(frozen=True)
class Opponent:
    seat: Seat
    board: tuple[Card, ...]

    @classmethod
    def holding(
        cls, held: Range, board: tuple[Card, ...], kept: dict[str, float] | None = None
    ) -> "Opponent":
        """`kept` narrows the range on the board's street."""
        seat = Seat(name=VILLAIN, range=held, uses_range=True)
        if kept:
            seat = seat.with_narrowing(len(board) - 2, Narrowing(frozenset(kept.items())))
        return cls(seat, board)

    @property
    def range(self) -> Range:
        return Spot(seats=(Seat(name=HERO), self.seat), board=self.board).grid_deal().live_range(1)

    def spot(self, hero: Combo) -> Spot:
        return Spot(
            seats=(Seat(name="Hero", cards=cards_of(hero)), replace(self.seat, name="Villain")),
            board=self.board,
        )

    def shown_range(self, hero: Combo) -> Player:
        live = self.range.without(cards_of(hero))
        return Player(VILLAIN, range=live, note=f"{counted(live.weight, 'combo')} after blockers")


@dataclass(frozen=True)
class Showdown:
    """The hero's exact equity, as a whole and by the opponent's combo."""

    hero: Combo
    board: tuple[Card, ...]
    result: PlayerEquity
    by_combo: Breakdown

    @property
    def headline(self) -> str:
        win, tie, equity = (percent(each) for each in (self.result.win, self.result.tie, self.result.equity))
        return f"You win {win} of the time and tie {tie}, for an equity of {equity}."

    @property
    def parts(self) -> tuple[RangePart, ...]:
        found = ((label, self.by_combo.given(combos)) for label, combos in self._classes())
        return tuple(RangePart(label, part.probability, part.equity) for label, part in found if part)

    def _classes(self) -> list[tuple[str, ComboMask]]:
        if self.board:
            return [(tier.label, tier.holds(classify(self.board))) for tier in TIERS]
        high, low = map(rank_of, cards_of(self.hero))
        tops, kickers = (COMBO_CARDS >> 2).T
        is_pair = tops == kickers
        shares_rank = np.isin(tops, (high, low)) | np.isin(kickers, (high, low))
        return [
            ("A pair above your cards", is_pair & (tops > high)),
            ("Another pair", is_pair & (tops <= high)),
            ("No pair, one of your ranks", ~is_pair & shares_rank),
            ("No pair, other ranks", ~is_pair & ~shares_rank),
        ]


def find_hand(
    random: Random, held: Range, opponent: Opponent, low: float, high: float
) -> Steps[Combo | None]:
    """A combo of the range that is still in the hand, with an equity between the bounds."""
    against, weights = opponent.range, in_the_hand(held, opponent.board)
    weights = Range(weights).without(against.certain_cards).weights
    if not weights.any():
        return None
    _, by_combo = yield from _equity(Range(weights), against, opponent.board, seat=0)
    fitting: NDArray[np.float64] = weights * ((by_combo.equities >= low) & (by_combo.equities <= high))
    return pick(random, fitting) if fitting.any() else None


def show_down(hero: Combo, against: Range, board: tuple[Card, ...]) -> Steps[Showdown]:
    result, by_combo = yield from _equity(Range.holding(cards_of(hero)), against, board, seat=1)
    return Showdown(hero, board, result, by_combo)


def _equity(
    held: Range, against: Range, board: tuple[Card, ...], *, seat: int
) -> Steps[tuple[PlayerEquity, Breakdown]]:
    equity = yield from result_of(refine_equity(Deal((held, against), board), view=ComboView(seat, 0)))
    assert equity.by_combo is not None
    return equity.players[0], equity.by_combo

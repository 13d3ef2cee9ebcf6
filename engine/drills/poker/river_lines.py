"""A plausible way to the river, and the ranges that it leaves."""

from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.cards import Card
from engine.drills.poker.pots import STRONG_DRAWS, deal_board, deal_pot
from engine.poker import TIERS, Range, Unit, classify
from engine.poker.solver import Setup, Sizing

# How often each of TIERS takes an action: two pair or better, top pair, a lower pair, a draw, and nothing.
_BETS = {3: (0.8, 0.75, 0.45, 0.7, 0.45), 4: (0.85, 0.7, 0.15, 0.65, 0.25)}  # by the board's size
_CALLS = {3: (0.6, 0.95, 0.9, 0.8, 0.15), 4: (0.7, 1.0, 0.55, 0.6, 0.0)}
_DRAW_TIER = 3
_BET_SIZES = {3: 0.4, 4: 0.7}  # shares of the pot
_STREETS = {3: "Flop", 4: "Turn"}
_STACK = 100.0  # big blinds
_SIZING = Sizing(bets=(0.4, 1.0), raises=(0.6,))


@dataclass(frozen=True)
class RiverLine:
    setup: Setup
    positions: tuple[str, str]  # (OOP, IP)
    story: tuple[str, str]
    unit: Unit = Unit.BIG_BLINDS


def deal_line(random: Random) -> RiverLine:
    """On the flop and turn, either the opener bets and is called, or both check."""
    pot, board = deal_pot(random), deal_board(random, 5)
    opens, calls = (side.range.without(board).weights for side in (pot.opener, pot.caller))
    paid, streets = pot.open_size, []
    for size, name in _STREETS.items():
        bets = _by_tier(board[:size], _BETS[size])
        if random.random() < 0.6:
            bet = round(2 * _BET_SIZES[size] * (2 * paid + pot.dead_blinds)) / 2
            opens, calls, paid = opens * bets, calls * _by_tier(board[:size], _CALLS[size]), paid + bet
            streets.append(f"{name}: {pot.opener.position} bets {bet:g}, called.")
        else:
            # Out of position the caller checks every hand to the opener; in position it could have bet.
            opens, calls = opens * (1 - bets), calls * (1 if pot.opener_has_position else 1 - bets)
            streets.append(f"{name}: both check.")
    sides = [(pot.opener.position, _tidy(opens)), (pot.caller.position, _tidy(calls))]
    first, last = reversed(sides) if pot.opener_has_position else sides
    setup = Setup(
        ranges=(first[1], last[1]),
        board=board,
        pot=2 * paid + pot.dead_blinds,
        stack=_STACK - paid,
        river=(_SIZING, _SIZING),
        max_raises=1,
    )
    return RiverLine(setup, (first[0], last[0]), (pot.story, " ".join(streets)))


def _by_tier(board: tuple[Card, ...], shares: tuple[float, ...]) -> NDArray[np.float64]:
    """A pair with a strong draw plays at least as often as the draw alone."""
    holdings = classify(board)
    weights = np.select([tier.holds(holdings) for tier in TIERS], shares)
    return np.where(holdings.draws & int(STRONG_DRAWS), weights.clip(shares[_DRAW_TIER]), weights)


def _tidy(weights: NDArray[np.float64]) -> Range:
    """Scaled up and rounded, to read well as a grid and as text."""
    return Range((weights / weights.max()).round(2))

"""The 1,326 two-card combos, and the 169 cells of the hand grid that group them.

A combo is `high * (high - 1) / 2 + low` of its two cards. A cell is `13 * row + column`, with aces in
row and column 0, suited hands above the diagonal and offsuit hands below it.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, RANKS, Card, format_cards
from engine.errors import CardError

Combo = int
Cell = int
ComboMask = NDArray[np.bool_]  # one flag per combo

COMBO_COUNT = 1326
CELL_COUNT = 169

COMBO_CARDS = np.array([(high, low) for high in DECK for low in range(high)], dtype=np.uint8)
# HOLDS_CARD[card] marks the 51 combos that use the card.
HOLDS_CARD: NDArray[np.bool_] = (np.arange(52)[:, None, None] == COMBO_CARDS).any(axis=2)


def combo_of(first: Card, second: Card) -> Combo:
    high, low = max(first, second), min(first, second)
    if not 0 <= low < high < len(DECK):
        raise CardError(f"A combo is two different cards from 0 to 51, not {first} and {second}.")
    return high * (high - 1) // 2 + low


def cards_of(combo: Combo) -> tuple[Card, Card]:
    """The higher card first."""
    high, low = COMBO_CARDS[combo].tolist()
    return high, low


def combo_name(combo: Combo, *, symbols: bool = False) -> str:
    return format_cards(cards_of(combo), symbols=symbols)


def blocked_by(cards: Iterable[Card]) -> ComboMask:
    """The combos that use any of the cards."""
    blocked: ComboMask = np.logical_or.reduce(HOLDS_CARD[list(cards)], axis=0)
    return blocked


def cell_name(cell: Cell) -> str:
    """`AA`, `AKs` or `AKo`."""
    row, column = divmod(cell, 13)
    ranks = RANKS[12 - min(row, column)] + RANKS[12 - max(row, column)]
    return ranks if row == column else ranks + ("s" if row < column else "o")


def _cells_of_combos() -> NDArray[np.intp]:
    high, low = 12 - (COMBO_CARDS.T.astype(np.intp) >> 2)
    suited = COMBO_CARDS[:, 0] & 3 == COMBO_CARDS[:, 1] & 3
    return np.asarray(np.where(suited, 13 * high + low, 13 * low + high), dtype=np.intp)


CELL_OF_COMBO = _cells_of_combos()
# Each cell's 6, 4 or 12 combos, spades first.
CELL_COMBOS = tuple(np.flatnonzero(cell == CELL_OF_COMBO)[::-1] for cell in range(CELL_COUNT))
CELL_SIZES = np.bincount(CELL_OF_COMBO)


def cell_totals(values: NDArray[np.float64] | ComboMask) -> NDArray[np.float64]:
    """Sums one value per combo into one per cell."""
    return np.bincount(CELL_OF_COMBO, weights=values, minlength=CELL_COUNT).astype(np.float64)

"""A whole shoe, or one column or cell of its chart. `shoe` is always the shoe before the deal."""

import time
from collections.abc import Sequence
from contextlib import closing
from functools import cache, lru_cache, partial
from itertools import combinations_with_replacement

import numpy as np

from engine.blackjack.cards import ACE, TEN, UPCARDS, VALUES
from engine.blackjack.charts import ROWS, Cell
from engine.blackjack.dealer import ANY, LIVE, dealer_draws
from engine.blackjack.hand_graph import Floats
from engine.blackjack.pairs import split_pairs
from engine.blackjack.plays import Play, legal_plays
from engine.blackjack.results import Analysis, Column
from engine.blackjack.rules import Rules
from engine.blackjack.shoes import Shoe
from engine.blackjack.strategy import PLAYS, Strategy, two_card_plays, two_card_rows
from engine.blackjack.thinness import check_hands, too_thin
from engine.blackjack.weights import showdowns
from engine.work import ChunkMap, Update, Work, serial_map

_TWO_CARDS = tuple(combinations_with_replacement(VALUES, 2))
_CARDS_IN_A_DEAL = 3
_BLACKJACKS = ((ACE - 1, TEN - 1), (TEN - 1, ACE - 1))  # indexes both orders


def load_tables(rules: Rules) -> None:
    """Builds now what the first analysis would. They depend on no shoe."""
    showdowns()
    for upcard in UPCARDS:
        dealer_draws(upcard, rules.hits_soft_17)


def analyse_shoe(rules: Rules, shoe: Shoe, chunk_map: ChunkMap = serial_map) -> Work[Analysis]:
    """Raises DealError for a shoe too thin to finish every round."""
    start = time.perf_counter()
    _check_deal(shoe)
    upcards = [upcard for upcard in UPCARDS if shoe.count(upcard)]
    columns: dict[int, Column] = {}
    with closing(chunk_map(partial(analyse_upcard, rules, shoe), upcards)) as found:
        for upcard, column in zip(upcards, found, strict=True):
            columns[upcard] = column
            if len(columns) < len(upcards):
                yield Update(None, len(columns) / len(upcards))
    yield Update(Analysis(columns, time.perf_counter() - start))


def analyse_upcard(rules: Rules, shoe: Shoe, upcard: int) -> Column:
    """Raises DealError if the shoe lacks the upcard, or is too thin."""
    shoe.without([upcard])
    _check_deal(shoe)
    strategy, gains = _first_plays(rules, shoe, _TWO_CARDS, upcard)
    weights = strategy.weights[two_card_rows()]
    lost_to_the_peek = weights[..., ANY] - weights[..., strategy.in_play]
    rounds = np.where(two_card_plays(rules), gains, -np.inf).max(axis=-1) - lost_to_the_peek
    rounds[_BLACKJACKS] = rules.pays * weights[..., LIVE][_BLACKJACKS]
    chance = shoe.count(upcard) / shoe.size
    return Column(chance, float(rounds.sum()), _cells(strategy, gains, chance))


def _check_deal(shoe: Shoe) -> None:
    if shoe.size < _CARDS_IN_A_DEAL:
        raise too_thin(shoe, "a hand cannot be dealt")


def _first_plays(
    rules: Rules, shoe: Shoe, hands: Sequence[Sequence[int]], upcard: int
) -> tuple[Strategy, Floats]:
    """The gains are [rank, rank, play], and hold for `hands`."""
    check_hands(rules, shoe, hands, upcard)
    strategy = Strategy(rules, shoe, upcard)
    gains = strategy.first_gains.copy()
    if splits := split_pairs(strategy, shoe, hands):
        ranks = np.array(splits.pairs) - 1
        gains[ranks, ranks, PLAYS.index(Play.SPLIT)] = splits.gains()
    return strategy, gains


def _cells(strategy: Strategy, gains: Floats, upcard_chance: float) -> dict[str, Cell]:
    stakes = _row_orders() @ strategy.stakes[two_card_rows()].ravel()
    sums = _row_orders() @ gains.reshape(-1, len(PLAYS))
    return {
        key: Cell({play: gain[at] / stake for at, play in plays}, upcard_chance * stake)
        for key, plays, gain, stake in zip(
            ROWS, _row_plays(strategy.rules), sums.tolist(), stakes.tolist(), strict=True
        )
        if stake > 0
    }


@cache
def _row_orders() -> Floats:
    """[chart row, the ranks of two cards in order]: 1 if it is in the row."""
    orders = np.zeros((len(ROWS), len(VALUES), len(VALUES)))
    for at, row in enumerate(ROWS.values()):
        for first, second in row.hands:
            orders[at, first - 1, second - 1] = orders[at, second - 1, first - 1] = 1
    return orders.reshape(len(ROWS), -1)


@lru_cache(maxsize=64)
def _row_plays(rules: Rules) -> list[list[tuple[int, Play]]]:
    return [[(PLAYS.index(play), play) for play in legal_plays(rules, row.hands[0])] for row in ROWS.values()]

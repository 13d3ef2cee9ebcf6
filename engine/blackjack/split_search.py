"""Whether any order of a thin shoe runs it out after a split.

All orders are dealt at once. A set of positions is an integer with a bit for each multiset of cards that may
be left, numbered in mixed radix, so dealing a card from every one of them is a mask and a shift.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import accumulate
from math import inf, prod
from operator import mul

import numpy as np

from engine.blackjack.cards import VALUES
from engine.blackjack.hand_graph import BUST, hand_graph
from engine.blackjack.plays import most_hands
from engine.blackjack.shoes import Shoe
from engine.blackjack.short_deals import ShortDeal, cards_of
from engine.blackjack.splits import Splits

_MOST_POSITIONS = 2**21  # more than any shoe that four hands can empty
_MOST_BITS = 2**29  # dealt from in one search, which then takes under a second
_HANDS_ALWAYS_SEARCHED = 4


class TooManyOrdersError(Exception):
    pass


class _RanOutError(Exception):
    pass


def most_points_taken(splits: Splits, at: int, left: Shoe) -> int:
    """By a round that runs out. Each hand draws to its limit at most, and then gets a highest card."""
    strategy, graph, pair = splits.strategy, hand_graph(), splits.pairs[at]
    limit = pair
    if not splits.stands[at].all():
        hitting = strategy.hits & (strategy.stakes > 0) & (graph.counts[:, pair - 1] > 0)
        doubling = pair + 1 + np.flatnonzero(splits.doubles[at])
        limit = max(graph.points[hitting].max(initial=pair), doubling.max(initial=pair))
    hands = min(most_hands(strategy.rules, pair), 2 + left.count(pair))
    dealer = ShortDeal(strategy.rules, strategy.upcard).dealer_room
    return hands * int(limit) - 2 * pair + sum(cards_of(left)[-hands:]) + dealer


class SplitSearch:
    """The upper half of a set's bits is for positions in which no hand has stood, so no dealer will draw."""

    def __init__(self, splits: Splits, at: int, left: Shoe) -> None:
        if prod(count + 1 for count in left.counts) > _MOST_POSITIONS:
            raise TooManyOrdersError
        self._splits, self._at, self._pair, self._left = splits, at, splits.pairs[at], left
        self._most_hands = most_hands(splits.strategy.rules, self._pair)
        self._bits_left = _MOST_BITS if self._most_hands > _HANDS_ALWAYS_SEARCHED else inf
        self._deal = ShortDeal(splits.strategy.rules, splits.strategy.upcard)
        *self._strides, self._size = accumulate((count + 1 for count in left.counts), mul, initial=1)
        self._holding = {value: self._positions_holding(value) for value in VALUES if left.count(value)}
        self._stuck = self._over = self._dealer_short = 0
        for place, cards in self._few_cards():
            both_halves = (1 | 1 << self._size) << place
            self._stuck |= both_halves if len(cards) <= self._deal.kept_back else 0
            self._over |= both_halves if self._deal.is_over(cards) else 0
            self._dealer_short |= self._deal.dealer_runs_out(cards) << place

    def runs_out(self) -> bool:
        most = self._most_hands
        positions = defaultdict(int, {2: 1 << 2 * self._size - 1})  # by the hands made
        try:
            for played in range(most):
                after: defaultdict[int, int] = defaultdict(int)
                for hands in range(max(played + 1, 2), most + 1):
                    seconds = dict(self._draws(positions[hands]))
                    if hands < most:
                        positions[hands + 1] |= seconds.pop(self._pair, 0)
                    after[hands] = self._play(seconds)
                if after[played + 1] & self._dealer_short:
                    return True
                positions = after
        except _RanOutError:
            return True
        return False

    def _play(self, seconds: dict[int, int]) -> int:
        """From the positions after each second card of a hand, those after its last."""
        children, hits = hand_graph().children, self._splits.strategy.hits
        stood = bust = 0
        open_hands: dict[int, int] = {}
        rows: list[int] = []

        def reach(row: int, positions: int, may_hit: bool) -> None:
            nonlocal stood, bust
            if row == BUST:
                bust |= positions
            elif not (may_hit and hits[row]):
                stood |= positions
            elif row in open_hands:
                open_hands[row] |= positions
            else:
                open_hands[row] = positions
                heappush(rows, row)

        def draw(row: int, positions: int, may_hit: bool) -> None:
            following = children[row].tolist()
            for value, after in self._draws(positions):
                reach(following[value - 1], after, may_hit)

        for value, positions in seconds.items():
            row = hand_graph().row((self._pair, value))
            if self._splits.doubles[self._at, value - 1]:
                draw(row, positions, may_hit=False)
            else:
                reach(row, positions, may_hit=not self._splits.stands[self._at, value - 1])
        while rows:
            row = heappop(rows)
            draw(row, open_hands.pop(row), may_hit=True)
        return bust | stood >> self._size | stood & (1 << self._size) - 1

    def _draws(self, positions: int) -> Iterator[tuple[int, int]]:
        if positions & self._stuck:
            raise _RanOutError
        self._bits_left -= positions.bit_length()
        if self._bits_left < 0:
            raise TooManyOrdersError
        for value, holding in self._holding.items():
            after = (positions & holding) >> self._strides[value - 1]
            if after := after ^ after & self._over:
                yield value, after

    def _positions_holding(self, value: int) -> int:
        stride, count = self._strides[value - 1], self._left.count(value)
        found, period = (1 << stride * count) - 1 << stride, stride * (count + 1)
        while period < 2 * self._size:
            found, period = found | found << period, 2 * period
        return found

    def _few_cards(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        """The positions that can be stuck, over or short for the dealer, with their cards."""
        graph = hand_graph()
        is_few = (graph.points <= self._deal.dealer_room) & (graph.counts <= self._left.counts).all(axis=1)
        for counts in graph.counts[is_few].tolist():
            cards = tuple(value for value in VALUES for _ in range(counts[value - 1]))
            yield sum(map(mul, counts, self._strides)), cards
        for value in self._holding:
            for count in range(1, self._left.count(value) + 1):
                yield count * self._strides[value - 1], (value,) * count

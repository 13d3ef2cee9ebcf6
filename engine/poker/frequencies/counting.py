"""Exact counts, by classes of hands that are alike.

Cards are *natural*, or *special*: wild or blank. Beside up to two special cards, suits matter only where one
of them is long enough for a flush, and no two can be. So every pattern of ranks is first counted as if it had
no suits, and those with a long suit are then moved to their true hand. Beside more, at most four cards are
natural, and they are taken as they are.
"""

import math
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from engine.cards import MAX_POKER_SUITS, RANKS, STANDARD_DECK, Deck
from engine.errors import DealError
from engine.poker.frequencies.hands import NONE, Hands, Judge, Ways, judge_of
from engine.poker.frequencies.lows import LowJudge
from engine.poker.game import Order, find_game
from engine.poker.wilds import ways_to_play
from engine.work import ChunkMap, Update, Work, finish, serial_map, thread_map

HAND_SIZES = (5, 6, 7)
MAX_WILD_KINDS = 24  # that play differently from each other

_FLUSH = 5
_MOST_SPECIAL_BY_RANK = 2
_CHUNK_HANDS = 30_000  # in about 10 ms

# Cards as the judge has them: 13 × suit + rank, then each rank without a suit, then the special kinds.
_RANKS = len(RANKS)
_SUITLESS = _RANKS * MAX_POKER_SUITS
_SPECIAL = _SUITLESS + _RANKS
_WITHOUT_SUIT = np.array(
    [_SUITLESS + card % _RANKS if card < _SPECIAL else card for card in range(256)], np.uint8
)


@dataclass(frozen=True)
class Frequencies:
    cards: int
    counts: Mapping[str, int]  # by the hand's key, weakest first; each deal counts once, as its best hand

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    def share(self, key: str) -> float:
        return self.counts[key] / self.total

    def or_better(self, key: str) -> float:
        return sum(list(self.counts.values())[list(self.counts).index(key) :]) / self.total

    def rarer_below(self, key: str) -> tuple[str, ...]:
        """The hands that this one beats although it is commoner, leaving out those that cannot be dealt."""
        lower = list(self.counts)[: list(self.counts).index(key)]
        return tuple(other for other in lower if 0 < self.counts[other] < self.counts[key])


@dataclass(frozen=True, eq=False)
class _Choices:
    """Every different way to take some number of cards of some kinds."""

    cards: Hands
    ways: NDArray[np.float64]  # how many sets of real cards each stands for; whole numbers, held exactly


@dataclass(frozen=True, eq=False)
class _Block:
    """The hands made of one choice from each part."""

    parts: tuple[_Choices, ...]
    is_moved: bool = False  # they have been counted already, as if without suits

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(len(part.ways) for part in self.parts)


def hand_frequencies(
    cards: int, *, game: str = "holdem", deck: Deck | None = None, threads: int = 1
) -> Frequencies:
    """How many deals of 5, 6 or 7 cards make each hand. `deck` replaces the game's. Raises InputError."""
    chosen = find_game(game)
    deck = chosen.deck if deck is None else deck
    with thread_map(threads) as chunk_map:
        return finish(count_frequencies(cards, deck=deck, order=chosen.order, chunk_map=chunk_map))


def count_frequencies(
    cards: int, *, deck: Deck = STANDARD_DECK, order: Order = Order.STANDARD, chunk_map: ChunkMap = serial_map
) -> Work[Frequencies]:
    """As `hand_frequencies`, with progress."""
    check_size(cards, deck)
    naturals, specials = _sort_cards(deck)
    judge = _judge(deck, order, list(specials))
    blocks = []
    for block in _blocks(cards, naturals, np.array(list(specials.values()), int)):
        blocks.append(block)
        yield Update(None, 0.0)
    sizes = [math.prod(block.shape) for block in blocks]
    chunks = (
        (block, range(size)[start : start + _CHUNK_HANDS])
        for block, size in zip(blocks, sizes, strict=True)
        for start in range(0, size, _CHUNK_HANDS)
    )
    counts, done, began = np.zeros(len(judge.keys), np.int64), 0, time.perf_counter()
    with closing(chunk_map(partial(_count_chunk, judge), chunks)) as parts:
        for part, size in parts:
            counts, done = counts + part, done + size
            progress = min(done / sum(sizes), 0.999)
            yield Update(None, progress, (time.perf_counter() - began) * (1 - progress) / progress)
    yield Update(Frequencies(cards, dict(zip(judge.keys, counts.tolist(), strict=True))))


def check_size(cards: int, deck: Deck) -> None:
    if cards not in HAND_SIZES:
        raise DealError(f"Frequencies are counted for 5, 6 or 7 cards, not {cards}.")
    if cards > len(deck):
        raise DealError(f"{cards} cards cannot be dealt: the {deck.name} has {len(deck)}.")


def _sort_cards(deck: Deck) -> tuple[NDArray[np.int64], Counter[tuple[Ways, bool]]]:
    """The copies of each natural card by suit and rank, and those of each special kind, wild or not."""
    naturals, specials = np.zeros((MAX_POKER_SUITS, _RANKS), np.int64), Counter[tuple[Ways, bool]]()
    for _, face in deck.faces:
        if face.is_wild or face.rank is None or face.suit is None:
            specials[ways_to_play(face), face.is_wild] += 1
        else:
            naturals[face.suit, face.rank] += 1
    if (kinds := sum(is_wild for _, is_wild in specials)) > MAX_WILD_KINDS:
        raise DealError(
            f"Frequencies allow {MAX_WILD_KINDS} different kinds of wild card; this deck has {kinds}."
        )
    return naturals, specials


def _judge(deck: Deck, order: Order, specials: list[tuple[Ways, bool]]) -> Judge | LowJudge:
    suits = (*range(MAX_POKER_SUITS), NONE)
    cards = [(((rank, rank, suit),), False) for suit in suits for rank in range(_RANKS)] + specials
    return judge_of(deck, order, [ways for ways, _ in cards], [is_wild for _, is_wild in cards])


def _blocks(size: int, naturals: NDArray[np.int64], specials: NDArray[np.int64]) -> Iterator[_Block]:
    by_rank = naturals.sum(axis=0)
    for special in range(min(size, specials.sum()) + 1):
        chosen, natural = _choices(specials, special, _SPECIAL), size - special
        if special > _MOST_SPECIAL_BY_RANK:
            yield _Block((chosen, _choices(naturals.ravel(), natural, 0)))
            continue
        yield _Block((chosen, _choices(by_rank, natural, _SUITLESS)))
        for suit in np.flatnonzero(naturals.any(axis=1)).tolist():
            other_suit = (suit + 1) % MAX_POKER_SUITS  # any will do: two cards in it make no flush
            for length in range(_FLUSH - special, natural + 1):
                suited = _choices(naturals[suit], length, _RANKS * suit)
                rest = _choices(by_rank - naturals[suit], natural - length, _RANKS * other_suit)
                yield _Block((chosen, suited, rest), is_moved=True)


def _choices(copies: NDArray[np.int64], size: int, first: int) -> _Choices:
    """From so many copies of each kind. The kinds are the judge's cards from `first` on."""
    kinds = np.flatnonzero(copies)
    cards, ways = np.zeros((1, 0), np.uint8), np.ones(1)
    last, held = np.zeros(1, int), np.zeros(1, int)  # each row's last kind, and its copies of that
    places = np.arange(len(kinds))
    for _ in range(size):
        may_repeat = (places == last[:, None]) & (held[:, None] < copies[kinds])
        rows, added = np.nonzero((places > last[:, None]) | may_repeat)
        held = np.where(added == last[rows], held[rows] + 1, 1)
        ways, last = ways[rows] * (copies[kinds[added]] - held + 1) / held, added
        cards = np.column_stack([cards[rows], (first + kinds[added]).astype(np.uint8)])
    return _Choices(cards, ways)


def _count_chunk(judge: Judge | LowJudge, chunk: tuple[_Block, range]) -> tuple[NDArray[np.int64], int]:
    block, span = chunk
    picks = list(
        zip(block.parts, np.unravel_index(np.arange(span.start, span.stop), block.shape), strict=True)
    )
    hands = np.hstack([part.cards.take(rows, axis=0) for part, rows in picks])
    ways = np.prod([part.ways[rows] for part, rows in picks], axis=0)
    counts = np.bincount(judge.places(hands), ways, len(judge.keys))
    if block.is_moved:
        counts -= np.bincount(judge.places(_WITHOUT_SUIT.take(hands)), ways, len(judge.keys))
    return counts.astype(np.int64), len(span)

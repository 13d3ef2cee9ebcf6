"""What hands are called."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.cards import RANK_NAMES, RANKS, Card, rank_of
from engine.poker.evaluator import HandCategory, value_categories
from engine.poker.game import Game
from engine.poker.showdown.judges import HAND_SIZE, Scale, can_rank, rank_hands, scale_of
from engine.poker.wilds import CATEGORY_SHIFT, value_ranks, wild_values

_ACE = len(RANKS) - 1
_LOW_RANKS = RANKS[-1] + RANKS[:-1]  # by a low's bits
_LOW_SETS, _RAZZ_CEILING = 256, 6 << 26  # as in lows.pxd
_EIGHT = _LOW_RANKS.index("8")

# Each category, and a hand of it: {0} and {1} are its two most telling ranks, and {2} and {3} their plurals.
_HIGHS = (
    ("High card", "{0} high"),
    ("Pair", "Pair of {2}"),
    ("Two pair", "Two pair, {2} and {3}"),
    ("Three of a kind", "Three {2}"),
    ("Straight", "Straight, {0} high"),
    ("Flush", "Flush, {0} high"),
    ("Full house", "Full house, {2} over {3}"),
    ("Four of a kind", "Four {2}"),
    ("Straight flush", "Straight flush, {0} high"),
    ("Five of a kind", "Five {2}"),
)
_RAZZ_TOPS = range(_LOW_RANKS.index("K"), _LOW_RANKS.index("5") - 1, -1)
_RAZZ = ("Paired low", *(f"{RANK_NAMES[top - 1].capitalize()} low" for top in _RAZZ_TOPS))
# How often a paired low holds each of its repeated ranks and each of the others, by its shape.
_RAZZ_COPIES = ((1, 1), (2, 1), (2, 1), (3, 1), (3, 2), (4, 1))


def category_names(game: Game) -> tuple[str, ...]:
    """The names of the numbers that `categories_of_values` gives. In short deck they do not rise in order."""
    return _RAZZ if scale_of(game) is Scale.RAZZ else tuple(name for name, _ in _HIGHS)


def categories_of_values(game: Game, highs: ArrayLike) -> NDArray[np.intp]:
    """Each high's category, as an index into `category_names`."""
    values, scale = np.asarray(highs, np.intp), scale_of(game)
    if scale is Scale.WILD:
        return values >> CATEGORY_SHIFT
    if scale is Scale.RAZZ:
        top = np.frexp(_RAZZ_CEILING - values)[1] - 1
        found: NDArray[np.intp] = np.maximum(len(RANKS) - top, 0).astype(np.intp)
        return found
    return value_categories(game.order)[values].astype(np.intp)


def describe_cards(game: Game, hand: Iterable[Card], board: Iterable[Card] = ()) -> tuple[str, ...]:
    """Short lines about the best hand that the known cards make so far: the high, then any low."""
    own, shared = tuple(hand), tuple(board)
    if not own:
        return ()
    is_whole, is_razz = can_rank(game, len(own), len(shared)), scale_of(game) is Scale.RAZZ
    high, low = (int(each[0]) for each in rank_hands(game, [own], [shared])) if is_whole else (0, 0)
    if is_razz:
        return (_razz_name(high) if is_whole else _low_draw(game, own, shared, _ACE),)
    lines = [_high_name(game, own, shared, high)]
    if game.splits_low:
        lines.append(
            f"Low {_dashed(_bits(_LOW_SETS - low))}" if low else _low_draw(game, own, shared, _EIGHT)
        )
    return tuple(filter(None, lines))


def _playable(game: Game, own: Sequence[Card], shared: Sequence[Card]) -> list[tuple[Card, ...]]:
    """The largest sets of the cards that may play together."""
    if not game.must_play:
        return list(combinations((*own, *shared), min(len(own) + len(shared), HAND_SIZE)))
    held = combinations(own, min(game.must_play, len(own)))
    common = list(combinations(shared, min(HAND_SIZE - game.must_play, len(shared))))
    return [first + rest for first in held for rest in common]


def _high_name(game: Game, own: Sequence[Card], shared: Sequence[Card], high: int) -> str:
    """`high` is 0 for a part-dealt hand."""
    sets = _playable(game, own, shared)
    if high and game.has_grid:  # the general evaluator does not know short deck's order
        category = int(categories_of_values(game, high))
        values, _ = rank_hands(game, [five[:2] for five in sets], [five[2:] for five in sets])
        ranks = _telling_ranks(sets[int(values.argmax())], category)
    else:
        value = int(wild_values(game.deck, sets).max())
        category, ranks = value >> CATEGORY_SHIFT, list(dict.fromkeys(value_ranks(value)))
    if not ranks:
        return ""
    if category == HandCategory.STRAIGHT_FLUSH and ranks[0] == _ACE:
        return "Royal flush"
    names = [RANK_NAMES[rank] for rank in (ranks * 2)[:2]]
    plurals = [name + ("es" if name == "six" else "s") for name in names]
    return _HIGHS[category][1].format(*names, *plurals).capitalize()


def _telling_ranks(five: Sequence[Card], category: int) -> list[int]:
    counts = Counter(map(rank_of, five))
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    is_run = category in (HandCategory.STRAIGHT, HandCategory.STRAIGHT_FLUSH)
    return ranks[1:] if is_run and ranks[0] - ranks[1] > 1 else ranks


def _razz_name(high: int) -> str:
    code = _RAZZ_CEILING - high
    often, once = _RAZZ_COPIES[code >> 26]
    repeated = _bits(code >> len(RANKS))
    ranks = [rank for rank in _bits(code) for _ in range(often if rank in repeated else once)]
    return f"{'Paired low' if repeated else 'Low'} {_dashed(ranks)}"


def _low_draw(game: Game, own: Sequence[Card], shared: Sequence[Card], highest: int) -> str:
    """The different low ranks that play so far."""
    draws = (
        sorted(
            {rank for card in cards if (rank := (rank_of(card) + 1) % len(RANKS)) <= highest}, reverse=True
        )
        for cards in _playable(game, own, shared)
    )
    best = min(draws, key=lambda ranks: (-len(ranks), ranks))
    own_to_come = game.hole_size - len(own)
    if game.must_play:
        # Only so many of the low's cards can come from each side.
        lows = [len({rank_of(card) for card in cards} & {_ACE, *range(highest)}) for cards in (own, shared)]
        if lows[0] + own_to_come < game.must_play:
            return "No low"
        if lows[1] + game.board_size - len(shared) < HAND_SIZE - game.must_play:
            return "No low"
    if len(best) + own_to_come + game.board_size - len(shared) < HAND_SIZE and highest == _EIGHT:
        return "No low"
    return f"Low draw {_dashed(best)}" if best else "No low cards"


def _bits(ranks: int) -> list[int]:
    return [rank for rank in reversed(range(len(RANKS))) if ranks >> rank & 1]


def _dashed(ranks: Iterable[int]) -> str:
    return "-".join(_LOW_RANKS[rank] for rank in ranks)

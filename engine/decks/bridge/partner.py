"""Partner's points and our fit, given my hand and what partner has shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from engine.decks.bridge.census import take_census
from engine.decks.bridge.description import ANY_LENGTHS, ANY_POINTS, Bounds, Description
from engine.decks.bridge.distribution import Distribution, shares
from engine.decks.bridge.follows import RANKS
from engine.decks.bridge.hand import POINTS, Hand, parse_hand
from engine.decks.bridge.limits import DECK_POINTS, HAND_SIZE
from engine.errors import CardError
from engine.numbers import check_count
from engine.wording import counted


@dataclass(frozen=True)
class PartnerOdds:
    shown: Fraction  # that partner is dealt such a hand; every other chance is given that
    points: Distribution  # partner's
    combined: Distribution
    fits: tuple[Distribution, ...]  # our cards in each suit, spades first
    best_fit: Distribution
    has_fit: Fraction
    has_points: Fraction
    has_both: Fraction
    has_major_fit: Fraction
    has_both_in_major: Fraction


def partner_odds(
    hand: str,
    *,
    points: Bounds = ANY_POINTS,
    shape: str = "any",
    lengths: Sequence[Bounds] = ANY_LENGTHS,
    fit: int = 8,
    combined: int = 25,
) -> PartnerOdds:
    """`points`, `shape` and `lengths` describe partner. `fit` and `combined` are the least that we want."""
    mine = parse_hand(hand)
    _check_size(mine)
    check_count(fit, name="The fit", highest=HAND_SIZE)
    check_count(combined, name="The number of combined points", highest=DECK_POINTS)
    dealt = take_census(tuple(map(_unseen, mine.suits)), HAND_SIZE)
    who = f"Opposite your {counted(mine.points, 'point')} and {'='.join(map(str, mine.lengths))}, partner"
    census = Description(points, shape, lengths).select(dealt, who)
    ours = census.lengths + np.array(mine.lengths)
    best, best_major, needed = ours.max(axis=1), ours[:, :2].max(axis=1), combined - mine.points

    def chance(longest: np.ndarray, cards: int, least_points: int) -> Fraction:
        return Fraction(census.among(longest >= cards, least_points, DECK_POINTS).total, census.total)

    partners = shares(census.by_points())
    return PartnerOdds(
        shown=Fraction(census.total, dealt.total),
        points=partners,
        combined={held + mine.points: share for held, share in partners.items()},
        fits=tuple(shares(census.by_shape(suit, HAND_SIZE + 1)) for suit in ours.T),
        best_fit=shares(census.by_shape(best, HAND_SIZE + 1)),
        has_fit=chance(best, fit, 0),
        has_points=chance(best, 0, needed),
        has_both=chance(best, fit, needed),
        has_major_fit=chance(best_major, fit, 0),
        has_both_in_major=chance(best_major, fit, needed),
    )


def _unseen(suit: str) -> tuple[int, ...]:
    """The points of each card of the suit that is not mine."""
    honours = tuple(points for rank, points in POINTS.items() if rank not in suit)
    return honours + (0,) * (len(RANKS) - len(suit) - len(honours))


def _check_size(hand: Hand) -> None:
    if extra := hand.size - HAND_SIZE:
        cure = f"take out {extra}" if extra > 0 else f"add {-extra}"
        raise CardError(f"Your hand has {counted(hand.size, 'card')}: {cure} to make {HAND_SIZE}.")

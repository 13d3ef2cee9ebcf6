"""Refuses a shoe that can run out in mid-round, by searching for an order of the cards that does it."""

from collections.abc import Iterable, Sequence

from engine.blackjack.cards import (
    BEST_TOTAL,
    TEN,
    VALUES,
    format_values,
    value_name,
    value_plural,
)
from engine.blackjack.plays import most_hands
from engine.blackjack.rules import Rules
from engine.blackjack.shoes import Shoe
from engine.blackjack.short_deals import ShortDeal, cards_of
from engine.blackjack.split_search import SplitSearch, TooManyOrdersError, most_points_taken
from engine.blackjack.splits import Splits
from engine.errors import DealError

# In points, with an ace as 1. To run out, a round must take every card, so a shoe with more is safe.
_MOST_IN_A_HAND = BEST_TOTAL - 1 + TEN
_MOST_FOR_THE_DEALER = 2 * TEN  # a hole card that is never drawn to; one who still draws has less


def too_thin(shoe: Shoe, cause: str) -> DealError:
    cards = {0: "no cards", 1: "1 card"}.get(shoe.size, f"{shoe.size} cards")
    return DealError(f"The shoe is too thin to finish a round: with {cards}, {cause}.")


def check_dealer(rules: Rules, shoe: Shoe, upcard: int) -> None:
    if not _is_ample(shoe, 0) and ShortDeal(rules, upcard).dealer_runs_out(cards_of(shoe.without([upcard]))):
        raise too_thin(shoe, f"the dealer can run out, showing {value_name(upcard)}")


def check_hands(rules: Rules, shoe: Shoe, hands: Iterable[Sequence[int]], upcard: int) -> None:
    """However they are played, short of splitting. Hands that the shoe cannot deal are passed over."""
    if _is_ample(shoe, 1):
        return
    deal = ShortDeal(rules, upcard)
    for hand in hands:
        try:
            left = cards_of(shoe.without([*hand, upcard]))
        except DealError:
            continue
        if not deal.is_over(left) and deal.hand_runs_out(tuple(sorted(hand)), left):
            raise too_thin(shoe, f"it can run out on {format_values(hand)} against {value_name(upcard)}")


def check_splits(shoe: Shoe, splits: Splits) -> None:
    """As the strategy plays them."""
    rules, upcard = splits.strategy.rules, splits.strategy.upcard
    if _is_ample(shoe, rules.max_hands):
        return
    for at, pair in enumerate(splits.pairs):
        if _is_ample(shoe, min(most_hands(rules, pair), shoe.count(pair))):
            continue
        left = shoe.without([pair, pair, upcard])
        if sum(cards_of(left)) > most_points_taken(splits, at, left):
            continue
        action = f"splitting {value_plural(pair)} against {value_name(upcard)}"
        try:
            runs_out = SplitSearch(splits, at, left).runs_out()
        except TooManyOrdersError:
            raise DealError(
                f"The shoe may be too thin to finish a round after {action}: allow fewer hands."
            ) from None
        if runs_out:
            raise too_thin(shoe, f"it can run out after {action}")


def _is_ample(shoe: Shoe, hands: int) -> bool:
    points = sum(value * count for value, count in zip(VALUES, shoe.counts, strict=True))
    return points > hands * _MOST_IN_A_HAND + _MOST_FOR_THE_DEALER

"""The hero's bet and the opponents' policy, and the amounts that they come to in a spot."""

from contextlib import suppress
from enum import StrEnum
from typing import Annotated

import msgspec
import numpy as np

from engine.errors import AmountError
from engine.numbers import MAX_NUMBER_TEXT
from engine.poker.betting import effective_stack, format_amount, middle, parse_amount, parse_bet, pot_limit
from engine.poker.betting.calling import HERO
from engine.poker.deal import AnyDeal
from engine.poker.game import Game
from engine.poker.spot import Spot
from engine.poker.stakes import MAX_AMOUNT

_Percent = Annotated[float, msgspec.Meta(ge=0, le=100)]
_Size = Annotated[str, msgspec.Meta(max_length=MAX_NUMBER_TEXT)]

_POT_SHARES = (0.1, 0.2, 0.25, 1 / 3, 0.4, 0.5, 2 / 3, 0.75, 0.9, 1, 1.25, 1.5, 2, 2.5, 3)
_EVEN_STEPS = 8  # sizes spread up to the stack, so that a short one has a curve too


class Defence(StrEnum):
    """What decides the hands that do not fold."""

    SHARE = "share"
    MINIMUM = "minimum"
    CLASSES = "classes"


class BetPlan(msgspec.Struct, frozen=True):
    """Sizes are text, so that `66%` follows the pot. Percentages are of an opponent's whole range."""

    size: _Size = "66%"
    defence: Defence = Defence.SHARE
    continues: _Percent = 60  # the strongest hands, which call or raise
    raises: _Percent = 8  # the strongest of those that continue
    bluffs: _Percent = 3  # the weakest of those that would fold
    raise_size: _Size = "3x"


def defence_in(game: Game, plan: BetPlan) -> Defence:
    """Classes are ticked on the hand grid, so other games fall back on the set share."""
    return Defence.SHARE if plan.defence is Defence.CLASSES and not game.has_grid else plan.defence


def opening_deal(spot: Spot, plan: BetPlan) -> AnyDeal:
    """The ranges before the opponents reply."""
    if defence_in(spot.game, plan) is not Defence.CLASSES:
        return spot.deal()
    return spot.grid_deal(narrowed=False).with_range(HERO, spot.grid_deal().ranges[HERO])


def highest_bet(spot: Spot) -> float:
    return max(seat.bet for seat in spot.seats)


def can_bet(spot: Spot) -> bool:
    """Whether the hero and some opponent both have chips beyond the highest bet."""
    return effective_stack(spot) > highest_bet(spot)


def largest_bet(spot: Spot) -> float:
    """All in, or in Omaha the pot if that is less."""
    return min(effective_stack(spot), pot_limit(spot, HERO) or MAX_AMOUNT)


def pot_after_call(spot: Spot) -> float:
    """What the hero's sizes are shares of."""
    return middle(spot) - spot.seats[HERO].bet + highest_bet(spot)


def bet_size(spot: Spot, text: str) -> float:
    """All that the hero has in after betting, as far as it can be matched and is allowed. Raises AmountError.

    An amount above the stack is refused, but a share or a multiple stops there, as it follows the pot.
    """
    facing = highest_bet(spot)
    name = "The raise" if facing else "The bet"
    stack = MAX_AMOUNT
    with suppress(AmountError):
        parse_amount(text)
        stack = spot.seats[HERO].stack
    amount = parse_bet(text, pot=pot_after_call(spot), facing=facing, stack=stack, name=name)
    if amount <= facing:
        raise AmountError(f"{name} must come to more than {format_amount(facing)}.")
    return min(amount, largest_bet(spot))


def raise_size(spot: Spot, bet: float, text: str) -> float:
    """What a lone opponent raises the bet to: a full raise at least, and all in or the limit at most.

    Raises AmountError for text that is not a size.
    """
    pot = spot.stakes.pot + spot.stakes.antes + 2 * bet
    amount = parse_bet(text, pot=pot, facing=bet, stack=MAX_AMOUNT, name="Their raise")
    if pot_limit(spot, HERO):
        amount = min(amount, bet + pot)
    return min(max(amount, 2 * bet - highest_bet(spot)), effective_stack(spot))


def sizes_to_try(spot: Spot, chosen: float) -> list[float]:
    """Rising: from a tenth of the pot, or the least raise, to three pots; then the most. With the chosen."""
    facing, pot, stack = highest_bet(spot), pot_after_call(spot), largest_bet(spot)
    least = 2 * facing - max((seat.bet for seat in spot.seats if seat.bet < facing), default=0.0)
    sizes = [least, *(facing + share * pot for share in _POT_SHARES)]
    if effective_stack(spot) < sizes[-1] or not pot:
        sizes += np.linspace(facing, stack, _EVEN_STEPS, endpoint=False).tolist()
    return sorted({chosen, stack, *(size for size in sizes if facing < size < stack and size >= least)})

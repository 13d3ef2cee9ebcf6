"""Pays the pots by the cards, for a format that need not say who won."""

from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import combinations

from engine.cards import Card, make_card, rank_of, suit_of
from engine.histories.hand import ZERO
from engine.histories.readers.betting import Seat
from engine.histories.readers.games import HOLE_SIZES
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import HandError
from engine.poker.evaluator import HandCategory, category_of, hand_values

Five = tuple[Card, ...]
Strength = tuple[int, ...]  # the greater wins, and an empty one does not qualify

_ACE, _FIVE, _SIX_TO_NINE = 12, 3, {4, 5, 6, 7}
_HIGHEST_LOW = 8


def pay_pots(ledger: Ledger, mucked: set[Seat], dead: dict[Seat, Decimal]) -> None:
    """`dead` holds chips that go to the main pot unmatched. Odd chips go to the first after the button."""
    seats = list(ledger.seats.values())
    stakes = {seat: seat.put_in - dead.get(seat, ZERO) for seat in seats}
    chip = (
        Decimal(1)
        if all(seat.put_in % 1 == 0 for seat in seats) and not _has_cents(ledger)
        else Decimal("0.01")
    )
    extra, paid_up_to = sum(dead.values(), ZERO), ZERO
    levels = sorted({stakes[seat] for seat in ledger.contenders})
    for level in levels:
        top = max(stakes.values()) if level == levels[-1] else level
        pot = sum((max(min(stake, top) - paid_up_to, ZERO) for stake in stakes.values()), extra)
        eligible = [seat for seat in seats if seat in ledger.contenders and stakes[seat] >= level]
        halves = _find_winners(ledger, [seat for seat in eligible if seat not in mucked] or eligible)
        for winners, half in zip(halves, _divide(pot, len(halves), chip), strict=True):
            for seat, share in zip(winners, _divide(half, len(winners), chip), strict=True):
                ledger.collect(seat, share)
        extra, paid_up_to = ZERO, level


def _has_cents(ledger: Ledger) -> bool:
    return bool(ledger.header.currency) or ledger.header.small_blind % 1 != 0


def _divide(amount: Decimal, count: int, chip: Decimal) -> list[Decimal]:
    share = amount if count == 1 else amount // (chip * count) * chip
    return [amount - share * (count - 1)] + [share] * (count - 1)


def _find_winners(ledger: Ledger, seats: list[Seat]) -> list[list[Seat]]:
    """Those with the best hand, then those with the best low if the pot is split."""
    if len(seats) == 1:
        return [seats]
    fives = [_possible_fives(ledger, seat) for seat in seats]
    halves = []
    for rank in _RANKINGS.get(ledger.header.game, (_high,)):
        strengths = [rank(each) for each in fives]
        if best := max(strengths):
            halves.append([seat for seat, strength in zip(seats, strengths, strict=True) if strength == best])
    return halves


def _possible_fives(ledger: Ledger, seat: Seat) -> list[Five]:
    game, board = ledger.header.game, ledger.boards[0]
    cards = seat.cards + board
    if len(seat.cards) != HOLE_SIZES[game] or len(cards) < 7 or len(set(cards)) < len(cards):
        raise HandError("Neither the cards nor the results tell who won the showdown.")
    if game.startswith("omaha"):
        return [two + three for two in combinations(seat.cards, 2) for three in combinations(board, 3)]
    return list(combinations(cards, 5))


def _high(fives: Sequence[Five]) -> Strength:
    return (int(hand_values(fives).max()),)


def _short_deck_high(fives: Sequence[Five]) -> Strength:
    """An ace also plays below the six, and a flush beats a full house."""
    swapped = {HandCategory.FLUSH: HandCategory.FULL_HOUSE, HandCategory.FULL_HOUSE: HandCategory.FLUSH}
    values = hand_values([_lower_ace(five) for five in fives]).tolist()
    return max((swapped.get(category_of(value), category_of(value)), value) for value in values)


def _lower_ace(five: Five) -> Five:
    if set(map(rank_of, five)) != {_ACE, *_SIX_TO_NINE}:
        return five
    return tuple(make_card(_FIVE, suit_of(card)) if rank_of(card) == _ACE else card for card in five)


def _low(fives: Sequence[Five]) -> Strength:
    """Aces are low, pairs count against a hand, and straights and flushes do not."""
    return max(map(_low_strength, fives))


def _low_strength(five: Five) -> Strength:
    groups = sorted(((count, pips) for pips, count in Counter(map(_pips, five)).items()), reverse=True)
    return tuple([-count for count, _ in groups] + [-pips for _, pips in groups])


def _eight_or_better(fives: Sequence[Five]) -> Strength:
    lows = [five for five in fives if len(pips := set(map(_pips, five))) == 5 and max(pips) <= _HIGHEST_LOW]
    return _low(lows) if lows else ()


def _pips(card: Card) -> int:
    return 1 if rank_of(card) == _ACE else rank_of(card) + 2


_RANKINGS: dict[str, tuple[Callable[[Sequence[Five]], Strength], ...]] = {
    "shortdeck": (_short_deck_high,),
    "omaha8": (_high, _eight_or_better),
    "stud8": (_high, _eight_or_better),
    "razz": (_low,),
}

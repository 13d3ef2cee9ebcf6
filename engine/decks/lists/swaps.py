"""Sideboarding: the deck after swaps, and what they do to an opening hand."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb

import msgspec
from msgspec.structs import replace

from engine.decks.lists.deck import CardGame, Decklist, Section

# Going first, before any mulligan or draw.
_OPENING_HANDS: dict[CardGame, int] = {"magic": 7, "pokemon": 7, "hearthstone": 3, "yugioh": 5, "other": 5}


class Swap(msgspec.Struct, frozen=True):
    card: str  # its key
    copies: int  # brought in from the sideboard, or taken out if negative


def swapped_copies(deck: Decklist, swaps: Iterable[Swap]) -> dict[str, int]:
    """By key, each held to the copies that there are. Those that move nothing are left out."""
    if not (swaps := tuple(swaps)):
        return {}
    counts = {(card.key, card.section): card.count for card in deck.cards}
    held = (
        (key, min(max(copies, -counts.get((key, "main"), 0)), counts.get((key, "sideboard"), 0)))
        for key, copies in ((swap.card, swap.copies) for swap in swaps)
    )
    return {key: copies for key, copies in held if copies}


def after_swaps(deck: Decklist, swaps: Iterable[Swap]) -> Decklist:
    if not (moves := swapped_copies(deck, swaps)):
        return deck
    cards = {(card.key, card.section): card for card in deck.cards}
    for key, copies in moves.items():
        blank = replace(cards.get((key, "main")) or cards[key, "sideboard"], count=0)
        changes: dict[Section, int] = {"main": copies, "sideboard": -copies}
        for section, change in changes.items():
            card = cards.get((key, section), blank)
            cards[key, section] = replace(card, section=section, count=card.count + change)
    return replace(deck, cards=tuple(cards.values()))


def opening_hand_size(deck: Decklist) -> int:
    return min(_OPENING_HANDS[deck.game], deck.size)


def group_odds(deck: Decklist) -> dict[str, tuple[int, Fraction]]:
    """For each group, its copies and the chance of one or more in the opening hand."""
    copies = dict.fromkeys(deck.groups, 0)
    for card in deck.main:
        for group in card.groups:
            copies[group] += card.count
    size, hand = deck.size, opening_hand_size(deck)
    return {
        group: (count, 1 - Fraction(comb(size - count, hand), comb(size, hand)))
        for group, count in copies.items()
    }

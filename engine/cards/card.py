"""A card is 4 × rank + suit, with ranks from 0 (two) to 12 (ace) and suits in the order cdhs."""

from collections.abc import Iterable

from engine.errors import CardError

Card = int

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
DECK = range(52)


def make_card(rank: int, suit: int) -> Card:
    return 4 * rank + suit


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def format_cards(cards: Iterable[Card], *, symbols: bool = False) -> str:
    """`AsKs`, or `A♠K♠` with symbols. Raises CardError for a card beyond the usual 52."""
    cards = tuple(cards)
    if strays := [card for card in cards if not 0 <= card < len(DECK)]:
        raise CardError(f"{strays[0]} is not one of the usual cards, 0 to 51: use its deck's format.")
    suits = SUIT_SYMBOLS if symbols else SUITS
    return "".join(RANKS[rank_of(card)] + suits[suit_of(card)] for card in cards)


def card_name(card: Card) -> str:
    """`ace of spades`, as a screen reader should say it."""
    return f"{RANK_NAMES[rank_of(card)]} of {SUIT_NAMES[suit_of(card)]}"

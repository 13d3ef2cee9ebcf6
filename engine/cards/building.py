"""Decks from their faces."""

from collections.abc import Iterable
from dataclasses import replace

from engine.cards.card import RANKS, SUIT_NAMES, SUITS, Card, make_card
from engine.cards.deck import MAX_POKER_CARDS, MAX_POKER_SUITS, SHORT_DECK, STANDARD_DECK, Deck
from engine.cards.face import WILD_JOKER, Face
from engine.errors import CardError

CUSTOM_NAME = "custom deck"
_HAND_SIZE = 5


def make_deck(
    faces: Iterable[Face], *, name: str = CUSTOM_NAME, suit_names: tuple[str, ...] = SUIT_NAMES
) -> Deck:
    """One card for each face given, in any order. Raises CardError if poker cannot be played with them."""
    ordered = sorted(faces, key=Face.sort_key)
    require_poker_size(len(ordered))
    if len(suit_names) > MAX_POKER_SUITS:
        raise CardError(f"Poker hands are ranked in up to {MAX_POKER_SUITS} suits, not {len(suit_names)}.")
    if all(face.is_joker for face in ordered):
        raise CardError("Poker hands cannot be ranked in a deck of jokers alone.")
    numbered: dict[Card, Face] = {}
    further: list[Face] = []
    for face in ordered:
        if (card := _usual_number(face)) is None or card in numbered:
            further.append(face)
        else:
            numbered[card] = face
    numbered.update(enumerate(further, len(STANDARD_DECK)))
    deck = Deck(name, tuple(sorted(numbered.items())), suit_names)
    usual = (each for each in (STANDARD_DECK, SHORT_DECK) if replace(each, name=CUSTOM_NAME) == deck)
    return next(usual, deck)


def require_poker_size(size: int) -> None:
    if size < _HAND_SIZE:
        raise CardError(f"A poker hand needs {_HAND_SIZE} cards, and the deck has {size}.")
    if size > MAX_POKER_CARDS:
        raise CardError(f"Poker hands are ranked in decks of up to {MAX_POKER_CARDS} cards, not {size:,}.")


def standard_with(*, jokers: int = 0, wild_rank: int | None = None) -> Deck:
    """The usual 52 with wild jokers, numbered from 52, and with every card of one rank wild."""
    if jokers < 0:
        raise CardError(f"A deck cannot hold {jokers} jokers.")
    require_poker_size(len(STANDARD_DECK) + jokers)
    if wild_rank is not None and wild_rank not in range(len(RANKS)):
        raise CardError(f"{wild_rank!r} is not a rank: ranks are the numbers 0 (two) to 12 (ace).")
    faces = [replace(face, is_wild=face.rank == wild_rank) for _, face in STANDARD_DECK.faces]
    parts = [] if wild_rank is None else [f"{RANKS[wild_rank]}s wild"]
    if jokers:
        parts.append("a joker" if jokers == 1 else f"{jokers} jokers")
    name = f"deck with {' and '.join(parts)}" if parts else CUSTOM_NAME
    return make_deck(faces + [WILD_JOKER] * jokers, name=name)


def _usual_number(face: Face) -> Card | None:
    if face.rank is None or face.suit is None or face.suit >= len(SUITS):
        return None
    return make_card(face.rank, face.suit)

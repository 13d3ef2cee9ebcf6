"""A deck for any card game: its cards, where each lies, and the groups that each is in."""

import unicodedata
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Literal

import msgspec

from engine.decks.counts import MAX_DECK_SIZE
from engine.errors import CardError

CardGame = Literal["magic", "pokemon", "hearthstone", "yugioh", "other"]
GAME_TITLES: Mapping[CardGame, str] = {
    "magic": "Magic",
    "pokemon": "Pokémon",
    "hearthstone": "Hearthstone",
    "yugioh": "Yu-Gi-Oh!",
    "other": "Other",
}

# Only the main deck is drawn from.
Section = Literal["main", "sideboard", "extra", "commander", "companion", "maybeboard"]
SECTION_TITLES: Mapping[Section, str] = {
    "main": "Deck",
    "sideboard": "Sideboard",
    "extra": "Extra deck",
    "commander": "Commander",
    "companion": "Companion",
    "maybeboard": "Maybeboard",
}

# The groups that a game's rules look for.
LANDS = "Lands"
SOURCES: Mapping[str, str] = {
    "W": "White sources",
    "U": "Blue sources",
    "B": "Black sources",
    "R": "Red sources",
    "G": "Green sources",
    "C": "Colourless sources",
}
POKEMON, TRAINER, ENERGY = "Pokémon", "Trainer", "Energy"
BASIC_POKEMON = "Basic Pokémon"

_APOSTROPHES = str.maketrans("’‘`´", "''''")


class ListedCard(msgspec.Struct, frozen=True, omit_defaults=True):
    """The copies of one card in one section."""

    name: str  # empty for a card known only by number
    count: int = 1  # may be 0
    section: Section = "main"
    groups: tuple[str, ...] = ()
    id: str = ""  # a Yu-Gi-Oh! passcode or a Hearthstone number
    cost: int | None = None  # in all
    pips: str = ""  # the coloured part of a Magic cost, as keys of SOURCES: "UU" for 1UU

    @property
    def key(self) -> str:
        """The same in every section and every spelling, and after a numbered card is named."""
        return f"[{self.id}]" if self.id else folded(self.name)

    @property
    def label(self) -> str:
        return self.name or f"Card {self.id}"


class Decklist(msgspec.Struct, frozen=True, omit_defaults=True, dict=True):
    """No two cards share both key and section."""

    cards: tuple[ListedCard, ...] = ()
    game: CardGame = "other"
    groups: tuple[str, ...] = ()  # in the order to show them, empty ones included
    name: str = ""

    @cached_property
    def main(self) -> tuple[ListedCard, ...]:
        """The cards that can be drawn, each with one copy or more."""
        return tuple(card for card in self.cards if card.section == "main" and card.count)

    @cached_property
    def size(self) -> int:
        return self.count_in("main")

    def count_in(self, section: Section) -> int:
        return sum(card.count for card in self.cards if card.section == section)

    def group_size(self, group: str) -> int:
        """Copies that can be drawn."""
        return sum(card.count for card in self.cards if group in card.groups and card.section == "main")

    def require_size(self) -> None:
        """Raises CardError unless there are 1 to MAX_DECK_SIZE cards to draw from."""
        if not 1 <= self.size <= MAX_DECK_SIZE:
            raise CardError(f"The deck has {self.size:,} cards to draw from: list 1 to {MAX_DECK_SIZE:,}.")


@lru_cache(maxsize=2**16)  # every name of the longest list, at each look at its key
def folded(name: str) -> str:
    """Without what differs between typings of one name: case, accents, spacing and kinds of apostrophe."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name.translate(_APOSTROPHES))
        # Latin accents only: the marks of kana tell names apart.
        name = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    return " ".join(name.casefold().split())

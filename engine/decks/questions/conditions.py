"""A question about the cards drawn, as a value. docs/decks-method.md defines what each part means."""

from collections.abc import Callable, Iterator
from typing import Literal

import msgspec

from engine.decks.lists import ListedCard

MAX_TURN = 100
MAX_COUNTS = 32  # in one question

# "hand" is every card drawn and kept so far, played or not. "deck" includes cards put on the bottom.
# "graveyard" is the cards milled.
Zone = Literal["hand", "prizes", "deck", "graveyard"]


class Cards(msgspec.Struct, frozen=True, omit_defaults=True):
    """The cards in any of `groups` or `keys` (all, if both are empty) that pass the other tests."""

    groups: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()  # single cards, by `ListedCard.key`
    also: tuple[str, ...] = ()  # in every one of these groups too
    without: tuple[str, ...] = ()  # in none of these groups
    costs: tuple[int, int] | None = None  # lowest and highest

    def has(self, card: ListedCard) -> bool:
        # Plain loops, as this is asked of every card of a long list at each edit.
        groups = card.groups
        for name in self.groups:
            if name in groups:
                break
        else:
            if card.key not in self.keys if self.keys else self.groups:
                return False
        if self.also and not all(name in groups for name in self.also):
            return False
        if self.without and any(name in groups for name in self.without):
            return False
        return self.costs is None or (card.cost is not None and self.costs[0] <= card.cost <= self.costs[1])


class Count(msgspec.Struct, frozen=True, omit_defaults=True, tag="count"):
    """From `least` to `most` of the cards are in the zone by the end of the turn. Turn 0 is the kept hand."""

    cards: Cards
    least: int = 1
    most: int | None = None
    turn: int = 0
    zone: Zone = "hand"
    shared: bool = False  # its cards may serve other counts too


class AllOf(msgspec.Struct, frozen=True, tag="all"):
    """Each part, with cards of its own. With no parts it always holds."""

    parts: "tuple[Condition, ...]" = ()


class AnyOf(msgspec.Struct, frozen=True, tag="any"):
    """One part or more. With no parts it never holds."""

    parts: "tuple[Condition, ...]" = ()


class Not(msgspec.Struct, frozen=True, tag="not"):
    """The part, judged alone on all the cards, fails. It uses up no card."""

    part: "Condition"


Condition = Count | AllOf | AnyOf | Not


class Question(msgspec.Struct, frozen=True, omit_defaults=True):
    want: Condition
    given: Condition | None = None  # judged alone, so a card may serve both `want` and `given`
    shared: bool = False  # one card may serve several counts


def group(*names: str) -> Cards:
    """The cards in any of the groups."""
    return Cards(groups=names)


def counts_in(condition: Condition | None, *, is_wanted: bool = True) -> Iterator[tuple[Count, bool]]:
    """Each count, and whether it stands under an even number of nots."""
    if isinstance(condition, Count):
        yield condition, is_wanted
    elif isinstance(condition, Not):
        yield from counts_in(condition.part, is_wanted=not is_wanted)
    elif condition is not None:
        for part in condition.parts:
            yield from counts_in(part, is_wanted=is_wanted)


def with_counts(condition: Condition, change: Callable[[Count], Condition]) -> Condition:
    if isinstance(condition, Count):
        return change(condition)
    if isinstance(condition, Not):
        return Not(with_counts(condition.part, change))
    return type(condition)(tuple(with_counts(part, change) for part in condition.parts))

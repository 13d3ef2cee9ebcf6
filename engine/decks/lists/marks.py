"""What the user adds to a list. It is kept by card, so that it outlasts any change to the list's text."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from engine.decks.lists.costs import read_cost
from engine.decks.lists.deck import Decklist, ListedCard, folded
from engine.decks.lists.reader import RULE_GROUPS
from engine.decks.lists.reading import unique
from engine.errors import InputError


class Mark(msgspec.Struct, frozen=True, omit_defaults=True):
    card: str  # its key
    name: str = ""
    cost: str = ""  # as `read_cost` takes it
    added: tuple[str, ...] = ()  # groups
    removed: tuple[str, ...] = ()  # groups that the list itself puts it in

    def tagged(self, group: str, *, is_in: bool, is_listed: bool) -> "Mark":
        added, removed = (
            tuple(name for name in names if folded(name) != folded(group))
            for names in (self.added, self.removed)
        )
        if is_in:
            return replace(self, added=(*added, group), removed=removed)
        return replace(self, added=added, removed=(*removed, group) if is_listed else removed)


def marked(deck: Decklist, marks: Iterable[Mark], kept_groups: Sequence[str] = ()) -> Decklist:
    """A group with no card is left out, unless it is among `kept_groups` or the game's rules ask for it."""
    by_key = {mark.card: mark for mark in marks}
    in_use = [by_key.get(card.key) if by_key else None for card in deck.cards]
    named = (*deck.groups, *kept_groups, *(name for mark in in_use if mark for name in mark.added))
    known: dict[str, str] = {}
    spelling = {name: known.setdefault(folded(name), name) for name in unique(named)}
    cards = tuple(
        _with_mark(card, mark, spelling) if mark else card
        for card, mark in zip(deck.cards, in_use, strict=True)
    )
    shown = {name for card in cards for name in card.groups}
    shown.update(RULE_GROUPS.get(deck.game, ()), (spelling[name] for name in kept_groups))
    return replace(deck, cards=cards, groups=tuple(name for name in known.values() if name in shown))


def _with_mark(card: ListedCard, mark: Mark, spelling: dict[str, str]) -> ListedCard:
    removed = set(map(folded, mark.removed))
    groups = unique(spelling[name] for name in (*card.groups, *mark.added) if folded(name) not in removed)
    cost, pips = card.cost, card.pips
    with suppress(InputError):  # no cost was set
        cost, pips = read_cost(mark.cost)
    # The name of a card without a number is its key.
    name = mark.name if mark.name and card.id else card.name
    return replace(card, name=name, groups=groups, cost=cost, pips=pips)

"""The study's deck: its list as typed, with the names, costs, tags and swaps laid over it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from app.pages.decks.deck.examples import FIRST_EXAMPLE, example_text
from app.pages.decks.deck.remarks import caveat
from app.shell.history import History
from app.shell.page_inputs import PageInputs
from engine.cards import tidy_name
from engine.decks.lists import (
    MAX_GROUPS,
    CardGame,
    Decklist,
    ListedCard,
    Mark,
    Reading,
    Section,
    Swap,
    after_swaps,
    card_name,
    folded,
    group_name,
    list_text,
    marked,
    read_cost,
    read_list,
    swapped_copies,
    with_counts,
    with_heading,
)
from engine.errors import InputError, quoted


class DeckInputs(msgspec.Struct, frozen=True):
    deck_list: str | None = None  # None is the first example
    deck_game: CardGame | None = None  # None is the game detected
    deck_marks: tuple[Mark, ...] = ()
    deck_groups: tuple[str, ...] = ()  # kept even while empty
    deck_swaps: tuple[Swap, ...] = ()


class DeckModel(QObject):
    """Each tab may make its own: they all follow the study. An edit raises InputError for bad input.

    `deck` is as listed, and `swapped` after the sideboard swaps, or the same while there are none.
    While `error` is set, neither can be drawn from.
    """

    changed = Signal()

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._inputs = PageInputs(history, "decks", DeckInputs, self)
        self._inputs.changed.connect(self._follow)
        self._derive()

    @property
    def has_swaps(self) -> bool:
        return bool(self.swaps)

    @property
    def caveat(self) -> str:
        return caveat(self.deck, self.reading)

    def load(self, content: bytes | str, label: str = "Open a list") -> None:
        """Another list in place of this one. Names, costs and tags stay with their cards."""
        text = list_text(content)
        is_same_game = _read(text, None)[0].detected == self.reading.detected
        game = self._inputs.value.deck_game if is_same_game else None
        self._edit(label, deck_list=text, deck_game=game, deck_groups=(), deck_swaps=())

    def set_text(self, text: str, *, gesture: object = None) -> None:
        text, game = list_text(text), self._inputs.value.deck_game
        detected = _read(text, game)[0].detected
        if detected not in ("other", self.reading.detected):
            game = None
        self._edit("Edit the list", gesture=gesture, deck_list=text, deck_game=game)

    def set_game(self, game: CardGame) -> None:
        is_detected = game == _read(self.text, None)[0].detected
        self._edit("Change the game", deck_game=None if is_detected else game)

    def set_counts(self, counts: Mapping[ListedCard, int]) -> None:
        if any(count != card.count for card, count in counts.items()):
            text = with_counts(self.text, counts, game=self._inputs.value.deck_game)
            self._edit("Change a count", deck_list=text)

    def settle_gap(self, section: Section) -> None:
        """Says where the cards below the list's doubtful blank line belong."""
        if self.reading.gap:
            self._edit("Move cards", deck_list=with_heading(self.text, self.reading.gap, section))

    def set_name(self, key: str, name: str) -> None:
        """Of a card known by number."""
        name = card_name(tidy_name(name))
        self._edit("Name a card", deck_marks=self._marks([key], lambda mark: replace(mark, name=name)))

    def set_cost(self, keys: Iterable[str], cost: str) -> None:
        """Nothing restores the list's own cost."""
        if cost := cost.strip():
            read_cost(cost)
        self._edit("Set a cost", deck_marks=self._marks(keys, lambda mark: replace(mark, cost=cost)))

    def tag(self, keys: Collection[str], group: str, *, is_in: bool = True) -> None:
        """Makes the group if it is new."""
        group = self._usable(group)
        marks = self._marks(keys, self._tagging(group, is_in))
        groups = tuple(dict.fromkeys((*self._own_groups(), group)))
        self._edit("Tag cards" if is_in else "Untag cards", deck_marks=marks, deck_groups=groups)

    def remove_group(self, group: str) -> None:
        marks = self._marks(self._members(group), self._tagging(group, False))
        groups = tuple(name for name in self._own_groups() if name != group)
        self._edit("Delete a group", deck_marks=marks, deck_groups=groups)

    def rename_group(self, old: str, typed: str, *, gesture: object) -> str:
        """Returns the name as it is kept."""
        new, members = group_name(tidy_name(typed)), self._members(old)
        if any(folded(each) == folded(new) for each in self.deck.groups if each != old):
            raise InputError(f"There is already a group {quoted(new)}: choose another name.")
        if folded(new) == folded(old) and new != old and old in self.reading.deck.groups:
            raise InputError(f"The list spells it {quoted(old)}: change its capitals there.")
        leave, join = self._tagging(old, False), self._tagging(new, True)
        marks = self._marks(members, lambda mark: join(leave(mark)))
        groups = tuple(dict.fromkeys((*(new if each == old else each for each in self._own_groups()), new)))
        self._edit("Rename a group", gesture=gesture, deck_marks=marks, deck_groups=groups)
        return next(each for each in self.deck.groups if folded(each) == folded(new))

    def set_swaps(self, copies: dict[str, int]) -> None:
        """By key: copies brought in, or taken out if negative. Other cards keep their swaps."""
        wanted = (Swap(*each) for each in {**self.swaps, **copies}.items())
        held = swapped_copies(self.deck, wanted)
        self._edit("Swap cards", deck_swaps=tuple(Swap(*each) for each in held.items()))

    def _usable(self, group: str) -> str:
        name = group_name(tidy_name(group))
        known = next((each for each in self.deck.groups if folded(each) == folded(name)), None)
        if known is None and len(self.deck.groups) >= MAX_GROUPS:
            raise InputError(f"A deck has up to {MAX_GROUPS} groups: delete one to make {quoted(name)}.")
        return known or name

    def _own_groups(self) -> tuple[str, ...]:
        """Those not from the list, in the order shown, so that tagging never moves a group."""
        kept, listed = self._inputs.value.deck_groups, self.reading.deck.groups
        return tuple(name for name in self.deck.groups if name in kept or name not in listed)

    def _members(self, group: str) -> set[str]:
        return {card.key for card in self.deck.cards if group in card.groups}

    def _tagging(self, group: str, is_in: bool) -> Callable[[Mark], Mark]:
        listed = {card.key for card in self.reading.deck.cards if group in card.groups}
        return lambda mark: mark.tagged(group, is_in=is_in, is_listed=mark.card in listed)

    def _marks(self, keys: Iterable[str], change: Callable[[Mark], Mark]) -> tuple[Mark, ...]:
        marks = {mark.card: mark for mark in self._inputs.value.deck_marks}
        for key in sorted(set(keys)):
            marks[key] = change(marks.get(key, Mark(key)))
        return tuple(mark for key, mark in marks.items() if mark != Mark(key))

    def _edit(self, label: str, **changes: Any) -> None:
        # The text is stored with any edit, so that a study does not change when the example does.
        self._inputs.edit(label, **{"deck_list": self.text, **changes})

    def _follow(self) -> None:
        self._derive()
        self.changed.emit()

    def _derive(self) -> None:
        inputs = self._inputs.value
        self.text = example_text(FIRST_EXAMPLE) if inputs.deck_list is None else inputs.deck_list
        self.reading, self.error = _read(self.text, inputs.deck_game)
        self.deck = marked(self.reading.deck, inputs.deck_marks, inputs.deck_groups)
        self.swaps = swapped_copies(self.deck, inputs.deck_swaps)
        self.swapped = after_swaps(self.deck, inputs.deck_swaps)


def _read(text: str, game: CardGame | None) -> tuple[Reading, str]:
    """With the reason, if there is one, why the deck cannot be drawn from."""
    reading = Reading(Decklist(game=game or "other"), "list", "other")
    try:
        reading = read_list(text, game=game)
        reading.deck.require_size()
    except InputError as error:
        return reading, str(error)
    return reading, ""

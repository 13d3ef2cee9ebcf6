"""Wires a row of card slots to the deck and the field that fill it."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from app.widgets.card_field import CardField
from app.widgets.card_slot import CardSlot
from app.widgets.deck_picker import DeckPicker
from engine.cards import Card


class CardRow(Protocol):
    def pick(self, card: Card) -> None: ...
    def place(self, slot: int, card: Card) -> None: ...
    def take_back(self, card: Card | None) -> None: ...
    def take_back_last(self) -> None: ...


def connect_row(model: CardRow, slots: Sequence[CardSlot], deck: DeckPicker, field: CardField) -> None:
    def empty(slot: CardSlot) -> None:
        model.take_back(slot.card)

    for at, slot in enumerate(slots):
        slot.clicked.connect(partial(empty, slot))
        slot.erased.connect(partial(empty, slot))
        slot.dropped.connect(partial(model.place, at))
        slot.typed.connect(field.insert)
    deck.picked.connect(model.pick)
    deck.dropped.connect(model.take_back)
    deck.erased.connect(model.take_back_last)
    deck.typed.connect(field.insert)

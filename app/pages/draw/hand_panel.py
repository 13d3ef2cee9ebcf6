"""The five cards dealt, the deck that they are picked from, and the field that reads typed ones."""

from PySide6.QtCore import Signal

from app.pages.draw.model import DrawModel
from app.shell.glossary import plain_tooltip
from app.widgets.card_field import CardField
from app.widgets.card_row import connect_row
from app.widgets.card_slot import CardSlot
from app.widgets.controls import Panel, button, row, title
from app.widgets.deck_editor import DeckEditor
from app.widgets.deck_picker import DeckPicker
from engine.cards import Deck
from engine.poker.draw import HAND_SIZE

_SLOT_SIZE = (48, 62)  # pixels


class HandPanel(Panel):
    refused = Signal(str)  # why typed cards were not dealt; empty once they are

    def __init__(self, model: DrawModel) -> None:
        super().__init__()
        self._model = model
        self.editor: DeckEditor | None = None
        tip = "Type Ah, ah, 10h or A♥, and Jk for a joker. A card typed to a full hand starts a new one."
        self.field = CardField("Type cards", model.add_cards, tip=plain_tooltip(tip))
        self.deal = button("Deal", "Deal five random cards. (Ctrl+D)", model.deal_random)
        self.clear = button("Clear", "Take back all five cards.", model.clear)
        self.change_deck = button(
            "Deck…", "Add jokers, wild cards or copies, or remove cards.", self.edit_deck
        )
        self.slots = [CardSlot(f"Card {at + 1}") for at in range(HAND_SIZE)]
        self.deck = DeckPicker()
        self.fill(
            row(title("Your hand"), None, self.deal, self.clear),
            row(None, *self.slots, None, spacing=6),
            row(self.field, self.change_deck),
            self.deck,
            spacing=6,
        )
        for slot in self.slots:
            slot.setFixedSize(*_SLOT_SIZE)
        connect_row(model, self.slots, self.deck, self.field)
        self.field.refused.connect(self.refused)
        model.changed.connect(self._refresh)
        self._refresh()

    def edit_deck(self) -> None:
        if self.editor is None:
            self.editor = DeckEditor(self)
            self.editor.deck_chosen.connect(self._model.set_deck)
        self.editor.show_deck(self._model.inputs.deck)

    def _refresh(self) -> None:
        deck, cards = self._model.inputs.deck, self._model.inputs.slots
        following = cards.index(None) if None in cards else None
        for at, slot in enumerate(self.slots):
            slot.set_deck(deck)
            slot.show_card(cards[at], is_next=at == following)
        self.deck.set_deck(deck)
        self.field.setPlaceholderText(f"Click or type {_example(deck)}")
        self.deck.show_used(frozenset(self._model.inputs.hand))
        self.field.deck = deck
        self.field.start_again()
        self.refused.emit("")


def _example(deck: Deck) -> str:
    """The last cards of a deck are the ones whose text is hard to guess: jokers and further suits."""
    return " ".join(deck.format(cards[:1]) for cards in list(deck.kinds.values())[-2:])

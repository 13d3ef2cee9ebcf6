"""What a card does once it is drawn, as controls that read "Each Opt draws 1, from turn 1"."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.pages.decks.questions.cards_button import CardsButton
from app.pages.decks.questions.controls import Choice, cross, word
from app.shell.glossary import explain
from app.widgets.amount_field import FieldErrors
from app.widgets.controls import column, row
from app.widgets.count_field import CountField
from engine.decks import MAX_DECK_SIZE
from engine.decks.lists import Decklist
from engine.decks.questions import MAX_TURN, Cards, Effect

_ACTIONS = (("draws", "draw"), ("searches for", "search"), ("mills", "mill"), ("looks at", "look"))


class EffectRow(QWidget):
    edited = Signal(object, object)  # the new effect, or None to be removed; and the gesture

    def __init__(self) -> None:
        super().__init__()
        self._effect = Effect(Cards())
        tip = explain("card_effect")
        self.cards, self.target = CardsButton("The cards that do it"), CardsButton("The cards that it takes")
        self.action = Choice("What it does", _ACTIONS, tip)
        self.amount = self._field("The number of cards", "amount", MAX_DECK_SIZE)
        self.from_turn = self._field("The first turn", "from_turn", MAX_TURN)
        self.per_turn = self._field("The most uses in a turn", "per_turn", MAX_DECK_SIZE, blank="any")
        self.remove = cross("Remove this effect", lambda: self.edited.emit(None, None))
        self._takes = word("and takes one", tip)
        timing = row(
            word("from turn", tip), self.from_turn, word(" uses a turn", tip), self.per_turn, None, spacing=4
        )
        timing.setContentsMargins(32, 0, 0, 0)
        doing = (word("Each", tip), self.cards, self.action, self.amount, self._takes, self.target)
        errors = FieldErrors(self.amount, self.from_turn, self.per_turn)
        self.setLayout(column(row(*doing, None, self.remove, spacing=4), timing, errors, spacing=2))
        self.cards.chosen.connect(lambda cards: self._change(cards=cards))
        self.target.chosen.connect(lambda cards: self._change(target=cards))
        self.action.chosen.connect(self._set_action)

    def show_effect(self, deck: Decklist, effect: Effect) -> None:
        self._effect = effect
        self.cards.show_cards(deck, effect.cards)
        self.action.show_value(effect.action)
        self.amount.show_count(effect.amount)
        self._takes.setVisible(effect.action == "look")
        self.target.show_cards(deck, effect.target)
        self.target.setVisible(effect.action in ("search", "look"))
        self.from_turn.show_count(effect.from_turn)
        self.per_turn.show_count(effect.per_turn)

    def _field(self, name: str, field: str, highest: int, *, blank: str = "") -> CountField:
        def apply(value: int | None, gesture: object) -> None:
            self._change(gesture, **{field: value})

        return CountField(name, apply, explain("card_effect"), lowest=1, highest=highest, blank=blank)

    def _set_action(self, action: str) -> None:
        self._change(action=action, target=self._effect.target if action in ("search", "look") else Cards())

    def _change(self, gesture: object = None, **changes: Any) -> None:
        self.edited.emit(replace(self._effect, **changes), gesture)

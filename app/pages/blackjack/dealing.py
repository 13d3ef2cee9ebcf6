"""The two seats of the Hand tab, and the edits that their clicks and keys make."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from app.pages.blackjack.cards import typed_value
from app.pages.blackjack.model import BlackjackModel
from app.pages.blackjack.seat_panel import SeatPanel
from app.pages.blackjack.wording import hand_text
from app.shell.glossary import explain
from engine.blackjack import Shoe, hand_total, parse_upcard, parse_values
from engine.errors import DealError, InputError

_BEST_TOTAL = 21


class Dealing(QObject):
    """Typed cards go to the player twice, then to the dealer, then to the player as hits."""

    remarked = Signal()  # `complaint` may have changed

    def __init__(self, model: BlackjackModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._refusal = model, ""
        self.player = SeatPanel("Your hand", explain("blackjack_hand"), "shdc", self._read_hand)
        self.dealer = SeatPanel("Dealer shows", explain("dealer_upcard"), "d", self._read_upcard)
        self.player.picker.picked.connect(lambda value: self._attempt(partial(self._hit, value)))
        self.dealer.picker.picked.connect(lambda value: self._attempt(partial(model.deal, model.hand, value)))
        for gesture in (self.player.fan.ticked, self.player.fan.crossed):
            gesture.connect(self._take_back)
        for gesture in (self.dealer.fan.ticked, self.dealer.fan.crossed):
            gesture.connect(lambda: model.deal(model.hand, None))
        for seat in (self.player, self.dealer):
            seat.field.error_changed.connect(self.remarked)
        model.changed.connect(self._show)
        self._show()

    @property
    def complaint(self) -> str:
        return self._refusal or self.player.field.error or self.dealer.field.error

    @property
    def is_mistyped(self) -> bool:
        return bool(self.player.field.error or self.dealer.field.error)

    def clear(self) -> None:
        self._model.deal_afresh((), None)

    def discard(self) -> None:
        if not self.is_mistyped:
            self._attempt(self._model.discard)

    def take_key(self, event: QKeyEvent) -> bool:
        if (value := typed_value(event)) is not None:
            self._attempt(partial(self._deal_next, value))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.discard()
        elif event.key() == Qt.Key.Key_Backspace:
            self._take_back_last()
        elif event.key() == Qt.Key.Key_Delete:
            self.clear()
        else:
            return False
        return True

    @property
    def _is_dealers_turn(self) -> bool:
        return len(self._model.hand) >= 2 and self._model.upcard is None

    @property
    def _is_bust(self) -> bool:
        return hand_total(self._model.hand)[0] > _BEST_TOTAL

    def _deal_next(self, value: int) -> None:
        if self._is_dealers_turn:
            self._model.deal(self._model.hand, value)
        else:
            self._hit(value)

    def _hit(self, value: int) -> None:
        if self._is_bust:
            raise DealError("The hand is already bust, and takes no more cards.")
        self._model.deal((*self._model.hand, value), self._model.upcard)

    def _take_back(self, index: int) -> None:
        hand = self._model.hand
        self._model.deal(hand[:index] + hand[index + 1 :], self._model.upcard)

    def _take_back_last(self) -> None:
        hand, upcard = self._model.hand, self._model.upcard
        if len(hand) > 2 or upcard is None:
            self._model.deal(hand[:-1], upcard)
        else:
            self._model.deal(hand, None)

    def _read_hand(self, text: str, gesture: object) -> None:
        self._model.deal(parse_values(text), self._model.upcard, gesture=gesture)

    def _read_upcard(self, text: str, gesture: object) -> None:
        self._model.deal(self._model.hand, parse_upcard(text) if text.strip() else None, gesture=gesture)

    def _attempt(self, edit: Callable[[], None]) -> None:
        try:
            edit()
        except InputError as error:
            self._refusal = str(error)
            self.remarked.emit()

    def _undealt(self) -> Shoe | None:
        """Never below none of a card, so that the counts stay in view beside a hand that takes too many."""
        if (shoe := self._model.remaining) is None:
            return None
        dealt = self._model.dealt
        return Shoe(tuple(max(0, count - dealt.count(value)) for value, count in enumerate(shoe.counts, 1)))

    def _show(self) -> None:
        hand, upcard, shoe = self._model.hand, self._model.upcard, self._undealt()
        slots = max(2 - len(hand), int(not self._is_bust))
        self.player.show_cards(hand, shoe, slots, is_next=not self._is_dealers_turn)
        self.player.heading.setText(
            f"Your hand · {hand_text(hand, self._model.hands)}" if len(hand) > 1 else "Your hand"
        )
        shown = () if upcard is None else (upcard,)
        self.dealer.show_cards(shown, shoe, 1 - len(shown), is_next=self._is_dealers_turn)
        self._refusal = ""
        self.remarked.emit()

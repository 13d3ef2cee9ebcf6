"""A place for one card."""

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent

from app.shell.glossary import plain_tooltip
from app.shell.theme import faded, tokens
from app.widgets.card_art import draw_card
from app.widgets.card_holder import CardHolder
from app.widgets.painting import Painter
from engine.cards import Card, Deck


class CardSlot(CardHolder):
    clicked = Signal()
    focused = Signal()  # reached with the Tab key

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.card: Card | None = None
        self.is_next = False  # the next card picked lands here
        self.is_ahead = False  # its card comes after the street being viewed
        self._is_tabbed_to = False
        self.show_card(None, is_next=False)

    def set_deck(self, deck: Deck) -> None:
        """Empties the slot if the deck is another, as a number may mean another card in it."""
        if deck != self.deck:
            self.deck = deck
            self.show_card(None, is_next=self.is_next)

    def show_card(self, card: Card | None, *, is_next: bool, is_ahead: bool = False) -> None:
        if self.accessibleName() and (card, is_next, is_ahead) == (self.card, self.is_next, self.is_ahead):
            return
        self.card, self.is_next, self.is_ahead = card, is_next, is_ahead
        self.setAccessibleName(f"{self.name}: {'empty' if card is None else self.deck.card_name(card)}")
        advice = "Click here, then pick or type a card." if card is None else "Click to take it back."
        self.setToolTip(plain_tooltip(f"{self.accessibleName()}. {advice}"))
        self.update()

    def card_at(self, position: QPoint) -> Card | None:
        return self.card

    def click_at(self, position: QPoint) -> None:
        self.clicked.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._is_tabbed_to = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if self._is_tabbed_to:
            self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, area = tokens(), QRectF(self.rect())
        radius = min(6, area.width() / 6)
        with Painter(self) as painter:
            if self.card is not None:
                painter.setOpacity(0.28 if self.is_ahead else 1)
                draw_card(painter, area, self.card, deck=self.deck)
            elif self.is_next:
                painter.box(area, faded(look.accent, 0.1), radius)
                painter.text(area, "+", look.accent, min(18, area.width() * 0.7))
            else:
                painter.outline(area, look.faint, radius, width=1, dashed=True)
            has_ring = self._is_tabbed_to and self.hasFocus()
            if self.is_next or has_ring:
                ink = look.accent if self.card is None else look.text
                painter.outline(area, ink, radius, width=2.5 if has_ring else 1.5)

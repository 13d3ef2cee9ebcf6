"""One need, as a row of controls that reads "at least 2 Lands by turn 3"."""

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
from engine.decks.lists import Decklist
from engine.decks.questions import MAX_TURN, Cards, Count, Not

_FORMS = ("at least", "exactly", "at most", "between")
# Each with its form, and whether it is negated.
_AMOUNTS = (
    *((form, (form, False)) for form in (*_FORMS, "no")),
    *((f"not {form}", (form, True)) for form in _FORMS),
)
# Each with its zone, and whether it takes a turn.
_PLACES = (
    ("in the opener", ("hand", False)),
    ("by turn", ("hand", True)),
    ("in the prizes", ("prizes", False)),
    ("in the deck after turn", ("deck", True)),
    ("milled by turn", ("graveyard", True)),
)
_USUAL_TURN = 3


class CountRow(QWidget):
    edited = Signal(object, object)  # the new condition, or None to be removed; and the gesture

    def __init__(self, *, has_places: bool) -> None:
        """A keep rule has no places: it is about the hand just dealt."""
        super().__init__()
        self._deck, self._count, self._has_places = Decklist(), Count(Cards()), has_places
        self._form, self._is_negated = "", False
        tip, place_tip = explain("question_need"), explain("question_place")
        self.amount = Choice("How many", _AMOUNTS, tip)
        self.first = CountField("The number of cards", self._set_first, tip)
        self.second = CountField(
            "The upper number", lambda most, gesture: self._change(gesture, most=most), tip
        )
        self.cards = CardsButton("Which cards")
        self.place = Choice("When or where", _PLACES, place_tip)
        self.turn = CountField("The turn", self._set_turn, place_tip, highest=MAX_TURN)
        self.remove = cross("Remove this need", lambda: self.edited.emit(None, None))
        self.errors, self._and = FieldErrors(self.first, self.second, self.turn), word("and")
        controls = (self.amount, self.first, self._and, self.second, self.cards, self.place, self.turn)
        self.setLayout(column(row(*controls, None, self.remove, spacing=3), self.errors, spacing=1))
        self.amount.chosen.connect(self._set_amount)
        self.cards.chosen.connect(lambda cards: self._change(cards=cards))
        self.place.chosen.connect(self._set_place)

    def show_count(self, deck: Decklist, count: Count, *, is_negated: bool) -> None:
        self._deck, self._count, self._is_negated = deck, count, is_negated
        self._show()

    def _show(self) -> None:
        count, forms = self._count, _forms_for(self._count, is_negated=self._is_negated)
        # "Between 4 and 4" and "by turn 0" stay so for now, or a field would vanish while it is typed in.
        is_in_use = any(each.hasFocus() for each in (self.amount, self.first, self.second))
        self._form = self._form if is_in_use and self._form in forms else forms[0]
        self.amount.show_value((self._form, self._is_negated))
        self.first.show_count(count.most if self._form == "at most" else count.least)
        self.first.setVisible(self._form != "no")
        self.second.lowest = count.least
        self.second.show_count(count.most)
        for widget in (self._and, self.second):
            widget.setVisible(self._form == "between")
        self.cards.show_cards(self._deck, count.cards)
        is_timed = count.turn > 0 or self.turn.hasFocus() if count.zone == "hand" else count.zone != "prizes"
        self.place.show_value((count.zone, is_timed))
        self.place.setVisible(self._has_places)
        self.turn.show_count(count.turn)
        self.turn.setVisible(self._has_places and is_timed)

    def _set_amount(self, amount: tuple[str, bool]) -> None:
        self._form, self._is_negated = amount
        number = self._count.least or self._count.most or 1
        self._set_bounds(number, max(self._count.most or 0, number + 1), None)
        self._show()  # other words for the same count are no edit

    def _set_first(self, number: int, gesture: object) -> None:
        self._set_bounds(number, max(self._count.most or 0, number), gesture)

    def _set_bounds(self, number: int, upper: int, gesture: object) -> None:
        bounds = ((number, None), (number, number), (0, number), (number, upper))
        least, most = dict(zip(_FORMS, bounds, strict=True)).get(self._form, (0, 0))
        self._change(gesture, least=least, most=most)

    def _set_place(self, place: tuple[str, bool]) -> None:
        zone, is_timed = place
        self._change(zone=zone, turn=(self._count.turn or _USUAL_TURN) if is_timed else 0)
        self._show()

    def _set_turn(self, turn: int, gesture: object) -> None:
        self._change(gesture, turn=turn)

    def _change(self, gesture: object = None, **changes: Any) -> None:
        count = replace(self._count, **changes)
        self.edited.emit(Not(count) if self._is_negated else count, gesture)


def _forms_for(count: Count, *, is_negated: bool) -> list[str]:
    """The ways to say it, the plainest first."""
    if count.most is None:
        return ["at least"]
    fits = {
        "no": count.most == 0 and not is_negated,
        "exactly": count.least == count.most,
        "at most": count.least == 0,
        "between": True,
    }
    return [form for form, is_fitting in fits.items() if is_fitting]

"""The few amounts that most decisions need: pot, bets and stack."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from app.pages.table.model import TableModel
from app.pages.table.requests import HERO
from app.shell.glossary import explain
from app.widgets.amount_field import AmountField, FieldErrors
from app.widgets.controls import ElidedLabel, column, row
from engine.poker import Spot
from engine.poker.betting import amount_text, middle, parse_amount, parse_bet


class QuickAmounts(QWidget):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self.pot = AmountField("Pot before the bets", self._set_pot, tip=explain("pot"))
        self.bet = AmountField(
            "Their bet", lambda text, visit: self._set_bet(model.opponent, text, visit), tip=explain("bet")
        )
        self.mine = AmountField(
            "Already in", lambda text, visit: self._set_bet(HERO, text, visit), tip=explain("already_in")
        )
        self.stack = AmountField("Stack", self._set_stacks, tip=explain("stack"))
        fields = (self.pot, self.bet, self.mine, self.stack)
        self._captions = [
            ElidedLabel(text, tone="muted", size=11, tip=field.toolTip())
            for text, field in zip(("Pot before", "", "Hero has in", ""), fields, strict=True)
        ]
        self.errors = FieldErrors(*fields)
        columns = row(*(column(*pair, spacing=1) for pair in zip(self._captions, fields, strict=True)))
        for index in range(len(fields)):
            columns.setStretch(index, 1)
        self.setLayout(column(columns, self.errors, spacing=2))
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        spot = self._model.spot
        opponent, unit = spot.seats[self._model.opponent], spot.stakes.unit
        self._captions[1].setText(f"{_short(opponent.name)} bets")
        self.pot.show_value(amount_text(spot.stakes.pot, unit))
        self.bet.show_value(amount_text(opponent.bet, unit))
        self.mine.show_value(amount_text(spot.seats[HERO].bet, unit))
        self._captions[3].setText("Stacks" if _has_equal_stacks(spot) else "Hero's stack")
        self.stack.show_value(amount_text(spot.seats[HERO].stack, unit))

    def _set_pot(self, text: str, visit: object) -> None:
        spot = self._model.spot
        stakes = replace(spot.stakes, pot=parse_amount(text, name="The pot"))
        self._model.edit(replace(spot, stakes=stakes), "change the pot", visit)

    def _set_bet(self, seat: int, text: str, visit: object) -> None:
        self._model.edit(with_typed_bet(self._model.spot, seat, text), "change a bet", visit)

    def _set_stacks(self, text: str, visit: object) -> None:
        spot, stack = self._model.spot, parse_amount(text, name="The stack")
        is_shared = _has_equal_stacks(spot) and all(seat.bet <= stack for seat in spot.seats)
        seats = tuple(
            replace(seat, stack=stack) if is_shared or index == HERO else seat
            for index, seat in enumerate(spot.seats)
        )
        self._model.edit(replace(spot, seats=seats), "change the stacks", visit)


def _short(name: str) -> str:
    """Leaves room for the word after it."""
    return name if len(name) <= 9 else f"{name[:7]}…"


def _has_equal_stacks(spot: Spot) -> bool:
    return len({seat.stack for seat in spot.seats}) == 1


def with_typed_bet(spot: Spot, index: int, text: str) -> Spot:
    """A share or a multiple is measured against the pot and the other players' bets."""
    seat = spot.seats[index]
    facing = max(other.bet for number, other in enumerate(spot.seats) if number != index)
    # The hero's own chips went in before the bet that they now face.
    facing, pot = (
        (0, spot.stakes.pot + spot.stakes.antes)
        if index == HERO
        else (facing, middle(spot) - seat.bet + facing)
    )
    bet = parse_bet(text, pot=pot, facing=facing, stack=seat.stack, name=f"{seat.name}'s bet")
    return spot.with_seat(index, replace(seat, bet=bet))

"""Every amount of the spot: each player's chips, antes, rake and the unit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout

from app.pages.table.model import TableModel
from app.pages.table.quick_amounts import with_typed_bet
from app.pages.table.tabs.tab import Tab
from app.shell.glossary import explain
from app.shell.page import Check
from app.widgets.amount_field import AmountField, FieldErrors
from app.widgets.controls import ElidedLabel, Label, Switch, column, paragraph, row
from app.widgets.painting import RIGHT
from engine.poker import Unit
from engine.poker.betting import amount_text, format_amount, middle, parse_amount, parse_percent

_COLUMNS = (
    ("stack", "Stack", "stack"),
    ("bet", "Bet or blind", "bet"),
    ("earlier", "Put in earlier", "earlier"),
)


class ChipsView(Tab):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self.antes = AmountField("Antes and dead chips", self._set_antes, tip=explain("antes"))
        self.rake = AmountField("Rake in percent", self._set_rake, tip=explain("rake"))
        self.cap = AmountField("Rake cap", self._set_cap, tip=explain("rake"), placeholder="none")
        self.behind = AmountField("Players behind", self._set_behind, tip=explain("players_behind"))
        self.unit = Switch("Unit", [(name, explain("unit")) for name in ("Chips", "Money", "Big blinds")])
        self.total = Label(tone="muted", tip=explain("pot"))
        self.names: list[ElidedLabel] = []
        self.fields: list[dict[str, AmountField]] = []  # by seat, then by the Seat's attribute
        self._seats = QGridLayout()
        self._seats.setSpacing(3)
        for place, (_, title, term) in enumerate(_COLUMNS, start=1):
            heading = Label(self._titled(title), tone="muted", size=11, tip=explain(term))
            heading.setAlignment(RIGHT)
            self._seats.addWidget(heading, 0, place)
        for place in range(len(_COLUMNS) + 1):
            self._seats.setColumnStretch(place, 1)
        self.errors = FieldErrors()
        table = (
            (self.antes, "Antes, dead"),
            (self.rake, "Rake %"),
            (self.cap, "Rake cap"),
            (self.behind, "Players behind"),
        )
        extras = row(
            *(
                column(Label(text, tone="muted", size=11, tip=each.toolTip()), each, spacing=1)
                for each, text in table
            )
        )
        note = paragraph("Stacks are as this street's betting began, so a bet is part of its stack.")
        self.setLayout(
            column(row(self.unit, None, self.total), extras, self._seats, self.errors, note, None, spacing=7)
        )
        self.unit.chosen.connect(lambda index: self._set_stakes(None, unit=list(Unit)[index]))
        model.changed.connect(self._refresh)
        self._refresh()

    def checks(self) -> Iterator[Check]:
        yield Check("decide-chips", lambda: float(self.total.text().split()[0]), 100 + 50, 0)

    def _titled(self, title: str) -> str:
        return title.replace("blind", "bring-in") if self._model.spot.game.is_stud else title

    def _refresh(self) -> None:
        spot = self._model.spot
        stakes = spot.stakes
        while len(self.fields) < len(spot.seats):
            self._add_row(len(self.fields))
        for index, (name, fields) in enumerate(zip(self.names, self.fields, strict=True)):
            seat = spot.seats[index] if index < len(spot.seats) else None
            name.setVisible(seat is not None)
            name.setText(seat.name if seat else "")
            for key, field in fields.items():
                field.setVisible(seat is not None)
                field.show_value(amount_text(getattr(seat, key), stakes.unit) if seat else "")
        self.antes.show_value(amount_text(stakes.antes, stakes.unit))
        self.rake.show_value(amount_text(100 * stakes.rake))
        self.cap.show_value("" if stakes.rake_cap is None else amount_text(stakes.rake_cap, stakes.unit))
        self.behind.show_value(str(stakes.players_behind))
        self.unit.set_index(list(Unit).index(stakes.unit))
        self.total.setText(f"{format_amount(middle(spot), stakes.unit)} in the middle")

    def _add_row(self, index: int) -> None:
        self.names.append(ElidedLabel())
        self._seats.addWidget(self.names[index], index + 1, 0)
        self.fields.append({})
        for place, (key, title, term) in enumerate(_COLUMNS, start=1):
            field = AmountField(
                f"Player {index + 1}: {self._titled(title)}",
                partial(self._set_seat, index, key),
                tip=explain(term),
            )
            self._seats.addWidget(field, index + 1, place)
            self.fields[index][key] = field
        self.errors.watch(
            *self.fields[index].values(), *([] if index else [self.antes, self.rake, self.cap, self.behind])
        )

    def _set_seat(self, index: int, key: str, text: str, visit: object) -> None:
        spot = self._model.spot
        if key == "bet":
            spot = with_typed_bet(spot, index, text)
        else:
            change: dict[str, Any] = {key: parse_amount(text)}
            spot = spot.with_seat(index, replace(spot.seats[index], **change))
        self._model.edit(spot, "change the chips", visit)

    def _set_antes(self, text: str, visit: object) -> None:
        self._set_stakes(visit, antes=parse_amount(text, name="The total of antes"))

    def _set_rake(self, text: str, visit: object) -> None:
        self._set_stakes(visit, rake=parse_percent(text, name="The rake"))

    def _set_cap(self, text: str, visit: object) -> None:
        self._set_stakes(visit, rake_cap=parse_amount(text, name="The cap") if text.strip() else None)

    def _set_behind(self, text: str, visit: object) -> None:
        players = parse_amount(text, name="The number of players")
        self._set_stakes(visit, players_behind=int(players) if players.is_integer() else players)

    def _set_stakes(self, visit: object, **changes: Any) -> None:
        spot = self._model.spot
        self._model.edit(replace(spot, stakes=replace(spot.stakes, **changes)), "change the stakes", visit)

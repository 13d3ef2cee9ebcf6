"""The players at other tables, as a count and an average or as a list."""

from PySide6.QtWidgets import QWidget

from app.pages.tournament.list_field import ListField
from app.pages.tournament.model import TournamentModel
from app.shell.glossary import explain
from app.shell.tournament_reading import FIELD, STACKS
from app.widgets.amount_field import AmountField, FieldErrors
from app.widgets.controls import Label, Panel, Switch, button, column, paragraph, row, title
from app.widgets.figures import counted
from engine.numbers import read_count
from engine.poker.betting import amount_text, format_amount, parse_amount
from engine.poker.tournament import MAX_PLAYERS, check_stack


class FieldPanel(Panel):
    def __init__(self, model: TournamentModel) -> None:
        super().__init__()
        self._model = model
        tip = explain("tournament_field")
        self.mode = Switch("Give the other tables as", [("Count", tip), ("Stacks", tip)])
        self.count = AmountField("Players at other tables", self._set_count, tip=tip, placeholder="0")
        self.average = AmountField("Their average stack", self._set_average, tip=tip)
        self.listed = ListField("Stacks at other tables", placeholder="Type or paste their stacks", tip=tip)
        self.remark = paragraph()
        self.question, self._counted = QWidget(), QWidget()
        self.done = button("Done", "The other tables and the payouts are as shown.", self._answer)
        ask = paragraph("A hand shows one table. Who else is left, and what is paid?", tone="warning")
        asking = row(ask, self.done)
        asking.setStretch(0, 1)
        self.question.setLayout(asking)
        captions = (Label(text, tone="muted", size=11, tip=tip) for text in ("Players", "Average"))
        fields = row(next(captions), self.count, next(captions), self.average)
        for index, stretch in ((1, 2), (3, 3)):
            fields.setStretch(index, stretch)
        self._counted.setLayout(column(fields, FieldErrors(self.count, self.average), self.remark, spacing=3))
        self.fill(
            row(title("Other tables", tip=tip), None, self.mode), self.question, self._counted, self.listed
        )
        self.mode.chosen.connect(lambda at: model.edit("change the other tables", field_is_listed=bool(at)))
        self.listed.edited.connect(
            lambda text, gesture: model.edit("change the other tables", gesture=gesture, field_stacks=text)
        )
        model.changed.connect(self._refresh)
        self._refresh()

    def _answer(self) -> None:
        self._model.edit("confirm the field", asks_for_field=False)

    def _set_count(self, text: str, gesture: object) -> None:
        count = read_count(text.strip() or "0", name="The number of players", highest=MAX_PLAYERS)
        self._model.edit("change the other tables", gesture=gesture, field_count=count)

    def _set_average(self, text: str, gesture: object) -> None:
        average = parse_amount(text, name="The average stack") if text.strip() else None
        if average is not None:
            check_stack("The average stack", average)
        self._model.edit("change the other tables", gesture=gesture, field_average=average)

    def _refresh(self) -> None:
        inputs, reading = self._model.inputs, self._model.reading
        table, field, error = (
            reading.lists[STACKS].amounts,
            reading.lists[FIELD],
            reading.errors.get(FIELD, ""),
        )
        self.mode.set_index(inputs.field_is_listed)
        self.question.setVisible(inputs.asks_for_field)
        self._counted.setVisible(not inputs.field_is_listed)
        self.listed.setVisible(inputs.field_is_listed)
        self.count.show_value(str(inputs.field_count))
        self.average.show_value("" if inputs.field_average is None else amount_text(inputs.field_average))
        self.average.setPlaceholderText(format_amount(sum(table) / len(table)) if table else "")
        left = f"{counted(len(table) + len(field.amounts), 'player')} left." * bool(table and field.amounts)
        self.remark.say(error or f"{left} The others count as equal.", "bad" if error else "muted")
        self.remark.setVisible(bool(error or left))
        self.listed.show_text(inputs.field_stacks)
        self.listed.show_reading(left, field.notes, error)

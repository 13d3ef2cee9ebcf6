"""The tournament's inputs: this table, the other tables and the payouts."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from app.pages.tournament.blinds_form import BlindsForm
from app.pages.tournament.field_panel import FieldPanel
from app.pages.tournament.list_field import ListField
from app.pages.tournament.model import TournamentModel
from app.shell.glossary import explain
from app.shell.menus import add_action
from app.shell.tournament_reading import PAYOUTS, STACKS
from app.widgets.controls import GAP, Panel, Switch, button, column, row, title
from app.widgets.figures import counted
from engine.poker.betting import format_amount
from engine.poker.tournament import MAX_TABLE, PAYOUT_PRESETS

_WIDTH = 290  # pixels


class SidePanel(QWidget):
    def __init__(self, model: TournamentModel) -> None:
        super().__init__()
        self._model = model
        stacks_tip, payouts_tip = explain("tournament_stacks"), explain("tournament_payouts")
        self.unit = Switch("The stacks are in", [("Chips", stacks_tip), ("Big blinds", stacks_tip)])
        self.stacks = ListField(
            "Stacks", placeholder="Type or paste stacks, the big blind's last", tip=stacks_tip
        )
        self.payouts = ListField(
            "Payouts", placeholder="Type or paste prizes, first place first", tip=payouts_tip
        )
        self.blinds, self.field = BlindsForm(model), FieldPanel(model)
        self.presets = button("Presets", "Fill in a common way to share out the prizes.")
        self.presets.setProperty("menu", True)
        self.presets.setMenu(self._preset_menu())
        table, prizes = Panel(), Panel()
        heading = row(title("Stacks", tip=stacks_tip), None, self.unit)
        table.fill(heading, self.stacks, self.blinds).setStretch(1, 1)
        prizes.fill(row(title("Payouts", tip=payouts_tip), None, self.presets), self.payouts).setStretch(1, 1)
        self._panels = column(table, self.field, prizes, spacing=GAP)
        self.setLayout(self._panels)
        self.setFixedWidth(_WIDTH)
        self.unit.chosen.connect(lambda at: model.edit("change the unit", stacks_in_big_blinds=bool(at)))
        self.stacks.edited.connect(
            lambda text, visit: model.edit("change stacks", gesture=visit, stacks=text)
        )
        self.payouts.edited.connect(
            lambda text, visit: model.edit("change payouts", gesture=visit, payouts=text)
        )
        model.changed.connect(self._refresh)
        self._refresh()

    def ask_for_field(self) -> None:
        if self._model.inputs.field_is_listed:
            self.field.listed.setFocus()
        else:
            self.field.count.setFocus()
            self.field.count.selectAll()

    def _preset_menu(self) -> QMenu:
        menu = QMenu(self)
        for name, text in (*PAYOUT_PRESETS.items(), ("None: play for chips", "")):
            add_action(
                menu, name.replace("&", "&&"), partial(self._model.edit, "choose payouts", payouts=text)
            )
        return menu

    def _refresh(self) -> None:
        inputs, reading = self._model.inputs, self._model.reading
        stacks, payouts = reading.lists[STACKS], reading.lists[PAYOUTS]
        self.unit.set_index(inputs.stacks_in_big_blinds)
        for index, stretch in enumerate((6, 3 * inputs.field_is_listed, 4)):
            self._panels.setStretch(index, stretch)
        chips = format_amount(sum(stacks.amounts)) + (" bb" if inputs.stacks_in_big_blinds else " chips")
        order = " The last two are the blinds." * (len(stacks.amounts) <= MAX_TABLE)
        self.stacks.show_text(inputs.stacks)
        self.stacks.show_reading(
            f"{counted(len(stacks.amounts), 'player')}, {chips}.{order}",
            stacks.notes,
            reading.errors.get(STACKS, ""),
        )
        paid = f"{counted(len(payouts.amounts), 'prize')}, {format_amount(sum(payouts.amounts))} in all."
        self.payouts.show_text(inputs.payouts)
        self.payouts.show_reading(
            paid if payouts.amounts else "With none, play is for chips.",
            payouts.notes,
            reading.errors.get(PAYOUTS, ""),
        )

"""The deck's cards, many of which can be selected at once."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from app.pages.decks.deck.chips import chips_text, paint_chips
from app.shell.glossary import explain
from app.widgets.data_table import Column, DataTable, Record
from app.widgets.painting import CENTRE, LEFT
from engine.decks.lists import SECTION_TITLES, Decklist, ListedCard, cost_text

COUNT, NAME, COST, GROUPS = range(4)
_CARD = -1  # in a record
_KEYS = "+=-iocn0123456789"


class CardTable(DataTable):
    typed = Signal(str)  # a key of _KEYS, "enter" or "paste"

    def __init__(self) -> None:
        super().__init__("Cards", _columns(has_aside=False), row_height=22, tallest_row=32)
        self.setSelectionMode(DataTable.SelectionMode.ExtendedSelection)
        self.setAccessibleDescription(
            "Digits tag the selected cards. Enter edits the count, N the name and C the cost. "
            "I brings a copy in from the sideboard, and O takes one out."
        )

    @property
    def selected(self) -> list[ListedCard]:
        selection = self.selectionModel().selection()
        spans = (selection.at(index) for index in range(selection.count()))
        rows = {at for span in spans for at in range(span.top(), span.bottom() + 1)}
        return [self.card_at(at) for at in sorted(rows)]

    def card_at(self, row: int) -> ListedCard:
        card: ListedCard = self.records[row][_CARD]
        return card

    def show_deck(self, deck: Decklist, swaps: Mapping[str, int]) -> None:
        places = {group: place for place, group in enumerate(deck.groups)}
        order = list(SECTION_TITLES)
        records = [
            (
                card.count,
                card.label,
                None if card.cost is None else card,
                tuple(sorted((places[group], group) for group in card.groups)) or None,
                None if card.section == "main" else SECTION_TITLES[card.section],
                _swap_text(card, swaps.get(card.key, 0)),
                card,
            )
            for card in sorted(deck.cards, key=lambda card: order.index(card.section))
        ]
        self.show_rows(records, _columns(has_aside=any(card.section != "main" for card in deck.cards)))

    def show_rows(self, records: Sequence[Record], columns: Sequence[Column] | None = None) -> None:
        """Keeps every selected card, and the current one."""
        chosen = {(card.key, card.section) for card in self.selected}
        current = self.card_at(self.currentIndex().row()) if self.currentIndex().isValid() else None
        super().show_rows(records, columns)
        known = (
            [(record[_CARD].key, record[_CARD].section) for record in self.records]
            if chosen or current
            else []
        )
        model, selection, flags = self.model(), QItemSelection(), QItemSelectionModel.SelectionFlag
        for is_chosen, run in groupby(range(len(known)), key=lambda at: known[at] in chosen):
            if is_chosen:
                rows = list(run)
                selection.select(model.index(rows[0], 0), model.index(rows[-1], model.columnCount() - 1))
        if current and (current.key, current.section) in known:
            self.setAutoScroll(False)
            index = model.index(known.index((current.key, current.section)), 0)
            self.selectionModel().setCurrentIndex(index, flags.NoUpdate)
            self.setAutoScroll(True)
        self.selectionModel().select(selection, flags.ClearAndSelect)

    def mark(self, first_value: object, *, reveal: bool = True) -> None:
        """Does nothing: a row's first value is a count, which does not tell it from the rest."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text().lower()
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self.selectAll()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.typed.emit("paste")
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.typed.emit("enter")
        elif event.key() == Qt.Key.Key_Escape:
            self.clearSelection()
        elif event.key() == Qt.Key.Key_Space and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            flags = QItemSelectionModel.SelectionFlag
            self.selectionModel().select(self.currentIndex(), flags.Toggle | flags.Rows)
        elif len(text) == 1 and text in _KEYS:
            self.typed.emit(text)
        else:
            super().keyPressEvent(event)


def _swap_text(card: ListedCard, copies: int) -> str | None:
    if copies > 0 and card.section == "sideboard":
        return f"{copies:,} in"
    return f"{-copies:,} out" if copies < 0 and card.section == "main" else None


def _columns(*, has_aside: bool) -> list[Column]:
    columns = [
        Column("Copies", explain("decklist_copies"), "{:,}".format, width=46),
        Column("Card", align=LEFT, sort_key=str.casefold, width=150),
        Column(
            "Cost", explain("decklist_cost"), cost_text, CENTRE, sort_key=lambda card: card.cost, width=44
        ),
        Column("Groups", explain("decklist_group"), chips_text, LEFT, paint=paint_chips, width=130),
        Column("Not drawn", explain("decklist_aside"), align=LEFT, width=76),
        Column("Swap", explain("decklist_swap"), width=42),
    ]
    return columns if has_aside else columns[: GROUPS + 1]

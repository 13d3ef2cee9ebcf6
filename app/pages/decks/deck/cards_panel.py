"""The table of cards, and the edits made in it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Signal

from app.pages.decks.deck.card_table import COST, COUNT, NAME, CardTable
from app.pages.decks.deck.cell_editor import CellEditor
from app.pages.decks.deck.model import DeckModel
from app.pages.decks.deck.remarks import advice, sections_text, unread_text
from app.shell.glossary import explain
from app.widgets.controls import ElidedLabel, Panel, button, drop_down, paragraph, row, title
from engine.decks import MAX_DECK_SIZE, read_count
from engine.decks.lists import GAME_TITLES, ListedCard, cost_text
from engine.errors import InputError

_GAMES = list(GAME_TITLES)


class CardsPanel(Panel):
    group_typed = Signal(int)  # its place
    paste_typed = Signal()

    def __init__(self, model: DeckModel) -> None:
        super().__init__()
        self._model = model
        self._edited = COUNT  # the column
        self.name, self.sizes = title(), ElidedLabel(tone="muted")
        self.game = drop_down("Game", explain("decklist_game"), list(GAME_TITLES.values()))
        self.game.activated.connect(lambda index: model.set_game(_GAMES[index]))
        self.table = CardTable()
        self.editor = CellEditor(self.table)
        self.remark = paragraph()
        self.tools = {
            "-": button("−", "One copy fewer of each selected card. (−)", partial(self._step, -1)),
            "+": button("+", "One copy more of each selected card. (+)", partial(self._step, 1)),
            "c": button("Cost…", "Set the cost of the selected cards. (C)", partial(self._edit, COST)),
            "n": button("Name…", "Name a card that is known by number. (N)", partial(self._edit, NAME)),
            "o": button("Take out", "Swap a copy of each selected card out. (O)", partial(self._swap, -1)),
            "i": button("Bring in", "Swap a copy in from the sideboard. (I)", partial(self._swap, 1)),
        }
        self.reset = button("Clear swaps", "Go back to the deck as listed.", self._clear_swaps, kind="quiet")
        tools = list(self.tools.values())
        for each in tools[:2]:
            each.setMinimumWidth(28)
        foot = row(*tools[:4], None, self.reset, *tools[4:])
        heading = row(self.name, self.sizes, None, self.game, spacing=8)
        self.fill(heading, self.table, self.remark, foot).setStretch(1, 1)
        self.table.typed.connect(self._on_key)
        self.table.doubleClicked.connect(self._on_double_click)
        self.table.selectionModel().selectionChanged.connect(self._enable_tools)
        self.editor.remarked.connect(self._say)
        self.editor.entered.connect(self._edit_next)

    def follow(self) -> None:
        deck = self._model.deck
        self.editor.dismiss()
        self.name.setText(deck.name or "Cards")
        self.sizes.setText(sections_text(deck))
        self.game.setCurrentIndex(_GAMES.index(deck.game))
        self.table.show_deck(deck, self._model.swaps)
        can_swap = any(card.section == "sideboard" for card in deck.cards) or self._model.has_swaps
        for key in "oi":
            self.tools[key].setVisible(can_swap)
        self.tools["n"].setVisible(any(card.id for card in deck.cards))
        self.reset.setVisible(self._model.has_swaps)
        self._enable_tools()

    def _say(self, error: str) -> None:
        model = self._model
        if error or (model.error and model.text.strip()):
            self.remark.say(error or model.error, "bad")
        elif not model.deck.cards:
            self.remark.say("There are no cards yet: type or paste a list, or choose an example.", "muted")
        elif text := f"{unread_text(model.reading)} {advice(model.deck)}".strip():
            self.remark.say(text, "warning")
        else:
            self.remark.say(
                "Double-click a count or a cost to change it. Ctrl and Shift select several.", "muted"
            )

    def _enable_tools(self) -> None:
        cards = self.table.selected
        for each in self.tools.values():
            each.setEnabled(bool(cards))
        self.tools["n"].setEnabled(any(card.id for card in cards))

    def _on_key(self, key: str) -> None:
        if key.isdigit():
            self.group_typed.emit((int(key) - 1) % 10)
        elif key == "paste":
            self.paste_typed.emit()
        elif key == "enter":
            self._edit(COUNT)
        else:
            self.tools["+" if key == "=" else key].click()

    def _on_double_click(self, index: QModelIndex) -> None:
        if index.column() in (COUNT, NAME, COST):
            self._edit(index.column())

    def _edit(self, column: int) -> None:
        """Of the current row. A cost is set for every selected card."""
        at, cards = self.table.currentIndex().row(), self.table.selected
        if not cards:
            return
        if at < 0 or self.table.card_at(at) not in cards:
            at = [record[-1] for record in self.table.records].index(cards[0])
        card = self.table.card_at(at)
        if column == NAME and not card.id:
            self.remark.say("This card is known by its name: change it in the list.", "muted")
            return
        fields: dict[int, tuple[str, str, Callable[[str], None]]] = {
            COUNT: ("Copies", str(card.count), partial(self._set_count, card)),
            NAME: ("Name", card.name, partial(self._model.set_name, card.key)),
            COST: ("Cost", cost_text(card), partial(self._model.set_cost, [each.key for each in cards])),
        }
        (name, text, store), index = fields[column], self.table.model().index(at, column)
        self._edited = column
        self.table.scrollTo(index)
        self.editor.open(self.table.visualRect(index), f"{name} of {card.label}", text, store)

    def _edit_next(self) -> None:
        """Names and costs are typed down the column."""
        below = self.table.currentIndex().row() + 1
        if self._edited != COUNT and len(self.table.selected) == 1 and 0 < below < len(self.table.records):
            self.table.selectRow(below)
            self._edit(self._edited)

    def _set_count(self, card: ListedCard, text: str) -> None:
        self._model.set_counts({card: read_count(text, name="A count")})

    def _step(self, change: int) -> None:
        try:
            self._model.set_counts(
                {card: min(max(card.count + change, 0), MAX_DECK_SIZE) for card in self.table.selected}
            )
        except InputError as error:
            self._say(str(error))

    def _swap(self, change: int) -> None:
        swaps = self._model.swaps
        self._model.set_swaps({card.key: swaps.get(card.key, 0) + change for card in self.table.selected})
        if self._model.swaps == swaps:
            place = "sideboard to bring in" if change > 0 else "deck to take out"
            self.remark.say(f"There is no copy left in the {place}.", "warning")

    def _clear_swaps(self) -> None:
        self._model.set_swaps(dict.fromkeys(self._model.swaps, 0))

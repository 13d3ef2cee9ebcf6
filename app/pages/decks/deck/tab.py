"""The Deck tab: a list, its cards, and their groups."""

from collections.abc import Iterator

from app.pages.decks.deck.cards_panel import CardsPanel
from app.pages.decks.deck.groups_panel import GroupsPanel
from app.pages.decks.deck.list_panel import ListPanel
from app.pages.decks.deck.model import DeckModel
from app.pages.decks.deck.remarks import sections_text
from app.pages.decks.deck.renaming import Renamer
from app.shell.page import Check, Services
from app.widgets.controls import GAP, row
from app.widgets.export import Export
from app.widgets.tabbed_page import PageTab

# 22 lands in 60 cards: 1 − C(38, 7) / C(60, 7).
_LAND_IN_HAND = 1 - 12_620_256 / 386_206_920


class DeckTab(PageTab):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.model = DeckModel(services.history, self)
        self.list = ListPanel(self.model)
        self.cards = CardsPanel(self.model)
        self.groups = GroupsPanel(
            self.model, lambda: self.cards.table.selected, Renamer(services.history, self.model)
        )
        layout = row(self.list, self.cards, self.groups, spacing=GAP)
        for index, share in enumerate((25, 47, 29)):
            layout.setStretch(index, share)
        self.setLayout(layout)
        Export(self.cards.table, "Cards", services.notices, self.cards.table.rows)
        Export(self.groups.table, "Groups", services.notices, self.groups.rows)
        self.cards.table.selectionModel().selectionChanged.connect(self.groups.follow_selection)
        self.cards.group_typed.connect(self.groups.toggle)
        self.cards.paste_typed.connect(self.list.paste)
        self.model.changed.connect(self._follow)
        self._follow()

    def summary(self) -> str:
        return "" if self.model.error else sections_text(self.model.deck)

    def checks(self) -> Iterator[Check]:
        yield Check("deck", lambda: float(self.groups.table.records[0][3]), _LAND_IN_HAND, 1e-12)

    def _follow(self) -> None:
        self.list.follow()
        self.cards.follow()
        self.groups.follow()

"""The Blackjack page: the rules and the shoe, beside the tabs that they feed."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QLineEdit

from app.pages.blackjack.cards import CardTab
from app.pages.blackjack.chart_tab import ChartTab
from app.pages.blackjack.counting.count_tab import CountTab
from app.pages.blackjack.counting.indices_tab import IndicesTab
from app.pages.blackjack.edge_panel import EdgePanel
from app.pages.blackjack.hand_tab import HandTab
from app.pages.blackjack.model import BlackjackModel
from app.pages.blackjack.rules_panel import RulesPanel
from app.pages.blackjack.rules_tab import RulesTab
from app.pages.blackjack.shoe_panel import ShoePanel
from app.pages.blackjack.wording import edge_text
from app.shell.navigation import BlackjackSpot
from app.shell.page import Check, Services
from app.widgets.controls import GAP, ScrollColumn, column
from app.widgets.tabbed_page import PageTab, TabbedPage, TabEntry

_SIDE_WIDTH = 300  # pixels

_TABS: tuple[tuple[str, str, str, Callable[[Services, BlackjackModel], PageTab]], ...] = (
    ("hand", "Hand", "What each play is worth with these cards.", HandTab),
    ("chart", "Chart", "The best play for every hand, with these rules and this shoe.", ChartTab),
    ("rules", "Rules", "What each rule, and each number of decks, is worth.", RulesTab),
    ("count", "Count", "Count the cards as they are seen, and see the edge that is left.", CountTab),
    ("indices", "Indices", "The true count at which each play changes.", IndicesTab),
)


class BlackjackPage(TabbedPage):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.model = BlackjackModel(services.history, self)
        self.edge = EdgePanel(services, self.model)
        self.rules, self.shoe = RulesPanel(self.model), ShoePanel(self.model)
        side = column(self.edge, self.rules, self.shoe, spacing=GAP)
        side.setStretchFactor(self.edge, 1)
        side.setStretchFactor(self.rules, 1)
        tabs = [
            TabEntry(key, title, tip, partial(tab, services, self.model)) for key, title, tip, tab in _TABS
        ]
        self.lay_out_tabs("Blackjack", tabs, side=_scrolled(side))
        self.model.hand_opened.connect(lambda: self.open("hand"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click outside a field frees the keys for cards

    def receive(self, value: object) -> None:
        assert isinstance(value, BlackjackSpot)
        self.model.open(value)
        self.open(value.tab)

    def summary(self) -> str:
        edge = self.edge.edge
        return super().summary() or ("" if edge is None else f"Your edge: {edge_text(edge)}")

    def checks(self) -> Iterator[Check]:
        yield Check("edge", lambda: self.edge.edge, -0.004028702, 1e-5)  # by Eric Farmer's analyser
        yield from super().checks()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tab = self._stack.currentWidget()
        # A field passes on the Enter that ends its typing, which is not meant for the tab.
        is_typing = isinstance(self.focusWidget(), QLineEdit)
        if is_typing or not (isinstance(tab, CardTab) and tab.take_key(event)):
            super().keyPressEvent(event)


def _scrolled(side: QLayout) -> ScrollColumn:
    """With a tall system font, the column would make the window higher than a small laptop's screen."""
    area = ScrollColumn(side)
    area.setFixedWidth(_SIDE_WIDTH)
    return area

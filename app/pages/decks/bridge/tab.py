"""The Bridge tab: a row of views, each built when it is first opened."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from app.pages.decks.bridge.contracts import ContractsView
from app.pages.decks.bridge.finesse import FinesseView
from app.pages.decks.bridge.hands import HandsView
from app.pages.decks.bridge.partner import PartnerView
from app.pages.decks.bridge.splits import SplitsView
from app.pages.decks.bridge.view import BridgeView
from app.shell.page import Check, Services
from app.widgets.controls import GAP, Panel, column
from app.widgets.lazy_tabs import LazyTab, LazyTabs
from app.widgets.tabbed_page import PageTab

_VIEWS: tuple[tuple[str, str, str, Callable[[Services], BridgeView[Any]]], ...] = (
    ("splits", "Suit splits", "How the missing cards of a suit lie.", SplitsView),
    ("finesse", "Finesse or drop", "Where a missing honour is, given the cards played.", FinesseView),
    ("hands", "Hands", "Patterns, points and the chance of a kind of hand.", HandsView),
    ("partner", "Partner", "Our points and fit, given my hand and what partner has shown.", PartnerView),
    ("contracts", "Contracts", "What a contract is worth, and the chance that it needs.", ContractsView),
)


class BridgeTab(PageTab):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.views = LazyTabs(
            "Bridge views",
            [LazyTab(key, name, tip, partial(view, services)) for key, name, tip, view in _VIEWS],
        )
        heading = Panel()
        heading.fill(self.views.row).setContentsMargins(10, 5, 10, 5)
        layout = column(heading, self.views, spacing=GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.open("splits")

    def open(self, key: str) -> BridgeView[Any]:
        return self.views.open(key)

    def summary(self) -> str:
        return self.views.built[self.views.key].summary()

    def view_keys(self) -> tuple[str, ...]:
        return (self.views.key,)

    def checks(self) -> Iterator[Check]:
        for key in self.views.keys:
            yield from self.open(key).checks()

"""A page made of tabs, each built when it is first opened."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QLayout, QWidget

from app.shell.page import Check, Page
from app.widgets.controls import GAP, Panel, column, row
from app.widgets.lazy_tabs import LazyTab, LazyTabs


class PageTab(QWidget):
    def summary(self) -> str:
        """As `Page.summary`."""
        return ""

    def view_keys(self) -> tuple[str, ...]:
        """As `Page.view_keys`, for views within the tab."""
        return ()

    def checks(self) -> Iterator[Check]:
        """As `Page.checks`, on the default inputs."""
        raise NotImplementedError


TabEntry = LazyTab[PageTab]


class TabbedPage(Page):
    def lay_out_tabs(
        self,
        name: str,
        tabs: Sequence[TabEntry],
        *,
        side: QWidget | QLayout | None = None,
        foot: QWidget | None = None,
    ) -> None:
        """Opens the first tab. `side` stands left of the tabs and `foot` below all, whichever is open."""
        self._stack = LazyTabs(name, tabs)
        self.row, self.switched = self._stack.row, self._stack.switched
        heading = Panel()
        self.heading = heading.fill(self.row)  # a page may add to it
        self.heading.setContentsMargins(10, 5, 10, 5)
        tabbed = column(heading, self._stack, spacing=GAP)
        tabbed.setStretch(1, 1)
        body = row(tabbed) if side is None else row(side, tabbed, spacing=GAP)
        body.setStretchFactor(tabbed, 1)
        layout = column(body) if foot is None else column(body, foot, spacing=3)
        layout.setStretch(0, 1)
        layout.setContentsMargins(GAP, GAP, GAP, GAP if foot is None else 3)
        self.setLayout(layout)
        self.row.choose(0)

    def open(self, key: str) -> PageTab:
        return self._stack.open(key)

    def summary(self) -> str:
        tab = self._stack.currentWidget()
        return tab.summary() if isinstance(tab, PageTab) else ""

    def view_keys(self) -> tuple[str, ...]:
        key = self._stack.key
        return (key, *self._stack.built[key].view_keys())

    def checks(self) -> Iterator[Check]:
        for key in self._stack.keys:
            yield from self.open(key).checks()

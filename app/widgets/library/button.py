"""The way into the library from beside a range."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton

from app.shell.glossary import explain
from app.shell.library import library_of
from app.shell.menus import add_action
from app.shell.page import Services
from app.widgets.controls import title
from app.widgets.library.menus import add_caption, add_folder, add_submenu, fill_on_opening
from app.widgets.library.recipient import OWN_SHELF, Recipient
from app.widgets.library.saving import Popup, SaveForm
from engine.errors import RangeError
from engine.poker import Range
from engine.poker.library import Chart, add_ranges, shipped_library, subtract_ranges

if TYPE_CHECKING:
    from app.widgets.library.window import LibraryWindow

Combine = Callable[[Range, Range], Range]


class LibraryMenuButton(QPushButton):
    """Reads nothing from disk until its menu opens."""

    def __init__(self, services: Services, recipient: Recipient) -> None:
        super().__init__("Library")
        self._services, self._recipient = services, recipient
        self._window: LibraryWindow | None = None
        self.setAccessibleName("Library")
        self.setToolTip(explain("library"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("menu", True)
        self.setMenu(fill_on_opening(QMenu(self), self._fill))

    def open_library(self) -> "LibraryWindow":
        from app.widgets.library.window import LibraryWindow  # late, so that launch is sooner

        self._window = self._window or LibraryWindow(self._services, self._recipient, self.window())
        self._window.show()
        self._window.raise_()
        self._window.activateWindow()
        return self._window

    def _fill(self, menu: QMenu) -> None:
        self._add_shelves(menu, None)
        menu.addSeparator()
        for name, combine in (("Add a range", add_ranges), ("Subtract a range", subtract_ranges)):
            submenu = add_submenu(menu, name, partial(self._add_shelves, combine=combine))
            submenu.menuAction().setToolTip(explain("range_arithmetic"))
        menu.addSeparator()
        add_action(menu, "Save this range…", self._offer_to_save).setEnabled(bool(self._recipient.held()))
        add_action(menu, "Open the library…", self.open_library)

    def _add_shelves(self, menu: QMenu, combine: Combine | None) -> None:
        own, pick = library_of(self._services).library, partial(self._give, combine)
        add_submenu(menu, OWN_SHELF, partial(add_folder, library=own, folder=(), pick=pick))
        add_caption(menu, "Model-made starting points", explain("model_made"))
        add_folder(menu, shipped_library(), (), pick)

    def _give(self, combine: Combine | None, chart: Chart) -> None:
        try:
            hands = chart.whole
        except RangeError as error:
            self._services.notices.post(f"That range is damaged in the library's file. {error}")
        else:
            self._recipient.give(combine(self._recipient.held(), hands) if combine else hands)

    def _offer_to_save(self) -> None:
        popup, name = Popup(self), f"{self._recipient.name()}'s range"
        form = SaveForm(library_of(self._services), self._recipient.held)
        form.suggest(name)
        form.saved.connect(popup.close_saying)
        popup.open_with(title(f"Save {name}"), form)
        form.name.selectAll()
        form.name.setFocus()

"""The library's own window, which stays open beside a page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.shell.glossary import plain_tooltip
from app.shell.library import library_of
from app.shell.page import Services
from app.widgets.controls import GAP, Label, button, column, row
from app.widgets.export import Export
from app.widgets.figures import counted
from app.widgets.library.chart_panel import ChartPanel
from app.widgets.library.menus import menu_button
from app.widgets.library.recipient import Recipient
from app.widgets.library.shelves import Shelves
from app.widgets.library.transfers import Transfers
from app.widgets.library.tree import Location
from engine.errors import InputError
from engine.poker.library import (
    Chart,
    Imported,
    path_text,
    shipped_library,
)

_FIRST_SIZE = QSize(1060, 620)
_LISTED_REMARKS = 1_000


class LibraryWindow(QWidget):
    def __init__(self, services: Services, recipient: Recipient, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Library – Runout")
        self.setObjectName("library")  # its topic in the manual
        self._store, self._notices = library_of(services), services.notices
        self._known_notices = set(self._notices.messages)
        self._is_editing = False
        self._failure = ""  # the store's, as last shown
        self.shelves, self.panel = Shelves(self._store), ChartPanel(recipient)
        self.transfers = Transfers(self, services, self.shelves.chosen_part)
        self._picture = Export(self.panel, "Library range", services.notices, self.panel.rows)
        self.message = Label()
        self.message.setWordWrap(True)
        self.report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName("Remarks on the import")
        self.report.setFixedHeight(84)
        self._lay_out()
        self._connect()
        self._refresh()
        self._say("")
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        own, shipped = self._store.library.charts(), shipped_library().charts()
        self.shelves.tree.select(Location(next(iter(own or shipped)), is_shipped=not own))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._store.refresh()

    def _lay_out(self) -> None:
        self.imports = menu_button("Import", "Add ranges from files.", self.transfers.import_menu)
        self.exports = menu_button("Export", "Write the selection to files.", self.transfers.export_menu)
        self.undo = button("Undo", "", partial(self._step, self._store.undo))
        self.redo = button("Redo", "", partial(self._step, self._store.redo))
        footer = row(self.imports, self.exports, self.undo, self.redo, self.message)
        footer.insertSpacing(4, GAP)
        footer.setStretch(5, 1)
        layout = column(row(self.shelves, self.panel, spacing=GAP), self.report, footer, spacing=GAP)
        layout.setContentsMargins(GAP, GAP, GAP, GAP)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        self.shelves.changed.connect(self._refresh)
        self.shelves.remarked.connect(self._say)
        self._notices.changed.connect(self._repeat_notice)
        self.panel.edited.connect(self._edit_chart)
        self.panel.remarked.connect(self._say)
        self.transfers.imported.connect(self._take_import)
        self.transfers.exported.connect(self._say)
        self.transfers.export_menu.aboutToShow.connect(self._offer_picture)
        keys = QKeySequence.StandardKey
        for key, action in (
            (keys.Undo, self.undo.click),
            (keys.Redo, self.redo.click),
            (keys.Find, self.shelves.search.setFocus),
            (keys.Close, self.close),
            (keys.Cancel, self.close),
        ):
            QShortcut(key, self).activated.connect(action)

    def _offer_picture(self) -> None:
        if self.panel.grid.isVisible():
            self.transfers.export_menu.addSeparator()
            self._picture.add_actions(self.transfers.export_menu)

    def _refresh(self) -> None:
        store, place, shelf = self._store, self.shelves.tree.location, self.shelves.tree.shelf
        name = path_text((place.shelf, *place.path))
        if not self._is_editing:
            self.panel.forget_gesture()
        if chart := shelf.items.get(place.path):
            self.panel.show_chart(name, chart, editable=not place.is_shipped)
        elif count := len(shelf.charts(place.path)):
            self.panel.show_message(name, f"{counted(count, 'range')}. Choose one to see it.")
        else:
            self.panel.show_message(
                name, "No ranges here yet. Make one, import some, or copy a model-made one."
            )
        for each, label in ((self.undo, store.undo_label), (self.redo, store.redo_label)):
            each.setEnabled(label is not None)
            each.setToolTip(
                plain_tooltip(f"{each.text()}: {label}." if label else f"Nothing to {each.text().lower()}.")
            )
        if store.failure != self._failure:
            self._failure = store.failure
            self._say("")

    def _say(self, text: str, tone: str = "") -> None:
        """A failure to save stays in sight for as long as it lasts."""
        if self._store.failure and not text:
            text, tone = self._store.failure, "bad"
        self.message.say(text, tone or "muted")
        self.report.hide()

    def _repeat_notice(self) -> None:
        """This window may be covering the notice bar."""
        known, self._known_notices = self._known_notices, set(self._notices.messages)
        if news := self._known_notices - known:
            self._say(" ".join(news), "warning")

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        self._say("")
        try:
            yield
        except InputError as error:
            self._say(str(error), "bad")

    def _step(self, step: Callable[[], None]) -> None:
        before = self._store.library.items
        self._say("")
        step()
        changed = (path for path, item in self._store.library.items.items() if before.get(path, ()) != item)
        if path := next(changed, None):
            self.shelves.reveal(path)

    def _edit_chart(self, chart: Chart, label: str, gesture: object) -> None:
        self._is_editing = True
        with self._attempt():
            self._store.edit(
                self._store.library.with_item(self.shelves.tree.location.path, chart), label, gesture=gesture
            )
        self._is_editing = False

    def _take_import(self, imported: Imported, source: Path) -> None:
        new, remarks = imported.library, sorted(imported.remarks, key=lambda remark: not remark.is_failure)
        with self._attempt():
            if new.items:
                self.shelves.add_import(new, source.stem)
            failures = sum(remark.is_failure for remark in remarks)
            left_out = f" {failures:,} could not be read." if failures else ""
            self._say(
                f"Imported {counted(len(new.charts()), 'range')}.{left_out}", "warning" if failures else ""
            )
            lines = [str(remark) for remark in remarks[:_LISTED_REMARKS]]
            if unlisted := len(remarks) - len(lines):
                lines.append(f"And {unlisted:,} more.")
            self.report.setPlainText("\n".join(lines))
            self.report.setVisible(bool(lines))

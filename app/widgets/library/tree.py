"""The folders and ranges of both shelves: the user's own, and the shipped one."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractItemView, QTreeWidget, QTreeWidgetItem

from app.shell.glossary import explain, plain_tooltip
from app.shell.theme import font
from app.widgets.library.recipient import OWN_SHELF, SHIPPED_SHELF
from engine.poker.library import Library, NamePath, shipped_library

MOST_LISTED = 300  # of a search's matches

_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_SHELF = _FIXED | Qt.ItemFlag.ItemIsDropEnabled
_OWN = _SHELF | Qt.ItemFlag.ItemIsEditable | Qt.ItemFlag.ItemIsDragEnabled


class Location(NamedTuple):
    path: NamePath = ()  # () is the shelf itself
    is_shipped: bool = False

    @property
    def shelf(self) -> str:
        return SHIPPED_SHELF if self.is_shipped else OWN_SHELF

    @property
    def is_editable(self) -> bool:
        return bool(self.path) and not self.is_shipped

    @property
    def holders(self) -> list["Location"]:
        """Its shelf, then each folder on the way to it."""
        return [Location(self.path[:end], self.is_shipped) for end in range(len(self.path))]


class _Row(QTreeWidgetItem):
    def __init__(self, location: Location, *, is_folder: bool) -> None:
        name = location.path[-1] if location.path else location.shelf
        super().__init__([name])
        self.location, self.is_folder = location, is_folder
        self.rows: dict[NamePath, _Row] = {}  # those inside it, in order
        self.setFlags(_FIXED if location.is_shipped else _OWN if location.path else _SHELF)
        self.setToolTip(0, explain("model_made", lead=name) if location.is_shipped else plain_tooltip(name))
        if is_folder:
            self.setFont(0, font(12 if location.path else 13, bold=True))

    def hold(self, wanted: dict[NamePath, bool]) -> None:
        """Has a row for each path, given whether it is a folder. Rows that are still right stay."""
        kept = [path for path, row in self.rows.items() if wanted.get(path) == row.is_folder]
        staying = set(kept)
        if kept != [path for path in wanted if path in staying]:
            staying.clear()
        if not staying:
            self.takeChildren()
        else:
            for index, path in reversed(list(enumerate(self.rows))):
                if path not in staying:
                    self.takeChild(index)
        old, self.rows = self.rows, {}
        new: list[QTreeWidgetItem] = []  # a run of them goes in at once, as Qt's work is per insertion
        for path, is_folder in wanted.items():
            if path not in staying:
                self.rows[path] = _Row(Location(path, self.location.is_shipped), is_folder=is_folder)
                new.append(self.rows[path])
                continue
            if new:
                self.insertChildren(len(self.rows) - len(new), new)
                new = []
            self.rows[path] = old[path]
        self.addChildren(new)


class LibraryTree(QTreeWidget):
    """Reports what is wanted, and changes only when it is shown another library.

    A folder gets its rows when it is first opened, as making 10,000 of them would stall the window.
    """

    rename_wanted = Signal(object, str)  # the path, and its new name
    move_wanted = Signal(object, object)  # the path, and its new folder

    def __init__(self) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        self.setAccessibleName("Folders and ranges")
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setEditTriggers(QAbstractItemView.EditTrigger.EditKeyPressed)
        self.setStyleSheet("QTreeView::item { padding: 2px 0; } QLineEdit { padding: 0; }")
        self._library, self._query = Library(), ""
        self._shelves = [
            _Row(Location(is_shipped=is_shipped), is_folder=True) for is_shipped in (False, True)
        ]
        self._open = {shelf.location for shelf in self._shelves}
        self._unsearched = self._open  # the open folders from before a search
        self._listed: set[Location] | None = None  # by a search
        self.addTopLevelItems(self._shelves)
        self._follow()
        self.itemChanged.connect(self._report_name)
        self.itemExpanded.connect(self._note_opening)
        self.itemCollapsed.connect(self._note_opening)

    @property
    def location(self) -> Location:
        row = self.currentItem()
        return row.location if isinstance(row, _Row) else Location()

    @property
    def shelf(self) -> Library:
        """The one that the selection is on."""
        return self._shelf_of(self.location)

    def show_library(self, library: Library) -> None:
        old, self._library = self._library, library
        if old is library:
            return
        if self._query:
            self._match()
        self._follow()

    def select(self, location: Location) -> None:
        self._open.update(location.holders)
        self._follow()
        if (row := self._nearest_row(location)).location == location:
            self.setCurrentItem(row)
            self.scrollToItem(row)

    def rename_current(self) -> None:
        if self.location.is_editable:
            self.setFocus()
            self.editItem(self._nearest_row(self.location))

    def search(self, query: str) -> list[Location]:
        """Shows only the first `MOST_LISTED` matches, and returns every range that matches, best first."""
        if not self._query:
            self._unsearched = self._open
        self._query = query.strip()
        found = self._match() if self._query else []
        if not self._query:
            self._open, self._listed = self._unsearched, None
        self._follow()
        return found

    def dropEvent(self, event: QDropEvent) -> None:
        """Qt is not left to move the row itself."""
        target = self.itemAt(event.position().toPoint()) or self._shelves[0]
        self.setState(QAbstractItemView.State.NoState)
        event.ignore()
        is_own = event.source() is self and self.location.is_editable
        if is_own and isinstance(target, _Row) and not target.location.is_shipped:
            path = target.location.path
            self.move_wanted.emit(self.location.path, path if target.is_folder else path[:-1])

    def _shelf_of(self, location: Location) -> Library:
        return shipped_library() if location.is_shipped else self._library

    def _match(self) -> list[Location]:
        ranges: list[Location] = []
        folders: list[Location] = []
        for shelf in self._shelves:
            library, is_shipped = self._shelf_of(shelf.location), shelf.location.is_shipped
            matches = library.search(self._query)
            for path in filter(matches.__contains__, library.walk()):
                (ranges if library.items[path] else folders).append(Location(path, is_shipped))
        # Every word of "bb v co" is in "CO v UTG, 2.5 bb" too, so names with the words in order come first.
        phrases = [" ".join(pair) for pair in pairwise(self._query.casefold().split())]
        if phrases:
            ranges.sort(key=lambda each: -sum(phrase in each.path[-1].casefold() for phrase in phrases))
        # The selection stays in sight for as long as it matches.
        listed = [*(ranges + folders)[:MOST_LISTED], *({self.location} & {*ranges, *folders})]
        self._open = {holder for each in listed for holder in each.holders}
        self._listed = self._open.union(listed)
        return ranges

    def _follow(self) -> None:
        """Brings the rows up to date, silently. A selection that is gone passes to what held it."""
        current, was_blocked = self.location, self.blockSignals(True)
        for shelf in self._shelves:
            self._fill(shelf)
        if (row := self._nearest_row(current)) is not self.currentItem():
            self.setCurrentItem(row)
        self.blockSignals(was_blocked)

    def _fill(self, folder: _Row) -> None:
        library, is_shipped = self._shelf_of(folder.location), folder.location.is_shipped
        paths, is_open = library.children(folder.location.path), folder.location in self._open
        if self._listed is not None:
            paths = [path for path in paths if (path, is_shipped) in self._listed]
        policies = QTreeWidgetItem.ChildIndicatorPolicy
        folder.setChildIndicatorPolicy(
            policies.ShowIndicator if paths else policies.DontShowIndicatorWhenChildless
        )
        if is_open or folder.rows:
            folder.hold({path: library.items[path] is None for path in paths})
            for row in folder.rows.values():
                if row.is_folder:
                    self._fill(row)
            folder.setExpanded(is_open)

    def _nearest_row(self, location: Location) -> _Row:
        row = self._shelves[location.is_shipped]
        for end in range(len(location.path)):
            row = row.rows.get(location.path[: end + 1], row)
        return row

    def _note_opening(self, folder: _Row) -> None:
        if folder.isExpanded():
            self._open.add(folder.location)
            self._fill(folder)
        else:
            self._open.discard(folder.location)

    def _report_name(self, row: QTreeWidgetItem) -> None:
        if isinstance(row, _Row) and row.location.is_editable and row.text(0) != row.location.path[-1]:
            name = row.text(0)
            row.setText(0, row.location.path[-1])
            self.rename_wanted.emit(row.location.path, name)

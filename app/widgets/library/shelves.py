"""The library window's left side: finding, making and arranging its ranges and folders."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QMenu

from app.shell.library import LibraryStore
from app.shell.menus import add_action
from app.widgets.controls import Panel, button, row
from app.widgets.figures import counted
from app.widgets.library.menus import add_submenu, fill_on_opening, menu_button
from app.widgets.library.recipient import OWN_SHELF
from app.widgets.library.tree import MOST_LISTED, LibraryTree, Location
from engine.errors import InputError
from engine.poker.library import MAX_NAME, Chart, Item, Library, NamePath, checked_path, tidy_name

_WIDTH = 280  # pixels


class Shelves(Panel):
    changed = Signal()  # the selection, or the library
    remarked = Signal(str, str)  # a message and its tone; an empty one withdraws the last

    def __init__(self, store: LibraryStore) -> None:
        super().__init__()
        self._store = store
        self.tree = LibraryTree()
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True, maxLength=MAX_NAME)
        self.search.setAccessibleName("Search the library")
        self.new_range = button("New range", "Add an empty range.", partial(self._add, Chart.blank()))
        self.new_folder = button("New folder", "Add a folder.", partial(self._add, None))
        self.copy = button("Copy", "Make a copy that you can edit.", self._copy)
        self.rename = button("Rename", "Rename it (F2).", self.tree.rename_current)
        folders = fill_on_opening(QMenu(self), partial(self._offer_folders, folder=()))
        self.move_to = menu_button("Move", "Move it to another folder. Dragging does the same.", folders)
        self.delete = button("Delete", "Delete it (Del). Undo brings it back.", self._delete)
        making = row(self.new_range, self.new_folder, self.copy, spacing=4)
        self.fill(self.search, self.tree, making, row(self.rename, self.move_to, self.delete, spacing=4))
        self.setFixedWidth(_WIDTH)

        store.changed.connect(self._refresh)
        self.tree.currentItemChanged.connect(self._refresh)
        # Queued, as they rebuild the rows that Qt is still working on.
        self.tree.rename_wanted.connect(self._rename, Qt.ConnectionType.QueuedConnection)
        self.tree.move_wanted.connect(self._move_into, Qt.ConnectionType.QueuedConnection)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self.tree.setFocus)
        delete = QShortcut(
            QKeySequence.StandardKey.Delete, self.tree, context=Qt.ShortcutContext.WidgetShortcut
        )
        delete.activated.connect(self.delete.click)
        self._refresh()

    def chosen_part(self) -> tuple[str, Library]:
        """The selection's name and content."""
        place = self.tree.location
        return (place.shelf, *place.path)[-1], self.tree.shelf.part(place.path)

    def reveal(self, path: NamePath) -> None:
        self.search.clear()
        self.tree.select(Location(path))

    def add_import(self, new: Library, name: str) -> None:
        """As one new item at the top, so that it mixes with nothing that is there. Raises InputError.

        `name` is for the folder that it needs if it has several items at its top.
        """
        library, tops = self._store.library, new.children(())
        if len(tops) == 1:
            path = library.free_path(tops[0])
            added = library.with_library((), new.moved(tops[0], path))
        else:
            path = library.free_path((tidy_name(name)[:MAX_NAME] or "Imported",))
            added = library.with_library(path, new)
        self._store.edit(added, "import")
        self.reveal(next(iter(added.charts(path)), path))

    def _refresh(self) -> None:
        self.tree.show_library(self._store.library)
        place = self.tree.location
        for each in (self.rename, self.move_to, self.delete):
            each.setEnabled(place.is_editable)
        self.copy.setEnabled(bool(place.path))
        self.changed.emit()

    def _search(self, query: str) -> None:
        found = self.tree.search(query)
        unlisted = f" The first {MOST_LISTED} are listed." * (len(found) > MOST_LISTED)
        self.remarked.emit(f"{counted(len(found), 'range')} found.{unlisted}" if query.strip() else "", "")
        self.tree.select(found[0] if found else self.tree.location)
        self._refresh()

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        self.remarked.emit("", "")
        try:
            yield
        except InputError as error:
            self.remarked.emit(str(error), "bad")

    def _own_folder(self) -> NamePath:
        """Where a new item goes: into the selected folder, or beside the selected range."""
        place = self.tree.location
        if place.is_shipped:
            return ()
        return place.path[:-1] if self._store.library.items.get(place.path) else place.path

    def _add(self, item: Item) -> None:
        kind = "range" if item else "folder"
        with self._attempt():
            self.reveal(self._store.add((*self._own_folder(), f"New {kind}"), item, f"add a {kind}"))
            self.tree.rename_current()

    def _copy(self) -> None:
        place, (name, part) = self.tree.location, self.chosen_part()
        folder = () if place.is_shipped else place.path[:-1]
        with self._attempt():
            path = self._store.library.free_path((*folder, name))
            self._store.edit(self._store.library.with_library(folder, part.moved((name,), path[-1:])), "copy")
            self.reveal(path)

    def _rename(self, path: NamePath, name: str) -> None:
        self._move(path, (*path[:-1], name), "rename")

    def _move_into(self, path: NamePath, folder: NamePath) -> None:
        self._move(path, (*folder, path[-1]), "move")

    def _move(self, path: NamePath, to: NamePath, label: str) -> None:
        with self._attempt():
            self._store.edit(self._store.library.moved(path, to), label)
            self.reveal(checked_path(to))

    def _offer_folders(self, menu: QMenu, folder: NamePath) -> None:
        library, path = self._store.library, self.tree.location.path
        here = add_action(
            menu, "Here" if folder else f"To {OWN_SHELF}", partial(self._move_into, path, folder)
        )
        here.setEnabled(folder != path[:-1])
        for child in library.children(folder):
            if library.items[child] is None and child != path:
                add_submenu(menu, child[-1], partial(self._offer_folders, folder=child))

    def _delete(self) -> None:
        path = self.tree.location.path
        self._store.edit(self._store.library.without(path), f"delete {path[-1]}")
        self.remarked.emit(f"Deleted {path[-1]}. Undo brings it back.", "")

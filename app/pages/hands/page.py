"""The Hands page: imports and filters above the list with its replayer, the results and the opponents."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from app.pages.hands.browse.filter_bar import FilterBar
from app.pages.hands.browse.model import COLUMNS
from app.pages.hands.browse.tab import BrowseTab
from app.pages.hands.context import HandsContext
from app.pages.hands.importing.importer import Importer, Sources
from app.pages.hands.importing.sources import choose_files, choose_folder, clipboard_sources
from app.pages.hands.importing.status import SITE_RULES, ImportStatus, WatchStatus
from app.pages.hands.importing.watcher import Watcher
from app.shell.menus import add_action
from app.shell.navigation import HandLink, HistoryFiles
from app.shell.page import Services
from app.widgets.controls import GAP, button, row
from app.widgets.tabbed_page import PageTab, TabbedPage, TabEntry
from engine.histories.store import HandKey

_TABS_WIDTH = 190  # pixels
_NOTHING_TO_PASTE = "The clipboard holds no text or files. Copy a hand history first."


class HandsPage(TabbedPage):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.context = context = HandsContext(services, self)
        self.filters = FilterBar(context)
        browse = BrowseTab(context)
        self.list, self.notes, self.replay = browse.list, browse.notes, browse.replay
        self.importer = Importer(context)
        self.watcher = Watcher(context)
        self.status = ImportStatus(context, self.importer)
        self.watching = WatchStatus(context, self.watcher)
        self._foot_line = QStackedWidget()
        self._status_of: dict[str, QWidget] = {}  # by tab
        self._add_status("list", self.status)
        tabs = [
            TabEntry("list", "Hands", "Browse and replay the hands. (Ctrl+1)", lambda: browse),
            TabEntry("results", "Results", "Winnings over these hands. (Ctrl+2)", self._results),
            TabEntry("opponents", "Opponents", "How each one plays. (Ctrl+3)", self._opponents),
        ]
        self.lay_out_tabs("Views of the hands", tabs, foot=self._build_foot())
        self._fill_heading()
        self._menu = self._build_menu(tabs)

        context.hand_wanted.connect(self.show_hand)
        context.list_wanted.connect(partial(self.open, "list"))
        self.watcher.changed.connect(self._show_watching)
        for signal in (self.switched, self.importer.changed):
            signal.connect(self._choose_status)
        self.importer.finished.connect(self._end_import)
        self._show_watching()

    def menu(self) -> QMenu:
        return self._menu

    def receive(self, value: object) -> None:
        if isinstance(value, HandLink):
            self.show_hand(HandKey(value.site, value.id), value.frame)
        elif isinstance(value, HistoryFiles):
            self._import(value.paths)

    def show_hand(self, key: HandKey, frame: int = 0) -> None:
        self.list.open(key, frame)
        self.open("list")
        if self.isVisible():
            self.list.view.setFocus()

    def paste(self) -> None:
        notices = self.context.services.notices
        notices.withdraw(_NOTHING_TO_PASTE)
        if sources := clipboard_sources():
            self._import(sources)
        else:
            notices.post(_NOTHING_TO_PASTE)

    def import_files(self) -> None:
        self._import(choose_files(self))

    def import_folder(self) -> None:
        self._import(choose_folder(self, "Import a folder of hand histories"))

    def watch_folder(self) -> None:
        if chosen := choose_folder(self, f"Watch a folder. {SITE_RULES}"):
            self.watcher.watch(chosen[0])

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would make Tab skip all that comes before the list.
        if self.view_keys()[0] == "list":
            self.list.view.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ParentChange and not self.isWindow():
            self.window().installEventFilter(self)
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The window hides once it has closed and its imports have stopped. Minimising is spontaneous.
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.context.close()
        return False

    def _import(self, sources: Sources) -> None:
        if sources:
            self.importer.add(sources)

    def _results(self) -> PageTab:
        from app.pages.hands.results import ResultsView  # late, as plots are slow to load

        view = ResultsView(self.context)
        self._add_status("results", view.status)
        return view

    def _opponents(self) -> PageTab:
        from app.pages.hands.opponents import OpponentsView  # late, as plots are slow to load

        view = OpponentsView(self.context)
        self._add_status("opponents", view.status)
        return view

    def _add_status(self, key: str, status: QWidget) -> None:
        self._status_of[key] = status
        self._foot_line.addWidget(status)

    def _choose_status(self) -> None:
        """The foot has one line: the open tab's, unless an import is running."""
        key = "list" if self.importer.state.running else self.view_keys()[0]
        self._foot_line.setCurrentWidget(self._status_of[key])

    def _end_import(self) -> None:
        self._choose_status()
        self.status.report_if_hidden()

    def _build_foot(self) -> QWidget:
        foot = QWidget()
        self._foot_line.setFixedHeight(self.status.height())
        foot.setLayout(layout := row(self._foot_line, self.watching, spacing=GAP))
        layout.setStretch(0, 1)
        return foot

    def _fill_heading(self) -> None:
        """The imports stand beside the tabs, and the filters below them."""
        self.paste_button = button("Paste hands", "Import the copied hand histories. (Ctrl+V)", self.paste)
        self.files_button = button("Import files…", "Import histories or zips. (Ctrl+I)", self.import_files)
        self.folder_button = button(
            "Import folder…", "Import a folder and all inside it. (Ctrl+Shift+I)", self.import_folder
        )
        self.watch_button = button(
            "Watch folder…", f"Add a folder's hands as they finish. {SITE_RULES}", self.watch_folder
        )
        buttons = (self.paste_button, self.files_button, self.folder_button, self.watch_button)
        self.heading.removeWidget(self.row)
        self.row.setFixedWidth(_TABS_WIDTH)
        self.heading.addLayout(top := row(self.row, self.filters.message, *buttons))
        top.setStretch(1, 1)
        self.heading.addWidget(self.filters)
        for first, second in pairwise((self.row.buttons[-1], *buttons, *self.filters.stops)):
            self.setTabOrder(first, second)

    def _build_menu(self, tabs: Sequence[TabEntry]) -> QMenu:
        menu = QMenu("H&ands", self)
        add_action(menu, "&Paste hands", self.paste, "Ctrl+V")
        add_action(menu, "&Import files…", self.import_files, "Ctrl+I")
        add_action(menu, "Import a f&older…", self.import_folder, "Ctrl+Shift+I")
        self._cancel = add_action(menu, "Cance&l the import", self.importer.cancel, "Esc")
        add_action(menu, "&Watch a folder…", self.watch_folder, "Ctrl+Shift+W")
        self._stop_watching = add_action(menu, "Stop watchin&g", lambda: self.watcher.watch(None))
        self._cancel.setEnabled(False)
        self.importer.changed.connect(lambda: self._cancel.setEnabled(self.importer.state.running))
        menu.addSeparator()
        for number, tab in enumerate(tabs, 1):
            add_action(menu, f"&{number} {tab.title}", partial(self.open, tab.key), f"Ctrl+{number}")
        add_action(menu, "&Filter", self.filters.fields["player"].setFocus, "Ctrl+F")
        add_action(menu, "Clea&r the filters", self.filters.clear, "Ctrl+Shift+F")
        sorting = menu.addMenu("Sort &by")
        for each in COLUMNS:
            add_action(sorting, each.title, self._on_list(partial(self.list.sort_by, each)))
        menu.addSeparator()
        for text, action, keys in (
            ("Go to t&he list", self.list.view.setFocus, "Ctrl+L"),
            ("&Next hand", partial(self.list.view.step, 1), "Ctrl+Down"),
            ("Pre&vious hand", partial(self.list.view.step, -1), "Ctrl+Up"),
            ("&Study this moment", self.replay.study, "Ctrl+Return"),
            ("Not&es", self.notes.notes.setFocus, "Ctrl+M"),
            ("&Tags", self.notes.tags.setFocus, "Ctrl+Shift+M"),
            ("Origin&al text", self.notes.show_text, "Ctrl+R"),
            ("&Copy the text", self.notes.copy_text, "Ctrl+Shift+R"),
            ("E&xport the list as CSV…", self.list.save_csv, "Ctrl+Shift+X"),
            ("&Delete this hand…", self.list.delete_open_hand, "Ctrl+Del"),
            ("Delete all listed hands…", self.list.delete_listed_hands, "Ctrl+Shift+Del"),
        ):
            add_action(menu, text, self._on_list(action), keys)
        return menu

    def _on_list(self, action: Callable[[], object]) -> Callable[[], object]:
        return lambda: (self.open("list"), action())

    def _show_watching(self) -> None:
        self.watching.setVisible(self.watcher.folder is not None)
        self._stop_watching.setEnabled(self.watcher.folder is not None)

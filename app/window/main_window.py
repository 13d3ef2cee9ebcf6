"""The main window: sidebar, menus and the current page."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from app.shell.decklist_file import is_decklist
from app.shell.jobs import JobRunner
from app.shell.navigation import DecklistFile, HistoryFiles, ShowSpot, hand_link_of
from app.shell.notices import Notices
from app.shell.page import Page, Services
from app.shell.settings import Settings
from app.shell.study_file import is_study
from app.shell.theme import apply_suit_colours, apply_theme
from app.shell.workspace import Workspace
from app.widgets.controls import column, row
from app.window.failures import FailureReporter
from app.window.file_menu import FileMenu
from app.window.menus import EditMenu, HelpMenu, ViewMenu
from app.window.notice_bar import NoticeBar
from app.window.registry import HANDS, PAGES, TABLE
from app.window.sidebar import Sidebar
from app.window.spot_list import SpotList

_FIRST_SIZE = QSize(1440, 860)
_FRAME_SIZE = QSize(4, 32)
_HANDS_DELAY = 1000  # milliseconds, so that the first answer comes first


class MainWindow(QMainWindow):
    def __init__(self, home: Path, file: Path | None = None) -> None:
        """`home` is the folder for settings and kept work; `file` is a study or hand history to open."""
        super().__init__()
        self.setAcceptDrops(True)
        file = file and file.resolve()
        notices = Notices(self)
        settings = Settings(home / "settings.json", notices, self)
        self.workspace = Workspace(home / "desks", notices, self)
        self.workspace.resume(file if file and is_study(file) else None)
        self.services = Services(
            home, self.workspace.history, JobRunner(self), notices, settings, self.navigate
        )
        self.failures = FailureReporter(home / "errors.log", self.workspace.keep_now, self)
        self.pages: dict[str, Page] = {}
        self._is_closed = False
        self._look: tuple[str, bool] | None = None
        self._apply_look()
        settings.changed.connect(self._apply_look)
        self._build_frame()
        self._build_menus()
        self._restore_layout()
        self.workspace.changed.connect(self._show_title)
        self._show_title()
        self._open_at_launch(file)
        QTimer.singleShot(_HANDS_DELAY, self, self._wake_hands)
        self.services.history.changed.connect(lambda: QTimer.singleShot(0, self, self._wake_hands))

    def open_page(self, key: str) -> Page:
        page = self._page(key)
        for each in self.pages.values():
            if menu := each.menu():
                self.menuBar().removeAction(menu.menuAction())
                if each is page:
                    self.menuBar().insertMenu(self.view_menu.menuAction(), menu)
        self.sidebar.buttons[key].setChecked(True)
        self._stack.setCurrentWidget(page)
        page.setFocus()
        self.workspace.note_layout(page=key)
        return page

    def view_keys(self) -> tuple[str, ...]:
        """The key of the open page, and then its `Page.view_keys`."""
        key = next(key for key, page in self.pages.items() if page is self._stack.currentWidget())
        return (key, *self.pages[key].view_keys())

    def navigate(self, value: object) -> None:
        entry = next(entry for entry in PAGES if isinstance(value, entry.accepts))
        page = self._page(entry.key)
        if self._stack.currentWidget() is not page:
            self.open_page(entry.key)
        page.receive(value)

    def open_files(self, paths: Sequence[Path]) -> None:
        """A study or a decklist is opened; anything else is taken for hand histories."""
        studies = [path for path in paths if is_study(path)]
        if not studies and paths and all(map(is_decklist, paths)):
            self.navigate(DecklistFile(paths[0]))
            if len(paths) > 1:
                self.services.notices.post(f"A study holds one deck, so only {paths[0].name} was opened.")
        elif not studies:
            self.navigate(HistoryFiles(tuple(paths)))
        elif len(paths) == 1:
            self.file_menu.open(studies[0])
        else:
            self.services.notices.post("A window opens one study at a time: drop it by itself.")

    def closeEvent(self, event: QCloseEvent) -> None:
        """Asks nothing, as the work comes back at the next launch, unless it could not be kept."""
        if self._is_closed:
            return
        self._note_geometry()
        if not self.workspace.keep_now() and not self.file_menu.settle_unsaved_work():
            event.ignore()
            return
        self._is_closed = True
        self.services.jobs.close()
        self.workspace.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_files_in(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_files(_files_in(event.mimeData()))

    def moveEvent(self, event: QMoveEvent) -> None:
        self._note_geometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._note_geometry()

    def _page(self, key: str) -> Page:
        if key not in self.pages:
            page = self.pages[key] = next(entry for entry in PAGES if entry.key == key).build(self.services)
            self._stack.addWidget(page)
            if key == TABLE:
                page.receive(ShowSpot(self.workspace.state.tab))
                page.tab_changed.connect(lambda tab: self.workspace.note_layout(tab=tab))
        return self.pages[key]

    def _build_frame(self) -> None:
        centre = QWidget()
        self.spots = SpotList(self.services, lambda: self._page(TABLE).summary())
        self.sidebar = Sidebar(self.spots)
        self.notice_bar = NoticeBar(self.services.notices, centre)
        self._stack = QStackedWidget()
        right = column(self.notice_bar, self._stack, spacing=0)
        right.setStretch(1, 1)
        centre.setLayout(row(self.sidebar, right, spacing=0))
        self.setCentralWidget(centre)
        self.sidebar.chosen.connect(self.open_page)
        self.spots.chosen.connect(lambda: self.navigate(ShowSpot()))

    def _build_menus(self) -> None:
        settings = self.services.settings
        self.file_menu = FileMenu(self.workspace, self.services, self)
        self.edit_menu = EditMenu(self.services.history, self)
        self.view_menu = ViewMenu(settings, self.open_page, self)
        self.help_menu = HelpMenu(settings, self.view_keys, self)
        for menu in (self.file_menu, self.edit_menu, self.spots.menu, self.view_menu, self.help_menu):
            self.menuBar().addMenu(menu)

    def _restore_layout(self) -> None:
        state = self.workspace.state
        self.open_page(state.page if any(entry.key == state.page for entry in PAGES) else TABLE)
        if not self.restoreGeometry(QByteArray.fromBase64(state.geometry.encode())):
            # A screen's available size leaves no room for the window's own frame.
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - _FRAME_SIZE))

    def _open_at_launch(self, file: Path | None) -> None:
        workspace = self.workspace
        if file is not None and file != workspace.path:
            self.open_files([file])
        elif workspace.path is not None and workspace.file_has_changed:
            if workspace.state.has_unsaved_work:
                name = workspace.path.name
                self.services.notices.post(f"{name} has changed on disk. You are seeing your unsaved edits.")
            else:
                self.file_menu.open(workspace.path)

    def _wake_hands(self) -> None:
        """Even unseen, the Hands page watches a folder and keeps a played hand's ranges with that hand."""
        services = self.services
        has_work = services.settings.values.watched_folder or hand_link_of(services.history.study.entry)
        if has_work and not self._is_closed:
            self._page(HANDS)

    def _note_geometry(self) -> None:
        self.workspace.note_layout(geometry=bytes(self.saveGeometry().toBase64().data()).decode())

    def _show_title(self) -> None:
        path = self.workspace.path
        # Qt reads [*] as the place for the mark of unsaved work, and a doubled one as itself.
        name = path.stem.replace("[*]", "[*][*]") if path else "Untitled"
        self.setWindowTitle(f"{name}[*] – Runout")
        self.setWindowModified(self.workspace.state.has_unsaved_work)

    def _apply_look(self) -> None:
        values = self.services.settings.values
        before, self._look = self._look, (values.theme, values.four_colour)
        if before is None or before[0] != values.theme:
            apply_theme(values.theme, four_colour=values.four_colour)
        elif before != self._look:
            apply_suit_colours(four_colour=values.four_colour)


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]

"""Naming a range and saving it in a folder, without leaving the page."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QLayout, QLineEdit, QWidget

from app.shell.library import LibraryStore
from app.widgets.controls import ElidedLabel, Label, button, column, drop_down, row
from app.widgets.library.recipient import OWN_SHELF
from engine.errors import InputError
from engine.poker import Range
from engine.poker.library import MAX_NAME, Chart, path_text

_POPUP_WIDTH = 350  # pixels
_CONFIRMATION_TIME = 4000  # milliseconds


class Popup(QFrame):
    """Closes on Escape or a click elsewhere."""

    def __init__(self, anchor: QWidget) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        self._anchor = anchor
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFixedWidth(_POPUP_WIDTH)

    def open_with(self, *items: QWidget | QLayout) -> None:
        """Opens below its anchor, within the screen."""
        layout = column(*items, spacing=7)
        layout.setContentsMargins(10, 8, 10, 10)
        self.setLayout(layout)
        self.adjustSize()
        corner = self._anchor.mapToGlobal(self._anchor.rect().bottomRight())
        room = self._anchor.screen().availableGeometry()
        left = max(room.left(), min(corner.x(), room.right()) - self.width())
        self.move(left, min(corner.y() + 3, room.bottom() - self.height()))
        self.show()

    def close_saying(self, text: str) -> None:
        """Leaves a line in its place for a moment. A notice would move the page, and wait to be dismissed."""
        window, label = self._anchor.window(), ElidedLabel(bold=True)
        label.say(text, "good")
        note = QFrame(window)
        note.setObjectName("popup")
        note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        note.setLayout(layout := column(label))
        layout.setContentsMargins(10, 8, 10, 8)
        note.resize(self.width(), note.sizeHint().height())
        corner = self._anchor.mapTo(window, self._anchor.rect().bottomRight()) + QPoint(-note.width(), 3)
        note.move(max(corner.x(), 0), min(corner.y(), window.height() - note.height()))
        note.show()
        QTimer.singleShot(_CONFIRMATION_TIME, note, note.deleteLater)
        self.close()


class SaveForm(QWidget):
    saved = Signal(str)  # says under what name, which may have gained a number

    def __init__(self, store: LibraryStore, hands: Callable[[], Range | None]) -> None:
        """`hands` gives None while there is nothing to save."""
        super().__init__()
        self._store, self._hands = store, hands
        self._folders = [(), *store.library.folders]
        self.name = QLineEdit(maxLength=MAX_NAME, placeholderText="Name")
        self.name.setAccessibleName("Name of the range")
        self.folder = drop_down(
            "Folder", options=[path_text((OWN_SHELF, *folder)) for folder in self._folders]
        )
        self.folder.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.save = button("Save to library", "A name that is taken gets a number.", self._save)
        self.error = Label(tone="bad", size=11)
        self.error.setWordWrap(True)
        where = row(self.folder, self.save)
        where.setStretch(0, 1)
        self.setLayout(column(self.name, where, self.error))
        self.error.hide()
        self.name.returnPressed.connect(self._save)

    def suggest(self, name: str) -> None:
        """Until the user types a name of their own."""
        if not self.name.isModified() and name != self.name.text():
            self.name.setText(name)

    def _save(self) -> None:
        if (hands := self._hands()) is None:
            return
        path = (*self._folders[self.folder.currentIndex()], self.name.text())
        try:
            path = self._store.add(path, Chart.of(hands), "save a range")
        except InputError as error:
            self.error.setText(str(error))
            self.error.show()
        else:
            self.saved.emit(f"Saved “{path[-1]}” in {path_text((OWN_SHELF, *path[:-1]))}")

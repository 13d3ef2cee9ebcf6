"""The table itself: its keys, its sorting and its marked row."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from app.shell.theme import tokens
from app.widgets.data_table.art import CellPainter, Header
from app.widgets.data_table.model import Column, Index, Record, RecordModel
from app.widgets.export import Rows
from app.widgets.painting import RIGHT, Painter

_ASCENDING, _DESCENDING = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


class DataTable(QTableView):
    """Up and Down move through the rows, Left and Right choose the column to sort by, Space reverses it.

    Signals carry the row as given. A row is known again, after sorting or new rows, by its first value.
    """

    chosen = Signal(object)  # by a click or Enter
    pointed = Signal(object)  # by a click or the arrow keys

    def __init__(
        self,
        name: str,
        columns: Sequence[Column],
        *,
        row_height: int = 20,
        tallest_row: int = 0,
        is_sortable: bool = True,
    ) -> None:
        """Rows that are too few to fill the table grow, up to `tallest_row` pixels."""
        super().__init__()
        self._row_heights = (row_height, tallest_row)
        self._model = RecordModel(self, columns)
        self._is_placing = self._is_tabbed_to = False
        self.setAccessibleName(name)
        self._is_sortable = is_sortable
        self.setAccessibleDescription(
            "Left and Right choose the column to sort by. Space reverses it." * is_sortable
        )
        self.setModel(self._model)
        self.setItemDelegate(CellPainter(self, self._model))
        self.setHorizontalHeader(Header(self, self._model))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._share_room()
        self.horizontalHeader().sectionClicked.connect(self._sort_on_click)
        self.clicked.connect(lambda index: self.chosen.emit(self.records[index.row()]))

    @property
    def records(self) -> Sequence[Record]:
        """In the order shown."""
        return self._model.shown

    @property
    def current(self) -> Record | None:
        return self.records[self.currentIndex().row()] if self.selectionModel().hasSelection() else None

    def show_rows(self, records: Sequence[Record], columns: Sequence[Column] | None = None) -> None:
        """Keeps the sort, the scroll position and the marked row."""
        current, scroll = self.current, self.verticalScrollBar().value()
        self._model.refill(records, self._model.columns if columns is None else columns)
        self._share_room()
        if current is not None:
            self.mark(current[0], reveal=False)
        self.updateGeometries()
        self.verticalScrollBar().setValue(scroll)

    def sort_by(self, column: int | None, *, descending: bool = False) -> None:
        """None restores the order given."""
        self._model.sort_column, self._model.descending = column, descending
        self.horizontalHeader().setSortIndicator(
            -1 if column is None else column, _DESCENDING if descending else _ASCENDING
        )
        self.show_rows(self._model.given)
        self.scrollToTop()

    def mark(self, first_value: object, *, reveal: bool = True) -> None:
        """Selects the row that starts with the value, or none, without a signal."""
        place = next((at for at, record in enumerate(self.records) if record[0] == first_value), -1)
        self._is_placing = True
        self.setAutoScroll(reveal)
        self.clearSelection()
        self.setCurrentIndex(self._model.index(place, 0))
        self.setAutoScroll(True)
        self._is_placing = False

    def rows(self) -> Rows:
        """For Export: the titles, then the rows as shown. Numbers stay numbers."""
        columns = self._model.columns
        body = (
            [_exported(column, value) for column, value in zip(columns, record, strict=False)]
            for record in self.records
        )
        return [[column.title.replace("\n", " ") for column in columns], *body]

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._is_placing:
            self.pointed.emit(self.records[current.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, column = event.key(), self._model.sort_column
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self.chosen.emit(self.records[self.currentIndex().row()])
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and not self._can_sort:
            event.ignore()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if key == Qt.Key.Key_Right else -1
            self._sort_on_click(0 if column is None else (column + step) % len(self._model.columns))
        elif key == Qt.Key.Key_Space:
            self._sort_on_click(column or 0)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if key == Qt.Key.Key_Home else len(self.records) - 1)
        elif event.text():
            event.ignore()  # typed cards are for the page, not for a search through every row
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._is_tabbed_to = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        super().focusInEvent(event)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_tabbed_to and self.hasFocus():
            with Painter(self.viewport()) as painter:
                painter.outline(QRectF(self.viewport().rect()), tokens().accent, width=1)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if self._is_tabbed_to:
            self.viewport().update()  # or the ring would scroll with the rows

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_room()

    @property
    def _can_sort(self) -> bool:
        """Some tables get their columns with their first answer."""
        return self._is_sortable and bool(self._model.columns)

    def _sort_on_click(self, column: int) -> None:
        if not self._can_sort:
            return
        is_again = column == self._model.sort_column
        is_figure = self._model.columns[column].align == RIGHT
        self.sort_by(column, descending=not self._model.descending if is_again else is_figure)

    def _share_room(self) -> None:
        (shortest, tallest), fitting = self._row_heights, self.viewport().height() // (len(self.records) or 1)
        self.verticalHeader().setDefaultSectionSize(max(shortest, min(tallest, fitting)))
        least = sum(column.width for column in self._model.columns)
        room, left, passed = max(self.viewport().width(), least), 0, 0
        for index, column in enumerate(self._model.columns):
            passed += column.width
            right = room * passed // least
            self.setColumnWidth(index, right - left)
            left = right


def _exported(column: Column, value: object) -> str | float | None:
    return value if value is None or isinstance(value, str | int | float) else column.format(value)

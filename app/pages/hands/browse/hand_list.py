"""The list of hands that pass the filter, and which of them is open."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from app.pages.hands.browse.deleting import confirm_and_delete
from app.pages.hands.browse.listing import CsvRequest, Listing, ListRequest, Pages, PagesRequest, pages_around
from app.pages.hands.browse.model import COLUMNS, ListColumn
from app.pages.hands.browse.view import HandListView
from app.pages.hands.context import NO_HANDS, OPENING, HandsContext
from app.shell.computation import Computation
from app.shell.menus import add_action
from app.widgets import dialogs
from app.widgets.controls import ElidedLabel, button, column, row, title
from app.widgets.export import Export
from app.widgets.figures import counted
from app.widgets.veil import Veil
from engine.histories.store import HandFilter, HandKey, HandList, Order, Sitting


class HandListPanel(QWidget):
    opened = Signal(object, int)  # a HandKey or None, and the frame to start at

    def __init__(self, context: HandsContext) -> None:
        super().__init__()
        self._context = context
        self.key: HandKey | None = None
        self.order = Order()
        self.listing: Listing | None = None
        self._shown: ListRequest | None = None
        self._is_pinned = False  # the open hand was asked for, and stays even if the next list lacks it
        self._frame = 0  # to open that hand at
        self._database = context.database
        self._is_placing = False
        self._successor: HandKey | None = None  # of a deleted hand, to open if it is left
        self.view = HandListView()
        self.count = title()
        self.remark = ElidedLabel(tone="warning", size=11)
        self.export = button("Export CSV…", "Save every hand of this list.", self.save_csv, kind="quiet")
        self.delete = button(
            "Delete…", "Delete every hand of this list.", self.delete_listed_hands, kind="quiet"
        )
        top = row(self.count, self.remark, None, self.delete, self.export, spacing=8)
        self.setLayout(column(top, self.view, spacing=2))
        self.veil = Veil(self.view)
        _ListExport(self, context)

        self._list: Computation[Listing] = Computation(context.services.jobs, self)
        self._list.changed.connect(self._take_list)
        self._pages: Computation[Pages] = Computation(context.services.jobs, self)
        self._pages.changed.connect(self._take_pages)
        self.view.selectionModel().currentRowChanged.connect(self._open_current)
        self.view.verticalScrollBar().valueChanged.connect(self._fetch_pages)
        self.view.horizontalHeader().sectionClicked.connect(lambda index: self.sort_by(COLUMNS[index]))
        self.view.sitting_clicked.connect(self._toggle_sitting)
        context.changed.connect(self._ask)
        self._ask()

    @property
    def hand_count(self) -> int:
        return len(self.listing.hands) if self.listing else 0

    def open(self, key: HandKey, frame: int = 0) -> None:
        """Even a hand that the filter leaves out."""
        self.key, self._frame, self._is_pinned = key, frame, True
        self.opened.emit(key, frame)
        self._ask()

    def sort_by(self, column: ListColumn) -> None:
        """Again for the same column reverses the order."""
        is_again = column.sort_by is self.order.by
        self.order = Order(
            column.sort_by, not self.order.descending if is_again else column.starts_descending
        )
        self._ask()

    def save_csv(self) -> None:
        if self.listing is None or self._shown is None or self.veil.is_down:
            return
        database, hands = self._shown.database, self.listing.hands
        if path := dialogs.choose_destination(self, "Export the hands", "CSV", Path("hands.csv")):
            request = CsvRequest(database, hands, path)
            dialogs.run_with_progress(self, self._context.services, "Exporting…", request, lambda _: None)

    def delete_open_hand(self) -> None:
        place = self.view.list.lines.place_of(self.view.current_line)
        if self._is_current and self.listing and self.key and self.view.current_line >= 0:
            hands = HandList(self.listing.hands.numbers[place : place + 1])
            confirm_and_delete(self, self._context, hands, f"hand #{self.key.id}", self._after_deleting)

    def delete_listed_hands(self) -> None:
        if self._is_current and self.listing:
            which = "in this list" if self._context.filter != HandFilter() else "that you have imported"
            name = f"the {counted(self.hand_count, 'hand')} {which}"
            confirm_and_delete(self, self._context, self.listing.hands, name, self._after_deleting)

    @property
    def _is_current(self) -> bool:
        return self.hand_count > 0 and not self.veil.is_down

    def _after_deleting(self) -> None:
        """The hand below the open one takes its place, or else the one above."""
        model = self.view.list
        place = model.lines.place_of(self.view.current_line)
        near = (model.hand(model.lines.line_of(each)) for each in (place + 1, place - 1))
        self._successor = next((hand.key for hand in near if hand), None)
        self.key, self._shown = None, None
        self.opened.emit(None, 0)
        self.veil.dim()
        self._context.reload(may_be_empty=True)

    def _toggle_sitting(self, sitting: Sitting) -> None:
        wanted = self._context.filter
        self._context.apply_filter(replace(wanted, sitting=sitting.key if wanted.sitting is None else None))

    def _ask(self) -> None:
        context = self._context
        if context.database != self._database:  # a key means nothing in another database
            self._database, self.key = context.database, self.key if self._is_pinned else None
            self.opened.emit(self.key, self._frame if self.key else 0)
        if context.database is None:
            self._list.ask(None)
            self.veil.explain(context.error or OPENING)
            self.export.setEnabled(False)
            self.delete.hide()
            return
        top = self._top_hand()
        landmarks = tuple(key for key in (self.key, top, self._successor) if key is not None)
        self._list.ask(ListRequest(context.database, context.filter, self.order, landmarks))

    def _top_hand(self) -> HandKey | None:
        """None at the very top, where new hands should come into sight."""
        model, line = self.view.list, self.view.verticalScrollBar().value()
        hand = model.hand(model.lines.line_of(model.lines.place_of(line))) if line else None
        return hand.key if hand else None

    def _is_same_list(self, request: ListRequest) -> bool:
        shown = self._shown
        return shown is not None and all(
            getattr(shown, name) == getattr(request, name) for name in ("database", "filter", "order")
        )

    def _take_list(self) -> None:
        request, state = self._list.request, self._list.state
        if not isinstance(request, ListRequest):
            return
        if state.result is None:
            # A list that only gains hands or notes stays usable meanwhile.
            if not (state.running and self._is_same_list(request)):
                self.veil.follow(state)
                self.count.setText("")
                self.export.setEnabled(False)
        elif self.key is not None and self.key not in state.result.places:
            self._ask()  # the user moved on while it was read
        elif state.result is not self.listing:
            self._show(request, state.result)

    def _show(self, request: ListRequest, listing: Listing) -> None:
        is_same, top, before = self._is_same_list(request), self._top_hand(), self._shown
        is_resorted = before is not None and before.order != request.order
        place = listing.places[self.key] if self.key else None
        stays = self._is_pinned or is_same or (place is not None and not is_resorted)
        if self.key is None or not stays:
            successor = listing.places.get(self._successor) if self._successor else None
            place = (successor or 0) if len(listing.hands) else None
        self._successor = None
        self.listing, self._shown = listing, request
        self._pages.ask(None)
        self._refill(listing, place, listing.places.get(top) if top and is_same else None, is_same)
        if place is None and not stays:
            self.key = None
            self.opened.emit(None, 0)
        self._is_pinned = False
        self._open_current()
        self._describe(len(listing.hands))

    def _refill(self, listing: Listing, place: int | None, top: int | None, is_same: bool) -> None:
        view, lines, scroll = self.view, listing.lines, self.view.verticalScrollBar()
        was_at, was_on_heading = scroll.value(), scroll.value() in view.list.lines.headings
        self._is_placing = True
        view.list.refill(listing, self.order, is_one_sitting=self._context.filter.sitting is not None)
        view.doItemsLayout()
        if place is not None:
            view.go_to(lines.line_of(place))
        if is_same and not self._is_pinned:
            scroll.setValue(was_at if top is None else lines.line_of(top) - was_on_heading)
        elif not place:
            view.scrollToTop()
        self._is_placing = False
        self._fetch_pages()

    def _describe(self, hands: int) -> None:
        self.count.setText(counted(hands, "sample hand" if self._context.is_sample else "hand"))
        self.export.setEnabled(hands > 0)
        self.delete.setVisible(hands > 0 and not self._context.is_sample)
        if hands:
            self.veil.lift()
        else:
            self.veil.explain(NO_HANDS)

    def _fetch_pages(self) -> None:
        if self.listing is None or self._shown is None or self._is_placing:
            return
        view, hands = self.view, self.listing.hands
        lines = (view.verticalScrollBar().value(), max(view.current_line, 0))
        wanted = {page for line in lines for page in pages_around(view.list.lines.place_of(line), len(hands))}
        if missing := frozenset(wanted - view.list.pages.keys()):
            self._pages.ask(PagesRequest(self._shown.database, hands, missing))

    def _take_pages(self) -> None:
        state = self._pages.state
        if state.error:
            self.veil.explain(state.error)
        elif state.result is not None:
            self.view.list.add_pages(state.result)
            self.view.viewport().update()
            self._open_current()

    def _open_current(self) -> None:
        if self._is_placing or self._is_pinned:
            return
        hand = self.view.list.hand(self.view.current_line)
        is_outside = self.key is not None and self.view.current_line < 0
        self.remark.setText("The open hand is not in this list." if is_outside else "")
        if hand is not None and hand.key != self.key:
            self.key = hand.key
            self.opened.emit(hand.key, 0)


class _ListExport(Export):
    """Its CSV is written on a worker, as the list can be long."""

    def __init__(self, panel: HandListPanel, context: HandsContext) -> None:
        super().__init__(panel.view, "Hands", context.services.notices)
        self._panel = panel

    def add_actions(self, menu: QMenu) -> None:
        super().add_actions(menu)
        add_action(menu, "Save as CS&V…", self._panel.save_csv).setEnabled(self._panel.export.isEnabled())
        menu.addSeparator()
        add_action(menu, "&Delete this hand…", self._panel.delete_open_hand)
        add_action(menu, "Delete &all listed hands…", self._panel.delete_listed_hands)

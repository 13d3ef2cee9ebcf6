"""The Table page: its panels, their layout and its menu."""

from collections.abc import Iterator

from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from app.pages.table.board_panel import BoardPanel
from app.pages.table.deck_panel import DeckPanel
from app.pages.table.facing_panel import FACING_HEIGHT, FacingPanel
from app.pages.table.game_checks import known_spots
from app.pages.table.game_menu import GameMenu
from app.pages.table.hand_bar import HandBar
from app.pages.table.hint import Hint
from app.pages.table.middle_column import middle_panels
from app.pages.table.model import TableModel
from app.pages.table.requests import HERO
from app.pages.table.seat_list import SeatList
from app.pages.table.status import TableStatus
from app.pages.table.street_panel import StreetPanel
from app.pages.table.tab_panel import TabPanel
from app.pages.table.table_menu import TableMenu
from app.pages.table.tabs.tab_stack import TabStack
from app.shell.computation import Computation
from app.shell.navigation import OpponentRates, ShowSpot
from app.shell.page import Check, Page, Services
from app.widgets.controls import GAP, column, row
from app.widgets.figures import counted, margin_points, percent
from app.widgets.tab_order import follow_layout
from engine.poker import CUSTOM, HOLDEM, Equity, Game

_INPUT_WIDTHS = (316, 380)  # pixels, in the smallest window and in a large one
_TALLEST_LOWER_PANEL = 260


class TablePage(Page):
    """Its model and panels serve one game as dealt, and are built anew for another."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._wanted_tab = ""  # the last one opened, which a later game may have again
        self.games = GameMenu(services, self)
        self.games.chosen.connect(self._set_game)
        self._menu = TableMenu(self)
        self._layout = column()
        self.setLayout(self._layout)
        self._build(None)

    def menu(self) -> QMenu:
        return self._menu

    def cancel(self) -> None:
        """Gives up a forced run for the sampled answer, or else stops all work where it stands."""
        if self.model.forced and self.totals.state.running:
            self.model.force_exact(False)
            return
        for computation in self.findChildren(Computation):
            computation.stop()

    def receive(self, value: object) -> None:
        if isinstance(value, OpponentRates):
            self.tabs.open("decide").receive(value)
        elif isinstance(value, ShowSpot) and self.tabs.has(value.tab):
            tab = self.tabs.open(value.tab)
            if value.view:
                tab.receive(value)

    def summary(self) -> str:
        if (result := self.totals.state.result) is None:
            return ""
        seats = zip(self.model.spot.seats, result.players, strict=True)
        shares = ", ".join(f"{seat.name} {percent(player.equity, 2)}" for seat, player in seats)
        return f"{shares} ({f'sampled, {margin_points(result.margin)}%' if result.margin else 'exact'})"

    def view_keys(self) -> tuple[str, ...]:
        outer = self.tabs.stack
        stacks = (outer, *(inner for inner in outer.findChildren(TabStack) if inner.isVisibleTo(outer)))
        return (*(stack.entry.key for stack in stacks), _family(self.model.spot.game))

    def checks(self) -> Iterator[Check]:
        yield from self.tabs.stack.checks()
        history = self._services.history
        study = history.study
        for name, spot, equity in known_spots():
            history.edit(study.with_spot(spot), "check a game")
            yield Check(name, lambda: self.seats.cards[HERO].ring.value, equity, 1e-9)
            if self.tabs.has("holdings"):
                yield from self.tabs.open("holdings").checks()
        yield from self.tabs.open("showdown").checks()
        history.edit(study, "restore the example")

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not as a focus proxy: Qt would then skip all before the deck, or cut the Tab order in two.
        self.deck.deck.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        follow_layout(self._body)  # at each key, as seats, slots and views come and go
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_facing_panel()

    def _set_game(self, game: Game) -> None:
        unseated = len(self.model.spot.seats) - game.max_players
        self.model.set_game(game)
        if unseated > 0:
            gone = counted(unseated, "player")
            self._services.notices.post(
                f"This game seats {game.max_players}, so {gone} left. Undo is Ctrl+Z."
            )

    def _build(self, after: TableModel | None) -> None:
        self._body = QWidget(self)
        self.model = model = TableModel(self._services, self._body, after)
        self.totals: Computation[Equity] = Computation(model.jobs, self._body)
        # First, so that no panel hears of an edit while the totals still answer the spot before it.
        model.changed.connect(self._ask)
        self._ask()

        self.hint = Hint(model)
        self.hand_bar = HandBar(model)
        self.board = BoardPanel(model, self.games)
        self.deck = DeckPanel(model)
        self.seats = SeatList(model, self.totals)
        self.facing = FacingPanel(model)
        self.range, self.holdings = middle_panels(model)
        self.tabs = TabPanel(model, self._wanted_tab)
        self.streets = StreetPanel(model)
        self.status = TableStatus(model, self.totals)
        self.status.cancelled.connect(self.cancel)
        self._menu.follow_panels()
        self._lay_out()
        self._rearrange()
        self.hint.refresh()
        self.hand_bar.refresh()
        self._menu.follow_spot()
        model.changed.connect(self._place_facing_panel)
        model.retired.connect(self._rebuild)
        model.changed.connect(self._menu.follow_spot)
        self.seats.focus_dropped.connect(self.deck.deck.setFocus)
        self.tabs.rearranged.connect(self._rearrange)
        self.tabs.stack.switched.connect(self._note_tab)

    def _rebuild(self) -> None:
        old, focus = self._body, self.window().focusWidget()
        had_focus, was_typing = focus is not None and old.isAncestorOf(focus), focus is self.deck.field
        was_wide = self.tabs.widen.isChecked()
        for computation in old.findChildren(Computation):
            computation.blockSignals(True)
            computation.ask(None)
        self._menu.removeAction(self.status.margin.menu().menuAction())
        self._layout.removeWidget(old)
        old.hide()
        old.deleteLater()
        self._build(self.model)
        self.tabs.widen.setChecked(was_wide)
        self._rearrange()
        self._place_facing_panel()
        self._body.show()
        if had_focus:
            (self.deck.field if was_typing else self.deck.deck).setFocus()

    def _place_facing_panel(self) -> None:
        """The seats come first. The Decide tab has all that this panel shows."""
        fixed = (
            self.board,
            self.deck,
            self.status,
            *(bar for bar in (self.hint, self.hand_bar) if not bar.isHidden()),
        )
        spare = (
            self.height() - sum(part.sizeHint().height() + GAP for part in fixed) - self.seats.wanted_height()
        )
        self.facing.setVisible(spare >= FACING_HEIGHT + GAP)

    def _rearrange(self) -> None:
        has_streets = len(self.model.spot.game.streets) > 1
        self.streets.setVisible(has_streets and not self.tabs.stack.entry.is_tall)
        self._middle.setVisible(not self.tabs.widen.isChecked())

    def _note_tab(self) -> None:
        self._wanted_tab = self.tabs.stack.entry.key
        self.tab_changed.emit(self._wanted_tab)

    def _ask(self) -> None:
        self.totals.ask(self.model.main_request, carry_on=self.model.forced is not None)

    def _lay_out(self) -> None:
        inputs = QWidget()
        inputs.setMinimumWidth(_INPUT_WIDTHS[0])
        inputs.setMaximumWidth(_INPUT_WIDTHS[1])
        stack = column(self.board, self.deck, self.seats, self.facing, spacing=GAP)
        stack.setStretch(2, 1)
        inputs.setLayout(stack)
        self._middle = _two_panels(self.range, self.holdings)
        body = row(inputs, self._middle, _two_panels(self.tabs, self.streets), spacing=GAP)
        for index, share in enumerate((2, 3, 3)):
            body.setStretch(index, share)
        layout = column(self.hint, self.hand_bar, body, self.status, spacing=4)
        layout.setStretch(2, 1)
        layout.setContentsMargins(GAP, GAP - 2, GAP, 2)
        self._body.setLayout(layout)
        self._layout.addWidget(self._body)


def _family(game: Game) -> str:
    if game.has_grid:
        return "holdem" if game == HOLDEM else "short"
    return "custom" if game.key == CUSTOM else "stud" if game.is_stud else "omaha"


def _two_panels(upper: QWidget, lower: QWidget | None) -> QWidget:
    if lower is None:
        return upper
    lower.setMaximumHeight(_TALLEST_LOWER_PANEL)
    layout = column(upper, lower, spacing=GAP)
    layout.setStretch(0, 73)
    layout.setStretch(1, 27)
    both = QWidget()
    both.setLayout(layout)
    return both

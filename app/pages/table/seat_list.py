"""The players, one above another."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent

from app.pages.table.grid_seat_card import GridSeatCard
from app.pages.table.model import TableModel
from app.pages.table.seat_card import COMPACT_HEIGHT, SeatCard
from app.pages.table.slots import Place
from app.shell.computation import Computation
from app.widgets.controls import ScrollColumn, button, column
from engine.poker import Equity, Game

_SPACING, _BUTTON_HEIGHT = 6, 28  # pixels
_ADD_PLAYER = "+  Add player"


class SeatList(ScrollColumn):
    focus_dropped = Signal()  # the card that had the keyboard has gone

    def __init__(self, model: TableModel, totals: Computation[Equity]) -> None:
        layout = column(spacing=_SPACING)
        super().__init__(layout)
        self._model, self._totals = model, totals
        self._kind = _kind_of_card(model.spot.game)
        self.cards: list[SeatCard] = []
        self._is_compact = False
        self._seats = column(spacing=_SPACING)
        tip = f"Seat another opponent, up to {model.spot.game.max_players} players."
        self.add_player = button(_ADD_PLAYER, tip, model.add_player, kind="add")
        self.add_player.setFixedHeight(_BUTTON_HEIGHT)
        layout.addLayout(self._seats, 1)
        layout.addWidget(self.add_player)
        layout.addStretch(0)
        model.changed.connect(self._refresh)
        model.cursor_advanced.connect(self._reveal_cursor)
        totals.changed.connect(self._show_totals)
        self._refresh()

    def wanted_height(self) -> int:
        """Enough for a heads-up pair at full size, or for more players in compact rows."""
        players = len(self._model.spot.seats)
        return (
            max(2 * (self._kind.ROOMY_HEIGHT + 10 + _SPACING), players * (COMPACT_HEIGHT + _SPACING))
            + _BUTTON_HEIGHT
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        players = len(self._model.spot.seats)
        is_compact = players * (self._kind.ROOMY_HEIGHT + _SPACING) + _BUTTON_HEIGHT > self.height()
        if (players, is_compact) == (len(self.cards), self._is_compact):
            return
        refusal = self._model.why_no_more_players
        self.add_player.setEnabled(not refusal)
        self.add_player.setText(refusal or _ADD_PLAYER)
        focus = self.window().focusWidget()
        had_focus = focus is not None and any(card.isAncestorOf(focus) for card in self.cards)
        for card in self.cards:
            self._seats.removeWidget(card)
            card.hide()
            card.deleteLater()
        self._is_compact = is_compact
        self.cards = [self._kind(self._model, index, compact=is_compact) for index in range(players)]
        for card in self.cards:
            self._seats.addWidget(card)
            card.show()
        if had_focus:
            self._take_focus()
        self._show_totals()
        QTimer.singleShot(0, self, self._reveal_selected)

    def _take_focus(self) -> None:
        """Qt passes a hidden slot's focus to whatever comes next, where a typed card would be lost."""
        slots = [each for card in self.cards for each in card.slots]
        if at_cursor := [each for each in slots if each.slot == self._model.cursor]:
            at_cursor[0].setFocus()
        else:
            self.focus_dropped.emit()

    def _reveal_selected(self) -> None:
        self.ensureWidgetVisible(self.cards[self._model.selected], 0, 0)

    def _reveal_cursor(self) -> None:
        cursor = self._model.cursor
        if cursor is not None and cursor.place in (Place.HAND, Place.UP):
            self.ensureWidgetVisible(self.cards[cursor.seat], 0, 0)

    def _show_totals(self) -> None:
        state = self._totals.state
        if state.result is None or len(state.result.players) == len(self.cards):
            for card in self.cards:
                card.show_state(state)


def _kind_of_card(game: Game) -> type[SeatCard]:
    if game.has_grid:
        return GridSeatCard
    from app.pages.table.wide_seat_card import WideSeatCard  # hold'em starts without it

    return WideSeatCard

"""The game, the board and the dead cards."""

from PySide6.QtWidgets import QGridLayout, QHBoxLayout

from app.pages.table.game_menu import GameButton, GameMenu
from app.pages.table.model import TableModel
from app.pages.table.slots import Place, Slot
from app.pages.table.street_strip import StreetStrip
from app.pages.table.table_slot import TableSlot
from app.shell.glossary import explain
from app.widgets.controls import Label, Panel, button, row

_DEAD_PER_ROW, _DEAD_BESIDE_COMMON_CARD = 10, 7


class BoardPanel(Panel):
    def __init__(self, model: TableModel, games: GameMenu) -> None:
        super().__init__()
        self._model, game = model, model.spot.layout
        self.game = GameButton(model.spot.game, games)
        self.new_hand = button(
            "New hand", "Take back every card. Players and their ranges stay.", model.new_hand
        )
        self.clear_board = button(
            "Clear board", "Take back the board's cards, and the narrowing done on them.", model.clear_board
        )
        self.slots: list[TableSlot] = []
        self.dead_slots: list[TableSlot] = []
        self.strip = StreetStrip(model)
        self._dead = QGridLayout()
        self._dead.setSpacing(2)
        dead = row(Label("Dead", tone="muted", tip=explain("dead_cards")), self._dead, None, spacing=8)
        heading = row(self.game, None, self.clear_board, self.new_hand, spacing=4)
        if game.is_stud:
            self.fill(heading, self.strip, dead, spacing=5)
            if game.board_size:
                dead.addLayout(self._common_card())
        else:
            self.fill(heading, self._board(), self.strip, dead, spacing=5)
        self.clear_board.setVisible(model.spot.game.board_size > 0)
        self.strip.setVisible(len(game.streets) > 1)
        model.changed.connect(self._refresh)
        self._refresh()

    def _board(self) -> QHBoxLayout:
        streets = row(spacing=3)
        for street in self._model.spot.game.streets[1:]:
            places = range(len(self.slots), street.board_size)
            slots = [self._board_slot(index, f"{street.name}, board card {index + 1}") for index in places]
            # Each street's cards stand above its button; the flop's also span the preflop's.
            streets.addLayout(row(None, *slots, None, spacing=4), 1 if streets.count() else 2)
        return streets

    def _common_card(self) -> QHBoxLayout:
        slot = self._board_slot(0, "Common card")
        slot.setFixedSize(28, 38)
        return row(Label("Common", tone="muted", tip=explain("table_common_card")), slot)

    def _board_slot(self, index: int, name: str) -> TableSlot:
        slot = TableSlot(self._model, Slot(Place.BOARD, index), name)
        slot.setFixedSize(43, 56)
        self.slots.append(slot)
        return slot

    def _refresh(self) -> None:
        wanted = len(self._model.spot.dead) + 1
        per_row = _DEAD_BESIDE_COMMON_CARD if self.slots and self._model.spot.game.is_stud else _DEAD_PER_ROW
        for index in range(len(self.dead_slots), wanted):
            slot = TableSlot(self._model, Slot(Place.DEAD, index), f"Dead card {index + 1}")
            slot.setFixedSize(21, 27)
            self._dead.addWidget(slot, *divmod(index, per_row))
            self.dead_slots.append(slot)
        for index, slot in enumerate(self.dead_slots):
            slot.setVisible(index < wanted)

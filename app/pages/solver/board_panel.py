"""The board, the deck that it is picked from, and the field that reads typed cards."""

from app.pages.solver.inputs import BOARD_SIZE
from app.pages.solver.model import SolverModel
from app.shell.glossary import explain, plain_tooltip
from app.widgets.card_field import CardField
from app.widgets.card_row import connect_row
from app.widgets.card_slot import CardSlot
from app.widgets.controls import ElidedLabel, Panel, button, paragraph, row, title
from app.widgets.deck_picker import DeckPicker
from engine.cards import format_cards, parse_cards

_SLOT_SIZE = (40, 50)  # pixels


class BoardPanel(Panel):
    def __init__(self, model: SolverModel) -> None:
        super().__init__()
        self._model = model
        tip = "Type Ah, ah, 10h or A♥. A card typed to a full board starts a new one."
        self.field = CardField("Type the board", self._deal, placeholder="Type AhKd", tip=plain_tooltip(tip))
        self.random = button("Random", "Deal a random board for the same street.", model.deal_random)
        self.clear = button("Clear", "Take back the board's cards.", lambda: model.set_board((), dead=()))
        self.slots = [CardSlot(f"Board card {at + 1}") for at in range(BOARD_SIZE)]
        self.deck = DeckPicker()
        self.deck.setMaximumHeight(self.deck.sizeHint().height())
        self.complaint = paragraph(tone="bad")
        self.dead = ElidedLabel(size=11, tone="warning", tip=explain("solver_dead"))
        self.revive = button(
            "Return", "Put the dead cards back in the deck.", model.revive_dead, kind="quiet"
        )
        flop, turn, river = row(*self.slots[:3], spacing=4), self.slots[3], self.slots[4]
        self.fill(
            row(title("Board", tip=explain("solver_board")), self.field, self.random, self.clear, spacing=4),
            self.complaint,
            row(None, flop, turn, river, None, spacing=14),
            self.deck,
            row(self.dead, None, self.revive),
            spacing=6,
        )
        for slot in self.slots:
            slot.setFixedSize(*_SLOT_SIZE)
        connect_row(model, self.slots, self.deck, self.field)
        self.field.refused.connect(self._complain)
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        board, dead = self._model.setup.board, self._model.setup.dead
        for at, slot in enumerate(self.slots):
            slot.show_card(board[at] if at < len(board) else None, is_next=at == len(board))
        self.deck.show_used(frozenset(self._model.setup.seen))
        self.dead.setText(f"Dead: {format_cards(dead, symbols=True)}")
        for part in (self.dead, self.revive):
            part.setVisible(bool(dead))
        self.field.start_again()
        self._complain("")

    def _deal(self, text: str) -> None:
        self._model.add_cards(parse_cards(text))

    def _complain(self, cause: str) -> None:
        self.complaint.setText(cause)
        self.complaint.setVisible(bool(cause))

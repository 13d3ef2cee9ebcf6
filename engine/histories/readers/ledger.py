"""What every reader reports to: the betting, and with it the cards and the payout."""

from decimal import Decimal

from engine.cards import Card
from engine.histories.hand import ZERO
from engine.histories.readers.betting import Betting, Seat
from engine.histories.readers.header import Header
from engine.histories.readers.limits import HandError

_STREET_OF_BOARD = {3: 1, 4: 2, 5: 3}
_STUD_UP_CARDS = 4


class Ledger(Betting):
    def __init__(self, header: Header) -> None:
        super().__init__(header)
        self.boards: list[tuple[Card, ...]] = [()]
        self.hero: Seat | None = None
        self.printed_pot: Decimal | None = None
        self.rake: Decimal | None = None  # None where the site prints none
        self.fees = ZERO
        self.house_chips = ZERO
        self.is_paid_out = False  # the text has reached the result

    def show(self, seat: Seat, cards: tuple[Card, ...]) -> None:
        """Adds to the cards that the player is known to hold."""
        if not seat.cards:
            seat.cards = cards
        elif cards != seat.cards:
            seat.cards += tuple(card for card in cards if card not in seat.cards)

    def turn_up(self, seat: Seat, cards: tuple[Card, ...]) -> None:
        """In stud, the last of the cards dealt on each street but seventh lies face up."""
        if len(seat.up_cards) == self.street < _STUD_UP_CARDS:
            seat.up_cards += tuple(card for card in cards[-1:] if card not in seat.up_cards)

    def deal_to_hero(self, name: str, cards: tuple[Card, ...]) -> None:
        seat = self.seat_of(name)
        self.show(seat, cards)
        if cards and (self.hero is None or name == "Hero"):
            self.hero = seat

    def collect(self, seat: Seat, amount: Decimal) -> None:
        seat.won += amount

    def deal_board(self, cards: tuple[Card, ...], run: int = 0) -> None:
        """The cards of one street. A later run shares with the first all that came before its own cards."""
        if run == len(self.boards):
            self.boards.append(())
        elif not 0 <= run < len(self.boards):
            raise HandError("A run of the board is missing.")
        self.boards[run] += cards
        if not run:
            if _STREET_OF_BOARD.get(len(self.boards[0])) != self.street + 1:
                raise HandError("The board has the wrong number of cards for its street.")
            self.next_street()

    def complete_board(self, cards: tuple[Card, ...]) -> None:
        """A summary's board, which must agree with the streets and supplies any that were not printed."""
        dealt = self.boards[0]
        if cards == dealt:
            return
        if set(cards[: len(dealt)]) != set(dealt) or len(cards) not in _STREET_OF_BOARD:
            raise HandError("The board in the summary is not the one that was dealt.")
        while (size := len(self.boards[0])) < len(cards):
            self.deal_board(cards[size : max(size + 1, 3)])

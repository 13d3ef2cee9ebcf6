"""Every edit that can be made to the Table."""

import random
from dataclasses import replace
from itertools import count

from app.pages.table.requests import HERO
from app.pages.table.slots import (
    Place,
    Slot,
    card_in,
    cards_beside,
    insert,
    next_free,
    put,
    slot_of,
    slots_of,
    street_of,
)
from app.pages.table.state import TableState
from app.shell.navigation import HAND_KEY
from engine.cards import Card
from engine.errors import CardError, InputError
from engine.poker import MAX_PLAYERS, Game, Range, Seat, Spot, change_game


class TableModel(TableState):
    def press_slot(self, slot: Slot) -> None:
        """Takes back the slot's card, if any, and makes it the place for the next one."""
        if (card := card_in(self.spot, slot)) is not None:
            self.take_back(card)
        elif self.spot.game.is_stud:  # whose cards come in order
            self.point_at(replace(slot, index=len(cards_beside(self.spot, slot))))
        else:
            self.point_at(slot)

    def pick(self, card: Card) -> None:
        """A click on the deck: deals a free card, and takes back a used one."""
        if card in self.spot.used_cards:
            self.take_back(card)
            return
        try:
            self.deal_cards((card,))
        except InputError as error:
            self.refused.emit(str(error))

    def deal_cards(self, cards: tuple[Card, ...]) -> None:
        """Deals from the cursor onward. Raises CardError, dealing none, if any has no place."""
        spot, cursor, vacated = self.spot, self.cursor, self._vacated
        for card in cards:
            cursor = cursor or next_free(spot, None)
            if cursor is None:
                raise CardError("Every slot is full: take a card back, or click the slot for dead cards.")
            spot = insert(spot, cursor, card) if cursor == vacated else put(spot, {cursor: card})
            cursor, vacated = next_free(spot, cursor), None
        self._edit(spot, "deal a card" if len(cards) == 1 else "deal cards", cursor=cursor)

    def take_back(self, card: Card) -> None:
        if (slot := slot_of(self.spot, card)) is not None:
            spot = put(self.spot, {slot: None})
            is_empty = card_in(spot, slot) is None
            keeps_place = spot.game.is_stud and slot.place is not Place.DEAD
            self._edit(
                spot, "take back a card", cursor=slot if is_empty or keeps_place else next_free(spot, slot)
            )
            self._vacated = slot if keeps_place else None

    def take_back_last(self) -> None:
        """Backspace: the card at the cursor, or else the nearest one before it."""
        slots = slots_of(self.spot)
        reach = slots[: slots.index(self.cursor) + 1] if self.cursor else slots
        cards = [card for slot in reach if (card := card_in(self.spot, slot)) is not None]
        if cards:
            self.take_back(cards[-1])

    def move(self, card: Card, slot: Slot) -> None:
        """A drop. A card from another slot changes places with the one it lands on."""
        source = slot_of(self.spot, card)
        changes: dict[Slot, Card | None] = {source: card_in(self.spot, slot)} if source else {}
        try:
            spot = put(self.spot, changes | {slot: card})
        except InputError as error:
            self.refused.emit(str(error))
        else:
            self._edit(spot, "move a card", cursor=next_free(spot, slot))

    def deal_random_card(self) -> None:
        if cards := self._draw(self.spot, 1):
            self.pick(cards[0])

    def deal_random_street(self) -> None:
        """A new flop; in stud, what is missing of the first street that is not complete."""
        if not self.spot.game.is_stud:
            self.deal_random_flop()
            return
        spot, game = self.spot, self.spot.layout
        if (first := next_free(spot, None)) is None:
            self.refused.emit("Every street is dealt.")
            return
        while (slot := next_free(spot, None)) and street_of(game, slot) == street_of(game, first):
            if not (cards := self._draw(spot, 1)):
                return
            spot = put(spot, {slot: cards[0]})
        self._edit(spot, "deal a random street", cursor=slot)

    def deal_random_flop(self) -> None:
        bare = replace(self.spot, board=())
        if cards := self._draw(bare, bare.game.streets[1].board_size):
            self.set_board(cards, "deal a random flop")

    def clear_board(self) -> None:
        seats = tuple(replace(seat, narrowings=seat.narrowings[:1]) for seat in self.spot.seats)
        self._edit(replace(self.spot, board=(), seats=seats), "clear the board", cursor=Slot(Place.BOARD, 0))

    def new_hand(self) -> None:
        seats = tuple(
            replace(seat, cards=(), up_cards=(), narrowings=(), bet=0, earlier=0, actions=())
            for seat in self.spot.seats
        )
        spot = replace(self.spot, seats=seats, board=(), dead=())
        # The views' inputs go too: they describe the old hand, and may link to the history that it came from.
        self.cursor = None
        self._store(replace(self._entry, spot=spot, inputs={}), "new hand")
        self.point_at(next_free(spot, None))
        self.cursor_advanced.emit()

    def set_game(self, game: Game) -> None:
        """Retires this model, unless the game is the one being played."""
        if game != self.spot.game:
            inputs = {key: value for key, value in self._entry.inputs.items() if key != HAND_KEY}
            self._store(
                replace(self._entry, spot=change_game(self.spot, game), inputs=inputs), "change the game"
            )

    def set_board(self, board: tuple[Card, ...], label: str) -> None:
        """Replaces the whole board. A card that is in use elsewhere is refused."""
        try:
            spot = replace(self.spot, board=board, street=None)
        except InputError as error:
            self.refused.emit(str(error))
        else:
            self._edit(spot, label, cursor=next_free(spot, Slot(Place.BOARD, 0)))

    def set_range(self, held: Range, gesture: object = None) -> None:
        """Gives the selected seat a range, and has it play that."""
        seat = self.spot.seats[self.selected]
        spot = self.spot.with_seat(
            self.selected, replace(seat, range=held, uses_range=seat.uses_range or bool(held))
        )
        self.edit(spot, "edit the range", gesture)

    def set_pattern(self, text: str, gesture: object = None) -> None:
        """As `set_range`, in a game without a hand grid."""
        seat = self.spot.seats[self.selected]
        seat = replace(seat, pattern=text, uses_range=seat.uses_range or bool(text.strip()))
        self.edit(self.spot.with_seat(self.selected, seat), "edit the range", gesture)

    def use_range(self, index: int, uses_range: bool) -> None:
        seat = self.spot.seats[index]
        if uses_range == seat.uses_range:
            return
        # Cards set aside while the seat played a range may have been dealt elsewhere since.
        kept = seat.cards if uses_range else tuple(c for c in seat.cards if c not in self.spot.used_cards)
        spot = self.spot.with_seat(index, replace(seat, cards=kept, uses_range=uses_range))
        if uses_range:
            self.selected = index
        label = "switch to a range" if uses_range else "switch to a hand"
        self._edit(spot, label, cursor=next_free(spot, Slot(Place.HAND, 0, index)))

    @property
    def why_no_more_players(self) -> str:
        """Nothing while there is room."""
        game = self.spot.game
        if len(self.spot.seats) < game.max_players:
            return ""
        if game.max_players == MAX_PLAYERS:
            return f"The table seats {MAX_PLAYERS} players"
        return f"{len(game.deck)} cards deal at most {game.max_players} players"

    def add_player(self) -> None:
        if self.why_no_more_players:
            return
        taken = {seat.name for seat in self.spot.seats}
        name = next(name for number in count(2) if (name := f"Villain {number}") not in taken)
        seat = Seat(name=name, stack=self.spot.seats[HERO].stack)
        try:
            spot = replace(self.spot, seats=(*self.spot.seats, seat))
        except InputError as error:
            self.refused.emit(str(error))
            return
        self.selected = len(spot.seats) - 1
        place = Place.UP if spot.game.is_stud else Place.HAND
        self._edit(spot, "add a player", cursor=Slot(place, 0, self.selected))

    def can_leave(self, index: int) -> bool:
        return index != HERO and len(self.spot.seats) > 2

    def remove_player(self, index: int) -> None:
        if self.can_leave(index):
            seats = (*self.spot.seats[:index], *self.spot.seats[index + 1 :])
            spot = self.spot.with_table(seats=seats, board=self.spot.board, dead=self.spot.dead)
            self._unseat(index, spot, "remove a player")

    def fold_player(self, index: int) -> None:
        if self.can_leave(index):
            self._unseat(index, self.spot.after_fold(index), "fold a player")

    def _unseat(self, index: int, spot: Spot, label: str) -> None:
        if self.selected > index:
            self.selected -= 1
        self._edit(spot, label, cursor=next_free(spot, None))

    def _draw(self, spot: Spot, size: int) -> tuple[Card, ...]:
        spoken_for = spot.used_cards.union(*(held.certain_cards for held in spot.deal().ranges))
        free = [card for card in spot.game.deck if card not in spoken_for]
        if len(free) < size:
            self.refused.emit(f"Too few cards are left in the deck: {len(free)}.")
            return ()
        return tuple(random.sample(free, size))

    def _edit(self, spot: Spot, label: str, *, cursor: Slot | None) -> None:
        # A change to the board is meant to be seen, so it ends any step back to an earlier street.
        is_seen = spot.board != self.spot.board or (spot.game.is_stud and spot.dead == self.spot.dead)
        if spot.layout != self.spot.layout:
            self.cursor = cursor  # for the next model
        self.edit(replace(spot, street=None) if is_seen else spot, label)
        self.point_at(cursor)
        self.cursor_advanced.emit()

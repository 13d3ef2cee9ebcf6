"""Carrying a spot over to another game."""

from collections.abc import Callable
from dataclasses import replace

from engine.cards import DECK, Card
from engine.errors import RangeError
from engine.poker.game import Game
from engine.poker.pattern_range import PatternRange
from engine.poker.spot import Seat, Spot


def change_game(spot: Spot, game: Game) -> Spot:
    """The same players in another game, with their chips, their ranges and every card that fits."""
    if game == spot.game:
        return spot

    def fits(card: Card) -> bool:
        # Beyond the usual 52, one number can be different cards in two decks.
        return card in game.deck and (card in DECK or game.deck.face(card) == spot.game.deck.face(card))

    seats, dead = spot.seats[: game.max_players], tuple(filter(fits, spot.dead))
    layout = game.dealt_to(len(seats), len(dead))
    board = spot.board[: layout.board_size] if game.is_stud == spot.game.is_stud else ()
    board = tuple(card if card is not None and fits(card) else None for card in board)
    seats = tuple(_seat_in(seat, spot.game, layout, fits) for seat in seats)
    if board != spot.board:
        seats = tuple(replace(seat, narrowings=seat.narrowings[:1]) for seat in seats)
    return replace(spot, game=game, seats=seats, board=board, dead=dead, street=None)


def _seat_in(seat: Seat, old: Game, new: Game, fits: Callable[[Card], bool]) -> Seat:
    cards, up_cards = tuple(filter(fits, seat.cards)), tuple(filter(fits, seat.up_cards))
    # A range plays if the seat played one, or would have if the old game had had one for it.
    wants_range = seat.uses_range or not (cards or _has_range(seat, old))
    uses_range = wants_range and _has_range(seat, new)
    if seat.uses_range and not uses_range:
        cards = ()  # they were set aside, and may have been dealt elsewhere since
    if new.is_stud and not old.is_stud:
        third = new.streets[0]
        cards, up_cards = cards[: third.down], cards[third.down :][: third.up]
    elif old.is_stud and not new.is_stud:
        cards, up_cards = (*cards, *up_cards), ()
    cards = cards[: new.hole_size - new.up_size]
    return replace(seat, cards=cards, up_cards=up_cards, uses_range=uses_range, actions=())


def _has_range(seat: Seat, game: Game) -> bool:
    if game.has_grid:
        return bool(seat.range.in_game(game))
    if game.is_stud or not seat.pattern.strip():
        return False
    try:
        PatternRange(game, text=seat.pattern).check()
    except RangeError:
        return False
    return True

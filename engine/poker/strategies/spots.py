"""From a Spot to the solver's set-up, and from a solved node back to a Spot."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from engine.cards import format_cards
from engine.errors import DealError, InputError
from engine.poker.betting import format_amount
from engine.poker.combos import Combo, combo_of
from engine.poker.game import HOLDEM
from engine.poker.library import read_position
from engine.poker.ranges import Range
from engine.poker.solver import (
    ALL_IN,
    IP,
    MAX_SIZES,
    OOP,
    PLAYER_NAMES,
    Action,
    Line,
    Move,
    Node,
    Setup,
    Sizes,
)
from engine.poker.spot import Seat, Spot
from engine.poker.stakes import Stakes, Unit

_FIRST_TO_ACT = {"OOP": 0, "SB": 1, "BB": 2}
_LAST_TO_ACT = {"BTN": 98, "IP": 99}
_UNKNOWN_PLACE = 50
_ALIKE = 1.2  # the ratio within which two bets count as one size
_WEIGHT_DIGITS = 4  # below the largest weight of a range that goes back


@dataclass(frozen=True)
class Handover:
    setup: Setup
    names: tuple[str, str]  # OOP's and IP's
    line: Line  # to the bet that is being faced
    combo: Combo | None  # the hero's known hand
    notes: tuple[str, ...]  # what was assumed or left out


def check_solvable(spot: Spot) -> None:
    """Raises DealError with what to change."""
    if spot.game != HOLDEM:
        raise DealError(f"The solver plays hold'em only, and this spot is {spot.game.name}.")
    if len(spot.seats) != 2:
        raise DealError(
            f"The solver is heads-up, and this spot has {len(spot.seats)} players: remove the others."
        )
    if len(spot.board_on(spot.viewed_street)) < 4:
        advice = "view the turn or river" if len(spot.board_cards) >= 4 else "deal at least four board cards"
        raise DealError(f"The solver starts on the turn or river, not on the flop or before it: {advice}.")
    if broke := next((seat for seat in spot.seats if not seat.stack), None):
        raise DealError(f"{broke.name} has no chips behind, so there is no betting to solve.")


def hand_over(spot: Spot, sizes: Setup) -> Handover:
    """The street being viewed, from its start, with the bet sizes of another set-up. Raises DealError."""
    check_solvable(spot)
    has_bets = any(seat.bet for seat in spot.seats)
    ranged = replace(spot, seats=tuple(replace(seat, uses_range=_plays_range(seat)) for seat in spot.seats))
    # Narrowing on a street with a bet stands for that bet, which the solver decides for itself.
    deal = ranged.grid_deal(narrowed=not has_bets)
    places = [_place(seat) for seat in spot.seats]
    order = (0, 1) if places[0] <= places[1] else (1, 0)
    oop, ip = (spot.seats[index] for index in order)
    cards, ranges = spot.seats[0].known_cards, list(deal.ranges)
    combo = combo_of(*cards) if len(cards) == 2 else None
    # The hand that was held is the one asked about, whatever a guessed range says.
    is_added = combo is not None and bool(ranges[0]) and not ranges[0].weights[combo]
    if is_added:
        ranges[0] = ranges[0].with_weight(np.array([combo]), float(ranges[0].weights.max()))
    setup = replace(
        sizes,
        ranges=(ranges[order[OOP]], ranges[order[IP]]),
        board=deal.board,
        dead=spot.dead,
        pot=spot.stakes.pot + spot.stakes.antes,
        stack=min(oop.stack, ip.stack),
        locks=(),
    )
    notes = [*_position_notes(oop, ip), *_hand_notes(spot, is_added=is_added), *_narrowing_notes(ranged)]
    if spot.stakes.rake:
        notes.append("The rake is left out.")
    line: Line = ()
    if has_bets:
        setup, line = _with_bet(setup, oop.bet, ip.bet)
        notes.insert(0, _bet_note(spot, is_in_tree=bool(line)))
    return Handover(setup, (oop.name, ip.name), line, combo, tuple(notes))


def spot_at(node: Node, hero: int, unit: Unit = Unit.CHIPS) -> Spot:
    """Both ranges as they reach the node, with its board and chips. Raises DealError if one is empty."""
    seats = []
    for player in (hero, 1 - hero):
        name, reach = PLAYER_NAMES[player], node.reach[player]
        if not reach.any():
            raise DealError(f"{name} never plays this line, so there is no range to take to the Table.")
        held = Range(reach.round(_WEIGHT_DIGITS - int(np.log10(reach.max()))))
        bet, stack = node.bets[player], node.stacks[player] + node.bets[player]
        seats.append(Seat(name=name, position=name, range=held, uses_range=True, stack=stack, bet=bet))
    stakes = Stakes(pot=node.pot - sum(node.bets), unit=unit)
    return Spot(seats=tuple(seats), board=node.board, dead=node.dead, stakes=stakes)


def _plays_range(seat: Seat) -> bool:
    """A known hand gives way to the range kept behind it, as the opponent cannot see the cards."""
    return seat.uses_range or bool(seat.cards and seat.range)


def _place(seat: Seat) -> int:
    """In the order of acting after the flop."""
    position, name = read_position(seat.position), seat.position.partition(" ")[0]
    return (_FIRST_TO_ACT | _LAST_TO_ACT).get(name, _UNKNOWN_PLACE - (position.behind if position else 0))


def _position_notes(oop: Seat, ip: Seat) -> Iterator[str]:
    first, second = _place(oop), _place(ip)
    is_settled = first in _FIRST_TO_ACT.values() or second in _LAST_TO_ACT.values()
    if (first, second) == (_FIRST_TO_ACT["SB"], _FIRST_TO_ACT["BB"]):
        yield f"{oop.name}, the small blind, acts first. At a table of two, press Swap under Ranges."
    elif first == second or (_UNKNOWN_PLACE in (first, second) and not is_settled):
        yield f"The seats do not say who acts first, so {oop.name} does. Swap, under Ranges, changes that."


def _hand_notes(spot: Spot, *, is_added: bool) -> Iterator[str]:
    for index, seat in enumerate(spot.seats):
        if len(seat.known_cards) < 2:
            continue
        if not seat.range:
            yield f"{seat.name} has no range, so their hand is played face up: give them one under Ranges."
        elif is_added and index == 0:
            yield f"{seat.name} plays their range, with {format_cards(seat.known_cards)} added to it."
        elif seat.range.weights[combo_of(*seat.known_cards)]:
            yield f"{seat.name} plays their range, not the known hand."
        else:
            yield f"{seat.name} plays their range, which lacks the known hand."


def _narrowing_notes(spot: Spot) -> Iterator[str]:
    """Earlier streets on which a player acted, though their range does not show it."""
    for seat in spot.seats:
        streets = [
            spot.game.streets[street].name.lower()
            for street in range(1, spot.viewed_street)
            if seat.can_narrow and seat.actions_on(street) and not seat.narrowing_on(street)
        ]
        if streets:
            yield f"{seat.name}'s range was not narrowed on the Table's {' or '.join(streets)}."


def _with_bet(setup: Setup, oop_bet: float, ip_bet: float) -> tuple[Setup, Line]:
    """Adds a lone bet's size to the bettor's, and gives the line to it. No line if that cannot be done."""
    if (oop_bet and ip_bet) or not setup.pot:
        return setup, ()
    bettor, bet = (OOP, oop_bet) if oop_bet else (IP, ip_bet)
    size = ALL_IN if bet >= setup.stack else float(f"{bet / setup.pot:.6g}")
    sizings = list(setup.sizings_on(len(setup.board)))
    try:
        sizings[bettor] = replace(sizings[bettor], bets=_with_size(sizings[bettor].bets, size))
    except InputError:
        return setup, ()
    pair = (sizings[OOP], sizings[IP])
    key = Action(Move.BET, min(size * setup.pot, setup.stack)).key
    setup = replace(setup, turn=pair) if len(setup.board) == 4 else replace(setup, river=pair)
    return setup, (key,) if bettor == OOP else (Move.CHECK.value, key)


def _with_size(sizes: Sizes, size: float) -> Sizes:
    """Sizes that are nearly the same give way: the range would be split among them at random.

    So does the nearest of a full list.
    """
    others = [each for each in sizes if not size / _ALIKE <= each <= size * _ALIKE]
    if len(others) == MAX_SIZES:
        others.remove(max(others) if size == ALL_IN else min(others, key=lambda each: abs(each - size)))
    return tuple(sorted((*others, size)))


def _bet_note(spot: Spot, *, is_in_tree: bool) -> str:
    bettor = max(spot.seats, key=lambda seat: seat.bet)
    start = "The solver starts before this street's betting and narrowing"
    if is_in_tree:
        return f"{start}, and opens at {bettor.name}'s bet of {format_amount(bettor.bet, spot.stakes.unit)}."
    return f"{start}: the bets already made are taken back."

"""The order of the players, their positions, and whose turn it is."""

from functools import cache
from itertools import pairwise
from operator import attrgetter

from engine.errors import quoted
from engine.histories.hand import Act
from engine.histories.readers.betting import Seat
from engine.histories.readers.games import STUD_GAMES
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import MAX_PLAYERS, HandError

_LATE = ("LJ", "HJ", "CO", "BTN")
_EARLY = ("UTG", "UTG+1", "UTG+2", "UTG+3", "UTG+4", "UTG+5")
_NUMBER = attrgetter("number")


def order_players(ledger: Ledger) -> list[Seat]:
    """Those dealt in, clockwise from the first after the button."""
    players = [seat for seat in ledger.seats.values() if seat.is_dealt]
    if len(players) < 2:
        raise HandError("The hand was cancelled: fewer than two players were dealt in.")
    if len(players) > MAX_PLAYERS:
        raise HandError(f"The hand has more than {MAX_PLAYERS} players.")
    newcomers = [seat for seat in players if not seat.is_listed]
    if newcomers:
        players = [seat for seat in players if seat.is_listed]
    if len(set(map(_NUMBER, players))) < len(players):
        raise HandError("Two players have the same seat.")
    if ledger.header.site != "ignition":  # whose seat numbers are entry numbers, listed clockwise
        players.sort(key=_NUMBER)
    if newcomers:
        _place_newcomers(ledger, players, newcomers)
    first = _find_first(ledger, players)
    return players[first:] + players[:first]


def _place_newcomers(ledger: Ledger, players: list[Seat], newcomers: list[Seat]) -> None:
    """Each sits after whoever acts before them in the first round, which goes on from the big blind."""
    choosers = [
        entry[1] for entry in ledger.entries if entry[2].is_choice and entry[1] is not ledger.big_blind
    ]
    ring = list(dict.fromkeys([*choosers, *filter(None, [ledger.big_blind]), *newcomers]))
    start = next((index for index, seat in enumerate(ring) if seat.is_listed), 0)
    for before, seat in pairwise(ring[start:] + ring[:start]):
        if not seat.is_listed and before in players:
            players.insert(players.index(before) + 1, seat)
    if not all(seat in players for seat in newcomers):
        raise HandError("The list of seats leaves out the players.")


def _find_first(ledger: Ledger, players: list[Seat]) -> int:
    """The blinds tell more surely than the printed button, which can be stale or on an empty seat."""
    small, big, button = ledger.small_blind, ledger.big_blind, ledger.header.button
    if small and big and len(players) > 2:
        return players.index(small)
    numbers = [seat.number for seat in players]
    if big and (len(players) == 2 or button not in numbers):
        return players.index(big)
    if button in numbers:
        return (numbers.index(button) + 1) % len(players)
    return next((index for index, number in enumerate(numbers) if number > button), 0)


def name_positions(ledger: Ledger, players: list[Seat]) -> tuple[str, ...]:
    if ledger.header.game in STUD_GAMES:
        return ("",) * len(players)
    if len(players) == 2:
        return ("BB", "BTN")
    if players[0] is ledger.big_blind:
        return _positions(("BB",), len(players))
    return _positions(
        ("SB", "BB") if ledger.small_blind or players[1] is ledger.big_blind else (), len(players)
    )


@cache
def _positions(blinds: tuple[str, ...], count: int) -> tuple[str, ...]:
    """Six-handed play starts at the lojack; with more players the first to act is under the gun."""
    rest = count - len(blinds)
    return blinds + _EARLY[: max(rest - len(_LATE), 0)] + _LATE[-rest:]


def check_turns(ledger: Ledger, players: list[Seat]) -> None:
    """Within a street the action must move clockwise. A fold may come early, as when a player leaves."""
    out: set[Seat] = set()
    last, last_street = players[0], -1
    for street, seat, act, _, _, is_all_in in ledger.entries:
        if Act.CHECK <= act <= Act.RAISE:
            if street == last_street:
                after = players[last.index + 1 :] + players[: last.index]
                if next((other for other in after if other not in out), None) is not seat:
                    raise HandError(f"{quoted(seat.name)} acts out of turn.")
            last, last_street = seat, street
        if is_all_in or act is Act.FOLD:
            out.add(seat)

"""The Solver's inputs as the study stores them. docs/solver.md describes the keys."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from engine.cards import Card, format_cards, parse_cards
from engine.errors import InputError
from engine.poker import Range, Unit, format_range, parse_range
from engine.poker.solver import (
    DEFAULT_ACCURACY,
    DEFAULT_MAX_RAISES,
    MAX_RAISES,
    Lock,
    Raises,
    Setup,
    Sizing,
    format_sizes,
    parse_raises,
    parse_sizes,
)
from engine.poker.strategies import MAX_LOCKS

Value = TypeVar("Value")
Pair = tuple[str, str]  # OOP's, then IP's

BOARD_SIZE = 5
FINEST_ACCURACY, ROUGHEST_ACCURACY = 0.00001, 0.1
SIZE_KEYS = ("turn_bets", "turn_raises", "river_bets", "river_raises")

# The big blind called a bet on the flop, and the turn went check, check.
_EXAMPLE_RANGES = (
    "99-77, 66:0.5, 33, KQs-K2s, ATs, A6s, QJs-Q9s, JTs, J9s, T9s-T7s, 98s, 97s, 87s, 86s, 76s, 65s, "
    "KQo-K9o, ATo, QJo, QTo, JTo, T9o, Ah5h, Ah4h, Ah2h, Qh7h, Qh5h, Jh7h, 5h4h",
    "QQ-77, AA:0.25, AKs:0.25, AQs-A2s, KQs:0.5, KJs-K5s, QJs-Q9s, JTs, J9s, T9s, T8s, 98s, 97s, 87s, 76s, "
    "AQo-ATo, KJo-K9o:0.5, QJo, QTo, JTo",
)


class StoredLock(Struct, frozen=True):
    board: str  # of the set-up that it was made in
    player: Annotated[int, Meta(ge=0, le=1)]
    line: tuple[str, ...]
    shares: dict[str, str]  # range text by action


class Inputs(Struct, frozen=True):
    ranges: Pair = _EXAMPLE_RANGES
    names: Pair = ("", "")
    board: str = "KsTh6h3c8d"
    dead: str = ""
    pot: float = 100.0
    stack: float = 250.0
    unit: Unit = Unit.CHIPS
    turn_bets: Pair = ("66", "66")
    turn_raises: Pair = ("3x", "3x")
    river_bets: Pair = ("33, 100", "50, 100")
    river_raises: Pair = ("3x", "3x")
    max_raises: Annotated[int, Meta(ge=0, le=MAX_RAISES)] = DEFAULT_MAX_RAISES
    accuracy: Annotated[float, Meta(ge=FINEST_ACCURACY, le=ROUGHEST_ACCURACY)] = DEFAULT_ACCURACY
    locks: Annotated[tuple[StoredLock, ...], Meta(max_length=MAX_LOCKS)] = ()


def restore_setup(inputs: Inputs) -> Setup:
    """Unreadable text, as from a damaged file, counts as empty. Another board's locks are left out."""
    board = _cards(inputs.board)[:BOARD_SIZE]
    return Setup(
        ranges=(_range(inputs.ranges[0]), _range(inputs.ranges[1])),
        board=board,
        dead=tuple(card for card in _cards(inputs.dead) if card not in board),
        pot=inputs.pot,
        stack=inputs.stack,
        turn=_sizings(inputs.turn_bets, inputs.turn_raises),
        river=_sizings(inputs.river_bets, inputs.river_raises),
        max_raises=inputs.max_raises,
        locks=tuple(restore_lock(lock) for lock in inputs.locks if is_for_board(lock, board)),
    )


def store_setup(setup: Setup) -> dict[str, Any]:
    """The fields of `Inputs` that hold it, but for the locks."""
    stored: dict[str, Any] = {
        "ranges": tuple(map(format_range, setup.ranges)),
        "board": format_cards(setup.board),
        "dead": format_cards(setup.dead),
        "pot": setup.pot,
        "stack": setup.stack,
        "max_raises": setup.max_raises,
    }
    for street, sizings in (("turn", setup.turn), ("river", setup.river)):
        stored[f"{street}_bets"] = tuple(format_sizes(each.bets) for each in sizings)
        stored[f"{street}_raises"] = tuple(format_sizes(each.raises) for each in sizings)
    return stored


def restore_lock(stored: StoredLock) -> Lock:
    return Lock(stored.line, tuple((key, _range(text)) for key, text in stored.shares.items()))


def store_lock(lock: Lock, board: tuple[Card, ...]) -> StoredLock:
    # OOP opens each street, and the players take turns. A card is the only step of two characters.
    on_street = next(
        (count for count, step in enumerate(reversed(lock.line)) if len(step) == 2), len(lock.line)
    )
    shares = {key: format_range(held) for key, held in lock.shares}
    return StoredLock(format_cards(board), on_street % 2, lock.line, shares)


def is_for_board(lock: StoredLock, board: tuple[Card, ...]) -> bool:
    return set(_cards(lock.board)) == set(board)


def read_sizes(key: str, text: str, *, name: str = "Sizes") -> Raises:
    """The key is one of `SIZE_KEYS`. Raises InputError."""
    return (parse_raises if key.endswith("raises") else parse_sizes)(text, name=name)


def sizes_in(key: str, text: str) -> Raises:
    return _read(partial(read_sizes, key), text, ())


def _cards(text: str) -> tuple[Card, ...]:
    return _read(parse_cards, text, ())


def _sizings(bets: Pair, raises: Pair) -> tuple[Sizing, Sizing]:
    oop, ip = (
        Sizing(_read(parse_sizes, own, ()), _read(parse_raises, back, ()))
        for own, back in zip(bets, raises, strict=True)
    )
    return oop, ip


@lru_cache(maxsize=512)  # every edit restores every lock
def _range(text: str) -> Range:
    return _read(parse_range, text, Range.empty())


def _read(parse: Callable[[str], Value], text: str, empty: Value) -> Value:
    try:
        return parse(text)
    except InputError:
        return empty

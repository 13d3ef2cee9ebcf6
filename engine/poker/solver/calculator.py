"""A solution in one call, from text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from engine.cards import Card, parse_cards
from engine.errors import labelled
from engine.poker.ranges import Range, parse_range
from engine.poker.solver.setup import DEFAULT_MAX_RAISES, PLAYER_NAMES, Lock, Setup
from engine.poker.solver.sizes import DEFAULT_BETS, DEFAULT_RAISES, Sizing, parse_raises, parse_sizes
from engine.poker.solver.solution import Solution
from engine.poker.solver.solver import DEFAULT_ACCURACY, DEFAULT_MAX_ITERATIONS, Solver
from engine.work import finish, thread_map

# For each line, each action's key and the hands that take it.
Locks = Mapping[tuple[str, ...], Mapping[str, str | Range]]
Read = TypeVar("Read")


def solve(
    oop: str | Range,
    ip: str | Range,
    *,
    board: str | Sequence[Card],
    pot: float,
    stack: float,
    dead: str | Sequence[Card] = (),
    bets: str = DEFAULT_BETS,
    oop_bets: str | None = None,
    ip_bets: str | None = None,
    raises: str = DEFAULT_RAISES,
    oop_raises: str | None = None,
    ip_raises: str | None = None,
    max_raises: int = DEFAULT_MAX_RAISES,
    locks: Locks | None = None,
    accuracy: float = DEFAULT_ACCURACY,
    max_iterations: int = DEFAULT_MAX_ITERATIONS,
    threads: int = 1,
) -> Solution:
    """Solves until the exploitability is within `accuracy` of the pot. Raises InputError for bad input."""
    sizings = read_sizings(bets, raises, own_bets=(oop_bets, ip_bets), own_raises=(oop_raises, ip_raises))
    setup = read_setup(
        oop, ip, board, dead=dead, pot=pot, stack=stack, sizings=sizings, max_raises=max_raises
    )
    solver = Solver(replace(setup, locks=tuple(_read_locks(locks or {}))))
    with thread_map(threads) as chunk_map:
        return finish(solver.run(accuracy=accuracy, max_iterations=max_iterations, chunk_map=chunk_map))


def read_sizings(
    bets: str, raises: str, *, own_bets: Sequence[str | None], own_raises: Sequence[str | None]
) -> tuple[Sizing, Sizing]:
    """A player's own text, where there is one, replaces the text for both."""
    first, second = map(
        Sizing,
        _read_sizes(parse_sizes, "bet", bets, own_bets),
        _read_sizes(parse_raises, "raise", raises, own_raises),
    )
    return first, second


def read_setup(
    oop: str | Range,
    ip: str | Range,
    board: str | Sequence[Card],
    *,
    dead: str | Sequence[Card],
    pot: float,
    stack: float,
    sizings: tuple[Sizing, Sizing],
    max_raises: int,
) -> Setup:
    """With the same sizes on both streets. An error says which input it is in."""
    return Setup(
        board=_read_cards(board, "Board"),
        dead=_read_cards(dead, "Dead cards"),
        ranges=(_read_range(oop, "OOP"), _read_range(ip, "IP")),
        pot=pot,
        stack=stack,
        turn=sizings,
        river=sizings,
        max_raises=max_raises,
    )


def _read_sizes(
    parse: Callable[..., Read], kind: str, both: str, own: Sequence[str | None]
) -> Iterable[Read]:
    shared = parse(both, name=f"{kind.capitalize()} sizes")
    for name, text in zip(PLAYER_NAMES, own, strict=True):
        yield shared if text is None else parse(text, name=f"{name}'s {kind} sizes")


def _read_cards(cards: str | Sequence[Card], label: str) -> tuple[Card, ...]:
    with labelled(label):
        return parse_cards(cards) if isinstance(cards, str) else tuple(cards)


def _read_range(held: str | Range, label: str) -> Range:
    with labelled(label):
        return held if isinstance(held, Range) else parse_range(held)


def _read_locks(locks: Locks) -> Iterable[Lock]:
    for line, shares in locks.items():
        yield Lock(line, tuple((key, _read_range(held, f"Lock on {key}")) for key, held in shares.items()))

"""The Solver's set-up, and the edits that can be made to it."""

import random
from typing import Any

from PySide6.QtCore import QObject, Signal

from app.pages.solver.inputs import (
    BOARD_SIZE,
    FINEST_ACCURACY,
    ROUGHEST_ACCURACY,
    SIZE_KEYS,
    Inputs,
    Pair,
    StoredLock,
    is_for_board,
    read_sizes,
    restore_setup,
    sizes_in,
    store_lock,
    store_setup,
)
from app.shell.history import History
from app.shell.page_inputs import PageInputs
from engine.cards import DECK, Card, format_cards
from engine.errors import AmountError, CardError, InputError
from engine.numbers import read_count
from engine.poker import Range, Unit, format_range
from engine.poker.betting import parse_amount, parse_percent
from engine.poker.solver import (
    ALL_IN,
    MAX_RAISES,
    PLAYER_NAMES,
    Line,
    Lock,
    Setup,
    format_sizes,
)
from engine.poker.strategies import MAX_LOCKS


class SolverModel(QObject):
    """Methods that take text raise InputError, and then change nothing."""

    changed = Signal()

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._stored = PageInputs(history, "solver", Inputs, self)
        self.edit = self._stored.edit
        self.setup = restore_setup(self.inputs)
        self._stored.changed.connect(self._follow)

    @property
    def inputs(self) -> Inputs:
        return self._stored.value

    def name_of(self, player: int) -> str:
        """`OOP`, or `OOP (Hero)` for a spot from the Table."""
        role, name = PLAYER_NAMES[player], self.inputs.names[player]
        return role if name in ("", *PLAYER_NAMES) else f"{role} ({name})"

    def load(self, setup: Setup, *, names: Pair = ("", ""), unit: Unit = Unit.CHIPS) -> None:
        locks = tuple(store_lock(lock, setup.board) for lock in setup.locks)
        self.edit("open a spot in the Solver", **store_setup(setup), names=names, unit=unit, locks=locks)

    def set_range(self, player: int, held: Range, gesture: object = None) -> None:
        ranges = _with(self.inputs.ranges, player, format_range(held))
        self.edit("edit a range", gesture=gesture, ranges=ranges)

    def swap(self) -> None:
        self.edit("swap positions", ranges=self.inputs.ranges[::-1], names=self.inputs.names[::-1])

    def pick(self, card: Card) -> None:
        """Takes a card of the board back. Any other is added, or on a full board replaces the river."""
        if card in self.setup.board:
            self.take_back(card)
        else:
            self.set_board((*self.setup.board[: BOARD_SIZE - 1], card))

    def place(self, slot: int, card: Card) -> None:
        """A card that is on the board already moves there; any other replaces the slot's."""
        board = self.setup.board
        others = [each for each in board if each != card]
        self.set_board((*others[:slot], card, *others[slot + (card not in board) :]))

    def take_back(self, card: Card | None) -> None:
        self.set_board(tuple(each for each in self.setup.board if each != card))

    def take_back_last(self) -> None:
        self.set_board(self.setup.board[:-1])

    def add_cards(self, cards: tuple[Card, ...]) -> None:
        """Cards that do not fit beside those there start a new board."""
        if len(cards) > BOARD_SIZE:
            raise CardError(f"The board holds {BOARD_SIZE} cards, not {len(cards)}.")
        kept = self.setup.board if len(self.setup.board) + len(cards) <= BOARD_SIZE else ()
        if twice := [card for card in cards if card in kept]:
            raise CardError(f"{format_cards(twice[:1])} is already on the board.")
        self.set_board((*kept, *cards))

    def deal_random(self) -> None:
        self.set_board(tuple(random.sample(DECK, 4 if len(self.setup.board) == 4 else BOARD_SIZE)), dead=())

    def set_board(self, board: tuple[Card, ...], *, dead: tuple[Card, ...] | None = None) -> None:
        """A dead card that joins the board is dead no more."""
        still_dead = [card for card in (self.setup.dead if dead is None else dead) if card not in board]
        self.edit("change the board", board=format_cards(board), dead=format_cards(still_dead))

    def revive_dead(self) -> None:
        self.edit("return the dead cards", dead="")

    def set_amount(self, key: str, text: str, gesture: object) -> None:
        """The key is `pot` or `stack`."""
        changes: dict[str, Any] = {key: parse_amount(text, name=f"The {key}")}
        self.edit(f"change the {key}", gesture=gesture, **changes)

    def set_max_raises(self, text: str, gesture: object) -> None:
        count = read_count(text, name="The number of raises", highest=MAX_RAISES)
        self.edit("change the number of raises", gesture=gesture, max_raises=count)

    def set_accuracy(self, text: str, gesture: object) -> None:
        accuracy = parse_percent(text, name="The target")
        if not FINEST_ACCURACY <= accuracy <= ROUGHEST_ACCURACY:
            raise AmountError(
                f"The target is from {FINEST_ACCURACY:.3%} to {ROUGHEST_ACCURACY:.0%} of the pot."
            )
        self.edit("change the target", gesture=gesture, accuracy=accuracy)

    def set_sizes(self, key: str, player: int, text: str, gesture: object) -> None:
        sizes = read_sizes(key, text, name=f"{PLAYER_NAMES[player]}'s {key.replace('_', ' ')}")
        changes: dict[str, Any] = {key: _with(getattr(self.inputs, key), player, format_sizes(sizes))}
        self.edit("change the sizes", gesture=gesture, **changes)

    @property
    def has_all_in(self) -> bool:
        """In every list that is in use."""
        keys = [key for key in SIZE_KEYS if len(self.setup.board) < BOARD_SIZE or key.startswith("river")]
        return all(ALL_IN in sizes_in(key, text) for key in keys for text in getattr(self.inputs, key))

    def offer_all_in(self, is_offered: bool) -> None:
        """In every list of sizes, or in none."""

        def changed(key: str, text: str) -> str:
            sizes = (*(size for size in sizes_in(key, text) if size != ALL_IN), *[ALL_IN] * is_offered)
            return format_sizes(read_sizes(key, format_sizes(sizes)))  # which checks how many there are

        changes: dict[str, Any] = {
            key: tuple(changed(key, text) for text in getattr(self.inputs, key)) for key in SIZE_KEYS
        }
        self.edit("change the sizes", **changes)

    def stored_lock_at(self, line: Line) -> StoredLock | None:
        locks = reversed(self.inputs.locks)
        return next(
            (each for each in locks if each.line == line and is_for_board(each, self.setup.board)), None
        )

    def set_lock(self, lock: Lock) -> None:
        replaced = self.stored_lock_at(lock.line)
        others = [each for each in self.inputs.locks if each is not replaced]
        if len(others) >= MAX_LOCKS:
            raise InputError(f"At most {MAX_LOCKS} nodes can be locked: remove a lock first.")
        self.edit("lock a node", locks=(*others, store_lock(lock, self.setup.board)))

    def remove_lock(self, lock: StoredLock | None) -> None:
        self.edit("remove a lock", locks=tuple(each for each in self.inputs.locks if each != lock))

    def remove_locks(self) -> None:
        self.edit("remove the locks", locks=())

    def _follow(self) -> None:
        self.setup = restore_setup(self.inputs)
        self.changed.emit()


def _with(pair: Pair, player: int, text: str) -> Pair:
    return (pair[0], text) if player else (text, pair[1])

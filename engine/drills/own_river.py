"""A river that the user has set up, for the river drill to deal from."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import TYPE_CHECKING

from engine.poker import Unit

if TYPE_CHECKING:  # it loads with its drill
    from engine.poker.solver import Setup


@dataclass(frozen=True)
class OwnRiver:
    setup: "Setup"  # on a board of five
    names: tuple[str, str] = ("", "")  # OOP's and IP's, if they have any
    unit: Unit = Unit.CHIPS

    @cached_property
    def key(self) -> str:
        """Stands for the game in a recipe, which would be kilobytes long with the ranges in it."""
        setup = self.setup
        cards = sorted(map(int, setup.board)), sorted(map(int, setup.dead))
        locks = [(lock.line, [key for key, _ in lock.shares]) for lock in setup.locks]
        betting = float(setup.pot), float(setup.stack), setup.river, setup.max_raises
        digest = blake2b(repr((cards, betting, locks)).encode(), digest_size=6)
        for held in (*setup.ranges, *(held for lock in setup.locks for _, held in lock.shares)):
            digest.update(held.weights.tobytes())
        return digest.hexdigest()

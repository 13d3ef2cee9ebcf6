"""A solved push/fold game."""

from dataclasses import dataclass
from functools import cached_property

from engine.poker.combos import CELL_OF_COMBO
from engine.poker.push_fold.pairs import DEALT
from engine.poker.push_fold.payoffs import Floats
from engine.poker.push_fold.tree import Seats, Turn
from engine.poker.ranges import Range, format_range
from engine.poker.tournament import Tournament


@dataclass(frozen=True, eq=False)
class Decision:
    """One seat's play against one set of all-ins. The arrays are by cell of the hand grid."""

    seat: int
    facing: Seats
    weights: Floats  # how often the hand goes all in
    ev: Floats  # of going all in, over folding, once the turn has come
    reach: float  # the chance that the turn comes
    regret: float  # what the best reply here would add to the seat's EV
    locked: bool
    automatic: bool  # all in by posting, or with nothing to call
    needs_in_chips: float | None  # the equity at which a call breaks even
    needs_under_icm: float | None

    @property
    def turn(self) -> Turn:
        return Turn(self.seat, self.facing)

    @cached_property
    def range(self) -> Range:
        return Range(self.weights[CELL_OF_COMBO])

    @property
    def text(self) -> str:
        return format_range(self.range)

    @property
    def share(self) -> float:
        """Of the 1,326 combos."""
        return min(1.0, float(self.weights @ DEALT))


@dataclass(frozen=True, eq=False)
class PushFold:
    """Every EV is in big blinds, or with payouts a share of the prize pool."""

    tournament: Tournament
    ranges: tuple[Decision, ...]  # by seat, then by who is all in
    ev: tuple[float, ...]  # each seat's gain from the hand
    exploitability: float  # the most that one seat gains by its best reply, at the turns that are not locked
    converged: bool
    rounds: int
    seconds: float

    @property
    def unit(self) -> str:
        return "prize_pool" if self.tournament.payouts else "bb"

    def decision(self, seat: int, facing: Seats = ()) -> Decision:
        """Raises InputError if there is none such."""
        wanted = Turn(seat, tuple(sorted(facing)))
        if wanted not in self._by_turn:
            raise wanted.refusal()
        return self._by_turn[wanted]

    @cached_property
    def _by_turn(self) -> dict[Turn, Decision]:
        return {decision.turn: decision for decision in self.ranges}

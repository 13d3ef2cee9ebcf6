"""The search for an equilibrium."""

import math
import time
from collections.abc import Generator, Iterable, Mapping, Sequence

import numpy as np

from engine.errors import RangeError
from engine.poker.combos import CELL_COUNT, CELL_SIZES, cell_totals
from engine.poker.push_fold.appraisal import Appraisal, Appraiser
from engine.poker.push_fold.boards import stored_sway
from engine.poker.push_fold.learning import Learner
from engine.poker.push_fold.pairs import pair_chances
from engine.poker.push_fold.payoffs import Floats, Payoffs, chip_payoffs, prize_payoffs
from engine.poker.push_fold.results import Decision, PushFold
from engine.poker.push_fold.tree import MAX_SEATS, Tree, Turn, name_of, tree_of
from engine.poker.push_fold.triples import triples
from engine.poker.ranges import Range, parse_range
from engine.poker.tournament import Tournament
from engine.work import Update, Work, finish

# The exploitability to reach with up to so many seats: in big blinds, or what they are worth on average.
_TARGETS = {2: 1e-6, 5: 1e-5, MAX_SEATS: 4e-5}
_RARE_TURN_SLACK = 25  # any one turn, once it has come, may lose this many times the target
# A limit on the work, in endings appraised. A round also has a fixed cost, worth some 30 endings.
_BUDGET, _ROUND_COST = 76_000, 30
_NEAR_ENOUGH = 5  # times the target, once the budget is spent
_FIRST_MEAN, _MEAN_EVERY = 64, 8  # rounds
_FIRST_SHOWN, _SHOWN_EVERY = 8, 16  # rounds

Locks = Iterable[tuple[Turn, Range]]


def push_fold(
    stacks: Iterable[float],
    *,
    ante: float = 0.0,
    big_blind_ante: float = 0.0,
    small_blind: float = 0.5,
    big_blind: float = 1.0,
    payouts: Iterable[float] = (),
    field: Iterable[float] = (),
    locks: Mapping[tuple[int, Sequence[int]], str | Range] | None = None,
) -> PushFold:
    """The equilibrium when every seat goes all in or folds: in chips, or under ICM if there are payouts.

    Stacks are before posting, in order of action. `locks` fixes the range of each (seat, seats all in).
    Raises InputError.
    """
    table, prizes, others = (tuple(map(float, each)) for each in (stacks, payouts, field))
    tournament = Tournament(table, small_blind, big_blind, ante, big_blind_ante, prizes, others)
    fixed = [
        (Turn(seat, tuple(sorted(facing))), parse_range(held) if isinstance(held, str) else held)
        for (seat, facing), held in (locks or {}).items()
    ]
    return finish(push_fold_work(tournament, fixed))


def push_fold_work(tournament: Tournament, locks: Locks = ()) -> Work[PushFold]:
    """Ever better ranges. With three or more seats, or under ICM, no theory says that they must settle."""
    tree = tree_of(tournament)
    fixed = _fixed_ranges(tree, locks)
    _load_tables(tree)
    started = time.perf_counter()
    chips = chip_payoffs(tournament, tree)
    prizes = (yield from _without_results(prize_payoffs(tournament, tree))) if tournament.payouts else None
    search = _Search(tournament, tree, fixed, chips, prizes)
    shown = None
    while not search.is_over:
        search.step()
        if search.rounds % _SHOWN_EVERY == _FIRST_SHOWN:
            shown = search.result(started)
        yield Update(shown, search.progress)
    yield Update(search.result(started))


class _Search:
    """Keeps the best ranges seen, as a round can be worse than the one before."""

    def __init__(
        self, tournament: Tournament, tree: Tree, fixed: Floats, chips: Payoffs, prizes: Payoffs | None
    ) -> None:
        self._tournament, self._tree = tournament, tree
        self._appraiser, self._learner = Appraiser(tree, prizes or chips), Learner(fixed)
        self._is_free = np.isnan(fixed[:, 0])
        self._seats = [turn.seat for turn in tree.turns]
        self._needs = [
            (chips.equity_needed(turn, tree), prizes.equity_needed(turn, tree) if prizes else None)
            for turn in tree.turns
        ]
        target = next(target for seats, target in _TARGETS.items() if tree.seats <= seats)
        self._target = target * (prizes or chips).big_blind
        self._most_rounds = _BUDGET // (len(tree.endings) + _ROUND_COST)
        self._best = self._appraiser.appraise(self._learner.ranges)
        self._latest = self._best
        self._first_gap = self._gap = self._gap_of(self._best)
        self.rounds = 0

    @property
    def is_over(self) -> bool:
        return self._gap <= 1 or self.rounds >= self._most_rounds

    @property
    def progress(self) -> float:
        closed = 1 - math.log(max(self._gap, 1)) / math.log(self._first_gap)
        return min(0.99, max(closed**3, self.rounds / self._most_rounds))

    def step(self) -> None:
        self._learner.learn(self._latest.gains)
        self._latest = self._appraiser.appraise(self._learner.ranges)
        self.rounds += 1
        self._consider(self._latest)
        if self.rounds >= _FIRST_MEAN and not self.rounds % _MEAN_EVERY:
            self._consider(self._appraiser.appraise(self._learner.recent_mean))

    def result(self, started: float) -> PushFold:
        best, turns, listed = self._best, self._tree.turns, set(self._tree.decisions)
        best.ranges.flags.writeable = best.gains.flags.writeable = False
        reaches, regrets = best.reach.sum(axis=1).round(8).tolist(), best.regrets.tolist()  # less the tremble
        decisions = tuple(
            Decision(
                turn.seat,
                turn.facing,
                best.ranges[at],
                best.gains[at],
                reaches[at],
                regrets[at],
                not self._is_free[at] and turn not in self._tree.automatic,
                turn in self._tree.automatic,
                *self._needs[at],
            )
            for at, turn in enumerate(turns)
            if turn in listed
        )
        return PushFold(
            self._tournament,
            decisions,
            tuple(best.ev.tolist()),
            self._exploitability(best),
            self.is_over and self._gap <= _NEAR_ENOUGH,
            self.rounds,
            time.perf_counter() - started,
        )

    def _consider(self, appraisal: Appraisal) -> None:
        if (gap := self._gap_of(appraisal)) < self._gap:
            self._best, self._gap = appraisal, gap

    def _exploitability(self, appraisal: Appraisal) -> float:
        # A seat acts once, so its best reply is simply the better action for each hand at each turn.
        return float(np.bincount(self._seats, appraisal.regrets * self._is_free).max())

    def _gap_of(self, appraisal: Appraisal) -> float:
        """In multiples of the target. A rare turn adds little to the exploitability, yet must be right."""
        once_there = appraisal.regrets * self._is_free / appraisal.reach.sum(axis=1)
        return max(self._exploitability(appraisal), float(once_there.max()) / _RARE_TURN_SLACK) / self._target


def _fixed_ranges(tree: Tree, locks: Locks) -> Floats:
    """By [turn, hand], NaN where free. A lock that names suits is spread evenly over each hand's combos."""
    fixed = np.full((len(tree.turns), CELL_COUNT), np.nan)
    fixed[[turn in tree.automatic for turn in tree.turns]] = 1
    for turn, held in locks:
        if turn not in tree.decisions:
            raise turn.refusal()
        if turn in tree.automatic:
            raise RangeError(
                f"The range for {name_of(turn, tree.seats)} cannot be locked: there is no choice."
            )
        fixed[tree.turns.index(turn)] = (cell_totals(held.weights) / CELL_SIZES).round(12)
    return fixed


def _load_tables(tree: Tree) -> None:
    pair_chances()
    if tree.seats > 2:
        stored_sway()
    if any(len(ending) == 3 for ending in tree.endings):
        triples()


def _without_results(work: Work[Payoffs]) -> Generator[Update[PushFold], None, Payoffs]:
    for update in work:
        if update.result is not None:
            return update.result
        yield Update(None, 0.0)
    raise RuntimeError("The work ended without a result.")

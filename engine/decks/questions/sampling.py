"""Chances from simulated games, with their margins."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import numpy as np

from engine.decks.margins import margin_of
from engine.decks.questions.conditions import Condition
from engine.decks.questions.counting import keep_formula
from engine.decks.questions.formulas import Formula
from engine.decks.questions.games import Games
from engine.decks.questions.judging import Judge
from engine.decks.questions.kinds import Kinds
from engine.decks.questions.policy import Policy
from engine.decks.questions.results import Chance
from engine.decks.questions.rules import Dealing, London, Redraw
from engine.decks.questions.tasks import Task

_FEWEST_GAMES = 200
_MOST_GAMES_A_SAMPLE = 10  # how far to go on when few games meet the condition given
_NANOSECONDS_A_SAMPLE = 10_000  # dearer games are fewer, and the margin is wider
_MOST_SHARES = 10  # chances judged together pool their time, up to so many
_NANOSECONDS_A_BATCH = 4e6
_NANOSECONDS_A_KIND = 30  # for one draw
_NANOSECONDS_A_DRAW = 400


def make_policy(kinds: Kinds, dealing: Dealing, goal: Condition | None) -> Task[Policy]:
    keep = None
    if isinstance(dealing.mulligan, London | Redraw):
        keep = yield from Judge(keep_formula(kinds, dealing.mulligan), len(kinds.all)).prepare()
    return Policy(kinds, dealing, keep, goal)


class Sampler:
    """Judges each pair of `asked`, what is wanted and what is given, on the same games."""

    def __init__(
        self, policy: Policy, asked: Sequence[tuple[Formula, Formula]], *, seed: int, samples: int
    ) -> None:
        self._policy, self._seed, self._samples, self._asked = policy, seed, samples, asked
        self._judges = {formula: Judge(formula, len(policy.deck)) for pair in asked for formula in pair}
        self._hits, self._met = [0] * len(asked), [0] * len(asked)
        self._draws = self.games = 0
        self.progress = 0.0

    @property
    def chances(self) -> list[Chance | None]:
        """The estimates so far: None until a game has met the condition given."""
        return [estimate(hits, met) if met else None for hits, met in zip(self._hits, self._met, strict=True)]

    def batches(self) -> Iterator[Task[None]]:
        """Batch sizes follow from the question alone, so a seed always gives one answer."""
        yield self._prepare()
        judging = sum(judge.nanoseconds for judge in self._judges.values())
        one_draw = _NANOSECONDS_A_DRAW + _NANOSECONDS_A_KIND * len(self._policy.deck)
        largest = max(2, int(_NANOSECONDS_A_BATCH / (one_draw + judging)))
        size, shares = min(largest, _FEWEST_GAMES), min(len(self._asked), _MOST_SHARES)
        while self.progress < 1:
            yield self._play(size)
            spent = (self._draws * one_draw + self.games * judging) / _NANOSECONDS_A_SAMPLE / shares
            used_up = max(min(self._met), self.games / _MOST_GAMES_A_SAMPLE, spent) / self._samples
            self.progress = min(1, used_up, self.games / min(_FEWEST_GAMES, self._samples))
            size = min(
                largest, 8 * self.games, max(_FEWEST_GAMES, round(self.games / self.progress) - self.games)
            )

    def _prepare(self) -> Task[None]:
        for judge in self._judges.values():
            yield from judge.prepare()
        self._places = {place for judge in self._judges.values() for place in judge.places}

    def _play(self, size: int) -> Task[None]:
        games = Games(self._policy, np.random.default_rng((self._seed, self.games)), size)
        yield from games.play(self._places)
        holds = {}
        for formula, judge in self._judges.items():
            holds[formula] = judge.holds(games.piles, size)
            yield
        for at, (want, given) in enumerate(self._asked):
            met = games.is_valid & holds[given]
            self._hits[at] += int(np.count_nonzero(met & holds[want]))
            self._met[at] += int(np.count_nonzero(met))
        self._draws += games.draws
        self.games += size


def estimate(hits: int, games: int) -> Chance:
    return Chance(Fraction(hits, games), margin_of(hits, games), games)

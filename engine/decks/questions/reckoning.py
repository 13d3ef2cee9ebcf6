"""Finds chances for one deck and one way of dealing: by counting if it can, by sampling if it must."""

from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.decks.questions.conditions import AllOf, Condition, Question, counts_in
from engine.decks.questions.counting import Counting
from engine.decks.questions.formulas import Formula, every, places_in
from engine.decks.questions.kinds import Kinds
from engine.decks.questions.results import Chance
from engine.decks.questions.rules import Dealing
from engine.decks.questions.sampling import Sampler, make_policy
from engine.decks.questions.tasks import Budget, Task, TooLarge
from engine.decks.questions.translation import Translator

STEPS = 1_200_000  # the budget of one chance
SAMPLES = 200_000
CHART_SAMPLES = 40_000  # for each point

TOO_LARGE = "the question is too large to count"
HAS_EFFECTS = "cards that draw, search or mill cannot be counted"


@dataclass(frozen=True)
class Reckoning:
    """`chance` is None if no game meets the condition given: in `games` sampled, or else for certain."""

    chance: Chance | None
    reason: str = ""  # why it was sampled
    games: int = 0
    progress: float = 1.0


@dataclass(frozen=True)
class Problem:
    kinds: Kinds
    dealing: Dealing
    question: Question
    move: Callable[[int], int] = int  # from a turn that `want` states to the turn judged
    goal: Condition | None = None  # what searches aim at, if not `want`

    def formulas(self) -> tuple[Formula, Formula]:
        translate = Translator(self.kinds, self.question.shared)
        given = self.question.given
        return replace(translate, move=self.move)(self.question.want), translate(given or AllOf())

    @property
    def aim(self) -> Condition:
        return self.goal or self.question.want

    @property
    def play(self) -> Hashable:
        """Equal for problems whose games go alike. A search does not look at the turns that it aims at."""
        aims = tuple(
            (count.cards, count.least, count.most, count.zone, is_wanted)
            for count, is_wanted in counts_in(self.aim)
        )
        return tuple((kind.count, kind.sets) for kind in self.kinds.all), self.dealing, aims


def reckon(
    problem: Problem, *, steps: float = STEPS, samples: int = SAMPLES, seed: int = 0
) -> Generator[Reckoning | None, None, Reckoning]:
    """Yields as a task does, with the estimate so far after each batch of games."""
    found = yield from count(problem, steps)
    if found.reason:
        for so_far in sample([problem], [found.reason], samples=samples, seed=seed):
            found = so_far[0] if so_far else found
            yield found if so_far else None
    return found


def count(problem: Problem, steps: float) -> Task[Reckoning]:
    """Gives only a `reason` if the problem must be sampled."""
    want, given = problem.formulas()
    if _effects_matter(problem, every((want, given))):
        return Reckoning(None, HAS_EFFECTS)
    counting = Counting(problem.kinds, problem.dealing, Budget(steps))
    try:
        whole = yield from counting.weight(given)
        if not whole:
            return Reckoning(None)
        part: Fraction = yield from counting.weight(every((given, want)))
    except TooLarge:
        return Reckoning(None, TOO_LARGE)
    return Reckoning(Chance(part / whole))


def sample(
    problems: Sequence[Problem], reasons: Sequence[str], *, samples: int, seed: int = 0
) -> Generator[list[Reckoning] | None, None, None]:
    """For problems of one `play`. Yields as a task does, with the estimates after each batch of games."""
    first, asked = problems[0], []
    for problem in problems:
        asked.append(problem.formulas())
        yield None
    policy = yield from make_policy(first.kinds, first.dealing, first.aim)
    sampler = Sampler(policy, asked, seed=seed, samples=samples)
    for batch in sampler.batches():
        yield from batch
        yield [
            Reckoning(chance, reason, sampler.games, sampler.progress)
            for chance, reason in zip(sampler.chances, reasons, strict=True)
        ]


def quietly(reckoning: Generator[Reckoning | None, None, Reckoning]) -> Task[Reckoning]:
    """Without the estimates along the way."""
    while True:
        try:
            next(reckoning)
        except StopIteration as end:
            result: Reckoning = end.value
            return result
        yield


def _effects_matter(problem: Problem, formula: Formula) -> bool:
    last = max((place.turn for place in places_in(formula)), default=0)
    return any(
        effect.from_turn <= last and problem.kinds.mask(effect.cards) for effect in problem.dealing.effects
    )


def method(reckonings: Iterable[Reckoning]) -> str:
    """One sentence on how the chances were found."""
    found = [each for each in reckonings if each.chance]
    sampled = [each for each in found if each.reason]
    if not sampled:
        return "Exact: every deal is counted."
    reasons = " and ".join(dict.fromkeys(each.reason for each in sampled))
    if len(found) == 1:
        return f"Sampled from {sampled[0].games:,} games, with a 95% margin, as {reasons}."
    which = "Sampled" if len(sampled) == len(found) else f"{len(sampled)} of {len(found)} points are sampled"
    return f"{which}, each with a 95% margin, as {reasons}."

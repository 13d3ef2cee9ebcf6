"""Chances by turn, and the work that any chart shares."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from engine.decks.lists import Decklist
from engine.decks.questions.answers import check_question, nothing_given
from engine.decks.questions.assumptions import assumptions, side_name
from engine.decks.questions.checks import last_turn, latest_turn
from engine.decks.questions.conditions import MAX_TURN, Question
from engine.decks.questions.kinds import sort_into_kinds
from engine.decks.questions.reckoning import (
    CHART_SAMPLES,
    STEPS,
    TOO_LARGE,
    Problem,
    Reckoning,
    count,
    method,
    sample,
)
from engine.decks.questions.results import Chart, Line
from engine.decks.questions.rules import Dealing
from engine.decks.questions.tasks import Task, paced
from engine.numbers import check_count
from engine.work import Update, Work

Point = tuple[str, int, Problem]  # the line's label, the place along it, and what is asked there

_ROUGH_SAMPLES = CHART_SAMPLES // 4


class Plotter:
    """Gathers the points of a chart."""

    def __init__(self) -> None:
        self._found: dict[str, dict[int, Reckoning]] = {}
        self._too_large: set[str] = set()  # lines whose further points go straight to sampling

    def add(self, label: str, x: int, problem: Problem, target: Fraction) -> Task[Reckoning]:
        """Samples fewer games for a point that is clearly on one side of the target."""
        if (yield from self.count(label, x, problem)).reason:
            for _ in self.sample([(label, x, problem)]):
                chance = self.found(label, x).chance
                if (
                    chance
                    and chance.samples >= _ROUGH_SAMPLES
                    and abs(chance.share - target) > 2 * chance.margin
                ):
                    break
                yield
        return self.found(label, x)

    def count(self, label: str, x: int, problem: Problem) -> Task[Reckoning]:
        """A point that comes back with a `reason` has still to be sampled."""
        found = yield from count(problem, 0 if label in self._too_large else STEPS)
        if found.reason == TOO_LARGE:
            self._too_large.add(label)
        self._found.setdefault(label, {})[x] = found
        return found

    def sample(self, points: Sequence[Point]) -> Iterator[float | None]:
        """Of one `play`. Yields as a task does, with the progress whenever the points have improved."""
        problems, reasons = (
            [problem for *_, problem in points],
            [self.found(label, x).reason for label, x, _ in points],
        )
        for estimates in sample(problems, reasons, samples=CHART_SAMPLES):
            for (label, x, _), found in zip(points, estimates or (), strict=False):
                self._found[label][x] = found
            yield estimates[0].progress if estimates else None

    def found(self, label: str, x: int) -> Reckoning:
        return self._found[label][x]

    def lines(self) -> tuple[Line, ...]:
        """Without the points where the condition given cannot happen."""
        return tuple(
            Line(label, tuple((x, found.chance) for x, found in sorted(points.items()) if found.chance))
            for label, points in self._found.items()
        )

    def method(self) -> str:
        return method(found for points in self._found.values() for found in points.values())


def plot(deck: Decklist, points: Sequence[Point], sentences: tuple[str, ...]) -> Work[Chart]:
    """Counts what it can. The other points are then sampled, together wherever their games go alike."""
    plotter = Plotter()

    def so_far(done: float) -> Update[Chart]:
        lines = plotter.lines()
        chart = Chart(lines, plotter.method(), sentences) if any(line.points for line in lines) else None
        return Update(chart, done / len(points))

    done, update = 0, Update[Chart](None, 0.0)
    waiting: dict[Hashable, list[Point]] = {}
    for label, x, problem in points:
        if (yield from paced(plotter.count(label, x, problem), update)).reason:
            waiting.setdefault(problem.play, []).append((label, x, problem))
        else:
            done += 1
            update = so_far(done)
        if done < len(points):
            yield update
    for together in waiting.values():
        for progress in plotter.sample(together):
            if progress is not None:
                update = so_far(done + min(progress, 0.99) * len(together))
            yield update
        done += len(together)
    if (update := so_far(done)).result is None:
        label, x, problem = points[-1]
        raise nothing_given(deck, problem, plotter.found(label, x))
    yield update


def checked(deck: Decklist, sides: Iterable[Dealing], question: Question, turns: int = 1) -> Work[Chart]:
    """Comes first in a chart's work."""
    check_count(turns, name="The number of turns", lowest=1, highest=MAX_TURN)
    for dealing in sides:
        yield from paced(check_question(deck, dealing, question), Update(None, 0.0))


def both_sides(dealing: Dealing) -> tuple[Dealing, Dealing]:
    return replace(dealing, going_first=True), replace(dealing, going_first=False)


def turns_dealt(deck: Decklist, dealing: Dealing, first: int, last: int) -> range:
    """As far as the deck lasts."""
    return range(first, min(last, last_turn(deck.size, dealing)) + 1)


def chance_by_turn(deck: Decklist, dealing: Dealing, question: Question, *, turns: int = 10) -> Work[Chart]:
    """Two lines, going first and second, from turn 0. The latest turn that `want` names is the one moved."""
    sides = both_sides(dealing)
    yield from checked(deck, sides, question, turns)
    kinds, latest = (
        sort_into_kinds(deck, dealing, (question.want, question.given)),
        latest_turn(question.want),
    )
    points = [
        (side_name(side), turn, Problem(kinds, side, question, partial(_moved, latest, turn)))
        for side in sides
        for turn in turns_dealt(deck, side, 0, turns)
    ]
    moved = f"by turn {latest}" if latest else "in the opening hand"
    note = f"By turn: needs {moved}, and any after the turn plotted, move to that turn."
    yield from plot(deck, points, (*assumptions(deck, *sides, question=question), note))


def _moved(latest: int, plotted: int, stated: int) -> int:
    return plotted if stated == latest else min(stated, plotted)

"""One test as it is being taken."""

from dataclasses import dataclass, field

from engine.drills import Answer, Grade, Options, OwnRiver, Question, Recipe, Verdict, question_work
from engine.poker.library import Chart
from engine.work import ChunkMap, Work


@dataclass(frozen=True)
class QuestionRequest:
    recipe: Recipe
    chart: Chart | None  # the library's range at the recipe's path
    river: OwnRiver | None = None  # the one that the recipe names

    def work(self, chunk_map: ChunkMap) -> Work[Question]:
        return question_work(self.recipe, self.chart, self.river)


@dataclass(eq=False)
class Decision:
    request: QuestionRequest
    is_review: bool = False  # a past miss, brought back
    question: Question | None = None
    error: str = ""  # why there will be no question
    answer: Answer | None = None
    verdict: Verdict | None = None

    @property
    def is_awaited(self) -> bool:
        return self.question is None and not self.error


@dataclass(eq=False)
class Sitting:
    """Decisions are answered in order, and those answered can be looked at again."""

    options: Options
    decisions: list[Decision] = field(default_factory=list)
    error: str = ""  # why it has no decisions
    place: int = 0  # of the decision in view; past the last is the summary

    @property
    def grades(self) -> list[Grade]:
        return [each.verdict.grade for each in self.decisions if each.verdict]

    @property
    def answered(self) -> int:
        """Also the furthest place that can be looked at."""
        return len(self.grades)

    @property
    def score(self) -> int:
        return self.grades.count(Grade.ACCEPTABLE)

    @property
    def current(self) -> Decision | None:
        return self.decisions[self.place] if self.place < len(self.decisions) else None

    @property
    def is_over(self) -> bool:
        return 0 < self.answered == len(self.decisions)

    @property
    def shows_summary(self) -> bool:
        return self.is_over and self.current is None

"""The Solver's questions to the job runner.

Answered requests are remembered, so they refer to solvers and solutions weakly: those can take gigabytes.
"""

from dataclasses import dataclass, field, replace
from weakref import ReferenceType

from engine.poker import Unit
from engine.poker.solver import (
    Footprint,
    Line,
    Node,
    NodeKind,
    RiverSummary,
    Setup,
    Solution,
    Solver,
    measure,
)
from engine.poker.strategies import fitting_locks, labelled_in
from engine.work import ChunkMap, Update, Work


@dataclass(frozen=True)
class Survey:
    setup: Setup  # with only the locks that its tree has a place for
    footprint: Footprint


@dataclass(frozen=True, eq=False)  # never shared, as the free memory changes
class SurveyRequest:
    setup: Setup
    is_bulky = True

    def work(self, chunk_map: ChunkMap) -> Work[Survey]:
        footprint = measure(replace(self.setup, locks=()))
        yield Update(Survey(replace(self.setup, locks=fitting_locks(self.setup)), footprint))


@dataclass(frozen=True, eq=False)
class SolveRequest:
    """Takes each solver in turn to the target. The results stay with the solvers."""

    solvers: tuple[ReferenceType[Solver], ...]
    accuracy: float
    is_bulky = True

    def work(self, chunk_map: ChunkMap) -> Work[bool]:
        for solver in filter(None, (each() for each in self.solvers)):
            for update in solver.run(accuracy=self.accuracy, chunk_map=chunk_map):
                has_result = None if update.result is None else True
                yield Update(has_result, update.progress, update.seconds_left)


@dataclass(frozen=True, eq=False)
class Path:
    setup: Setup
    nodes: tuple[Node, ...]  # from the root
    rivers: dict[Line, tuple[RiverSummary, ...]] = field(default_factory=dict)  # by chance node


@dataclass(frozen=True, eq=False)
class PathRequest:
    solution: ReferenceType[Solution]
    line: Line
    unit: Unit
    is_bulky = True

    def work(self, chunk_map: ChunkMap) -> Work[Path]:
        if (solution := self.solution()) is not None:
            nodes = tuple(labelled_in(node, self.unit) for node in solution.path(self.line))
            yield Update(None, 0.0)
            chances = (node.line for node in nodes if node.kind is NodeKind.CHANCE)
            yield Update(Path(solution.setup, nodes, {line: solution.rivers(line) for line in chances}))

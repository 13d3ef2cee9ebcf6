"""Drills: questions made by the engine, the grading of answers, and the choice of a test's questions."""

from engine.drills.asking import question_work
from engine.drills.grades import POT_SHARE, Grade, Scale, grade_loss
from engine.drills.kinds import DRILLS, Kind, Option
from engine.drills.own_river import OwnRiver
from engine.drills.questions import (
    Answer,
    BlackjackSource,
    Choices,
    Number,
    Outcome,
    Painting,
    Player,
    PushFoldSource,
    Question,
    RangePart,
    RangeSource,
    Scene,
    SeatState,
    SolveSource,
    Source,
    TableSeat,
    Verdict,
)
from engine.drills.recipes import Attempt, Options, Recipe
from engine.drills.schedule import TEST_LENGTH, due_misses, plan_test

__all__ = [
    "DRILLS",
    "POT_SHARE",
    "TEST_LENGTH",
    "Answer",
    "Attempt",
    "BlackjackSource",
    "Choices",
    "Grade",
    "Kind",
    "Number",
    "Option",
    "Options",
    "Outcome",
    "OwnRiver",
    "Painting",
    "Player",
    "PushFoldSource",
    "Question",
    "RangePart",
    "RangeSource",
    "Recipe",
    "Scale",
    "Scene",
    "SeatState",
    "SolveSource",
    "Source",
    "TableSeat",
    "Verdict",
    "due_misses",
    "grade_loss",
    "plan_test",
    "question_work",
]

"""A question and the verdict on an answer, as plain values."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from engine.cards import Card
from engine.drills.grades import Grade, Scale
from engine.drills.recipes import Recipe
from engine.poker import Combo, Range, Spot, Unit
from engine.poker.library import Chart, NamePath

if TYPE_CHECKING:  # these load with their drills
    from engine.blackjack import Rules
    from engine.poker.solver import Line, Setup
    from engine.poker.tournament import Tournament

Fact = tuple[str, str]  # a label and its value
Answer = str | float | Range  # a choice's key, a number, or what was painted


@dataclass(frozen=True)
class Player:
    """Known cards, or a range to draw as a grid. Blackjack's cards have suits too, for show."""

    name: str
    cards: tuple[Card, ...] = ()
    range: Range | None = None
    note: str = ""  # a few words, such as "Hard 16" or "Top pair or better"


class SeatState(StrEnum):
    FOLDED = "folded"
    ALL_IN = "all in"
    YOU = "you"
    WAITING = "to act"


@dataclass(frozen=True)
class TableSeat:
    position: str
    stack: str  # with its unit
    state: SeatState


@dataclass(frozen=True, kw_only=True)
class Scene:
    """What is shown before the answer. Any part may be empty."""

    players: tuple[Player, ...] = ()  # at most two; the user is the first, and has no range
    seats: tuple[TableSeat, ...] = ()  # in their order of action
    board: tuple[Card, ...] = ()
    run: tuple[Card, ...] = ()  # up to 26 cards to count, in dealing order
    story: tuple[str, ...] = ()  # up to four short lines on how it came to this
    facts: tuple[Fact, ...] = ()  # up to three, such as the pot


@dataclass(frozen=True)
class Choice:
    key: str  # the answer, and the key to press: one capital letter or digit
    label: str


@dataclass(frozen=True)
class Choices:
    choices: tuple[Choice, ...]  # two to ten


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    unit: str = ""  # "%" asks for 0 to 100
    is_whole: bool = False


@dataclass(frozen=True)
class Painting:
    """A Range is asked for."""


@dataclass(frozen=True)
class RangeSource:
    path: NamePath
    combo: Combo | None = None


@dataclass(frozen=True)
class PushFoldSource:
    tournament: "Tournament"
    seat: int
    facing: tuple[int, ...]
    combo: Combo


@dataclass(frozen=True)
class SolveSource:
    setup: "Setup"
    line: "Line"
    combo: Combo
    names: tuple[str, str] = ("", "")
    unit: Unit = Unit.CHIPS


@dataclass(frozen=True)
class BlackjackSource:
    """Cards are values, 1 to 10. The hand and upcard are not among those seen; a bare count has neither."""

    rules: "Rules"
    decks: int
    seen: tuple[int, ...] = ()
    hand: tuple[int, ...] = ()
    upcard: int | None = None


Source = Spot | RangeSource | PushFoldSource | SolveSource | BlackjackSource


@dataclass(frozen=True)
class Outcome:
    """What one choice is worth."""

    choice: Choice
    grade: Grade
    cost: float
    ev: str = ""  # written with its unit; empty where there is no EV
    frequency: float | None = None  # how often the chart or the equilibrium takes it


@dataclass(frozen=True)
class RangePart:
    label: str
    share: float  # of the opponent's range
    equity: float  # the user's, against it


@dataclass(frozen=True, kw_only=True)
class Verdict:
    grade: Grade
    cost: float  # on the question's scale
    given: str  # the answer, in a few words
    right: str  # the best answer, likewise
    summary: str  # one line with both, and the cost
    explanation: tuple[str, ...]  # sentences with the numbers
    outcomes: tuple[Outcome, ...] = ()  # one for each choice, in their order
    parts: tuple[RangePart, ...] = ()
    cards: tuple[tuple[str, tuple[Card, ...]], ...] = ()  # labelled groups, such as the outs
    chart: Chart | None = None  # a grid to draw, with its groups as the legend
    combo: Combo | None = None  # to point at in that grid


@dataclass(frozen=True, kw_only=True)
class Question:
    recipe: Recipe
    prompt: str
    subject: tuple[str, ...]  # one or two short phrases that recall it in a list
    scene: Scene
    asks: Choices | Number | Painting
    scale: Scale
    assumptions: str  # says whether the answer is exact; safe to show before answering
    source: Source  # opens it on its page
    # Instant. Raises InputError for an answer that is not of the kind asked for, or is out of bounds.
    judge: Callable[[Answer], Verdict] = field(compare=False, repr=False)

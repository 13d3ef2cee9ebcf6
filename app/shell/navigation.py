"""What one page hands to another. The window picks the page by the value's type."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, ValidationError, convert

from app.shell.study import NamedSpot
from engine.poker import Combo, Spot, Unit

if TYPE_CHECKING:  # an engine package loads with its page
    from engine.blackjack import Rules
    from engine.poker.solver import Line, Setup
    from engine.poker.tournament import Tournament

HAND_KEY, PLAN_KEY = "hand", "betting"  # in a spot's inputs


@dataclass(frozen=True)
class ShowSpot:
    """For the Table: the study's current spot is to be looked at, on this tab if one is named."""

    tab: str = ""
    view: str = ""  # of the Decide tab


@dataclass(frozen=True)
class OpponentRates:
    """For the Table: how a player answers a bet, as shares, to fill the Decide sliders."""

    name: str
    folds: float
    raises: float


class HandLink(Struct, frozen=True):
    """For the Hands page: a frame of a stored hand. A spot that came from one keeps it in its inputs."""

    site: str
    id: str
    frame: int
    caption: str = ""
    shown: tuple[tuple[str, str], ...] = ()  # in stud, opponents' names with the down cards they showed


@dataclass(frozen=True)
class HistoryFiles:
    """For the Hands page: files, folders or archives to import."""

    paths: tuple[Path, ...]


@dataclass(frozen=True)
class DecklistFile:
    """For the Decks page: a list to open as the deck."""

    path: Path


@dataclass(frozen=True)
class TournamentSpot:
    """For the Tournament page: a whole set-up, to open on the tab with this key."""

    tournament: "Tournament"
    names: tuple[str, ...] = ()  # one for each stack, or none
    tab: str = "icm"
    seat: int | None = None  # to point at
    facing: tuple[int, ...] = ()  # the seats that are all in before it
    asks_for_field: bool = False  # it is one table, with the payouts and the other tables unknown
    combo: Combo | None = None  # to point at in that seat's push/fold range


@dataclass(frozen=True)
class SolveSpot:
    """For the Solver: a spot that `check_solvable` passes, to solve with the bet sizes that are set there."""

    spot: Spot


@dataclass(frozen=True)
class ShowSolve:
    """For the Solver: a whole set-up, the line of actions to open at, and a combo to point at."""

    setup: "Setup"
    line: "Line" = ()
    combo: Combo | None = None
    names: tuple[str, str] = ("", "")
    unit: Unit = Unit.CHIPS


@dataclass(frozen=True)
class DrillRiver:
    """For the Train page: a set-up on a board of five, to deal a test from."""

    setup: "Setup"
    names: tuple[str, str]
    unit: Unit


@dataclass(frozen=True)
class BlackjackSpot:
    """For the Blackjack page. Cards are values, 1 to 10; the hand and upcard are not among those seen."""

    rules: "Rules"
    decks: int
    seen: tuple[int, ...] = ()
    hand: tuple[int, ...] = ()
    upcard: int | None = None
    tab: str = "hand"


@dataclass(frozen=True)
class ResumeTest:
    """For the Train page: back to the test, where it was left."""


def hand_link_of(entry: NamedSpot) -> HandLink | None:
    try:
        return convert(entry.inputs.get(HAND_KEY), HandLink)
    except ValidationError:
        return None

"""The answers. An EV is in first bets; under the peek, a play's is given that the dealer has no blackjack."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.blackjack.cards import parse_upcard
from engine.blackjack.charts import ROWS, Cell
from engine.blackjack.plays import Play, best_play
from engine.errors import InputError, quoted

DEALER_TOTALS = ("17", "18", "19", "20", "21", "blackjack", "bust")


@dataclass(frozen=True)
class Chances:
    """Win, push and lose sum to 1; bust is part of lose. For a split, they are shares of the hands made."""

    win: float
    push: float
    lose: float
    bust: float


@dataclass(frozen=True)
class Insurance:
    probability: float  # that the dealer has blackjack

    @property
    def ev(self) -> float:
        """For each unit of the insurance bet, which is half of the first bet."""
        return 3 * self.probability - 1


@dataclass(frozen=True)
class DealerResult:
    """The chance of each of DEALER_TOTALS."""

    totals: Mapping[str, float]  # before any peek
    after_peek: Mapping[str, float] | None  # given no blackjack; None when one is certain


@dataclass(frozen=True)
class HandResult:
    ev: Mapping[Play, float]  # of each legal play, with the best play after it
    chances: Mapping[Play, Chances]
    dealer: DealerResult  # if the player stands
    insurance: Insurance | None  # for two cards against an ace
    split_hands: float | None  # how many hands a split makes on average
    seconds: float
    unvalued_split: str = ""  # why a legal split is missing from `ev`, and so cannot be `best`

    @property
    def best(self) -> Play:
        return best_play(self.ev)


@dataclass(frozen=True)
class Column:
    """All the rounds with one upcard."""

    chance: float  # of the upcard
    ev: float  # of a round, given the upcard, blackjacks included
    cells: Mapping[str, Cell]  # by a row's key; without the rows that cannot come to a decision


@dataclass(frozen=True)
class Analysis:
    columns: Mapping[int, Column]  # by upcard; without those that the shoe lacks
    seconds: float

    @property
    def overall_ev(self) -> float:
        """Of one round with the best play for each hand, and no insurance."""
        return sum(column.chance * column.ev for column in self.columns.values())

    def cell(self, row: str, upcard: int | str) -> Cell | None:
        if row not in ROWS:
            raise InputError(f"The chart has no row {quoted(str(row))}: rows are like hard_16 and pair_8.")
        upcard = parse_upcard(upcard) if isinstance(upcard, str) else upcard
        return self.columns[upcard].cells.get(row) if upcard in self.columns else None

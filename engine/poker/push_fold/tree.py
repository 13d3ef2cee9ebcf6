"""Who decides what, in a hand where every player goes all in or folds."""

from dataclasses import dataclass
from functools import lru_cache

from engine.errors import InputError
from engine.poker.push_fold.orders import MOST_ALL_IN
from engine.poker.tournament import Tournament, positions

MAX_SEATS = 9
DEEPEST_SOUND = 15.0  # big blinds; with more, calls and small raises matter too much to leave out

_CRUMB = 1e-12  # of a stack: what rounding can leave behind after posting

Seats = tuple[int, ...]


@dataclass(frozen=True, order=True)
class Turn:
    """A seat's turn to act. `facing` lists the earlier seats that are all in; the rest have folded."""

    seat: int
    facing: Seats = ()

    def refusal(self) -> InputError:
        """For a turn that the table does not have."""
        seats = " and ".join(f"seat {each}" for each in self.facing)
        when = f"facing {seats}" if seats else "as the first in"
        return InputError(f"Seat {self.seat} has no decision {when} at this table. Seats count from 0.")


@dataclass(frozen=True, eq=False)
class Tree:
    turns: tuple[Turn, ...]  # sorted
    automatic: frozenset[Turn]  # with no choice: the seat is all in by posting, or has nothing to call
    endings: tuple[Seats, ...]  # each set of seats that can be left in
    posted_all_in: Seats
    seats: int

    @property
    def decisions(self) -> tuple[Turn, ...]:
        """The turns but the big blind's when all have folded to it."""
        return tuple(turn for turn in self.turns if turn != Turn(self.seats - 1))

    def quiet_ending(self, turn: Turn, *, all_in: bool) -> Seats:
        """Who is left in if, after the turn, everyone folds who has the choice."""
        line = (*turn.facing, turn.seat) if all_in else turn.facing
        for seat in range(turn.seat + 1, self.seats):
            if Turn(seat, line) in self.automatic:
                line = (*line, seat)
        return line


@lru_cache(maxsize=8)
def tree_of(tournament: Tournament) -> Tree:
    """Raises InputError for a table that the model cannot hold."""
    seats = len(tournament.stacks)
    if seats > MAX_SEATS:
        raise InputError(
            f"Push/fold is solved for 2 to {MAX_SEATS} seats, not {seats}: give the others as the field."
        )
    forced = _posted_all_in(tournament)
    automatic: set[Turn] = set()
    turns: list[Turn] = []
    lines: list[Seats] = [()]
    for seat in range(seats):
        waiting = sum(other > seat for other in forced)
        open_turns = [Turn(seat, line) for line in lines if len(line) + waiting < MOST_ALL_IN]
        settled = [turn for turn in open_turns if seat in forced or _is_free(tournament, turn, forced)]
        lines = [line for line in lines if Turn(seat, line) not in settled]
        lines += [(*turn.facing, seat) for turn in open_turns]
        turns += open_turns
        automatic.update(settled)
    return Tree(tuple(sorted(turns)), frozenset(automatic), tuple(sorted(lines)), forced, seats)


def live_stacks(tournament: Tournament) -> tuple[float, ...]:
    """What each seat can wager, which leaves out the big-blind ante."""
    return (*tournament.stacks[:-1], tournament.stacks[-1] - tournament.posted()[1])


def effective_depth(tournament: Tournament, turn: Turn) -> float:
    """The most that the seat can lose to one opponent who is still in, in big blinds."""
    stacks = tournament.stacks
    rivals = (*(stacks[seat] for seat in turn.facing), *stacks[turn.seat + 1 :])
    return min(stacks[turn.seat], max(rivals, default=0.0)) / tournament.big_blind


def name_of(turn: Turn, seats: int) -> str:
    """`CO jams`, `BB calls CO` or `BB overcalls CO and SB`."""
    names = positions(seats)
    verb = ("jams", "calls", "overcalls")[len(turn.facing)]
    return f"{names[turn.seat]} {verb} {' and '.join(names[seat] for seat in turn.facing)}".rstrip()


def _posted_all_in(tournament: Tournament) -> Seats:
    stacks, posts = live_stacks(tournament), tournament.posted()[0]
    forced = tuple(seat for seat, stack in enumerate(stacks) if posts[seat] >= stack * (1 - _CRUMB))
    # The others need room for a jam and a call, or a jam would run no risk.
    if len(forced) + min(2, len(stacks) - len(forced)) > MOST_ALL_IN:
        names = ", ".join(positions(len(stacks))[seat] for seat in forced)
        raise InputError(
            f"Blinds and antes put {len(forced)} players all in ({names}), which leaves too little room"
            f" for the others: push/fold is solved for at most {MOST_ALL_IN} players in a pot."
        )
    return forced


def _is_free(tournament: Tournament, turn: Turn, forced: Seats) -> bool:
    """Whether nobody is left to raise, and the seat has posted as much as anyone in the pot can."""
    stacks, later = live_stacks(tournament), range(turn.seat + 1, len(tournament.stacks))
    most = tournament.posted()[0][turn.seat] * (1 + _CRUMB)
    return set(later) <= set(forced) and all(stacks[seat] <= most for seat in (*turn.facing, *later))

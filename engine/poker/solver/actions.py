"""What a player can do, by the rules of no-limit betting."""

from dataclasses import dataclass
from enum import StrEnum

from engine.poker.betting.amounts import amount_text, format_amount
from engine.poker.solver.sizes import Multiple, Sizing

_SAME = 1e-6  # amounts closer than this have one key


class Move(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


@dataclass(frozen=True, slots=True)
class Action:
    move: Move
    amount: float = 0.0  # of a bet or raise, the player's total on this street; of a call, what it costs
    pot_share: float = 0.0  # of a bet or raise, as a size
    is_all_in: bool = False

    @property
    def is_aggressive(self) -> bool:
        return self.move in (Move.BET, Move.RAISE)

    @property
    def key(self) -> str:
        """Its step in a line: `fold`, `check`, `call`, `bet 50` or `raise 250`."""
        return f"{self.move} {amount_text(self.amount)}" if self.is_aggressive else self.move.value

    @property
    def label(self) -> str:
        """`Fold`, `Check`, `Call 50`, `Bet 50`, `Raise to 250` or `All-in 400`."""
        if self.move in (Move.FOLD, Move.CHECK):
            return self.move.capitalize()
        verb = "Raise to" if self.move is Move.RAISE else self.move.capitalize()
        return f"{'All-in' if self.is_all_in and self.is_aggressive else verb} {format_chips(self.amount)}"


def format_chips(amount: float) -> str:
    """With three figures below 1, as bets are not whole cents: 0.0363 and 0.044 are different sizes."""
    return f"{amount:.3g}".replace("-", "−") if 1e-4 <= abs(amount) < 1 else format_amount(amount)


_FOLD, _CHECK = Action(Move.FOLD), Action(Move.CHECK)


def open_actions(
    sizing: Sizing, *, pot: float, stack: float, own: float, facing: float, may_raise: bool
) -> tuple[Action, ...]:
    """Fold, then check or call, then bets or raises from the smallest.

    `pot` and `stack` are as the street began; `own` and `facing` are the two players' bets on it.
    """
    if not facing:
        return (_CHECK, *_wagers(Move.BET, [size * pot for size in sizing.bets], pot, stack, 0.0))
    call = Action(Move.CALL, facing - own, is_all_in=facing == stack)
    if call.is_all_in or not may_raise:
        return (_FOLD, call)
    called_pot = pot + 2 * facing
    extras = (
        (size.times - 1) * facing if isinstance(size, Multiple) else size * called_pot
        for size in sizing.raises
    )
    totals = [facing + max(extra, call.amount) for extra in extras]
    return (_FOLD, call, *_wagers(Move.RAISE, totals, called_pot, stack, facing))


def _wagers(move: Move, totals: list[float], pot: float, stack: float, facing: float) -> list[Action]:
    actions: list[Action] = []
    for asked in sorted(totals):
        total = stack if asked > stack - max(_SAME, 1e-9 * stack) else asked
        if not actions or total > actions[-1].amount + _SAME:
            actions.append(Action(move, total, (total - facing) / pot, total == stack))
    return actions

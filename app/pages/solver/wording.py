"""The Solver's words for lines, mixes and figures."""

from collections.abc import Sequence

from app.widgets.figures import counted, percent, true_minus
from engine.cards import format_cards, parse_cards
from engine.errors import InputError
from engine.poker import Unit
from engine.poker.solver import PLAYER_NAMES, Action, Line, Node, NodeKind
from engine.poker.strategies import chips_text


def ev_text(ev: float, pot: float, *, signed: bool = False) -> str:
    """To a thousandth of the pot or finer, with the same decimals for every figure of one pot."""
    digits = 0 if pot >= 1000 else 1 if pot >= 100 else 2 if pot >= 10 else 3 if pot >= 1 else 4
    rounded = round(ev, digits) + 0.0
    return true_minus(f"{rounded:{'+' * signed},.{digits}f}")


def ev_width(pot: float) -> int:
    """The pixels of a column that hold a gain of several pots."""
    return 11 + round(7.4 * len(ev_text(5 * pot, pot)))


def brief_ev(ev: float) -> str:
    """In at most five characters, for a cell."""
    size = abs(ev)
    for unit, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if size >= 0.9995 * unit:
            return brief_ev(ev / unit).removesuffix(".0")[:4].rstrip(".") + suffix
    digits = 0 if size >= 99.95 else 1 if size >= 9.995 else 2
    return true_minus(f"{round(ev, digits) + 0.0:.{digits}f}")


def equity_text(equity: float, digits: int = 1) -> str:
    """Without the noise of single precision, which would show a lost hand as `<0.1%`."""
    return percent(round(equity, 5), digits)


def combos_text(weight: float) -> str:
    return counted(1 if round(weight, 1) == 1 else weight, "combo")


def exploitability_text(share: float) -> str:
    return f"{100 * share:.2g}%" if 1e-6 <= share < 0.1 else percent(max(share, 0), 0 if share >= 0.1 else 4)


def size_texts(node: Node, action: Action) -> list[str]:
    """`50% pot`, and for a raise also `3x`."""
    if not action.is_aggressive:
        return []
    share, faced = f"{action.pot_share:.0%} pot", max(node.bets)
    return [share, f"{action.amount / faced:,.2f}".rstrip("0").rstrip(".") + "x"] if faced else [share]


def mix_text(actions: Sequence[Action], shares: Sequence[float]) -> str:
    return ", ".join(
        f"{action.label} {percent(share, 0)}" for action, share in zip(actions, shares, strict=False)
    )


def step_text(before: Node, step: str) -> str:
    """`OOP Bet 50` or `River A♥`."""
    action = next((each for each in before.actions if each.key == step), None)
    if action is None or before.player is None:
        return f"River {line_text((step,))}"
    return f"{PLAYER_NAMES[before.player]} {action.label.lower()}"


def line_text(line: Line, unit: Unit = Unit.CHIPS) -> str:
    """`check, bet 50, call, A♥`."""

    def word(step: str) -> str:
        move, _, amount = step.partition(" ")
        try:
            return (
                f"{move} {chips_text(float(amount), unit)}"
                if amount
                else format_cards(parse_cards(step), symbols=True)
            )
        except (InputError, ValueError):
            return step

    return ", ".join(map(word, line))


def node_title(node: Node, names: Sequence[str]) -> str:
    if node.player is None:
        return "Choose the river" if node.kind is NodeKind.CHANCE else "Showdown"
    return f"{names[node.player]} {'to act' if node.kind is NodeKind.DECISION else 'has folded'}"

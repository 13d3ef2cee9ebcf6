"""How blackjack's figures and shoes are written."""

from collections.abc import Mapping, Sequence

from app.widgets.figures import counted, with_sign
from engine.blackjack import (
    MAX_DECKS,
    Play,
    Rules,
    Shoe,
    best_play,
    describe_hand,
    describe_rules,
    is_blackjack,
)


def signed(number: float, digits: int = 4) -> str:
    """To the four decimals of an EV, unless told otherwise."""
    return with_sign(number, digits)


def edge_text(ev: float, digits: int = 3) -> str:
    return f"{signed(100 * ev, digits)}%"


def whole_decks(shoe: Shoe) -> int | None:
    """None for any other composition."""
    return next((decks for decks in range(1, MAX_DECKS + 1) if shoe == Shoe.of_decks(decks)), None)


def shoe_text(starting: Shoe, seen: int) -> str:
    decks = whole_decks(starting)
    name = f"Own shoe of {counted(starting.size, 'card')}" if decks is None else counted(decks, "deck")
    return f"{name}, {counted(seen, 'card')} seen" if seen else name


def hand_text(hand: Sequence[int], hands: int) -> str:
    return "Soft 21" if hands > 1 and is_blackjack(hand) else describe_hand(hand)


def play_name(play: Play) -> str:
    return play.value.capitalize()


def cost_text(ev: Mapping[Play, float], play: Play) -> str:
    best = best_play(ev)
    cost = ev[best] - ev[play]
    return "best" if play is best else loss_text(cost)


def loss_text(cost: float) -> str:
    """A cost is never rounded to nothing."""
    return "equal" if cost < 1e-12 else "<0.0001" if cost < 0.00005 else f"{cost:.4f}"


def ev_basis(rules: Rules) -> str:
    if rules.peek:
        return "EVs are in first bets, given that the dealer has peeked and has no blackjack."
    return "EVs are in first bets, and count the dealer's blackjacks, which take doubles and splits too."


def table_text(rules: Rules, starting: Shoe, seen: int) -> str:
    return f"{shoe_text(starting, seen)} · {describe_rules(rules)}"

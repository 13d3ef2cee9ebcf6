"""What the replayer says."""

from collections.abc import Callable
from decimal import Decimal
from itertools import pairwise

from app.pages.hands.replay.equities import ReplayEquities
from app.pages.hands.replay.loading import Loaded
from app.pages.hands.replay.review_bar import paint_mark
from app.shell.glossary import explain, plain_tooltip
from app.widgets.data_table import Column
from app.widgets.facts import Fact
from app.widgets.figures import percent, with_margin
from app.widgets.painting import CENTRE, LEFT
from engine.cards import format_cards
from engine.histories import (
    Frame,
    Hand,
    cards_of,
    describe_action,
    describe_winnings,
    format_money,
    game_of,
    next_to_act,
    price_faced,
)
from engine.poker import HOLDEM, Order

Money = Callable[[Decimal], str]


def in_big_blinds(hand: Hand, amount: Decimal) -> str:
    return f"{amount / hand.big_blind:,.1f}".removesuffix(".0") + " bb"


def ev_text(money: Money, chips: float) -> str:
    """An EV has no exact decimals."""
    digits = 3 if chips < 0.1 else 2 if chips < 1000 else 0
    return money(Decimal(f"{chips:.{digits}f}"))


def heading(hand: Hand) -> str:
    game = game_of(hand)
    lead = "· small bet " if game.is_stud else f"{format_money(hand.small_blind)}/"
    stakes = f"{lead}{format_money(hand.big_blind)} {hand.currency}".strip()
    return f"{hand.limit} {game.name} {stakes} · #{hand.id}".strip()


def price_line(hand: Hand, frame: Frame, money: Money) -> str:
    if (player := next_to_act(hand, frame)) is None:
        return ""
    name, price = hand.players[player].name, price_faced(hand, frame, player)
    return (
        f" {name} to act"
        if price is None
        else f" {name}: {money(price[0])} to call, needs {percent(price[1])}"
    )


def action_columns() -> list[Column]:
    return [
        Column("#", plain_tooltip("The step of the replay."), align=LEFT, width=28),
        Column("Action", plain_tooltip("What happened. Click a row to go there."), align=LEFT, width=184),
        Column("Needs", explain("replay_price"), percent, width=50),
        Column("Label", explain("replay_label"), align=CENTRE, paint=paint_mark, width=70),
    ]


def action_rows(loaded: Loaded, money: Money) -> list[tuple[int, str, float | None]]:
    """The frame, what led to it, and for a player who faced a bet the equity that a call needed."""
    hand = loaded.hand
    rows: list[tuple[int, str, float | None]] = [(0, _street_line(loaded, 0, money), None)]
    for index, (before, frame) in enumerate(pairwise(loaded.frames), start=1):
        if action := frame.action:
            price = price_faced(hand, before, action.player) if action.act.is_choice else None
            rows.append(
                (
                    index,
                    f"{hand.players[action.player].name} {describe_action(action, money)}",
                    price[1] if price else None,
                )
            )
        elif frame.is_end:
            winners = ", ".join(
                f"{each.name} {describe_winnings(each, money)}" for each in hand.players if each.won
            )
            rows.append((index, winners or "The end", None))
        else:
            rows.append((index, _street_line(loaded, index, money), None))
    return rows


def _street_line(loaded: Loaded, index: int, money: Money) -> str:
    """With the street's new cards: the board's, or in stud the focus player's up card."""
    hand, frame = loaded.hand, loaded.frames[index]
    new = frame.board[len(loaded.frames[max(index - 1, 0)].board) :]
    new += cards_of(hand, loaded.focus, frame.street)[1][frame.street :]
    name = game_of(hand).streets[frame.street].name.upper()
    return " ".join((name, *(format_cards([card]) for card in new), f"· pot {money(frame.middle)}"))


def street_facts(loaded: Loaded, equities: ReplayEquities) -> list[Fact]:
    facts, names = [], (street.name for street in game_of(loaded.hand).streets)
    for name, street in zip(names, equities.streets, strict=False):
        found, state = street.by_player().get(loaded.focus), street.computation.state
        value = with_margin(found.equity, found.margin) if found else "…" if state.running else "–"
        facts.append(Fact(name, value, explain("replay_equity", lead=state.error or street.refusal)))
    return facts


def equity_caption(loaded: Loaded, equities: ReplayEquities, *, reveal: bool) -> str:
    first = equities.streets[0]
    if first.moment is None:
        return first.refusal
    name = loaded.hand.players[loaded.focus].name
    if loaded.hand.game == HOLDEM.key:
        unknown = "guessed ranges" if reveal else "guessed ranges, narrowed only where you have"
    elif game_of(loaded.hand).is_stud:
        unknown = "random cards" if reveal else "the up cards, with random down cards"
    else:
        unknown = "any hand" if reveal else "any hand, or the ranges that you gave"
    against = f"the cards shown, and {unknown} for the rest" if reveal else unknown
    order = " A straight beats trips." * (game_of(loaded.hand).order is Order.SHORT)
    return f"{name} against {against}.{order} Exact unless a margin or ≈ shows."

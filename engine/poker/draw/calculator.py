"""The entry functions for programs."""

from collections.abc import Sequence

from engine.cards import STANDARD_DECK, Card, Deck
from engine.errors import InputError, quoted
from engine.poker.draw.holds import Hold, pay_holds
from engine.poker.draw.pay_tables import PAY_TABLES, PayTable, find_pay_table
from engine.poker.draw.pots import POTS
from engine.poker.draw.returns import PayReturn, pay_return
from engine.poker.draw.showdowns import Showdown, showdown_holds
from engine.work import finish, thread_map


def best_holds(cards: str | Sequence[Card], *, pay_table: str | PayTable) -> tuple[Hold, ...]:
    """All 32 holds, best first, with exact values."""
    table = _pay_table(pay_table)
    return finish(pay_holds(table, _hand(cards, table.deck)))


def optimal_return(pay_table: str | PayTable, *, threads: int = 1) -> PayReturn:
    with thread_map(threads) as chunk_map:
        return finish(pay_return(_pay_table(pay_table), chunk_map))


def draw_equity(
    cards: str | Sequence[Card],
    *,
    opponent_draws: int,
    pot_type: str = "high",
    deck: Deck = STANDARD_DECK,
    threads: int = 1,
) -> Showdown:
    if pot_type not in POTS:
        raise InputError(f"Unknown pot type {quoted(pot_type)}: choose from {', '.join(POTS)}.")
    with thread_map(threads) as chunk_map:
        return finish(showdown_holds(deck, _hand(cards, deck), POTS[pot_type], opponent_draws, chunk_map))


def _hand(cards: str | Sequence[Card], deck: Deck) -> tuple[Card, ...]:
    return deck.parse(cards) if isinstance(cards, str) else tuple(cards)


def _pay_table(given: str | PayTable) -> PayTable:
    if isinstance(given, PayTable):
        return given
    if (table := find_pay_table(given)) is None:
        raise InputError(f"Unknown pay table {quoted(given)}: choose from {', '.join(PAY_TABLES)}.")
    return table

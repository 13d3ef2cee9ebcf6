"""The public entry points."""

from collections.abc import Sequence

from engine.blackjack.analysis import analyse_shoe
from engine.blackjack.cards import parse_upcard, parse_values
from engine.blackjack.hands import analyse_hand, dealer_totals
from engine.blackjack.results import Analysis, DealerResult, HandResult
from engine.blackjack.rules import Rules
from engine.blackjack.shoes import Shoe
from engine.errors import InputError
from engine.work import finish, thread_map

DEFAULT_DECKS = 6
_DEFAULT_RULES = Rules()


def best_plays(
    hand: str,
    upcard: str,
    *,
    rules: Rules = _DEFAULT_RULES,
    decks: int | None = None,
    shoe: Sequence[int] | None = None,
) -> HandResult:
    """The value of each legal play. `shoe` is ten counts, before the deal; the default is six decks."""
    return finish(analyse_hand(rules, _shoe(decks, shoe), parse_values(hand), parse_upcard(upcard)))


def dealer_chances(
    upcard: str, *, rules: Rules = _DEFAULT_RULES, decks: int | None = None, shoe: Sequence[int] | None = None
) -> DealerResult:
    return dealer_totals(rules, _shoe(decks, shoe), parse_upcard(upcard))


def strategy_chart(
    *,
    rules: Rules = _DEFAULT_RULES,
    decks: int | None = None,
    shoe: Sequence[int] | None = None,
    threads: int = 1,
) -> Analysis:
    with thread_map(threads) as chunk_map:
        return finish(analyse_shoe(rules, _shoe(decks, shoe), chunk_map))


def _shoe(decks: int | None, counts: Sequence[int] | None) -> Shoe:
    if counts is None:
        return Shoe.of_decks(DEFAULT_DECKS if decks is None else decks)
    if decks is not None:
        raise InputError("Give the decks or the shoe, not both.")
    return Shoe(tuple(counts))

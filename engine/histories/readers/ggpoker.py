"""GGPoker and its skins, which extend the PokerStars layout."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from engine.histories.readers import pokerstars
from engine.histories.readers.betting import Seat
from engine.histories.readers.grammar import Rules, drop_cash, ignore
from engine.histories.readers.ledger import Ledger
from engine.histories.readers.limits import HandError


def _straddle(ledger: Ledger, seat: Seat, total: Decimal) -> None:
    if total <= seat.live:
        raise HandError("A straddle is no more than what was already posted.")
    ledger.post_straddle(seat, total - seat.live)


def _receive_cash_out(ledger: Ledger, seat: Seat, amount: Decimal) -> None:
    seat.insurance += amount


def _pay_for_cash_out(ledger: Ledger, seat: Seat, amount: Decimal) -> None:
    seat.insurance -= amount


LAYOUT = replace(
    pokerstars.LAYOUT,
    first_line=r"(?:GG)?Poker Hand #[A-Z]{0,4}\d",
    read_head=partial(pokerstars.read_head, site="ggpoker"),
    player_rules=Rules(
        *pokerstars.PLAYER_RULES.rules,
        ("straddle <money>(?: and is all-in)?", _straddle),
        ("posts missed blind <money>(?: and is all-in)?", Ledger.post_dead),
        ("Chooses to EV Cashout|get an all-in insurance .*", ignore),
        (r"pay premium of all-in insurance \(<money>\)", _pay_for_cash_out),
        (r"Receives Cashout \(<money>\)", _receive_cash_out),
        (r"Pays Cashout Risk \(<money>\)", _pay_for_cash_out),
    ),
    table_rules=Rules(*pokerstars.TABLE_RULES.rules, ("Cash Drop to Pot ?: total <money>", drop_cash)),
)

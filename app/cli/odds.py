"""`runout odds`."""

import time
from argparse import Namespace
from dataclasses import asdict

from app.cli.arguments import Parser
from app.cli.console import Answer, table
from engine.poker.betting import bet_odds, format_amount, parse_amount, parse_bet

SUMMARY = "Gives the equity that a call needs, the minimum defence and the balanced share of bluffs."
EXAMPLE = "runout odds --pot 100 --bet 1/2"


def add_arguments(parser: Parser) -> None:
    parser.accept_negative_amounts()
    parser.add_argument(
        "--pot", required=True, metavar="P", help="the pot before the bet, such as 100 or 7,5"
    )
    parser.add_argument(
        "--bet", required=True, metavar="B", help="an amount such as 50, or a share of the pot: 1/2, 66%%, 2x"
    )


def run(options: Namespace) -> Answer:
    pot = parse_amount(options.pot, name="The pot")
    bet = parse_bet(options.bet, pot=pot)
    start = time.perf_counter()
    odds = bet_odds(pot, bet)
    data = asdict(odds) | {"method": "exact", "seconds": time.perf_counter() - start, "notes": []}
    rows = [
        ["Equity needed to call", f"{odds.required_equity:.2%}"],
        ["Minimum defence", f"{odds.minimum_defence:.2%}"],
        ["Balanced share of bluffs", f"{odds.bluff_share:.2%}"],
        ["Folds that a pure bluff needs", f"{odds.break_even_folds:.2%}"],
    ]
    status = (
        f"{format_amount(bet)} into {format_amount(pot)} · {format_amount(100 * bet / pot)}% of the pot"
        f" · pot odds {format_amount(pot / bet + 1)} to 1 · Exact"
    )
    return Answer(data, [*table(rows), "", status])

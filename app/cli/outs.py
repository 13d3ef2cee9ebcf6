"""`runout outs`."""

import time
from argparse import Namespace
from dataclasses import asdict

from app.cli.arguments import Parser, whole_number
from app.cli.console import Answer, table
from engine.numbers import read_number
from engine.poker.next_cards import UNSEEN, outs_odds

SUMMARY = "Gives the chance to hit a number of outs, beside the rule of 2 and 4."
EXAMPLE = "runout outs 9 --street flop"


def add_arguments(parser: Parser) -> None:
    parser.accept_negative_amounts()
    parser.add_argument("outs", metavar="N", help="the outs, such as 9, or 7.5 if discounted")
    parser.add_argument(
        "--street",
        type=str.lower,
        choices=list(UNSEEN),
        default="flop",
        help="the street that has been dealt (default: %(default)s)",
    )
    parser.add_argument(
        "--unseen",
        type=whole_number(1, UNSEEN["flop"]),
        metavar="N",
        help="the cards that may come (default: 47 on the flop, 46 on the turn)",
    )


def run(options: Namespace) -> Answer:
    unseen = options.unseen or UNSEEN[options.street]
    outs = read_number(options.outs, name="The outs", highest=unseen)
    start = time.perf_counter()
    odds = outs_odds(outs, street=options.street, unseen=unseen)
    data = asdict(odds) | {"method": "exact", "seconds": time.perf_counter() - start, "notes": []}
    rows = [["", "Exact", "Rule", "Rule's error"]]
    if options.street == "flop":
        rows.append(_row("On the turn (×2)", odds.next_card, odds.rule_of_2))
        rows.append(_row("By the river (×4)", odds.by_river, odds.rule_of_4))
    else:
        rows.append(_row("On the river (×2)", odds.next_card, odds.rule_of_2))
    noun = "out" if outs == 1 else "outs"
    status = f"{outs:g} {noun} on the {options.street}, among {unseen} unseen cards"
    return Answer(data, [*table(rows), "", status])


def _row(name: str, exact: float, rule: float) -> list[str]:
    return [name, f"{exact:.2%}", f"{100 * rule:g}%", f"{100 * (rule - exact):+.2f}"]

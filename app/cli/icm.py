"""`runout icm`."""

import math
from argparse import Namespace
from functools import partial

from app.cli.amount_lists import read_list
from app.cli.arguments import Parser
from app.cli.console import Answer, table
from app.cli.progress import finish_with_progress
from engine.poker.betting import format_amount
from engine.poker.tournament import IcmResult, bubble_factors, icm_work, read_payouts, read_stacks

SUMMARY = "Gives each stack's share of the prizes by ICM, beside a chip chop."
EXAMPLE = "runout icm --stacks 5000,3000,2000 --payouts 50,30,20"


def add_arguments(parser: Parser) -> None:
    parser.accept_negative_amounts()
    parser.add_argument("--stacks", required=True, metavar="A,B,…", help="2 to 1,000 stacks, with any names")
    parser.add_argument(
        "--payouts", required=True, metavar="X,Y,…", help='first place first; "4th-6th 80" is a band'
    )
    parser.add_argument("--field", default="", metavar="A,B,…", help="the stacks at other tables")
    parser.add_argument(
        "--bubble", action="store_true", help="add the bubble factor of each pair of --stacks"
    )


def run(options: Namespace) -> Answer:
    stacks = read_list("--stacks", options.stacks, read_stacks)
    field = read_list("--field", options.field, read_stacks)
    payouts = read_list("--payouts", options.payouts, partial(read_payouts, is_list=True))
    result = finish_with_progress(icm_work(stacks.amounts, payouts.amounts, field=field.amounts))
    seats, notes = len(stacks.amounts), [*stacks.notes, *field.notes, *payouts.notes]
    names = [name or str(at) for at, name in enumerate(stacks.names, 1)]
    data: dict[str, object] = {
        "equity": result.equity[:seats],
        "chip_chop": result.chip_chop[:seats],
        "field_equity": result.equity[seats:],
        "method": "exact",
        "seconds": result.seconds,
        "notes": notes,
    }
    lines = _table(names, result)
    if options.bubble:
        found = finish_with_progress(bubble_factors(stacks.amounts, field.amounts, result.payouts)).tolist()
        data["bubble_factors"] = [[None if math.isnan(each) else each for each in row] for row in found]
        cells = (["-" if math.isnan(each) else f"{each:.2f}" for each in row] for row in found)
        rows = ([name, *row] for name, row in zip(names, cells, strict=True))
        lines += ["", *table([["Bubble factor against", *names], *rows])]
    status = (
        f"Exact · Malmuth-Harville, without skill or bounties · {len(result.stacks):,} left,"
        f" {len(result.payouts):,} paid · {result.seconds:.3f} s"
    )
    return Answer(data, [*lines, "", status, *notes])


def _table(names: list[str], result: IcmResult) -> list[str]:
    chips, pool = sum(result.stacks), sum(result.payouts)
    rows = [["Player", "Stack", "Of chips", "Of prizes", "ICM", "Chip chop", "Paid"]]
    for at, name in enumerate(names):
        stack, equity = result.stacks[at], result.equity[at]
        shares, money = (stack / chips, equity / pool), (equity, result.chip_chop[at])
        figures = (*(f"{each:.2%}" for each in shares), *(f"{each:,.2f}" for each in money))
        rows.append([name, format_amount(stack), *figures, f"{result.places[at].sum():.2%}"])
    return table(rows)

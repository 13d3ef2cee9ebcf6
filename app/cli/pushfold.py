"""`runout pushfold`."""

import re
from argparse import Namespace
from functools import partial

from app.cli.amount_lists import read_list
from app.cli.arguments import Parser
from app.cli.console import Answer, table
from app.cli.progress import finish_with_progress
from engine.errors import InputError, labelled, quoted
from engine.poker import CELL_COUNT, Range, cell_name, parse_range
from engine.poker.betting import parse_amount
from engine.poker.push_fold import (
    Decision,
    PushFold,
    Turn,
    assumptions,
    depth_warning,
    exploitability_text,
    name_of,
    push_fold_work,
)
from engine.poker.tournament import Tournament, read_payouts, read_stacks

SUMMARY = "Solves who should go all in and who should call, in chips or under ICM."
EXAMPLE = "runout pushfold --stacks 12,6,10 --bb-ante 1 --payouts 65,35"

_LOCK = re.compile(r"\s*(\d)\s*(?::([\d,\s]*))?=(.*)", re.DOTALL)


def add_arguments(parser: Parser) -> None:
    parser.accept_negative_amounts()
    parser.add_argument(
        "--stacks",
        required=True,
        metavar="A,B,…",
        help="2 to 9, in big blinds before posting, the big blind's last",
    )
    parser.add_argument("--ante", default="0", metavar="X", help="from each player, in big blinds")
    parser.add_argument("--bb-ante", default="0", metavar="X", help="from the big blind, for the table")
    parser.add_argument("--payouts", default="", metavar="X,Y,…", help="play for these prizes, not for chips")
    parser.add_argument(
        "--field", default="", metavar="A,B,…", help="the stacks at other tables, in big blinds"
    )
    parser.add_argument(
        "--lock",
        action="append",
        default=[],
        metavar="SEAT[:FACING]=RANGE",
        help='fix a range, such as "0=22+,Ax" or "2:0,1=QQ+"; seats count from 0',
    )


def run(options: Namespace) -> Answer:
    in_big_blinds = partial(read_stacks, in_big_blinds=True)
    stacks = read_list("--stacks", options.stacks, in_big_blinds)
    field = read_list("--field", options.field, in_big_blinds)
    payouts = read_list("--payouts", options.payouts, partial(read_payouts, is_list=True))
    tournament = Tournament(
        stacks.amounts,
        ante=parse_amount(options.ante, name="The ante"),
        big_blind_ante=parse_amount(options.bb_ante, name="The big-blind ante"),
        payouts=payouts.amounts,
        field=field.amounts,
    )
    result = finish_with_progress(push_fold_work(tournament, [_read_lock(text) for text in options.lock]))
    notes = [
        *stacks.notes,
        *field.notes,
        *payouts.notes,
        assumptions(tournament),
        depth_warning(tournament)[0],
    ]
    if field.amounts and not payouts.amounts:
        notes.append("Without --payouts, the field changes nothing.")
    data = {
        "ranges": [_entry(decision) for decision in result.ranges],
        "exploitability": result.exploitability,
        "unit": result.unit,
        "ev": result.ev,
        "converged": result.converged,
        "method": "iterative",
        "seconds": result.seconds,
        "notes": notes,
    }
    return Answer(data, [*_table(result), "", _status(result), *notes])


def _read_lock(text: str) -> tuple[Turn, Range]:
    if (match := _LOCK.fullmatch(text)) is None:
        raise InputError(f'--lock must be like "0=22+,Ax" or "2:0,1=QQ+", not {quoted(text)}.')
    facing = tuple(sorted(int(seat) for seat in re.findall(r"\d{1,9}", match[2] or "")))
    with labelled("--lock"):
        return Turn(int(match[1]), facing), parse_range(match[3])


def _entry(decision: Decision) -> dict[str, object]:
    return {
        "seat": decision.seat,
        "facing": decision.facing,
        "text": decision.text,
        "share": decision.share,
        "reach": decision.reach,
        "needs_in_chips": decision.needs_in_chips,
        "needs_under_icm": decision.needs_under_icm,
        "locked": decision.locked,
        "automatic": decision.automatic,
        "ev": dict(zip(map(cell_name, range(CELL_COUNT)), decision.ev.tolist(), strict=True)),
    }


def _table(result: PushFold) -> list[str]:
    rows, texts = [["Decision", "Share", "Needs in chips", "Under ICM"]], ["Range"]
    for each in result.ranges:
        needs = (
            "-" if need is None else f"{need:.1%}" for need in (each.needs_in_chips, each.needs_under_icm)
        )
        rows.append([name_of(each.turn, len(result.ev)), f"{each.share:.1%}", *needs])
        texts.append((each.text or "nothing") + " (locked)" * each.locked + " (no choice)" * each.automatic)
    lines = table(rows if result.tournament.payouts else [row[:-1] for row in rows])
    return [f"{line}  {text}" for line, text in zip(lines, texts, strict=True)]


def _status(result: PushFold) -> str:
    found = "Best replies" if any(each.locked for each in result.ranges) else "Equilibrium"
    prize = "under ICM" if result.tournament.payouts else "in chips"
    return (
        f"{found if result.converged else 'Not fully settled'} {prize}"
        f" · exploitability {exploitability_text(result)} · {result.seconds:.3f} s"
    )

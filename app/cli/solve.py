"""`runout solve`."""

from argparse import Namespace

from app.cli.arguments import Parser, fraction, whole_number
from app.cli.console import Answer, table
from app.cli.progress import finish_with_progress
from engine.poker import read_range
from engine.poker.betting import parse_amount
from engine.poker.solver import (
    DEFAULT_ACCURACY,
    DEFAULT_BETS,
    DEFAULT_MAX_ITERATIONS,
    DEFAULT_MAX_RAISES,
    DEFAULT_RAISES,
    MAX_ITERATIONS,
    MAX_RAISES,
    PLAYER_NAMES,
    Node,
    Solution,
    Solver,
    format_chips,
    read_setup,
    read_sizings,
)
from engine.work import thread_map

SUMMARY = "Finds equilibrium play for two ranges on a turn or river."
EXAMPLE = 'runout solve "TT+, AQs+, 76s" "77+, AJs+" --board Ks9h5d2c --pot 100 --stack 300 --bets 50,allin'


def add_arguments(parser: Parser) -> None:
    parser.accept_negative_amounts()
    parser.add_argument("oop", metavar="OOP", help="the range of the player who acts first")
    parser.add_argument("ip", metavar="IP", help="the range of the player in position")
    parser.add_argument("--board", required=True, metavar="CARDS", help="4 or 5 cards")
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that are out of the deck")
    parser.add_argument("--pot", required=True, metavar="P", help="the pot as the street begins")
    parser.add_argument("--stack", required=True, metavar="S", help="the effective stack behind")
    for kind, default, pot in (
        ("bets", DEFAULT_BETS, "the pot"),
        ("raises", DEFAULT_RAISES, "the pot after calling, multiples such as 2.5x"),
    ):
        text = f"percentages of {pot}, allin or none (default: %(default)s)"
        parser.add_argument(f"--{kind}", default=default, metavar="SIZES", help=text)
        for name in PLAYER_NAMES:
            parser.add_argument(
                f"--{name.lower()}-{kind}", metavar="SIZES", help=f"--{kind} for {name} alone"
            )
    parser.add_argument(
        "--max-raises",
        type=whole_number(0, MAX_RAISES),
        default=DEFAULT_MAX_RAISES,
        metavar="N",
        help="on each street, after the bet (default: %(default)s)",
    )
    parser.add_argument(
        "--accuracy",
        type=fraction,
        default=DEFAULT_ACCURACY,
        metavar="A",
        help="stop at this exploitability, as a share of the pot (default: %(default)s)",
    )
    parser.add_argument(
        "--max-iterations",
        type=whole_number(1, MAX_ITERATIONS),
        default=DEFAULT_MAX_ITERATIONS,
        metavar="N",
        help="stop here even if it is not reached (default: %(default)s)",
    )
    parser.add_threads()


def run(options: Namespace) -> Answer:
    solution = _solve(options)
    root, converged = solution.node(), solution.exploitability <= options.accuracy
    ranges = ("OOP", options.oop), ("IP", options.ip)
    notes = [f"{name}: {note}" for name, text in ranges for note in read_range(text).notes]
    if not converged:
        notes.append(
            f"The iterations ran out before the exploitability reached {_percent(options.accuracy)}."
        )
    data = {
        "ev": list(solution.ev),
        "equity": list(root.equity),
        "exploitability": solution.exploitability,
        "root": [
            {
                "action": action.key,
                "amount": action.amount,
                "all_in": action.is_all_in,
                "frequency": frequency,
            }
            for action, frequency in zip(root.actions, root.frequencies, strict=True)
        ],
        "iterations": solution.iterations,
        "converged": converged,
        "method": "iterative",
        "seconds": solution.seconds,
        "notes": notes,
    }
    return Answer(data, [*_tables(solution, root), "", _status(solution), *notes])


def _solve(options: Namespace) -> Solution:
    sizings = read_sizings(
        options.bets,
        options.raises,
        own_bets=(options.oop_bets, options.ip_bets),
        own_raises=(options.oop_raises, options.ip_raises),
    )
    pot, stack = parse_amount(options.pot, name="The pot"), parse_amount(options.stack, name="The stack")
    setup = read_setup(
        options.oop,
        options.ip,
        options.board,
        dead=options.dead,
        pot=pot,
        stack=stack,
        sizings=sizings,
        max_raises=options.max_raises,
    )
    with thread_map(options.threads) as chunk_map:
        return finish_with_progress(
            Solver(setup).run(
                accuracy=options.accuracy, max_iterations=options.max_iterations, chunk_map=chunk_map
            )
        )


def _tables(solution: Solution, root: Node) -> list[str]:
    players = [["Player", "Combos", "Equity", "EV", "Of the pot"]]
    for name, held, equity, ev in zip(PLAYER_NAMES, root.ranges, root.equity, solution.ev, strict=True):
        players.append(
            [
                name,
                f"{held.combos:,}",
                f"{equity:.2%}",
                format_chips(ev),
                f"{ev / root.pot:.2%}".replace("-", "−"),
            ]
        )
    actions = [
        [each.label, f"{share:.1%}"] for each, share in zip(root.actions, root.frequencies, strict=True)
    ]
    return [*table(players), "", *table([["OOP's first action", "Frequency"], *actions])]


def _status(solution: Solution) -> str:
    return (
        f"Exploitable for {_percent(solution.exploitability)} of the pot, with these sizes"
        f" · {solution.iterations:,} iteration{'s' * (solution.iterations != 1)} · {solution.seconds:.3f} s"
    )


def _percent(share: float) -> str:
    return f"{100 * share:.6f}".rstrip("0").rstrip(".") + "%" if share < 1e-5 else f"{100 * share:.3g}%"

"""`runout blackjack`."""

import time
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict
from typing import TypeVar

from app.cli.arguments import Parser, whole_number
from app.cli.blackjack_indices import with_indices
from app.cli.console import Answer, table
from app.cli.progress import finish_with_progress
from engine.blackjack import (
    ACE,
    CODES,
    DEFAULT_DECKS,
    ROWS,
    TEN,
    UPCARDS,
    DealerResult,
    Rules,
    Shoe,
    analyse_hand,
    analyse_shoe,
    dealer_totals,
    describe_hand,
    describe_rules,
    load_tables,
    parse_pays,
    parse_shoe,
    parse_upcard,
    parse_values,
    value_name,
)
from engine.errors import InputError, labelled
from engine.work import ChunkMap, thread_map

SUMMARY = "Gives the best blackjack play, the dealer's totals, or the chart and edge of a shoe."
EXAMPLE = "runout blackjack --hand T6 --up T --decks 6 --surrender"

_Value = TypeVar("_Value")
_NO_CELL = "-"
_SWITCHES = {
    "--h17": "the dealer hits soft 17",
    "--no-das": "no doubling after a split",
    "--resplit-aces": "aces may be split again",
    "--hit-split-aces": "split aces are played like any other hand",
    "--surrender": "late surrender",
    "--no-peek": "no hole card: a dealer's blackjack takes every bet",
}


def add_arguments(parser: Parser) -> None:
    parser.accept_negative_amounts()
    parser.add_argument("--hand", metavar="CARDS", help='the player\'s cards, such as T6 or "A 2 5"')
    parser.add_argument("--up", metavar="CARD", help="the dealer's upcard")
    cards = parser.add_mutually_exclusive_group()
    cards.add_argument("--decks", type=whole_number(1, 8), metavar="N", help="1 to 8 (default: 6)")
    cards.add_argument("--shoe", metavar="A,2,…,T", help="ten counts, before the hand is dealt")
    parser.add_argument(
        "--double",
        type=str.lower,
        choices=["any", "9-11", "10-11"],
        default="any",
        help="any two cards, or these hard totals (default: any)",
    )
    parser.add_argument(
        "--max-hands", type=whole_number(1, 8), default=4, metavar="N", help="after splits (default: 4)"
    )
    for flag, meaning in _SWITCHES.items():
        parser.add_argument(flag, action="store_true", help=meaning)
    parser.add_argument(
        "--pays", default="1.5", metavar="X", help="for a blackjack, such as 6:5 (default: 1.5)"
    )
    parser.add_argument(
        "--indices", action="store_true", help="add the true count at which each play changes"
    )
    parser.add_threads()


def run(options: Namespace) -> Answer:
    if options.hand is not None and options.up is None:
        raise InputError("--hand needs the dealer's upcard: give --up.")
    if options.indices and options.up is not None:
        raise InputError("--indices is for the whole chart: leave out --hand and --up.")
    rules, shoe = _rules(options), _shoe(options)
    load_tables(rules)
    start = time.perf_counter()
    if options.up is None:
        with thread_map(options.threads) as chunk_map:
            answer = _chart(rules, shoe, chunk_map)
            if options.indices:
                answer = with_indices(answer, rules, shoe, chunk_map)
    elif options.hand is None:
        answer = _dealer(rules, shoe, _read("--up", options.up, parse_upcard))
    else:
        hand = _read("--hand", options.hand, parse_values)
        answer = _hand(rules, shoe, hand, _read("--up", options.up, parse_upcard))
    seconds = time.perf_counter() - start
    status = f"Exact · {shoe.size:,} cards · {describe_rules(rules)} · {seconds:.3f} s"
    data = {"notes": [], **answer.data, "method": "exact", "seconds": seconds}
    return Answer(data, [*answer.lines, "", status])


def _read(flag: str, text: str, read: Callable[[str], _Value]) -> _Value:
    with labelled(flag):
        return read(text)


def _rules(options: Namespace) -> Rules:
    return Rules(
        hits_soft_17=options.h17,
        double=options.double,
        double_after_split=not options.no_das,
        max_hands=options.max_hands,
        resplit_aces=options.resplit_aces,
        hit_split_aces=options.hit_split_aces,
        surrender=options.surrender,
        peek=not options.no_peek,
        pays=_read("--pays", options.pays, parse_pays),
    )


def _shoe(options: Namespace) -> Shoe:
    if options.shoe is None:
        return Shoe.of_decks(options.decks or DEFAULT_DECKS)
    return _read("--shoe", options.shoe, parse_shoe)


def _hand(rules: Rules, shoe: Shoe, hand: tuple[int, ...], upcard: int) -> Answer:
    result = finish_with_progress(analyse_hand(rules, shoe, hand, upcard))
    chances = {play: asdict(each) for play, each in result.chances.items()}
    data = {"ev": result.ev, "best": result.best, "chances": chances, **_dealer_data(result.dealer)}
    rows = [["Play", "EV", "Win", "Push", "Lose", "Bust"]]
    for play, ev in result.ev.items():
        rows.append([play.title(), f"{ev:+.6f}", *(f"{each:.2%}" for each in chances[play].values())])
    lines = [f"{describe_hand(hand)} against {value_name(upcard)}: {result.best}", "", *table(rows), ""]
    notes = []
    if rules.peek and upcard in (ACE, TEN):
        notes.append("These are given that the dealer has no blackjack.")
    data["notes"] = notes
    lines += notes
    if result.split_hands:
        data["split_hands"] = result.split_hands
        lines.append(f"A split's chances are per hand; it makes {result.split_hands:.2f} hands on average.")
    if insurance := result.insurance:
        data["insurance"] = {"probability": insurance.probability, "ev": insurance.ev}
        lines.append(
            f"Insurance wins {insurance.probability:.2%} of the time: {insurance.ev:+.6f} per unit bet on it."
        )
    return Answer(data, [*lines, *[""] * bool(lines[-1]), *_dealer_table(rules, result.dealer)])


def _dealer(rules: Rules, shoe: Shoe, upcard: int) -> Answer:
    result = dealer_totals(rules, shoe, upcard)
    return Answer(_dealer_data(result), _dealer_table(rules, result))


def _dealer_data(result: DealerResult) -> dict[str, object]:
    return {"dealer": result.totals, "dealer_after_peek": result.after_peek}


def _dealer_table(rules: Rules, result: DealerResult) -> list[str]:
    shown = {"Chance": result.totals}
    if rules.peek and result.totals["blackjack"] and result.after_peek:
        shown = {"Before the peek": result.totals, "After it": result.after_peek}
    rows = ([name, *(f"{each:.2%}" for each in totals.values())] for name, totals in shown.items())
    return table([["Dealer", *map(str.title, result.totals)], *rows])


def _chart(rules: Rules, shoe: Shoe, chunk_map: ChunkMap) -> Answer:
    result = finish_with_progress(analyse_shoe(rules, shoe, chunk_map))
    upcards = [value_name(upcard) for upcard in UPCARDS]
    chart = {
        row: [cell.code if (cell := result.cell(row, upcard)) else _NO_CELL for upcard in UPCARDS]
        for row in ROWS
    }
    rows = [[f"{row.kind.title()} {row.label}", *chart[key]] for key, row in ROWS.items()]
    used = {code for codes in chart.values() for code in codes}
    legend = [
        f"{code:<2}  {text}" for code, text in (CODES | {_NO_CELL: "Cannot arise"}).items() if code in used
    ]
    texts = {row: " ".join(codes) for row, codes in chart.items()}
    edge = f"EV of a round {result.overall_ev:+.4%}, with the best play for each hand and no insurance"
    return Answer(
        {"overall_ev": result.overall_ev, "upcards": upcards, "chart": texts},
        [*table([["Hand", *upcards], *rows]), "", *legend, "", edge],
    )

"""`runout hold`."""

import os
import time
from argparse import Namespace
from dataclasses import replace
from fractions import Fraction
from typing import Any

from app.cli.arguments import Parser, file_path, whole_number
from app.cli.console import Answer, table
from app.cli.deck_files import open_deck
from app.cli.progress import finish_with_progress
from app.shell.files import read_file
from engine.cards import STANDARD_DECK, Deck
from engine.decks import fraction_text
from engine.errors import InputError, quoted
from engine.poker.draw import (
    HAND_SIZE,
    MAX_PAY_TABLE_BYTES,
    PAY_TABLES,
    POTS,
    Hold,
    PayTable,
    describe_opponent,
    final_label,
    find_pay_table,
    format_pay,
    pay_holds,
    pay_return,
    read_pay_table,
    showdown_holds,
)
from engine.work import ChunkMap, thread_map

SUMMARY = "Ranks the 32 ways to draw to five cards, or gives a pay table's return."
EXAMPLE = 'runout hold "Ah Kh Qh Jh 9h" --paytable jacks'


def add_arguments(parser: Parser) -> None:
    parser.add_argument("cards", nargs="*", metavar="CARDS", help="the five cards dealt; a joker is Jk")
    against = parser.add_mutually_exclusive_group(required=True)
    against.add_argument("--paytable", metavar="NAME|FILE", help="jacks, deuces, joker, or a pay table file")
    against.add_argument(
        "--opponent-draws",
        type=whole_number(0, HAND_SIZE),
        metavar="N",
        help="rank by showdown equity against an opponent who draws N cards",
    )
    parser.add_argument(
        "--pot-type", type=str.lower, choices=list(POTS), help="of a showdown (default: high)"
    )
    parser.add_argument(
        "--deck", type=file_path, metavar="FILE", help="a deck file, in place of the usual deck"
    )
    parser.add_threads()


def run(options: Namespace) -> Answer:
    deck, notes = open_deck(options.deck) if options.deck else (None, ())
    with thread_map(options.threads) as chunk_map:
        if options.paytable is None:
            answer = _showdown(options, deck or STANDARD_DECK, chunk_map)
        elif options.pot_type:
            raise InputError(
                "--pot-type belongs to a showdown: give --opponent-draws in place of --paytable."
            )
        else:
            pay_table = _find_pay_table(options.paytable)
            pay_table = replace(pay_table, deck=deck or pay_table.deck)
            answer = _holds(pay_table, options.cards) if options.cards else _return(pay_table, chunk_map)
    return Answer({**answer.data, "method": "exact", "notes": notes}, [*answer.lines, *notes])


def _find_pay_table(name: str) -> PayTable:
    if built_in := find_pay_table(name):
        return built_in
    if not os.path.lexists(path := file_path(name)):
        raise InputError(
            f"There is no pay table or file {quoted(name)}. The tables are {', '.join(PAY_TABLES)}."
        )
    return read_pay_table(read_file(path, limit=MAX_PAY_TABLE_BYTES), name=path.stem)


def _holds(pay_table: PayTable, cards: list[str]) -> Answer:
    start, deck = time.perf_counter(), pay_table.deck
    holds = finish_with_progress(pay_holds(pay_table, deck.parse(" ".join(cards))))
    entries = [_entry(hold, deck) | {"fraction": fraction_text(Fraction(hold.value))} for hold in holds]
    seconds = time.perf_counter() - start
    status = f"Exact · {pay_table.name} · pay per coin · {seconds:.3f} s"
    return Answer({"holds": entries, "seconds": seconds}, [*_tables(entries, "EV", ".6f"), "", status])


def _showdown(options: Namespace, deck: Deck, chunk_map: ChunkMap) -> Answer:
    start, pot, draws = time.perf_counter(), POTS[options.pot_type or "high"], options.opponent_draws
    hand = deck.parse(" ".join(options.cards))
    result = finish_with_progress(showdown_holds(deck, hand, pot, draws, chunk_map))
    names = ("high", "low") if pot.is_split else ("win", "tie")
    entries = [_entry(hold, deck) | dict(zip(names, hold.parts, strict=True)) for hold in result.holds]
    seconds, model = time.perf_counter() - start, describe_opponent(pot, draws)
    opponent = {"model": model, "share": result.opponent_share, "chances": result.opponent_finals}
    lines = [*_tables(entries, "Equity", ".3%"), "", f"Exact · {pot.label} · {seconds:.3f} s", model]
    return Answer({"holds": entries, "opponent": opponent, "seconds": seconds}, lines)


def _return(pay_table: PayTable, chunk_map: ChunkMap) -> Answer:
    start = time.perf_counter()
    result = finish_with_progress(pay_return(pay_table, chunk_map))
    seconds, parts = time.perf_counter() - start, result.contributions
    rows, hands = [["Hand", "Pays", "Chance", "Return"]], []
    for key, pay in pay_table.best_first:
        chance, part = float(result.chances[key]), float(parts[key])
        hands.append({"hand": key, "pays": float(pay), "probability": chance, "contribution": part})
        rows.append([final_label(key), format_pay(pay), f"{chance:.6%}", f"{part:.4%}"])
    value, variance = float(result.value), float(result.variance)
    data = {
        "optimal_return": value,
        "fraction": fraction_text(result.value),
        "variance": variance,
        "hands": hands,
    }
    summary = f"Optimal return {value:.4%} · variance {variance:,.4f}"
    status = f"Exact · {pay_table.name} · {result.deals:,} deals · {seconds:.3f} s"
    return Answer(data | {"seconds": seconds}, [*table(rows), "", summary, status])


def _entry(hold: Hold, deck: Deck) -> dict[str, Any]:
    chances = {key: count / hold.draws for key, count in hold.finals.items()}
    text = " ".join(deck.format([card]) for card in hold.cards)
    return {"hold": text, "ev": float(hold.value), "chances": chances}


def _tables(entries: list[dict[str, Any]], title: str, style: str) -> list[str]:
    best = entries[0]
    holds = [
        [each["hold"] or "(nothing)", format(each["ev"], style), format(best["ev"] - each["ev"], style)]
        for each in entries
    ]
    finals = [[final_label(key), f"{chance:.4%}"] for key, chance in best["chances"].items() if chance]
    return [
        *table([["Hold", title, "Cost"], *holds]),
        "",
        *table([["The best hold makes", "Chance"], *finals]),
    ]

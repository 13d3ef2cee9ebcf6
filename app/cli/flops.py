"""`runout flops`."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from app.cli.arguments import Parser, fraction
from app.cli.console import Answer, table
from app.cli.progress import finish_with_progress
from engine.cards import format_cards
from engine.errors import DealError
from engine.poker import Deal, Method, make_deal, read_range
from engine.poker.flops import FLOP_MARGIN, FlopTable, flop_cards, survey_flops
from engine.work import thread_map

SUMMARY = "Works out the first player's equity on every flop, and by texture."
EXAMPLE = 'runout flops "77+, AJs+, AKo" 30% --sort equity'


def add_arguments(parser: Parser) -> None:
    parser.add_argument("players", nargs="+", metavar="RANGE", help="a hand, a range or random; 2 to 10")
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that are out of the deck")
    parser.add_argument(
        "--sort",
        type=str.lower,
        choices=("flop", "equity", "probability"),
        default="flop",
        help="the order of the flops, highest first (default: %(default)s)",
    )
    parser.add_argument(
        "--margin",
        type=fraction,
        default=FLOP_MARGIN,
        metavar="M",
        help="with three or more players, each flop's 95%% margin (default: %(default)s)",
    )
    parser.add_game()
    parser.add_threads()
    parser.add_seed()


def run(options: Namespace) -> Answer:
    deal = make_deal(options.players, dead=options.dead, game=options.game)
    if not isinstance(deal, Deal):
        raise DealError(f"Flops are surveyed in hold'em and short deck, and not in {deal.game.name}.")
    with thread_map(options.threads) as chunk_map:
        result = finish_with_progress(
            survey_flops(deal, margin=options.margin, seed=options.seed, chunk_map=chunk_map)
        )
    flops = list(_flops(result))
    if options.sort != "flop":
        flops.sort(key=lambda flop: -flop[options.sort])
    textures = [
        {"aspect": group.texture.aspect.value, "texture": group.texture.label, "count": group.count}
        | asdict(group.estimate)
        for group in result.groups
    ]
    notes = [
        f"{deal.name_of(seat)}: {note}"
        for seat, text in enumerate(options.players)
        for note in read_range(text, game=deal.game).notes
    ]
    data = {
        "flops": flops,
        "textures": textures,
        "equity": result.overall.equity,
        "method": result.method.value,
        "margin": result.overall.margin,
        "seconds": result.seconds,
        "notes": notes,
    }
    tables = (*_table("flop", flops, result), "", *_table("texture", textures, result))
    return Answer(data, [*tables, "", _status(result), *notes])


def _flops(result: FlopTable) -> Iterator[dict[str, Any]]:
    columns = (result.flops, result.counts, result.probabilities, result.equities, result.margins)
    for flop, count, probability, equity, margin in zip(*(each.tolist() for each in columns), strict=True):
        name = format_cards(flop_cards(flop))
        yield {"flop": name, "count": count, "probability": probability, "equity": equity, "margin": margin}


def _table(key: str, entries: list[dict[str, Any]], result: FlopTable) -> list[str]:
    rows = [[key.capitalize(), "Count", "Chance", "Equity", "Margin"]]
    for entry in entries:
        shares = f"{entry['probability']:.4%}", f"{entry['equity']:.3%}", f"±{entry['margin']:.3%}"
        rows.append([entry[key], f"{entry['count']:,}", *shares])
    return table([row[:-1] for row in rows] if result.method is Method.EXACT else rows)


def _status(result: FlopTable) -> str:
    overall = f"{result.overall.equity:.3%}"
    if result.method is Method.EXACT:
        method = f"Exact · {overall}"
    else:
        method = f"Sampled · {overall} ±{result.overall.margin:.3%} at 95%"
    extent = f"{len(result.flops):,} {'distinct ' if result.is_merged else ''}flops"
    return f"{method} over {extent} · {result.seconds:.3f} s"

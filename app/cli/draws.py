"""`runout draws`."""

import re
import time
import unicodedata
from argparse import Namespace
from fractions import Fraction

from app.cli.arguments import Parser
from app.cli.console import Answer, table
from app.cli.progress import finish_with_progress
from engine.decks import (
    fraction_text,
    number_text,
    one_in_text,
    percent_text,
    read_count,
    short_fraction_text,
)
from engine.decks.distributions import Draw, ImpossibleDraw, draw_work, group_name, make_draw
from engine.work import pick_seed

SUMMARY = "Gives the exact chance to draw the cards you want from any deck."
EXAMPLE = "runout draws --deck 60 --draw 7 --want 4:1+ --want 24:2-4"


def add_arguments(parser: Parser) -> None:
    parser.accept_negative_amounts()
    parser.add_argument("--deck", required=True, metavar="N", help="the cards in the deck, 1 to 10000")
    parser.add_argument("--draw", required=True, metavar="N", help="the cards drawn")
    parser.add_argument(
        "--want",
        required=True,
        action="extend",
        nargs="+",
        metavar="COPIES:SPEC",
        help="a group's copies, and how many must come: 2, 1+ or 2-5. Groups are disjoint",
    )
    parser.add_argument("--replace", action="store_true", help="put each card back before the next is drawn")
    parser.add_argument("--exact", action="store_true", help="count even what is large enough to be sampled")
    parser.add_argument("--seen", default="0", metavar="N", help="cards that left the deck before the draw")
    parser.add_argument(
        "--seen-copies", nargs="+", default=[], metavar="N", help="how many of those were in each group"
    )
    parser.add_seed()


def run(options: Namespace) -> Answer:
    start = time.perf_counter()
    try:
        draw = _read_draw(options)
    except ImpossibleDraw as reason:
        return Answer(_data(Fraction(0), 0.0, 0, start, [str(reason)]), ["0% · never · Exact", str(reason)])
    work = draw_work(draw, exact=options.exact, seed=pick_seed(options.seed))
    chance, margin, samples = finish_with_progress(work)
    if samples:
        forms = f"{float(chance):.3%} ±{margin:.3%}"
        method = f"Sampled from {samples:,} draws, with a 95% margin, as it is too large to count"
    else:
        forms = " · ".join((percent_text(chance, 4), one_in_text(chance), short_fraction_text(chance, 36)))
        method = "Exact"
    manner = "with" if draw.replace else "without"
    status = f"{draw.drawn:,} drawn from {draw.pile.left:,}, {manner} replacement · {method}"
    return Answer(
        _data(chance, margin, samples, start, []), [*_groups(draw), "", _plain_powers(forms), status]
    )


def _read_draw(options: Namespace) -> Draw:
    return make_draw(
        deck=read_count(options.deck, name="The deck size", lowest=1),
        draw=read_count(options.draw, name="The cards drawn"),
        want=options.want,
        replace=options.replace,
        seen=read_count(options.seen, name="The cards seen"),
        seen_copies=[read_count(each, name="The copies seen") for each in options.seen_copies],
    )


def _data(chance: Fraction, margin: float, samples: int, start: float, notes: list[str]) -> dict[str, object]:
    seconds = time.perf_counter() - start
    return {
        "probability": float(chance),
        "fraction": None if samples else fraction_text(chance),
        "method": "monte_carlo" if samples else "exact",
        "margin": margin,
        "samples": samples,
        "seconds": seconds,
        "notes": notes,
    }


def _plain_powers(text: str) -> str:
    """`5.54e-36`, as many consoles have no raised digits."""
    return unicodedata.normalize("NFKC", re.sub("×10(?=[⁻⁰¹²³⁴-⁹])", "e", text)).replace("−", "-")


def _groups(draw: Draw) -> list[str]:
    rows = [["Group", "Copies", "Wanted", "Mean"]]
    for group, wanted in enumerate(draw.wanted):
        law = draw.law(group)
        rows.append([group_name(group), f"{law.copies:,}", str(wanted), number_text(law.mean)])
    return table(rows)

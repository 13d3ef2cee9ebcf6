"""`runout frequencies`."""

import time
from argparse import ArgumentTypeError, Namespace

from app.cli.arguments import Parser, file_path, whole_number
from app.cli.console import Answer, table
from app.cli.deck_files import open_deck
from app.cli.progress import finish_with_progress
from engine.cards import (
    MAX_POKER_CARDS,
    RANK_NAMES,
    RANK_OF_TEXT,
    WILD_JOKER,
    Deck,
    Face,
    make_deck,
    rank_plural,
)
from engine.errors import CardError, quoted
from engine.poker import find_game
from engine.poker.frequencies import HAND_LABELS, HAND_SIZES, Frequencies, count_frequencies
from engine.work import thread_map

SUMMARY = "Counts how often each hand is dealt in 5 to 7 cards of any deck."
EXAMPLE = "runout frequencies --cards 7 --jokers 1"

_RANKS = {
    **RANK_OF_TEXT,
    **{name: rank for rank, one in enumerate(RANK_NAMES) for name in (one, rank_plural(rank).lower())},
    **dict.fromkeys(("deuce", "deuces"), 0),
}


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--cards",
        type=whole_number(HAND_SIZES[0], HAND_SIZES[-1]),
        default=HAND_SIZES[0],
        metavar="N",
        help="5, 6 or 7, of which the best five play (default: %(default)s)",
    )
    parser.add_argument(
        "--jokers", type=whole_number(0, MAX_POKER_CARDS), default=0, metavar="N", help="wild jokers to add"
    )
    parser.add_argument(
        "--wild", type=_rank, action="append", default=[], metavar="RANK", help="a wild rank; may be repeated"
    )
    parser.add_argument(
        "--deck", type=file_path, metavar="FILE", help="a deck file, in place of the game's deck"
    )
    parser.add_game()
    parser.add_threads()


def run(options: Namespace) -> Answer:
    game = find_game(options.game)
    base, notes = open_deck(options.deck) if options.deck else (game.deck, ())
    deck = _with_wilds(base, options.jokers, options.wild)
    if game.must_play:
        notes += (
            f"Any five of the cards play here, though {game.name} takes {game.must_play} from the hand.",
        )
    if game.splits_low:
        notes += ("These are the high hands. --game razz counts the lows.",)
    start = time.perf_counter()
    with thread_map(options.threads) as chunk_map:
        result = finish_with_progress(
            count_frequencies(options.cards, deck=deck, order=game.order, chunk_map=chunk_map)
        )
    seconds = time.perf_counter() - start
    rows = [["Hand", "Count", "Share", "1 in", "Or better", ""]]
    rows += (_row(result, key) for key in reversed(list(result.counts)))
    lines = [line.rstrip() for line in table(rows)]
    lines += ["", f"Exact · {result.total:,} deals of {result.cards} cards from {len(deck)}", *notes]
    if any(map(result.rarer_below, result.counts)):
        lines.append("* commoner than a hand that it beats")
    data = {"total": result.total, "counts": result.counts}
    return Answer(data | {"method": "exact", "seconds": seconds, "notes": notes}, lines)


def _row(result: Frequencies, key: str) -> list[str]:
    share = result.share(key)
    figures = (f"{share:.6%}", f"{1 / share:,.1f}" if share else "-", f"{result.or_better(key):.6%}")
    return [HAND_LABELS[key], f"{result.counts[key]:,}", *figures, "*" * bool(result.rarer_below(key))]


def _with_wilds(deck: Deck, jokers: int, wild_ranks: list[int]) -> Deck:
    faces = [face for _, face in deck.faces]
    for rank in wild_ranks:
        if all(face.rank != rank for face in faces):
            raise CardError(f"The {deck.name} has no {rank_plural(rank).lower()} to make wild.")
    faces = [Face(face.rank, face.suit, is_wild=True) if face.rank in wild_ranks else face for face in faces]
    return make_deck(faces + [WILD_JOKER] * jokers, name=deck.name, suit_names=deck.suit_names)


def _rank(text: str) -> int:
    try:
        return _RANKS[text.strip().lower()]
    except KeyError:
        raise ArgumentTypeError(f"needs a rank, 2 to 9, T, J, Q, K or A, not {quoted(text)}") from None

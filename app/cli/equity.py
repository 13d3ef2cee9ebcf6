"""`runout equity`."""

from argparse import Namespace
from dataclasses import asdict, astuple

from app.cli.arguments import Parser, file_path, fraction, whole_number
from app.cli.console import Answer, table
from app.cli.deck_files import open_deck
from app.cli.progress import finish_with_progress
from engine.errors import InputError
from engine.poker import (
    HOLDEM,
    AnyDeal,
    Equity,
    Game,
    Method,
    PatternRange,
    PlayerEquity,
    Precision,
    Range,
    custom_game,
    find_game,
    format_range,
    make_deal,
    read_pattern,
    read_range,
    refine_equity,
)
from engine.work import thread_map

SUMMARY = "Works out each player's equity, and chances to win and tie."
EXAMPLE = 'runout equity AsKs "77+, AJs+, AKo" --board Ah7d2c'

_WIDEST_RANGE = 36  # characters in the table
_MOST_COUNT = 52  # the engine has the true limits, and gives their reasons


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "players", nargs="+", metavar="PLAYER", help="a hand or part of one, a range or random; 2 to 10"
    )
    parser.add_argument("--board", default="", metavar="CARDS", help="up to five cards, such as Ah7d2c")
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that are out of the deck")
    parser.add_game()
    custom = parser.add_argument_group("a custom game", "High poker, with the counts of --game unless given.")
    custom.add_argument(
        "--deck", type=file_path, metavar="FILE", help="a deck file, in place of the game's deck"
    )
    count = whole_number(0, _MOST_COUNT)
    custom.add_argument("--hole", type=count, metavar="N", help="cards in each hand, 1 to 7")
    custom.add_argument("--community", type=count, metavar="N", help="cards on the board, 0 to 5")
    custom.add_argument("--must-play", type=count, metavar="N", help="hole cards that must play; 0 is any")
    method = parser.add_mutually_exclusive_group()
    method.add_argument("--exact", action="store_true", help="count every deal, however long it takes")
    method.add_argument(
        "--margin",
        type=fraction,
        metavar="M",
        help="sample until every 95%% margin is within M, such as 0.001",
    )
    parser.add_threads()
    parser.add_seed()


def run(options: Namespace) -> Answer:
    game, deck_notes = _game(options)
    deal = make_deal(options.players, board=options.board, dead=options.dead, game=game)
    with thread_map(options.threads) as chunk_map:
        result = finish_with_progress(refine_equity(deal, precision=_precision(options), chunk_map=chunk_map))
    read = read_range if game.has_grid else read_pattern
    notes = [
        *deck_notes,
        *(
            f"{deal.name_of(seat)}: {note}"
            for seat, text in enumerate(options.players)
            for note in read(text, game=game).notes
        ),
    ]
    if deal.game != game:
        notes.append("The deck runs out, so the last card is one common card.")
    data = {
        "players": [_fields(player) for player in result.players],
        "method": result.method.value,
        "margin": result.margin,
        "samples": result.samples,
        "seconds": result.seconds,
        "notes": notes,
    }
    return Answer(data, [*table(_rows(deal, result)), "", _status(deal, result), *notes])


def _game(options: Namespace) -> tuple[Game, tuple[str, ...]]:
    """With any notes on how its deck was read."""
    base = find_game(options.game)
    if (options.deck, options.hole, options.community, options.must_play) == (None,) * 4:
        return base, ()
    if base.splits_low or base.order != HOLDEM.order:
        raise InputError(
            f"A custom game is high poker in the usual order, so it cannot start from {base.name}."
        )
    deck, notes = open_deck(options.deck) if options.deck else (base.deck, ())
    game = custom_game(
        deck,
        hole_size=base.hole_size if options.hole is None else options.hole,
        board_size=base.board_size if options.community is None else options.community,
        must_play=base.must_play if options.must_play is None else options.must_play,
    )
    return game, notes


def _precision(options: Namespace) -> Precision:
    if options.margin is not None:
        return Precision(method=Method.MONTE_CARLO, margin=options.margin, seed=options.seed)
    return Precision(method=Method.EXACT if options.exact else None, seed=options.seed)


def _fields(player: PlayerEquity) -> dict[str, float]:
    fields = asdict(player)
    split = fields.pop("split")
    return {**fields, "scoop": player.win, **split} if split else fields


def _rows(deal: AnyDeal, result: Equity) -> list[list[str]]:
    parts = ["Scoop", "Part", "High", "Low", "Quartered"] if deal.game.splits_low else ["Win", "Tie"]
    rows = [["Player", "Equity", *parts, "Combos"]]
    for seat, player in enumerate(result.players):
        shares = (player.equity, player.win, player.tie, *(astuple(player.split) if player.split else ()))
        text = _shortened(_range_text(deal.ranges[seat], deal.game))
        rows.append([text, *(f"{share:.3%}" for share in shares), f"{player.combos:,}"])
    return rows


def _range_text(held: Range | PatternRange, game: Game) -> str:
    if isinstance(held, Range):
        return format_range(held, game=game)
    return " ".join((held.text or "").split()) or game.deck.format(held.cards) or "random"


def _shortened(text: str) -> str:
    if len(text) <= _WIDEST_RANGE:
        return text
    kept, comma, _ = text[:_WIDEST_RANGE].rpartition(",")
    return f"{kept}, ..." if comma else f"{text[:_WIDEST_RANGE]}..."


def _status(deal: AnyDeal, result: Equity) -> str:
    cards = (("Board", deal.board), ("Dead", deal.dead))
    parts = [f"{name} {deal.game.deck.format(shown)}" for name, shown in cards if shown]
    if result.method is Method.EXACT:
        parts.append("Exact")
    else:
        parts.append(f"Sampled, ±{result.margin:.3%} at 95%, from {result.samples:,} deals")
    return " · ".join([*parts, f"{result.seconds:.3f} s"])

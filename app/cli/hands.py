"""`runout hands read`, `import` and `stats`."""

import glob
import os
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from app.cli.arguments import Parser, file_path
from app.cli.console import Answer, table
from app.cli.progress import finish_with_progress
from app.shell.home import user_home
from engine.cards import format_cards
from engine.errors import FileError, InputError, quoted
from engine.histories import Hand
from engine.histories.statistics import Rate, player_stats
from engine.histories.store import Store, default_database, import_files, read_file

SUMMARY = "Reads hand histories, imports them, or lists the players' statistics."
EXAMPLE = (
    "runout hands read session.txt\n  runout hands import ~/HandHistory\n  runout hands stats --player Hero"
)

_ACTIONS = ("read", "import", "stats")
_RATES = {
    "vpip": "VPIP",
    "pfr": "PFR",
    "three_bet": "3-bet",
    "fold_to_three_bet": "Fold to 3-bet",
    "c_bet": "C-bet",
    "fold_to_c_bet": "Fold to c-bet",
    "went_to_showdown": "WTSD",
    "won_at_showdown": "W$SD",
}


def add_arguments(parser: Parser) -> None:
    parser.add_argument("action", type=str.lower, choices=_ACTIONS, help="read stores nothing")
    parser.add_argument(
        "paths",
        nargs="*",
        type=file_path,
        metavar="PATH",
        help="a file to read; files, folders or zips to import",
    )
    parser.add_argument(
        "--db", type=file_path, metavar="FILE", help="the hand database (default: the window's)"
    )
    parser.add_argument("--player", default="", metavar="NAME", help="for stats: only this player")


def run(options: Namespace) -> Answer:
    if options.player and options.action != "stats":
        raise InputError("--player is only for runout hands stats.")
    paths = [match for path in options.paths for match in _matches(path)]
    if options.action == "read":
        if len(paths) != 1 or options.db:
            raise InputError("runout hands read takes one file, and no --db.")
        return _read(paths[0])
    database = options.db or default_database(user_home())
    if options.action == "import":
        if not paths:
            raise InputError("runout hands import needs a file, folder or zip.")
        return _import(paths, database)
    if paths:
        raise InputError("runout hands stats takes no path. Name a database with --db.")
    if options.db and not os.path.lexists(database):
        raise FileError(f"There is no hand database {database}.")
    return _stats(database, options.player)


def _matches(path: Path) -> list[Path]:
    """Fills in `*` and `?`, which Windows shells leave to the program. Brackets are common in real names."""
    if os.path.lexists(path):
        return [path]
    names = glob.glob(str(path).replace("[", "[[]"))  # noqa: PTH207 (Path.glob refuses an absolute pattern)
    return sorted(map(Path, names)) or [path]


def _read(path: Path) -> Answer:
    hands, skipped = [], []
    for result in read_file(path):
        if isinstance(result, Hand):
            hands.append(_summary(result))
        else:
            skipped.append({"line": result.line, "reason": result.reason})
    rows = [
        [id, site, game, str(len(players)), "".join(board), pot, rake]
        for id, site, game, board, pot, rake, players in map(dict.values, hands)
    ]
    lines = [*_table(["Hand", "Site", "Game", "Players", "Board", "Pot", "Rake"], rows)]
    lines += (_plain(f"Line {each['line']}: {each['reason']}") for each in skipped)
    lines.append(f"{len(hands):,} read · {len(skipped):,} skipped")
    return Answer({"hands": hands, "skipped": skipped}, lines)


def _summary(hand: Hand) -> dict[str, Any]:
    return {
        "id": hand.id,
        "site": hand.site,
        "game": hand.game,
        "board": [format_cards([card]) for card in hand.board],
        "pot": f"{hand.pot:f}",
        "rake": f"{hand.rake:f}",
        "players": [player.name for player in hand.players],
    }


def _import(paths: list[Path], database: Path) -> Answer:
    report = finish_with_progress(import_files(paths, database))
    lines = [_plain(f"{each.file}:{each.line}: {each.reason}") for each in report.skipped]
    if unlisted := report.skipped_count - len(report.skipped):
        lines.append(f"And {unlisted:,} more.")
    counts = (
        f"{report.imported:,} imported",
        f"{report.duplicates:,} already stored",
        f"{report.skipped_count:,} skipped",
        f"{report.seconds:.3f} s",
    )
    return Answer(asdict(report), [*lines, " · ".join(counts)])


def _stats(database: Path, name: str) -> Answer:
    players = []
    if os.path.lexists(database):
        with Store(database) as store:
            players = player_stats(store, name=name)
    rows = [
        [each.name, each.site, f"{each.hands:,}", *(_rate(each.rates[rate]) for rate in _RATES)]
        for each in players
    ]
    if players:
        note = "Each rate is a percentage, with its number of chances in brackets."
    else:
        note = f"No stored hand has a player named {quoted(name)}." if name else "No hands are stored."
    lines = [*_table(["Player", "Site", "Hands", *_RATES.values()], rows), note]
    return Answer({"players": [each.as_dict() for each in players]}, lines)


def _rate(rate: Rate) -> str:
    return "-" if rate.share is None else f"{100 * rate.share:.0f} ({rate.chances:,})"


def _table(heads: list[str], rows: list[list[str]]) -> Iterable[str]:
    return [*table([heads, *([*map(_plain, row)] for row in rows)]), ""] if rows else []


def _plain(text: str) -> str:
    """Names come from files, and must not steer the terminal."""
    return text if text.isprintable() else "".join(sign if sign.isprintable() else " " for sign in text)

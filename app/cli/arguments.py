"""The argument parser, and the options that subcommands share."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

from engine.errors import InputError, quoted
from engine.numbers import share_in, whole_in
from engine.work import MAX_THREADS

MAX_SEED = 2**64 - 1
_LONGEST_MESSAGE = 200  # argparse quotes arguments whole
_STRAY = "unrecognized arguments: "


class Parser(ArgumentParser):
    """Raises InputError for a bad argument. Flags cannot be shortened, so a new one breaks no script."""

    def __init__(self, *, prog: str, description: str, epilog: str, usage: str | None = None) -> None:
        super().__init__(
            prog, usage, description, epilog, formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False
        )

    def error(self, message: str) -> NoReturn:
        advice = self._advice(message.removeprefix(_STRAY)) if message.startswith(_STRAY) else ""
        if len(message) > _LONGEST_MESSAGE:
            message = message[:_LONGEST_MESSAGE] + "..."
        raise InputError(f"{message[0].upper()}{message[1:].rstrip('.')}. {advice}See {self.prog} --help.")

    def _advice(self, stray: str) -> str:
        if not stray.startswith("--"):
            return "Quote a value that has spaces. "
        close = get_close_matches(re.split("[ =]", stray)[0], self._option_string_actions, n=1, cutoff=0.75)
        return f"Did you mean {close[0]}? " if close else ""

    def accept_negative_amounts(self) -> None:
        """argparse takes -2,5, -1/2 and -$5 for flags, and would complain that a value is missing."""
        self._negative_number_matcher = re.compile(r"-[$€£.,]?\d")

    def add_game(self) -> None:
        self.add_argument("--game", default="holdem", metavar="GAME", help="the game (default: %(default)s)")

    def add_threads(self) -> None:
        self.add_argument(
            "--threads",
            type=whole_number(1, MAX_THREADS),
            default=min(_usable_cores(), MAX_THREADS),
            metavar="N",
            help=f"1 to {MAX_THREADS} (default: all cores)",
        )

    def add_seed(self) -> None:
        self.add_argument(
            "--seed",
            type=whole_number(0, MAX_SEED),
            metavar="N",
            help="makes a sampled answer repeatable",
        )


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if (value := whole_in(text)) is not None and lowest <= value <= highest:
            return value
        raise ArgumentTypeError(f"needs a whole number from {lowest} to {highest}, not {quoted(text)}")

    return read


def fraction(text: str) -> float:
    """Reads `0.001`, `0,001` or `0.1%`."""
    if (share := share_in(text)) is None:
        raise ArgumentTypeError(f"needs a number such as 0.001 or 0.1%, not {quoted(text)}")
    return float(share)


def file_path(text: str) -> Path:
    """Reads a leading `~` folder, which Windows shells pass on as it is."""
    path = Path(text)
    return path.expanduser() if path.parts[:1] == ("~",) else path


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

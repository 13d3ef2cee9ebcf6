"""Runs a subcommand or opens the window, and turns every ending into an exit code."""

import gc
import os
import sys
from collections.abc import Container, Sequence
from pathlib import Path

from app import __version__
from app.cli import commands, console
from app.cli.arguments import Parser, file_path
from engine.errors import InputError

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130  # 128 + SIGINT, as shells report it
PIPE_CLOSED = 141  # 128 + SIGPIPE


def main(argv: Sequence[str] | None = None) -> int:
    # Runout spreads work over its own threads, and starting a BLAS pool slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    console.tolerate_any_encoding()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except InputError as error:
        console.report(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        console.report("Stopped.")
        return INTERRUPTED
    except console.OutputError as error:
        if error.pipe_closed:
            return PIPE_CLOSED
        console.report(str(error))
        return FAILED


def _run(arguments: list[str]) -> int:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    try:
        if arguments and _is_command(arguments[0], commands.COMMANDS):
            commands.run(arguments[0], arguments[1:])
            return 0
        wants_help = not {"-h", "--help"}.isdisjoint(arguments)
        options = _window_parser(commands.overview() if wants_help else "").parse_args(arguments)
    except SystemExit:  # how argparse ends after --help and --version
        console.write("")
        return 0
    return _open_window(
        options.file, options.follow, self_test=options.self_test, screenshots=options.screenshots
    )


def _is_command(word: str, commands: Container[str]) -> bool:
    """A bare word that names no file is taken for a command, so that a misspelt one gets a suggestion."""
    is_bare = word.isidentifier() and not os.path.lexists(word)
    return word in commands or is_bare


def _window_parser(commands: str) -> Parser:
    parser = Parser(
        prog="runout",
        usage="\n       ".join(
            ("runout [FILE] [--follow FILE]", "runout --self-test [--screenshots DIR]", "runout COMMAND ...")
        ),
        description="Poker and card odds, offline. With no command, opens the window.",
        epilog=commands,
    )
    parser.add_argument(
        "file", nargs="?", type=file_path, metavar="FILE", help="a study, history or decklist to open"
    )
    parser.add_argument(
        "--follow", type=file_path, metavar="FILE", help="keep the Table on the spot in this file"
    )
    parser.add_argument("--version", action="version", version=f"Runout {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="check every page in a real window, and exit"
    )
    parser.add_argument(
        "--screenshots", type=file_path, metavar="DIR", help="save the self-test's pictures here"
    )
    return parser


def _open_window(
    file: Path | None, followed: Path | None, *, self_test: bool, screenshots: Path | None
) -> int:
    if self_test:
        from app.window.self_test import run_self_test

        return run_self_test(screenshots)
    if screenshots is not None:
        raise InputError("--screenshots needs --self-test.")
    if file is not None and not os.path.lexists(file):
        raise InputError(f"There is no file {file}.")
    gc.disable()  # collecting among the imports would slow the launch; the window collects from a timer
    try:
        from app.window.launch import run_window

        return run_window(file, followed=followed)
    finally:
        gc.enable()

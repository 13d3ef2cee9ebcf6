"""Standard output and error, whatever their encoding and whoever reads them."""

import errno
import io
import json
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TextIO

_ASCII_SIGNS = str.maketrans(
    {"±": "+/-", "·": "-", "−": "-", "–": "-", "×": "x", "…": "...", "♣": "c", "♦": "d", "♥": "h", "♠": "s"}
)


@dataclass(frozen=True)
class Answer:
    """A subcommand's result in both of its forms."""

    data: Mapping[str, object]
    lines: Sequence[str]


class OutputError(Exception):
    """Standard output could not be written."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(f"Cannot write the output: {cause.strerror}.")
        # Windows reports a closed pipe as EINVAL.
        self.pipe_closed = cause.errno in (errno.EPIPE, errno.EINVAL)


def tolerate_any_encoding() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def show(answer: Answer, *, as_json: bool) -> None:
    write((json.dumps(answer.data, allow_nan=False) if as_json else "\n".join(answer.lines)) + "\n")


def write(text: str) -> None:
    """Writes to standard output and flushes it. Raises OutputError."""
    try:
        _write(sys.stdout, text)
    except OSError as error:
        raise OutputError(error) from error


def write_aside(text: str) -> None:
    """Writes to standard error, if it can be written."""
    with suppress(OSError):
        _write(sys.stderr, text)


def report(message: str) -> None:
    """Writes one line to standard error."""
    write_aside(f"runout: {''.join(sign if sign.isprintable() else ' ' for sign in message)}\n")


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lines with the first column aligned left and the others right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]) for first, *others in rows
    ]


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:  # closed before the start, or a windowed program
        return
    try:
        text.encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        text = text.translate(_ASCII_SIGNS)
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes the stream again on exit, and would print that failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise

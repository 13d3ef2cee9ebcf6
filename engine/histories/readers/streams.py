"""Lines from the bytes of a file of any size, in whatever encoding it was saved."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Protocol

from engine.decoding import SNIFFED, find_wide_encoding
from engine.histories.readers.limits import MAX_LINE, HandError

CHUNK = 1 << 16  # bytes

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}[mK]")  # of text that has passed through a terminal


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class LongLineError(HandError):
    """A line past the limit, which ends the reading of its file."""

    def __init__(self, line: int) -> None:
        super().__init__(
            f"A line is longer than {MAX_LINE:,} characters, so the rest of the file was not read."
        )
        self.line = line


def stream_lines(stream: Readable) -> Iterator[str]:
    head = b""
    while len(head) < SNIFFED and (more := stream.read(CHUNK)):
        head += more
    chunks = chain([head], iter(lambda: stream.read(CHUNK), b""))
    if encoding := find_wide_encoding(head):
        # Never told that the input has ended, so a stray last byte is dropped.
        return split_lines(map(codecs.getincrementaldecoder(encoding)("replace").decode, chunks))
    # Latin-1 keeps each byte, so that every line can be decoded by itself.
    batches = _split_batches(chunk.decode("latin-1") for chunk in chunks)
    return chain.from_iterable(map(_decode_lines, batches))


def split_lines(pieces: Iterable[str]) -> Iterator[str]:
    """The lines of a text that comes in pieces. They end in LF, CRLF or CR, and in nothing else."""
    return chain.from_iterable(batch.split("\n") for batch in _split_batches(pieces))


def _split_batches(pieces: Iterable[str]) -> Iterator[str]:
    """Runs of whole lines, joined by LF."""
    unfinished: list[str] = []
    length, number, after_return = 0, 1, False
    for piece in filter(None, pieces):
        text = piece.removeprefix("\n") if after_return else piece
        after_return = piece.endswith("\r")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        whole, line_end, rest = text.rpartition("\n")
        if line_end:
            yield _uncoloured("".join([*unfinished, whole]))
            unfinished, length, number = [], 0, number + text.count("\n")
        unfinished.append(rest)
        length += len(rest)
        if length > MAX_LINE:
            raise LongLineError(number)
    if length:
        yield _uncoloured("".join(unfinished))


def _uncoloured(text: str) -> str:
    return _COLOUR_CODE.sub("", text) if "\x1b" in text else text


def _decode_lines(batch: str) -> list[str]:
    if batch.isascii():
        return batch.split("\n")
    content = batch.encode("latin-1")
    try:
        return content.decode().split("\n")
    except UnicodeDecodeError:
        return list(map(_decode_line, content.split(b"\n")))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")

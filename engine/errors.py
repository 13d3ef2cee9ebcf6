"""The one family of errors that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager

# Start and end offsets into the text as it was given, in code points, the end excluded.
Span = tuple[int, int]

_LONGEST_QUOTE = 24


class InputError(ValueError):
    """Input that cannot be used. The message is one line, fit to show, and names the cause."""

    def __init__(self, message: str, *, span: Span | None = None) -> None:
        super().__init__(message)
        self.span = span


class CardError(InputError):
    """Text that is not cards, or a card that is used twice."""


class RangeError(InputError):
    """Text or weights that are not a range."""


class DealError(InputError):
    """Players, board and dead cards that cannot be dealt together."""


class AmountError(InputError):
    """A pot, bet or stack that cannot be."""


class FileError(InputError):
    """A file that cannot be read or written, or whose content is damaged."""


@contextmanager
def labelled(label: str) -> Iterator[None]:
    """Opens the message of any InputError with the name of the input that it is in."""
    try:
        yield
    except InputError as error:
        error.args = (f"{label}: {error}",)
        raise


def quoted(text: str) -> str:
    """A piece of the user's text, made short and single-line for a message."""
    shown = "".join(character if character.isprintable() else " " for character in text[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(text) > _LONGEST_QUOTE else f'"{shown}"'

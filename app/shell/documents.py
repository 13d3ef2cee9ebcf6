"""The envelope of every JSON file that Runout keeps: a format name and a version around the content."""

import json
import re
from typing import Any, NoReturn, TypeVar

import msgspec

from engine.decoding import decode_text
from engine.errors import FileError

Shape = TypeVar("Shape")
_DEEPEST = 100  # levels of nesting; what is read must also be able to be written back
_LONGEST_FAULT = 100  # characters; msgspec quotes a bad value whole
_EXCESS = re.compile(r"Expected (str|array) of length <= (\d+)")


class NewerVersionError(FileError):
    """A sound file that only a later Runout can read."""


def encode_document(format_name: str, version: int, content: dict[str, Any]) -> bytes:
    document = {"format": format_name, "version": version, **content}
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"


def decode_document(raw: bytes, format_name: str, version: int) -> dict[str, Any]:
    """The content, without its envelope. A FileError's message completes a sentence about the file."""
    document = _parse(decode_text(raw))
    if not isinstance(document, dict) or document.pop("format", None) != format_name:
        raise FileError(f'is not of this kind: it lacks "format": "{format_name}".')
    found = document.pop("version", None)
    if not isinstance(found, int) or found < 1:
        raise FileError("is damaged: it has no version number.")
    if found > version:
        raise NewerVersionError(
            f"is from a newer version of Runout: its format is {found}, and this one reads up to {version}."
        )
    return document


def shaped(content: Any, shape: type[Shape]) -> Shape:
    """Checks content against a struct. Raises FileError, naming the key at fault."""
    try:
        return msgspec.convert(content, shape)
    except msgspec.ValidationError as error:
        fault, at, place = str(error).replace("`", "").partition(" - at ")
        if excess := _EXCESS.fullmatch(fault):
            fault = f"more than {int(excess[2]):,} {'characters' if excess[1] == 'str' else 'items'}"
        shown = fault if len(fault) <= _LONGEST_FAULT else f"{fault[:_LONGEST_FAULT]}…"
        where = f" at {place.removeprefix('$.')[-_LONGEST_FAULT:]}" if at else ""
        raise FileError(f"is damaged: {shown}{where}.") from None


def unknown_keys(content: dict[str, Any], shape: type[msgspec.Struct]) -> dict[str, Any]:
    return {key: value for key, value in content.items() if key not in shape.__struct_fields__}


def _parse(text: str) -> Any:
    if not text.strip():
        raise FileError("is damaged: it is empty.")
    try:
        # The standard reader, because its errors have line numbers.
        document = json.loads(text.rstrip("\x1a\x00"), parse_constant=_refuse_constant)
        _check_depth(document)
        msgspec.json.encode(document)  # refuses half of a surrogate pair
    except json.JSONDecodeError as error:
        raise FileError(f"is damaged: its JSON breaks off or goes wrong at line {error.lineno}.") from None
    except RecursionError:
        raise FileError(f"is damaged: it is nested more than {_DEEPEST} levels deep.") from None
    except ValueError:
        raise FileError("is damaged: it holds a number or a character that JSON does not allow.") from None
    return document


def _check_depth(document: Any) -> None:
    level = [document]
    for _ in range(_DEEPEST):
        containers = (each for each in level if isinstance(each, dict | list))
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
        if not level:
            return
    raise RecursionError


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)

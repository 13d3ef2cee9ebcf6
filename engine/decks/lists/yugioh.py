"""Yu-Gi-Oh!'s `.ydk` files and `ydke://` links, which give a passcode for each copy and no names."""

import re
import struct

from engine.decks.counts import MAX_DECK_SIZE
from engine.decks.lists.codes import decode_base64
from engine.decks.lists.deck import SECTION_TITLES, ListedCard, Section
from engine.decks.lists.reading import Draft, Entry, Problem
from engine.errors import FileError

_PARTS: dict[str, Section] = {"main": "main", "extra": "extra", "side": "sideboard"}
_HEADING = re.compile(r"[#!] ?(main|extra|side)(?: ?deck)?", re.IGNORECASE)
_PASSCODE = re.compile(r"([0-9]{1,10})(?: ?(?:--|#|//).*)?")
_SHORTEST_SURE = 5  # digits; a list of smaller numbers may be anything
_LINK = re.compile(r"ydke://", re.IGNORECASE)


def is_ydk(lines: list[tuple[int, str]]) -> bool:
    has_heading = any(_HEADING.fullmatch(line) for _, line in lines)
    found = [_PASSCODE.fullmatch(line) for _, line in lines if line[0] not in "#!"]
    passcodes = sum(bool(each and (has_heading or len(each[1]) >= _SHORTEST_SURE)) for each in found)
    return passcodes > 0 and 2 * passcodes >= len(found)


def read_ydk(lines: list[tuple[int, str]]) -> Draft:
    draft = Draft(".ydk list", "yugioh")
    section: Section = "main"
    for number, line in lines:
        if heading := _HEADING.fullmatch(line):
            section = _PARTS[heading[1].lower()]
        elif passcode := _PASSCODE.fullmatch(line):
            draft.entries.append(Entry(ListedCard("", 1, section, id=str(int(passcode[1]))), number))
        elif not line.startswith(("#", "//")):
            cause = "It is not a passcode: a .ydk has one number on each line, under #main, #extra or !side."
            draft.problems.append(Problem(number, line, cause))
    return draft


def is_ydke(lines: list[tuple[int, str]]) -> bool:
    return any(_LINK.search(line) for _, line in lines if not line.startswith(("#", "//")))


def read_ydke(lines: list[tuple[int, str]]) -> Draft:
    """Raises FileError for a damaged link. One that was wrapped over several lines is joined again."""
    draft, link, first = Draft("ydke:// link", "yugioh"), "", 0
    for number, line in lines:
        if line.startswith("#"):
            continue
        if first and link.count("!") < len(_PARTS):
            link += line
        elif not first and _LINK.search(line):
            link, first = _LINK.split(line, maxsplit=1)[1], number
        else:
            draft.problems.append(Problem(number, line, "It is not part of the link."))
    parts = link.replace(" ", "").split("!")
    if len(parts) < len(_PARTS):
        raise FileError(f"The link on line {first:,} is cut short: it needs three parts, each ending in !.")
    for part, section in zip(parts, _PARTS.values(), strict=False):
        raw = decode_base64(part)
        if raw is None or len(raw) % 4:
            title = SECTION_TITLES[section].lower()
            raise FileError(f"The link on line {first:,} is damaged in its {title}: copy it again.")
        if len(raw) > 4 * MAX_DECK_SIZE:
            raise FileError(
                f"A deck holds up to {MAX_DECK_SIZE:,} cards, and the link has {len(raw) // 4:,}."
            )
        passcodes = (str(passcode) for (passcode,) in struct.iter_unpack("<I", raw))
        draft.entries += (Entry(ListedCard("", 1, section, id=each), first) for each in passcodes)
    return draft

"""Cuts plain text into hands at their first lines, whichever sites they are from."""

import re
from collections.abc import Iterator

from engine.errors import InputError
from engine.histories.hand import Hand, Skipped
from engine.histories.readers import ggpoker, ignition, pacific, partypoker, pokerstars, winamax, wpn, wpn_old
from engine.histories.readers.grammar import LONG_LINE, Layout, read_hand
from engine.histories.readers.limits import MAX_HAND_LINES, MAX_TEXT_LINE, HandError
from engine.histories.readers.strays import explain_strays, name_translation

_LAYOUTS = tuple(
    site.LAYOUT for site in (pokerstars, ggpoker, winamax, pacific, partypoker, wpn, wpn_old, ignition)
)
_FIRST_LINE = re.compile("|".join(f"{layout.first_line}()" for layout in _LAYOUTS))
# 888 and PartyPoker announce a hand above its first line.
_ANNOUNCEMENT = re.compile(r"#Game No ?: ?\d|Game #\d+ starts")
_BLANKS = " \t\r\n\xa0\ufeff\u200b\x00\x1a"
_QUOTE_MARKS = re.compile(r"[ \t]*[>|][>| \t]*")
_FORUM_TAG = re.compile(r"\[/?(?:quote|code|spoiler|color)[^\]]{0,80}\]|`{3}", re.IGNORECASE)


def find_first_line(line: str) -> re.Match[str] | None:
    return _FIRST_LINE.search(line[:MAX_TEXT_LINE].replace("\xa0", " "))


def read_text_hands(lines: Iterator[str], first_number: int) -> Iterator[Hand | Skipped]:
    layout: Layout | None = None
    block: list[str] = []
    start, depth = first_number, 0
    try:
        for line in lines:
            # Every first line has one of these words, which are far quicker to find than the pattern.
            if ("Hand" in line or "Game" in line or "STARS" in line) and (match := find_first_line(line)):
                before = line[: match.start()]
                if not (before and layout and _is_chat(before)):
                    count = len(block)
                    if before:  # files joined with no line end between them
                        block.append(before)
                    yield from _read_block(layout, block, start, depth)
                    layout, block, start = _LAYOUTS[(match.lastindex or 1) - 1], [], start + count
                    depth = len(before.split()) + before.count(">>") if _QUOTE_MARKS.fullmatch(before) else 0
                    line = line[match.start() :]
            block.append(line if len(line) <= MAX_TEXT_LINE else _shorten(line))
            if len(block) > MAX_HAND_LINES:
                yield from _read_block(layout, block, start, depth)
                layout, block, start = None, [], start + len(block)
    except InputError:  # the file has passed a limit, but the hand above that place may be whole
        yield from (each for each in _read_block(layout, block, start, depth) if isinstance(each, Hand))
        raise
    yield from _read_block(layout, block, start, depth)


def _shorten(line: str) -> str:
    """No rule reads what stands in for an overlong line, so inside a hand it is refused."""
    trimmed = line.strip(_BLANKS)
    return trimmed if len(trimmed) <= MAX_TEXT_LINE else LONG_LINE


def _is_chat(before: str) -> bool:
    return ' said, "' in before


def _read_block(layout: Layout | None, block: list[str], start: int, depth: int) -> list[Hand | Skipped]:
    """A hand and whatever follows it, up to the next hand."""
    if depth:
        marks = re.compile(rf"(?:[ \t]*[>|]){{0,{depth}}}")
        block = [marks.sub("", line, count=1) for line in block]
    lines = [trimmed for line in block if (trimmed := line.strip(_BLANKS))]
    while lines and _ANNOUNCEMENT.match(lines[-1]):
        lines.pop()
    results: list[Hand | Skipped] = []
    used = 0
    if layout:
        try:
            hand, used = _read_lines(layout, lines, start)
        except HandError as error:
            too_long = len(block) > MAX_HAND_LINES and len(lines) > MAX_HAND_LINES // 4
            reason = f"The hand is longer than {MAX_HAND_LINES:,} lines." if too_long else str(error)
            return [Skipped(start, name_translation(lines) or reason)]
        results.append(hand)
    if used < len(lines):
        offsets = [offset for offset, line in enumerate(block) if line.strip(_BLANKS)]
        results += explain_strays("\n".join(lines[used:]), start + offsets[used])
    return results


def _read_lines(layout: Layout, lines: list[str], start: int) -> tuple[Hand, int]:
    joined = "\n".join(lines)
    if "\xa0" in joined:  # as a web page keeps its spacing
        lines = joined.replace("\xa0", " ").split("\n")
    if "[/" in joined or "```" in joined:
        lines = [_FORUM_TAG.sub("", line).rstrip() or line for line in lines]
    return read_hand(layout, lines, start)

"""Reading a list in any format, found from its text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from engine.decks.lists.columns import narrowed
from engine.decks.lists.custom_file import read_custom_file
from engine.decks.lists.deck import (
    BASIC_POKEMON,
    ENERGY,
    LANDS,
    POKEMON,
    SOURCES,
    TRAINER,
    CardGame,
    Decklist,
    ListedCard,
    Section,
    folded,
)
from engine.decks.lists.games import sure_groups
from engine.decks.lists.hearthstone import is_hearthstone, read_hearthstone
from engine.decks.lists.mtgo_file import read_mtgo_file
from engine.decks.lists.reading import (
    MAX_GROUPS,
    MAX_LIST_LINES,
    MAX_LIST_TEXT,
    MAX_ROW,
    MAX_ROWS,
    Draft,
    Reading,
    filled_lines,
    unique,
)
from engine.decks.lists.text_list import UNREAD, read_text_list, tidy_line
from engine.decks.lists.yugioh import is_ydk, is_ydke, read_ydk, read_ydke
from engine.decoding import decode_text
from engine.errors import FileError

# Shown even while empty, because the game's rules ask for them.
RULE_GROUPS: dict[CardGame, tuple[str, ...]] = {"magic": (LANDS,), "pokemon": (BASIC_POKEMON, ENERGY)}

_SPELLINGS = {
    **{folded(name): name for name in (LANDS, BASIC_POKEMON, ENERGY, POKEMON, TRAINER, *SOURCES.values())},
    "land": LANDS,
}
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\ud800-\udfff]")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # as chat programs put around a list
_STRING_OR_COMMA = re.compile(r'"(?:[^"\\]|\\.)*+"?|,')
_JSON = re.compile(r'\{|\[\s*(?:$|[{"])')


def read_list(content: bytes | str, *, game: CardGame | None = None) -> Reading:
    """`game` overrules the one detected. Raises FileError when no line can be read by itself."""
    return _read(list_text(content), game)


@lru_cache(maxsize=4)  # an edit reads the list before and after it, and each tab then asks again
def _read(text: str, game: CardGame | None) -> Reading:
    draft = _draft(_FENCE.sub("", text), game)
    game = game or draft.game
    listed = [
        replace(card, groups=(*card.groups, *sure)) if (sure := sure_groups(card.name, game)) else card
        for card in (entry.card for entry in draft.entries)
    ]
    names = (*RULE_GROUPS.get(game, ()), *draft.groups, *(name for card in listed for name in card.groups))
    known = dict(_SPELLINGS)
    spelling = {name: known.setdefault(folded(name), name) for name in unique(names)}
    if len(groups := unique(spelling.values())) > MAX_GROUPS:
        raise FileError(f"A list has up to {MAX_GROUPS} groups, and this has {len(groups):,}.")
    deck = Decklist(_merged(listed, spelling), game, groups, draft.name[:80])
    return Reading(
        deck,
        draft.format,
        draft.game,
        tuple(draft.entries),
        tuple(draft.problems),
        tuple(draft.notes),
        draft.gap,
        draft.is_plain,
    )


def list_text(content: bytes | str) -> str:
    """With every line ending in \\n. Raises FileError if it is too long, or not text."""
    # UTF-32 takes four bytes a character.
    if isinstance(content, bytes) and len(content) <= 4 * MAX_LIST_TEXT:
        content = decode_text(content)
    if isinstance(content, bytes) or len(content) > MAX_LIST_TEXT:
        raise FileError(f"A list is limited to {MAX_LIST_TEXT:,} characters.")
    if "\0" in content:
        raise FileError("This is not text: a list is plain text, a .dek, a .ydk or a deck file.")
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", content))
    if _longest_row(text) > MAX_ROW and _JSON.match(text):
        text = _STRING_OR_COMMA.sub(lambda found: ",\n" if found[0] == "," else found[0], text)
    if text.count("\n") > MAX_ROWS or _longest_row(text) > MAX_ROW:
        raise FileError(f"A list is limited to {MAX_ROWS:,} rows, each of up to {MAX_ROW:,} characters.")
    return text


def _longest_row(text: str) -> int:
    return max(map(len, text.split("\n")))


def _draft(text: str, game: CardGame | None) -> Draft:
    lines = filled_lines(text)
    opening = next((line for _, line in lines if not line.startswith(("//", "#"))), "")
    if opening.startswith("<"):
        return read_mtgo_file(text)
    if _JSON.match(opening) or opening.startswith("/*"):
        return read_custom_file(text)
    if len(lines) > MAX_LIST_LINES:
        raise FileError(f"A list has up to {MAX_LIST_LINES:,} lines, and this has {len(lines):,}.")
    if is_hearthstone(_without_unread(lines)):
        return read_hearthstone(lines)
    rows = narrowed(lines)
    tidied = [(number, tidy) for number, line in rows.lines if (tidy := tidy_line(line))]
    if is_ydke(_without_unread(tidied)):
        return read_ydke(tidied)
    draft = read_ydk(tidied) if is_ydk(tidied) else read_text_list(tidied, game)
    draft.notes += rows.notes
    draft.is_plain &= not rows.is_changed
    return draft


def _without_unread(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A line that was carried over from another format says nothing of this one."""
    return [(number, line) for number, line in lines if not line.startswith(UNREAD)]


def _merged(cards: Iterable[ListedCard], spelling: dict[str, str]) -> tuple[ListedCard, ...]:
    """Adds up a card's lines in each section. What any line says of it holds in every section."""
    facts: dict[str, ListedCard] = {}
    counts: dict[tuple[str, Section], int] = {}
    for card in cards:
        key = card.key
        if known := facts.get(key):
            costed = card if known.cost is None else known
            facts[key] = replace(
                costed, name=known.name or card.name, groups=unique(known.groups + card.groups)
            )
        else:
            facts[key] = card
        counts[key, card.section] = counts.get((key, card.section), 0) + card.count
    groups = {
        each: unique(map(spelling.__getitem__, each)) for each in {card.groups for card in facts.values()}
    }
    return tuple(
        replace(facts[key], section=section, count=count, groups=groups[facts[key].groups])
        for (key, section), count in counts.items()
    )

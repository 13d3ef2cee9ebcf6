"""Hearthstone's deck codes, bare or wrapped in the `#` lines that the game copies with them."""

import re
from collections.abc import Iterator

from engine.cards import tidy_name
from engine.decks.counts import MAX_DECK_SIZE
from engine.decks.lists.codes import decode_base64
from engine.decks.lists.deck import ListedCard, Section
from engine.decks.lists.reading import Draft, Entry, Problem
from engine.errors import FileError

_MAX_CODE = 60_000  # characters, enough for 10,000 different cards
# Every code opens with the bytes 0 and 1.
_CODE = re.compile(r"(?:^|\s)(AAE[A-Za-z0-9+/_-]{5,}={0,2})$")
_MORE_CODE = re.compile(r"[A-Za-z0-9+/_=-]+")
_NAMED = re.compile(
    r"#(?P<indent>\s*)(?P<count>[0-9]{1,4})\s?[x×]\s*\((?P<cost>[0-9]{1,2})\)\s*(?P<name>\S.{0,199})", re.I
)


def is_hearthstone(lines: list[tuple[int, str]]) -> bool:
    return any(_NAMED.fullmatch(line) or (line[0] != "#" and _CODE.search(line)) for _, line in lines)


def read_hearthstone(lines: list[tuple[int, str]]) -> Draft:
    """Raises FileError for a damaged code."""
    draft, code, first, last = Draft("Hearthstone code", "hearthstone"), "", 0, -1
    for place, (number, line) in enumerate(lines):
        if line.startswith("###"):
            draft.name = draft.name or tidy_name(line.lstrip("#"))
        elif line.startswith("#"):
            continue
        elif not code and (found := _CODE.search(line)):
            code, first, last = found[1], number, place
        elif code and place == last + 1 and _MORE_CODE.fullmatch(line) and _decode(code) is None:
            code, last = code + line, place  # wrapped by an editor
        else:
            draft.problems.append(Problem(number, line, "It is neither a # line nor the deck's one code."))
    named = _named(lines)
    if not code:
        draft.entries = named
        draft.notes.append("There is no code, so the cards come from the # lines alone.")
        return draft
    if (coded := _decode(code)) is None:
        raise FileError(f"The Hearthstone code on line {first:,} is cut short or damaged: copy it again.")
    # The code is in order of number and the names in order of cost, so only their counts can be compared.
    if _counts([entry.card for entry in named]) == _counts(coded):
        draft.entries = named
    else:
        draft.entries = [Entry(card, first) for card in coded]
        if named:
            draft.notes.append(
                "The # lines do not list the same counts as the code, so the code was read, without names. "
                "Delete the code to use the # lines."
            )
    return draft


def _counts(cards: list[ListedCard]) -> list[int]:
    return sorted(card.count for card in cards if card.section == "main")


def _named(lines: list[tuple[int, str]]) -> list[Entry]:
    """A card's own sideboard is indented below it."""
    found = [(number, each) for number, line in lines if (each := _NAMED.fullmatch(line))]
    margin = len(found[0][1]["indent"]) if found else 0
    entries = []
    for number, each in found:
        section: Section = "sideboard" if len(each["indent"]) > margin + 1 else "main"
        card = ListedCard(tidy_name(each["name"]), int(each["count"]), section, cost=int(each["cost"]))
        entries.append(Entry(card, number))
    return entries


def _decode(code: str) -> list[ListedCard] | None:
    if len(code) > _MAX_CODE or (raw := decode_base64(code)) is None:
        return None
    numbers = _varints(raw[2:])
    try:
        next(numbers)  # the format
        for _ in range(next(numbers)):
            next(numbers)  # a hero
        cards = _section(numbers, "main")
        if next(numbers, 0) == 1:
            cards += _section(numbers, "sideboard")
    except StopIteration:
        return None
    return cards if all(card.count <= MAX_DECK_SIZE for card in cards) else None


def _section(numbers: Iterator[int], section: Section) -> list[ListedCard]:
    """Single cards, double cards, then cards with their counts. Raises StopIteration if cut short."""
    cards = []
    for copies in (1, 2, None):
        for _ in range(next(numbers)):
            number, count = next(numbers), copies or next(numbers)
            if section == "sideboard":
                next(numbers)  # the card that holds it
            cards.append(ListedCard("", count, section, id=str(number)))
    return cards


def _varints(raw: bytes) -> Iterator[int]:
    """Seven bits a byte, low bits first, and the top bit set on all but the last. Stops past 35 bits."""
    value = shift = 0
    for byte in raw:
        value, shift = value | (byte & 0x7F) << shift, shift + 7
        if byte < 0x80:
            yield value
            value = shift = 0
        elif shift >= 35:
            return

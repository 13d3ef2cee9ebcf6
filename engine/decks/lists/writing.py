"""Changing a list's text, which stays the one source of its counts."""

import re
from collections.abc import Mapping

from engine.decks.lists.costs import cost_text
from engine.decks.lists.deck import GAME_TITLES, SECTION_TITLES, CardGame, ListedCard, Section
from engine.decks.lists.reader import read_list
from engine.decks.lists.reading import Gap, Reading
from engine.decks.lists.text_list import UNREAD, tidy_line

# What a reader might take for a printing, a tag, a cost or the end of a count.
_NEEDS_QUOTES = re.compile(r'[#"(\[{*/]|^(?:of |[x×](?: |$)|[,;:|])|[,;]$|\d$', re.IGNORECASE)


def write_list(reading: Reading) -> str:
    """As a typed list that reads back the same, unreadable lines included."""
    deck = reading.deck
    lines = [f"Game: {GAME_TITLES[reading.detected]}", *([f"Name: {deck.name}"] if deck.name else [])]
    for section, title in SECTION_TITLES.items():
        if cards := [_card_line(card) for card in deck.cards if card.section == section]:
            lines += ["", title, *cards]
    lines += (UNREAD + problem.text for problem in reading.problems)
    return "\n".join(lines) + "\n"


def with_counts(text: str, counts: Mapping[ListedCard, int], *, game: CardGame | None = None) -> str:
    """Changes the cards' own lines. A list without a count on each is first written as one that has."""
    reading = read_list(text, game=game)
    if not reading.is_plain:
        reading = read_list(text := write_list(reading), game=game)
    lines = text.split("\n")
    changes = {(card.key, card.section): count - card.count for card, count in counts.items()}
    for entry in reversed(reading.entries):
        place = (entry.card.key, entry.card.section)
        if (step := max(changes.get(place, 0), -entry.card.count)) and entry.count_span:
            line, (start, end) = tidy_line(lines[entry.line - 1]), entry.count_span
            lines[entry.line - 1] = f"{line[:start]}{entry.card.count + step}{line[end:]}"
            changes[place] -= step
    return _keeping_gap("\n".join(lines), reading.gap, game)


def with_heading(text: str, gap: Gap, section: Section) -> str:
    """Settles in words where the cards below a blank line belong."""
    lines = text.split("\n")
    lines.insert(gap.line, SECTION_TITLES[section])
    return "\n".join(lines)


def _keeping_gap(text: str, before: Gap | None, game: CardGame | None) -> str:
    """A new count must not change what a blank line means."""
    after = read_list(text, game=game).gap
    was, now = ((gap.line, gap.section) if gap and gap.section != "main" else None for gap in (before, after))
    if was == now:
        return text
    if was and before:
        return with_heading(text, before, before.section)
    return with_heading(text, after, "main") if after else text


def _card_line(card: ListedCard) -> str:
    name = '"' + card.name.replace('"', '""') + '"' if _NEEDS_QUOTES.search(card.name) else card.name
    number, cost = card.id and f"[{card.id}]", cost_text(card) and f"{{{cost_text(card)}}}"
    tags = (f"#{'!' * group.isdigit()}{group}" for group in card.groups)
    return " ".join(filter(None, (str(card.count), name, number, cost, *tags)))

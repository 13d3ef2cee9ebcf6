"""Lists with a card on each line: typed, or from Arena, MTGO, Moxfield or Pokémon TCG Live."""

from collections import Counter
from dataclasses import replace as replace_field
from functools import lru_cache

from msgspec.structs import replace

from engine.cards import tidy_name
from engine.decks.lists.card_line import CardLine, count_style, group_name, read_card_line
from engine.decks.lists.deck import CardGame, Section
from engine.decks.lists.games import game_of_names, has_printing, without_printing
from engine.decks.lists.gaps import find_gap
from engine.decks.lists.headings import Heading, is_kind_of_card, read_heading
from engine.decks.lists.reading import MAX_LINE, MAX_LIST_LINES, Draft, Entry, Problem
from engine.errors import InputError
from engine.wording import counted

UNREAD = "? "  # opens a line carried over from another format

_LONG_LIST = 10  # lines; a shorter one may well hold "24 Lands"
_NO_COUNT = (
    'It has no count in front, as the other lines do: type one, as in "4 Island", or // for a comment.'
)


def read_text_list(lines: list[tuple[int, str]], chosen: CardGame | None) -> Draft:
    """Of tidied lines, with their numbers."""
    draft = Draft("typed list", "other")
    items = _read_lines(lines, draft.problems)
    headings = [item for _, item in items if isinstance(item, Heading)]
    cards = [item for _, item in items if isinstance(item, CardLine)]
    draft.name = next((each.deck_name for each in headings if each.deck_name), "")
    draft.game = _detect(headings, cards)
    draft.entries = _place(items)
    draft.is_plain = all(line.style != "none" for line in cards)
    if not _is_divided(items):
        headed = {number for number, item in items if isinstance(item, Heading) and item.group}
        _divide(draft, {number for number, _ in lines}, headed, chosen)
    draft.format = _format(draft, headings, cards)
    # Names stay as the detected game has them, so that choosing another game loses no tags.
    naming = chosen if chosen and draft.game == "other" else draft.game
    for at, (entry, line) in enumerate(zip(draft.entries, cards, strict=True)):
        if not line.is_verbatim and (card := without_printing(entry.card, naming)) != entry.card:
            draft.entries[at] = replace_field(entry, card=card)
    _remark(draft, headings, cards)
    return draft


def tidy_line(line: str) -> str:
    """Single spaces, and none of the empty cells that a spreadsheet adds."""
    return (" ".join(line.split()) if line.isascii() and line.isprintable() else tidy_name(line)).strip(",; ")


def _read_lines(
    lines: list[tuple[int, str]], problems: list[Problem]
) -> list[tuple[int, Heading | CardLine]]:
    styles = Counter(
        count_style(line)
        for _, line in lines
        if len(line) <= MAX_LINE and (line[:1].isdigit() or not read_heading(line, counts_follow=True))
    )
    # Among counts in front, a line without one is more likely a title than a card.
    is_sure = styles["sure"] > 0 and 2 * styles["sure"] >= styles["after"] + styles["none"]
    items: list[tuple[int, Heading | CardLine]] = []
    for number, line in lines:
        try:
            items.append((number, _read_line(line, is_sure)))
        except InputError as error:
            problems.append(Problem(number, line, str(error)))
    return items


@lru_cache(maxsize=MAX_LIST_LINES)  # an edit changes few of the lines
def _read_line(line: str, is_sure: bool) -> Heading | CardLine:
    if len(line) > MAX_LINE:
        raise InputError(f"A line has up to {MAX_LINE} characters, not {len(line):,}: put one card on each.")
    if line.startswith(UNREAD):
        raise InputError(
            "It could not be read in the list that this one was written from: retype or delete it."
        )
    if not line[:1].isdigit() and (heading := read_heading(line, counts_follow=not is_sure)):
        if heading.group:
            group_name(heading.group)
        return heading
    card = read_card_line(line)
    if is_sure and card.style != "sure":
        raise InputError(_NO_COUNT)
    return card


def _place(items: list[tuple[int, Heading | CardLine]]) -> list[Entry]:
    """Gives each card the section and the group of the headings above it."""
    has_main = any(isinstance(item, Heading) and item.section == "main" for _, item in items)
    section: Section = "main"
    group, entries = "", list[Entry]()
    for (number, item), (above, before) in zip(items, [(0, Heading()), *items], strict=False):
        if isinstance(item, Heading):
            if item.group and section in ("commander", "companion"):
                section = "main"
            section, group = item.section or section, group if item.group is None else item.group
            continue
        is_after_gap = isinstance(before, CardLine) and number > above + 1
        if is_after_gap and section in ("commander", "companion") and not has_main and len(entries) <= 3:
            section = "main"  # a list may lead with its commander, and give the rest no heading
        groups = (group, *item.card.groups) if group else item.card.groups
        card = replace(
            item.card, section=section if item.card.section == "main" else "sideboard", groups=groups
        )
        entries.append(Entry(card, number, item.count_span))
    return entries


def _is_divided(items: list[tuple[int, Heading | CardLine]]) -> bool:
    """Whether the list says in words what follows its main deck, so that blank lines mean nothing."""
    section, has_cards = "main", False
    for _, item in items:
        if isinstance(item, CardLine):
            has_cards |= section == "main"
            if item.card.section == "sideboard":
                return True
        elif item.section:
            section = item.section
            if has_cards or section == "sideboard":
                return True
    return False


def _divide(draft: Draft, filled: set[int], headed: set[int], chosen: CardGame | None) -> None:
    game = chosen or draft.game
    if game != "magic" and (chosen or game != "other"):
        return
    main = [entry for entry in draft.entries if entry.card.section == "main"]
    gap = draft.gap = find_gap(main, filled, headed, is_magic=game == "magic")
    if gap and gap.section != "main":
        draft.game = "magic" if draft.game == "other" and not chosen else draft.game
        draft.entries = [
            replace_field(entry, card=replace(entry.card, section=gap.section))
            if entry.line > gap.line
            else entry
            for entry in draft.entries
        ]


def _detect(headings: list[Heading], cards: list[CardLine]) -> CardGame:
    declared = next((each.declares for each in headings if each.declares), None)
    suggested = next((each.suggests for each in headings if each.suggests), None)
    has_sideboard = any(each.section == "sideboard" for each in headings) or any(
        line.card.section == "sideboard" for line in cards
    )
    by_names = None if declared or suggested else game_of_names(line.card.name for line in cards)
    return declared or suggested or by_names or ("magic" if has_sideboard else "other")


def _format(draft: Draft, headings: list[Heading], cards: list[CardLine]) -> str:
    if any(each.declares for each in headings):
        return draft.format
    if draft.game == "pokemon" and any(each.suggests for each in headings):
        return "Pokémon TCG Live list"
    if draft.game == "magic" and any(has_printing(line.card.name) for line in cards):
        return "Moxfield list" if any(line.card.groups for line in cards) else "Arena list"
    return "MTGO list" if draft.gap and draft.gap.section != "main" else draft.format


def _remark(draft: Draft, headings: list[Heading], cards: list[CardLine]) -> None:
    if bare := sum(line.style == "none" for line in cards):
        draft.notes.append(f"Taken as one copy, for want of a count: {counted(bare, 'line')}.")
    if any(line.style == "after" for line in cards):
        draft.notes.append("A number at the end of a line was taken as its count.")
    if comments := sum(each.is_comment for each in headings):
        draft.notes.append(f"Passed over: {counted(comments, 'comment line')}.")
    kinds = (entry.line for entry in draft.entries if is_kind_of_card(entry.card.name))
    if len(cards) >= _LONG_LIST and (line := next(kinds, None)):
        draft.notes.append(
            f"Line {line:,} was read as cards: if it is a heading or a total, put // before it."
        )
    listed = sum(entry.card.count for entry in draft.entries if entry.card.section == "main")
    total = next((each.total for each in headings if each.total is not None), listed)
    if total not in (listed, sum(entry.card.count for entry in draft.entries)):
        draft.notes.append(f"The list gives its total as {total:,}, but its lines add up to {listed:,}.")

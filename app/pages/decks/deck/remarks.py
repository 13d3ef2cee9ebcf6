"""How the list was read, and what is left for the user to say."""

from engine.decks.lists import BASIC_POKEMON, LANDS, SECTION_TITLES, Decklist, Gap, Reading, sure_groups
from engine.wording import counted


def sections_text(deck: Decklist) -> str:
    """`60 cards · sideboard 15`."""
    aside = ((title, deck.count_in(each)) for each, title in SECTION_TITLES.items() if each != "main")
    parts = (f"{title.lower()} {count:,}" for title, count in aside if count)
    return " · ".join((counted(deck.size, "card"), *parts))


def reading_text(reading: Reading) -> str:
    article = "an" if reading.format.startswith(("Arena", "MTGO")) else "a"
    gap = [_gap_text(reading.gap)] if reading.gap else []
    is_untagged = reading.deck.game == "magic" and not any(
        LANDS in each.card.groups for each in reading.entries
    )
    lands = [f"Basic lands go into {LANDS} by name; other lands need a tag."] if is_untagged else []
    return " ".join((f"Read as {article} {reading.format}.", *reading.notes, *lands, *gap))


def lacks_lands(deck: Decklist) -> bool:
    """Whether a Magic deck has only basic lands in the group, and too few for that to be likely."""
    if deck.game != "magic" or 3 * deck.group_size(LANDS) >= deck.size:
        return False
    return all(sure_groups(card.name, "magic") for card in deck.main if LANDS in card.groups)


def unread_text(reading: Reading) -> str:
    unread = len(reading.problems)
    return f"The deck leaves out {counted(unread, 'unreadable line')}." if unread else ""


def caveat(deck: Decklist, reading: Reading) -> str:
    """To show beside any result, when the deck may not be the one meant."""
    lands = "Only basic lands are tagged as lands." if lacks_lands(deck) else ""
    doubts = f"{unread_text(reading)} {lands}".strip()
    return doubts and f"{doubts} See the Deck tab."


def advice(deck: Decklist) -> str:
    """What no list says, until the user has said it."""
    if deck.game == "pokemon" and not deck.group_size(BASIC_POKEMON):
        return f"A list does not say which Pokémon are Basic: select them and click {BASIC_POKEMON}."
    if lacks_lands(deck):
        return f"Only basic lands are known by name. Select any other lands and click {LANDS}."
    if any(not card.name for card in deck.main):
        return (
            "A code gives numbers only. Double-click a card to name it; the name is kept for the next paste."
        )
    return ""


def _gap_text(gap: Gap) -> str:
    cards = f"the {counted(gap.below, 'card')} below blank line {gap.line:,}"
    if gap.section == "main":
        return f"The deck includes {cards}."
    return f"The {SECTION_TITLES[gap.section].lower()} is taken to be {cards}."

"""What a card's name gives away: the game, the printing to leave out, and the groups that are sure."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from engine.decks.lists.deck import ENERGY, LANDS, SOURCES, CardGame, ListedCard, folded
from engine.decks.lists.reading import MAX_LIST_LINES

_BASIC_LANDS = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G", "wastes": "C"}
_ENERGY_TYPES = {
    "G": "Grass",
    "R": "Fire",
    "W": "Water",
    "L": "Lightning",
    "P": "Psychic",
    "F": "Fighting",
    "D": "Darkness",
    "M": "Metal",
    "Y": "Fairy",
}

_FINISH = re.compile(r"(?: \*[a-z]{1,4}\*)+$", re.IGNORECASE)
_COMMANDER_MARK = "*cmdr*"
_MAGIC_PRINTING = re.compile(r"^\[\w{2,6}\] | [(\[]\w{2,6}(?::\S+)?[)\]](?P<number> \S*\d\S*)?$")
_POKEMON_PRINTING = re.compile(
    r" (?:[a-z]{2,4}\d?(?:-[a-z]{2,4})?|(?<=energy )energy) [a-z]{0,4}\d+[a-z]?(?: ph)?$", re.IGNORECASE
)
_ENERGY_SYMBOL = re.compile(rf"\{{([{''.join(_ENERGY_TYPES)}])\}}(?= energy)", re.IGNORECASE)
_BASIC_ENERGY = re.compile(rf"(?:basic )?(?:\{{\w\}}|{'|'.join(_ENERGY_TYPES.values())}) energy\b", re.I)


def game_of_names(names: Iterable[str]) -> CardGame | None:
    return next(filter(None, map(_game_of_name, names)), None)


@lru_cache(maxsize=MAX_LIST_LINES)  # an edit changes few of the names
def _game_of_name(name: str) -> CardGame | None:
    if _BASIC_ENERGY.match(name):
        return "pokemon"
    printing = _MAGIC_PRINTING.search(name)
    return "magic" if (printing and printing["number"]) or _land_colour(_magic_name(name)) else None


def has_printing(name: str) -> bool:
    return _magic_name(name) != name


def without_printing(card: ListedCard, game: CardGame) -> ListedCard:
    """So that the printings of a card add up. In other games "Ball (red)" is all name."""
    if game == "magic":
        section = "commander" if _COMMANDER_MARK in card.name.lower() else card.section
        return replace(card, name=_magic_name(card.name), section=section)
    if game == "pokemon":
        name = _POKEMON_PRINTING.sub("", card.name)
        return replace(card, name=_ENERGY_SYMBOL.sub(lambda found: _ENERGY_TYPES[found[1].upper()], name))
    return card


def sure_groups(name: str, game: CardGame) -> tuple[str, ...]:
    if game == "magic" and (colour := _land_colour(name)):
        return LANDS, SOURCES[colour]
    if game == "magic" and folded(name) in ("land", "lands"):
        return (LANDS,)
    return (ENERGY,) if game == "pokemon" and _BASIC_ENERGY.match(name) else ()


def _land_colour(name: str) -> str | None:
    return _BASIC_LANDS.get(folded(name).removeprefix("snow-covered "))


@lru_cache(maxsize=MAX_LIST_LINES)
def _magic_name(name: str) -> str:
    bare = _MAGIC_PRINTING.sub("", _FINISH.sub("", name))
    return re.sub(r" ?/{2,3} ?", " // ", bare) if "/" in bare else bare

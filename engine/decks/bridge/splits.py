"""How the missing cards of a suit lie between two hidden hands."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from engine.decks.bridge.limits import HAND_SIZE
from engine.errors import InputError
from engine.numbers import check_count
from engine.wording import counted

Split = tuple[int, int]


@dataclass(frozen=True)
class Splits:
    """Splits that the vacant places rule out are left out."""

    by_direction: dict[Split, Fraction]  # (West, East), from West's longest
    joined: dict[Split, Fraction]  # (longer, shorter), from the most even
    west_holds: Fraction  # any one named card

    @property
    def east_holds(self) -> Fraction:
        return 1 - self.west_holds


def suit_splits(missing: int, *, west: int = HAND_SIZE, east: int = HAND_SIZE) -> Splits:
    """`west` and `east` are vacant places: each defender's cards that could be of this suit."""
    check_places(missing, west, east)
    by_direction = {
        (held, missing - held): comb(missing, held) * layout_chance(held, missing - held, west, east)
        for held in range(min(missing, west), max(0, missing - east) - 1, -1)
    }
    joined: dict[Split, Fraction] = {}
    for split in sorted(by_direction, key=max):
        key = max(split), min(split)
        joined[key] = joined.get(key, 0) + by_direction[split]
    return Splits(by_direction, joined, Fraction(west, west + east))


def layout_chance(with_west: int, with_east: int, west: int, east: int) -> Fraction:
    """That so many named cards are with West, and so many others with East."""
    if with_west > west or with_east > east:
        return Fraction(0)
    return Fraction(comb(west + east - with_west - with_east, west - with_west), comb(west + east, west))


def check_places(missing: int, west: int, east: int) -> None:
    check_count(missing, name="The number of missing cards", lowest=1, highest=HAND_SIZE)
    check_count(west, name="The number of West's vacant places", highest=HAND_SIZE)
    check_count(east, name="The number of East's vacant places", highest=HAND_SIZE)
    if missing > west + east:
        raise InputError(
            f"{counted(missing, 'missing card')} cannot lie in {counted(west + east, 'vacant place')} "
            f"(West {west}, East {east}): give the defenders at least {missing} between them."
        )

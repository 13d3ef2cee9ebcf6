"""Finesse against drop: where the missing honours lie, given the cards that the defenders have played.

West plays before the tenace, so the finesse wins against West.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations
from math import comb

from engine.decks.bridge.follows import RANKS, SMALL, Follows, parse_follows, parse_honours
from engine.decks.bridge.limits import HAND_SIZE, exact_chance
from engine.decks.bridge.splits import check_places, layout_chance
from engine.errors import InputError
from engine.wording import counted

_AT_RANDOM = Fraction(1, 2)


@dataclass(frozen=True)
class Layout:
    """The defenders' holdings before the suit was played, such as `Qxx` and `x`."""

    west: str
    east: str
    before: Fraction
    choice: Fraction  # that these holdings give the cards seen; 0 rules the layout out
    now: Fraction
    finesse_wins: bool
    drop_wins: bool


@dataclass(frozen=True)
class Guess:
    outstanding: str  # the honours still out
    top_cards: int  # declarer's cards above them, those already cashed included
    layouts: tuple[Layout, ...]

    @property
    def finesse(self) -> Fraction:
        """That West holds every outstanding honour."""
        return sum((each.now for each in self.layouts if each.finesse_wins), Fraction(0))

    @property
    def drop(self) -> Fraction:
        """That every outstanding honour falls under the top cards."""
        return sum((each.now for each in self.layouts if each.drop_wins), Fraction(0))

    @property
    def neither(self) -> Fraction:
        lost = (each for each in self.layouts if not each.finesse_wins and not each.drop_wins)
        return sum((each.now for each in lost), Fraction(0))


def finesse_or_drop(
    missing: int,
    *,
    honours: str = "Q",
    west_played: str = "",
    east_played: str = "",
    west: int = HAND_SIZE,
    east: int = HAND_SIZE,
    habit: Fraction | float = _AT_RANDOM,
) -> Guess:
    """`missing` and the vacant places are counted before the suit was played.

    `habit` is how often a defender who must play one of two equal honours picks the lower.
    """
    check_places(missing, west, east)
    honours, habit = parse_honours(honours), exact_chance(habit, "The habit")
    seen = parse_follows(west_played, honours, "West"), parse_follows(east_played, honours, "East")
    outstanding = "".join(card for card in honours if card not in seen[0].honours + seen[1].honours)
    tops = RANKS.index(honours[0])
    _check_suit(missing, honours, seen)
    _check_moment(outstanding, tops, seen)
    layouts = [
        Layout(
            *holdings,
            before=before,
            choice=_choice(holdings[0], seen[0], habit) * _choice(holdings[1], seen[1], habit),
            now=Fraction(0),
            finesse_wins=set(outstanding) <= set(holdings[0]),
            drop_wins=all(len(held) <= tops for held in holdings if set(held) & set(outstanding)),
        )
        for holdings, before in _deals(missing, honours, west, east)
    ]
    total = sum(each.before * each.choice for each in layouts)
    if not total:
        raise InputError(
            f"No layout of {counted(missing, 'missing card')} in {west} and {east} vacant places has West "
            f"play {str(seen[0]) or 'nothing'} and East {str(seen[1]) or 'nothing'}: an honour is played "
            "only when no small card is left, and by the habit. Change one of these."
        )
    return Guess(outstanding, tops, tuple(replace(at, now=at.before * at.choice / total) for at in layouts))


def _deals(missing: int, honours: str, west: int, east: int) -> Iterator[tuple[tuple[str, str], Fraction]]:
    small = missing - len(honours)
    for count in range(len(honours), -1, -1):
        for held in combinations(honours, count):
            others = "".join(card for card in honours if card not in held)
            for low in range(small + 1):
                if chance := layout_chance(count + low, missing - count - low, west, east):
                    holdings = "".join(held) + SMALL * low, others + SMALL * (small - low)
                    yield holdings, comb(small, low) * chance


def _choice(holding: str, seen: Follows, habit: Fraction) -> Fraction:
    """The chance that a defender with this holding plays as seen."""
    small, equals = holding.count(SMALL), holding.rstrip(SMALL)
    if seen.small != min(small, seen.rounds) or seen.discards != max(0, seen.rounds - len(holding)):
        return Fraction(0)
    chance = Fraction(1)
    for card in seen.honours:
        if card not in equals:
            return Fraction(0)
        # Each honour is picked against the next higher at the habit's odds, so 1/2 is at random among three.
        weights = [habit**place * (1 - habit) ** (len(equals) - 1 - place) for place in range(len(equals))]
        chance *= weights[equals.index(card)] / sum(weights)
        equals = equals.replace(card, "")
    return chance


def _check_suit(missing: int, honours: str, seen: tuple[Follows, Follows]) -> None:
    most = len(RANKS) - RANKS.index(honours[0]) - 1  # declarer holds the top cards and one to finesse
    if not len(honours) <= missing <= most:
        raise InputError(
            f"With {honours} missing, {counted(missing, 'missing card')} cannot be: use {len(honours)} to "
            f"{most}, the honours included."
        )
    if twice := set(seen[0].honours) & set(seen[1].honours):
        raise InputError(f"Both defenders played the {min(twice)}: give it to one of them.")
    if (small := seen[0].small + seen[1].small) > missing - len(honours):
        raise InputError(
            f"The defenders played {counted(small, 'small card')}, but {missing} missing with {honours} "
            f"leaves {missing - len(honours)}: take some back, or make it {small + len(honours)} missing."
        )


def _check_moment(outstanding: str, tops: int, seen: tuple[Follows, Follows]) -> None:
    west, east = seen[0].rounds, seen[1].rounds
    if abs(west - east) > 1:
        raise InputError(
            f"West has played to {counted(west, 'round')} and East to {east}: they can differ by one at "
            "most. Write - for showing out."
        )
    if not outstanding:
        raise InputError("Every missing honour has been played, so no guess is left: take one back.")
    if min(west, east) >= tops:
        raise InputError(
            f"After {counted(min(west, east), 'full round')} no top card is left to beat the "
            f"{outstanding[0]}: stop before the last defender plays to round {tops}."
        )

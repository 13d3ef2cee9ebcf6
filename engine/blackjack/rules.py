"""The rules of a table."""

import re
from dataclasses import dataclass
from fractions import Fraction

from engine.errors import InputError, quoted
from engine.numbers import number_in, regular

MAX_HANDS = 8
MAX_PAYS = 100
# The hard totals that may be doubled; None allows any two cards.
DOUBLES: dict[str, range | None] = {"any": None, "9-11": range(9, 12), "10-11": range(10, 12)}

_ODDS = re.compile(r" ?(?::|/|-?to-?) ?")


@dataclass(frozen=True, kw_only=True)
class Rules:
    hits_soft_17: bool = False
    double: str = "any"  # a key of DOUBLES
    double_after_split: bool = True
    max_hands: int = 4  # 1 forbids splitting, and 2 resplitting
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = False  # late: a dealer's blackjack still takes the whole bet
    peek: bool = True  # without it there is no hole card, and a dealer's blackjack takes every bet
    pays: float = 1.5  # for a blackjack

    def __post_init__(self) -> None:
        if self.double not in DOUBLES:
            raise InputError(f"Doubling is on any, 9-11 or 10-11, not {quoted(str(self.double))}.")
        if not isinstance(self.max_hands, int) or not 1 <= self.max_hands <= MAX_HANDS:
            raise InputError(f"Splitting makes 1 to {MAX_HANDS} hands, not {quoted(str(self.max_hands))}.")
        if not 0 <= self.pays <= MAX_PAYS:
            raise InputError(f"A blackjack pays from 0 to {MAX_PAYS} bets, not {quoted(str(self.pays))}.")


@dataclass(frozen=True)
class Preset:
    name: str
    decks: int
    rules: Rules


PRESETS = (
    Preset("Six decks, S17", 6, Rules()),
    Preset("Six decks, H17", 6, Rules(hits_soft_17=True)),
    Preset("Six decks, surrender, RSA", 6, Rules(surrender=True, resplit_aces=True)),
    Preset("Six decks, H17, 6:5", 6, Rules(hits_soft_17=True, pays=1.2)),
    Preset("Eight decks, surrender", 8, Rules(surrender=True)),
    Preset("Six decks, no hole card", 6, Rules(double="9-11", max_hands=2, peek=False)),
    Preset("Two decks, H17", 2, Rules(hits_soft_17=True)),
    Preset("One deck, H17, no DAS", 1, Rules(hits_soft_17=True, double_after_split=False)),
    Preset("One deck, double 10–11", 1, Rules(hits_soft_17=True, double="10-11", double_after_split=False)),
)


def parse_pays(text: str) -> float:
    """Reads `1.5`, `1,5`, `3:2`, `6/5` or `3 to 2`."""
    won, *staked = (number_in(part, is_small=True) for part in _ODDS.split(regular(text), maxsplit=1))
    if won is not None and (stake := staked[0] if staked else 1) and stake > 0:
        return Rules(pays=float(won / stake)).pays
    raise InputError(f"A blackjack's payout is like 1.5 or 3:2, not {quoted(text)}.")


def format_pays(pays: float) -> str:
    odds = Fraction(pays).limit_denominator(20)
    return f"{odds.numerator}:{odds.denominator}" if float(odds) == pays else f"{pays:g}:1"


def describe_rules(rules: Rules) -> str:
    """One line, such as `S17 · double any two · DAS · split to 4 · peek · 3:2`."""
    splits = rules.max_hands > 1
    parts = (
        "H17" if rules.hits_soft_17 else "S17",
        "double any two" if rules.double == "any" else f"double {rules.double}",
        splits and ("DAS" if rules.double_after_split else "no DAS"),
        f"split to {rules.max_hands}" if splits else "no splits",
        rules.max_hands > 2 and rules.resplit_aces and "resplit aces",
        splits and rules.hit_split_aces and "hit split aces",
        rules.surrender and "late surrender",
        "peek" if rules.peek else "no hole card",
        format_pays(rules.pays),
    )
    return " · ".join(part for part in parts if part)

"""Pay tables, and the three that are built in."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from engine.cards import STANDARD_DECK, Deck, standard_with
from engine.errors import AmountError, quoted
from engine.numbers import number_in, regular, whole_in
from engine.poker.draw.lines import LINES
from engine.poker.draw.readings import HAND_SIZE, STRAIGHTS, TWO

MAX_PAY = 1_000_000  # per coin
PAY_UNITS = 100  # a pay is a whole number of hundredths
NOTHING = "nothing"  # the key of hands that make no line

_THIRD_DECIMAL = re.compile(r"\.\d{3}$")


@dataclass(frozen=True)
class PayTable:
    name: str
    pays: tuple[tuple[str, Fraction], ...]  # by key of LINES; per coin bet, the stake included
    deck: Deck = STANDARD_DECK

    def __post_init__(self) -> None:
        for key, pay in self.pays:
            if key not in LINES:
                raise AmountError(f"A pay table has no hand {quoted(key)}.")
            if not 0 <= pay <= MAX_PAY or (pay * PAY_UNITS).denominator != 1:
                raise _bad_pay(key)

    @property
    def best_first(self) -> list[tuple[str, Fraction]]:
        """In the order in which a hand is matched, ending with NOTHING."""
        order = list(LINES)
        return [*sorted(self.pays, key=lambda line: (-line[1], order.index(line[0]))), (NOTHING, Fraction(0))]

    @property
    def unlisted(self) -> list[str]:
        """The lines that its deck's wild cards or copies add to poker, and that it does not have."""
        faces = [face for _, face in self.deck.faces]
        ranks = Counter(
            face.wild_rank if face.is_wild else face.rank
            for face in faces
            if face.is_wild or not face.is_joker
        )
        free = ranks.pop(None, 0)  # wild for any rank
        added = {
            "five_of_a_kind": max(ranks.values(), default=0) + free >= HAND_SIZE,
            "wild_royal": any(face.is_wild for face in faces) and STRAIGHTS[-1] <= set(self.deck.ranks),
        }
        return [key for key, is_added in added.items() if is_added and key not in dict(self.pays)]


def read_pay(key: str, text: str) -> Fraction:
    """Reads `25`, `2.5`, `2,5` or `4,000`. Nothing is 0."""
    pay = number_in(text.strip() or "0") if (whole := whole_in(text)) is None else Fraction(whole)
    # 1.000 is a thousand to many, so a third decimal is refused even if it is 0.
    if pay is None or _THIRD_DECIMAL.search(regular(text)):
        raise _bad_pay(key)
    return pay


def format_pay(pay: Fraction) -> str:
    return f"{float(pay):.2f}".rstrip("0").removesuffix(".")


def find_pay_table(name: str) -> PayTable | None:
    """A built-in table by its key or a short form of it, in any case and with any separators."""
    wanted = re.sub(r"[\s_/'-]", "", name.lower())
    return next((PAY_TABLES[key] for key, names in _NAMES.items() if re.fullmatch(names, wanted)), None)


def _bad_pay(key: str) -> AmountError:
    return AmountError(f"{LINES[key].label} must pay from 0 to {MAX_PAY:,}, with up to two decimals.")


def _table(name: str, deck: Deck, pays: Mapping[str, int]) -> PayTable:
    return PayTable(name, tuple((key, Fraction(pay)) for key, pay in pays.items()), deck)


PAY_TABLES = {
    "jacks_or_better_9_6": _table(
        "Jacks or Better 9/6",
        STANDARD_DECK,
        {"natural_royal": 800, "straight_flush": 50, "four_of_a_kind": 25, "full_house": 9, "flush": 6}
        | {"straight": 4, "three_of_a_kind": 3, "two_pair": 2, "jacks_or_better": 1},
    ),
    "deuces_wild_full_pay": _table(
        "Deuces Wild, full pay",
        standard_with(wild_rank=TWO),
        {
            "natural_royal": 800,
            "four_deuces": 200,
            "wild_royal": 25,
            "five_of_a_kind": 15,
            "straight_flush": 9,
        }
        | {"four_of_a_kind": 5, "full_house": 3, "flush": 2, "straight": 2, "three_of_a_kind": 1},
    ),
    "joker_poker_kings_or_better": _table(
        "Joker Poker, kings or better",
        standard_with(jokers=1),
        {"natural_royal": 800, "five_of_a_kind": 200, "wild_royal": 100, "straight_flush": 50}
        | {"four_of_a_kind": 20, "full_house": 7, "flush": 5, "straight": 3, "three_of_a_kind": 2}
        | {"two_pair": 1, "kings_or_better": 1},
    ),
}
_NAMES = {
    "jacks_or_better_9_6": "(96|fullpay)?(jacks(orbetter)?|job)(96)?",
    "deuces_wild_full_pay": "(fullpay)?deuces(wild)?,?(fullpay)?|fpdw",
    "joker_poker_kings_or_better": "jokers?(poker|wild)?,?(kings(orbetter)?)?",
}

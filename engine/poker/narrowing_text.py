"""A narrowing in words: `keeps set; keeps gutshot at 50%; drops weak pair; keeps top 20% = QQ+`."""

import re

from engine.cards import Card
from engine.errors import InputError, quoted
from engine.numbers import share_in
from engine.poker.hand_classes import HAND_CLASSES
from engine.poker.narrowing import Narrowing, TopSlice
from engine.poker.ranges import format_range, parse_range

_PERCENT = r"(\d{1,3}(?:[.,]\d{1,20})?) ?%"
_TOP = re.compile(rf"keeps top {_PERCENT} ?= ?(.*)", re.IGNORECASE)
_CLASS = re.compile(rf"(keeps|drops) (.{{1,60}}?)(?: at {_PERCENT})?", re.IGNORECASE)
_KEYS = {each.label.casefold(): key for key, each in HAND_CLASSES.items()}


def format_narrowing(narrowing: Narrowing, board: tuple[Card, ...]) -> str:
    kept, rules = dict(narrowing.kept), []
    for key, each in HAND_CLASSES.items():
        if key in narrowing.excluded:
            rules.append(f"drops {each.label.lower()}")
        elif key in kept:
            rules.append(f"keeps {each.label.lower()}" + f" at {100 * kept[key]:.12g}%" * (kept[key] < 1))
    if top := narrowing.top_on(board):
        rules.append(f"keeps top {100 * top.share:.12g}% = {format_range(top.combos)}")
    return "; ".join(rules)


def parse_narrowing(text: str, board: tuple[Card, ...]) -> Narrowing:
    narrowing, top = Narrowing(), None
    for rule in filter(None, (part.strip() for part in text.split(";"))):
        if (match := _TOP.fullmatch(rule)) and _share(match[1]) <= 1:
            top = TopSlice(_share(match[1]), frozenset(board), parse_range(match[2]))
        elif (match := _CLASS.fullmatch(rule)) and (key := _KEYS.get(match[2].casefold())):
            is_dropped = match[1].casefold() == "drops"
            narrowing = narrowing.with_class(key, weight=_share(match[3] or "100"), excluded=is_dropped)
        else:
            raise InputError(f'{quoted(rule)} is not a rule such as "keeps set" or "drops gutshot".')
    return Narrowing(narrowing.kept, narrowing.excluded, top)


def _share(percent: str) -> float:
    return float(share_in(percent, bare_is_percent=True) or 0)

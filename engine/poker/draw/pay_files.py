"""A pay table as JSON: `{"jokers": 0, "wild": null, "pays": {…}}`, with an optional `name` and `deck`."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction
from typing import Any

from engine.cards import (
    RANK_NAMES,
    RANK_OF_TEXT,
    RANKS,
    Deck,
    deck_from_json,
    deck_to_json,
    standard_with,
    tidy_name,
)
from engine.cards.json_fields import load_json
from engine.decoding import decode_text
from engine.errors import FileError, quoted
from engine.poker.draw.lines import LINES
from engine.poker.draw.pay_tables import NOTHING, PayTable, read_pay
from engine.poker.draw.readings import deuce_rank

MAX_PAY_TABLE_BYTES = 1_000_000
CUSTOM_TABLE = "Custom pay table"
_LONGEST_NAME = 60  # characters
_FIELDS = ("name", "jokers", "wild", "deck", "pays")
_OTHER_KEYS = {
    **dict.fromkeys(("royal", "royal_flush", "natural_royal_flush"), "natural_royal"),
    **dict.fromkeys(("high_card", "no_pay"), NOTHING),
    "wild_royal_flush": "wild_royal",
    "4_deuces": "four_deuces",
    "5_of_a_kind": "five_of_a_kind",
    "4_of_a_kind": "four_of_a_kind",
    "3_of_a_kind": "three_of_a_kind",
    "two_pairs": "two_pair",
    "2_pair": "two_pair",
    "pair": "one_pair",
}
_RANKS = RANK_OF_TEXT | {"deuce": 0} | {name: rank for rank, name in enumerate(RANK_NAMES)}


def read_pay_table(content: bytes | str, *, name: str = CUSTOM_TABLE) -> PayTable:
    """`name` serves if the file has none. Raises InputError."""
    if len(content) > MAX_PAY_TABLE_BYTES:
        raise FileError(f"A pay table is limited to {MAX_PAY_TABLE_BYTES // 10**6} MB.")
    text = content if isinstance(content, str) else decode_text(content)
    if not text.strip():
        raise FileError("The pay table file is empty.")
    return pay_table_from_json(load_json(text.lstrip("\ufeff")), name)


def write_pay_table(table: PayTable) -> bytes:
    return (json.dumps(pay_table_to_json(table), indent=2, ensure_ascii=False) + "\n").encode(
        errors="replace"
    )


def pay_table_to_json(table: PayTable) -> dict[str, Any]:
    pays = {key: int(pay) if pay.denominator == 1 else float(pay) for key, pay in table.pays}
    return {"name": table.name, **_deck_fields(table.deck), "pays": pays}


def pay_table_from_json(data: object, name: str = CUSTOM_TABLE) -> PayTable:
    fields = {_plain(key): value for key, value in data.items()} if isinstance(data, Mapping) else {}
    if not isinstance(pays := fields.get("pays"), Mapping) or not pays:
        raise FileError('A pay table needs "pays", such as {"pays": {"flush": 6, "straight": 4}}.')
    for key in fields:
        # Other fields are the owner's notes, but a misspelt "jokers" would change the game unseen.
        if key not in _FIELDS and (close := get_close_matches(key, _FIELDS[1:], n=1, cutoff=0.7)):
            raise FileError(f'A pay table has no field {quoted(key)}. Did you mean "{close[0]}"?')
    given = fields.get("name")
    name = tidy_name(given if isinstance(given, str) else "") or tidy_name(name) or CUSTOM_TABLE
    return PayTable(name[:_LONGEST_NAME], _read_pays(pays), _read_deck(fields))


def _read_pays(given: Mapping[str, object]) -> tuple[tuple[str, Fraction], ...]:
    pays: dict[str, Fraction] = {}
    for name, value in given.items():
        key = _OTHER_KEYS.get(_plain(name), _plain(name))
        if key == NOTHING:
            if value not in (0, "0", "", None):
                raise FileError(f"A hand that makes no line is not paid: set {quoted(name)} to 0.")
            continue
        if key not in LINES:
            close = get_close_matches(key, LINES, n=1)
            advice = f'Did you mean "{close[0]}"?' if close else f"Choose from {', '.join(LINES)}."
            raise FileError(f"A pay table has no hand {quoted(name)}. {advice}")
        if key in pays:
            raise FileError(f'The pay table names "{key}" twice.')
        pays[key] = read_pay(key, str(value))
    if not pays:
        raise FileError('A pay table needs a hand that pays, such as "flush": 6.')
    return tuple(pays.items())


def _read_deck(fields: Mapping[str, Any]) -> Deck:
    jokers, wild = fields.get("jokers") or 0, fields.get("wild")
    wild_text = "" if wild is None or wild is False else str(wild).strip().lower()
    if fields.get("deck") is not None:
        if jokers or wild_text:
            raise FileError('A pay table with a "deck" sets its jokers and wild cards there.')
        return deck_from_json({"deck": fields["deck"]})
    if not (count := re.fullmatch(r"\s*(\d{1,6})(\.0*)?\s*", str(jokers))):
        raise FileError(f'"jokers" must be a whole number, not {quoted(str(jokers))}.')
    rank = _RANKS.get(wild_text, _RANKS.get(wild_text.removesuffix("s")))
    if rank is None and wild_text not in ("", "none"):
        raise FileError(f'"wild" must be a rank such as "2", or null, not {quoted(str(wild))}.')
    return standard_with(jokers=int(count[1]), wild_rank=rank)


def _deck_fields(deck: Deck) -> dict[str, Any]:
    jokers = sum(face.is_joker for _, face in deck.faces)
    for wild in (None, deuce_rank(deck)):
        if (
            len(deck) == 52 + jokers
            and replace(standard_with(jokers=jokers, wild_rank=wild), name=deck.name) == deck
        ):
            return {"jokers": jokers, "wild": None if wild is None else RANKS[wild]}
    return dict(deck_to_json(deck))


def _plain(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip().lower())

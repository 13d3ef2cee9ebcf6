import json
import random
from dataclasses import replace
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest

from engine.cards import STANDARD_DECK, Face, make_deck, parse_cards, standard_with
from engine.cards.face import BLANK_JOKER, BUG, WILD_JOKER
from engine.errors import InputError
from engine.poker.draw import (
    PAY_TABLES,
    PayTable,
    best_holds,
    find_pay_table,
    optimal_return,
    read_pay,
    read_pay_table,
    write_pay_table,
)
from tests.engine.poker.draw import plain_draw

REFERENCE = json.loads((Path(__file__).parents[3] / "reference" / "video_poker.json").read_text())
JACKS = PAY_TABLES["jacks_or_better_9_6"]


def faces(text):
    return [STANDARD_DECK.face(card) for card in parse_cards(text)]


def table_of(deck, **pays):
    return PayTable("Test", tuple((key, Fraction(pay)) for key, pay in pays.items()), deck)


@pytest.mark.parametrize("name", REFERENCE)
def test_the_reference_values(name):
    table, known = PAY_TABLES[name], REFERENCE[name]
    assert dict(table.pays) == known["pay_table"]
    result = optimal_return(name)
    assert (result.value, sum(result.chances.values())) == (Fraction(known["optimal_return"]), 1)
    for hand, best in known["three_best_holds"].items():
        holds = best_holds(hand, pay_table=name)
        values = {hold.cards: str(hold.value) for hold in holds}
        assert [str(hold.value) for hold in holds[:3]] == list(best.values())
        assert {text: values[table.deck.parse(text)] for text in best} == best
        assert all(sum(hold.finals.values()) == hold.draws for hold in holds)
    if table is JACKS:  # as the books print them
        assert (round(float(result.variance), 2), round(1 / result.chances["natural_royal"])) == (
            19.51,
            40_391,
        )


BROADWAY = faces("AsKsQsJsTs AhKhQhJhTh")
SMALL_DECKS = {
    "two like suits and a joker": [*BROADWAY, *faces("Ad2d"), WILD_JOKER],
    "copies": [*BROADWAY, *faces("AsAhKs")],
    "wild for a rank or a suit": [
        *BROADWAY,
        Face(None, None, is_wild=True, wild_rank=12),
        Face(2, 3, is_wild=True, wild_suit=2),
        Face(7, 2, is_wild=True, wild_rank=11),
    ],
    "wild twos": [*faces("As3s4s5s Ah3h4h5h Ad6d"), Face(0, 3, is_wild=True), Face(0, 2, is_wild=True)],
}


@pytest.mark.parametrize("name", SMALL_DECKS)
def test_small_decks_against_every_draw(name):
    # Out of the usual order, so that a wild card's best hand is often not its best paid.
    pays = {"natural_royal": 90, "flush": 40, "five_of_a_kind": 7, "wild_royal": 45, "straight_flush": 11}
    pays |= {"four_aces_with_kicker": 60, "four_aces": 13, "four_of_a_kind": 5, "full_house": 12}
    pays |= {"straight": 6, "three_of_a_kind": 2, "two_pair": "2.75", "kings_or_better": 1}
    table = table_of(deck := make_deck(SMALL_DECKS[name]), **pays)
    hands, paid = plain_draw.all_pays(table)
    best = [max(plain_draw.hold_values(hands, paid, dealt).values()) for dealt in hands]
    assert optimal_return(table).value == sum(best) / len(best)
    for seed in range(4):
        hand = random.Random(seed).sample(deck.cards, 5)
        holds = best_holds(hand, pay_table=table)
        found = dict(
            zip(plain_draw.masks(deck, [h.cards for h in holds]), (h.value for h in holds), strict=True)
        )
        assert found == plain_draw.hold_values(hands, paid, *plain_draw.masks(deck, [hand]))


@pytest.mark.parametrize(
    ("hand", "pay"), [("Bg5h6h7h9s", 4), ("BgKhKs7c2d", 1), ("BgAhAs7c2d", 3), ("Bl5h6h7h8h", 0)]
)
def test_the_bug_and_the_blank(hand, pay):
    table = replace(JACKS, deck=make_deck([*faces("AhAsKhKs9s8h7h7c6h5h2d"), BUG, BLANK_JOKER]))
    assert [hold.value for hold in best_holds(hand, pay_table=table) if len(hold.cards) == 5] == [pay]


def test_a_large_deck_has_holds_but_no_return():
    table = replace(JACKS, deck=make_deck([face for _, face in STANDARD_DECK.faces] * 3))
    holds = {len(hold.cards): hold for hold in best_holds("AhAhAhAsAs", pay_table=table)}
    # Three of each other card are left, but no ace of hearts and one of spades.
    assert (holds[0].draws, holds[0].finals["natural_royal"]) == (comb(151, 5), 2 * 3**5 + 3**4)
    with pytest.raises(InputError, match="up to 66 cards"):
        optimal_return(table)


@pytest.mark.parametrize(
    ("name", "index"),
    [("JACKS", 0), ("jacks-or-better", 0), ("9/6 Jacks", 0), ("Deuces Wild", 1), ("joker", 2)],
)
def test_short_names(name, index):
    table = list(PAY_TABLES.values())[index]
    assert find_pay_table(name) is find_pay_table(table.name) is table


def test_files_are_read_as_written_and_as_typed():
    odd = table_of(make_deck(SMALL_DECKS["copies"]), flush="2.5")
    for table in (*PAY_TABLES.values(), odd):
        assert read_pay_table(write_pay_table(table)) == table
    typed = '{"Jokers": "1", "wild": 2, "note": "x",\r\n"pays": {"Royal Flush": "4,000", "two-pair": 1.0,}}'
    expected = table_of(standard_with(jokers=1, wild_rank=0), natural_royal=4000, two_pair=1)
    assert read_pay_table(typed.encode("utf-16"), name="Test") == expected
    as_printed = '{"name": "A\\ud800", "pays": {"Royal": 800, "3 of a kind": 3, "high_card": 0}}'
    assert read_pay_table(as_printed) == replace(
        table_of(STANDARD_DECK, natural_royal=800, three_of_a_kind=3), name="A"
    )
    assert [read_pay("flush", text) for text in ("", " 2,5", "1 000", ".5")] == [0, 2.5, 1000, 0.5]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("[]", 'needs "pays"'),
        ('{"pays": {"flush": 6', "Line 1"),
        ('{"pays": {"high_card": 1}}', "is not paid"),
        ('{"pays": {"high_card": 0}}', "a hand that pays"),
        ('{"pays": {"flsh": 6}}', 'Did you mean "flush"'),
        ('{"pays": {"flush": 6, "Flush": 5}}', "twice"),
        *(
            (f'{{"pays": {{"flush": {pay}}}}}', "Flush must pay")
            for pay in ("-1", "true", "1e9", '"1.000"', "NaN")
        ),
        ('{"joker": 1, "pays": {"flush": 6}}', 'Did you mean "jokers"'),
        ('{"jokers": 1.5, "pays": {"flush": 6}}', "whole number"),
        ('{"jokers": 999, "pays": {"flush": 6}}', "up to 200"),
        ('{"wild": "X", "pays": {"flush": 6}}', "must be a rank"),
    ],
)
def test_bad_files(content, cause):
    with pytest.raises(InputError, match=cause):
        read_pay_table(content)

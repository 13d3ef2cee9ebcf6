import json
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.decks.questions import AllOf, Count, Dealing, London, Redraw, Replace, group
from tests.engine.decks.questions.plain_decks import answer_to, deck_of

REFERENCE = Path(__file__).parents[3] / "reference" / "trading_cards.json"
CASES = json.loads(REFERENCE.read_text(encoding="utf-8"))["cases"]

A, B, L = group("A"), group("B"), group("L")
MAGIC, YUGIOH = Dealing("magic"), Dealing("yugioh")
POKEMON = Dealing("pokemon", mulligan=Redraw(Count(B)))
HEARTHSTONE = Dealing("hearthstone", mulligan=Replace(A))
PRIZED = Count(A, zone="prizes")


def all_of(*parts):
    return AllOf(parts)


ASKED = {
    "mtg60_four_of_in_opener": (deck_of(60, A=4), MAGIC, Count(A)),
    "mtg60_2_to_4_lands": (deck_of(60, L=24), MAGIC, Count(L, 2, 4)),
    "mtg40_three_lands_turn3_play": (deck_of(40, L=17), MAGIC, Count(L, 3, turn=3)),
    "mtg99_singleton_in_11": (deck_of(99, A=1), MAGIC, Count(A, turn=5)),
    "mtg99_lands_and_ramp": (deck_of(99, L=37, A=10), MAGIC, all_of(Count(L, 3, turn=4), Count(A, turn=4))),
    "mtg60_two_card_combo": (
        deck_of(60, A=4, B=4, L=24),
        MAGIC,
        all_of(Count(A, turn=4), Count(B, turn=4), Count(L, 3, turn=4)),
    ),
    "mtg60_london_find_four_of": (deck_of(60, A=4), replace(MAGIC, mulligan=London(Count(A), 2)), Count(A)),
    "mtg60_london_then_three_lands": (
        deck_of(60, L=24),
        replace(MAGIC, mulligan=London(Count(L, 2, 5), 1, lands=L, lands_kept=7)),
        Count(L, 3, turn=3),
    ),
    "ygo_three_of_going_first": (deck_of(40, A=3), YUGIOH, Count(A, turn=1)),
    "ygo_three_of_going_second": (deck_of(40, A=3), replace(YUGIOH, going_first=False), Count(A, turn=1)),
    "ygo_starter_handtrap_no_brick": (
        deck_of(40, A=12, B=9, L=2),
        YUGIOH,
        all_of(Count(A), Count(B), Count(L, 0, 0)),
    ),
    "pokemon_mulligan_12_basics": (deck_of(60, B=12), Dealing("pokemon"), Count(B, 0, 0)),
    "pokemon_single_prized_naive": (deck_of(60, A=1), Dealing("pokemon"), PRIZED),
    "pokemon_single_trainer_prized": (deck_of(60, A=1, B=12), POKEMON, PRIZED),
    "pokemon_single_basic_prized": (deck_of(60, AB=1, B=11), POKEMON, PRIZED),
    "pokemon_both_trainers_prized": (deck_of(60, A=2, B=12), POKEMON, replace(PRIZED, least=2)),
    "pokemon_wanted_basic_given_a_basic": (deck_of(60, AB=4, B=8), POKEMON, Count(A)),
    "hearthstone_first_full_mulligan": (deck_of(30, A=2), HEARTHSTONE, Count(A)),
    "hearthstone_coin_full_mulligan_turn2": (
        deck_of(30, A=2),
        replace(HEARTHSTONE, going_first=False),
        Count(A, turn=2),
    ),
    "deck10000_at_least_5": (deck_of(10_000, A=250), Dealing(hand=100), Count(A, 5)),
    "deck10000_exactly_2": (deck_of(10_000, A=40), Dealing(hand=12), Count(A, 2, 2)),
    "deck10000_far_tail": (deck_of(10_000, A=500), Dealing(hand=1000), Count(A, 150)),
}


@pytest.mark.parametrize("name", CASES)
def test_each_reference_case_is_exact(name):
    deck, dealing, want = ASKED[name]
    chance = answer_to(deck, want, dealing=dealing).chance
    assert chance.is_exact
    assert chance.value == pytest.approx(CASES[name]["value"], rel=1e-12, abs=0)
    if "fraction" in CASES[name]:
        assert chance.share == Fraction(CASES[name]["fraction"])

import random

import pytest

from engine.cards import SHORT_DECK, STANDARD_DECK, deck_from_json, deck_to_json, standard_with, suit_letters
from engine.errors import CardError
from tests.engine.poker.test_wilds import random_deck

JOKERS = standard_with(jokers=2)


def test_text_and_json_of_any_deck_read_back():
    rng = random.Random(1)
    for deck in (STANDARD_DECK, SHORT_DECK, JOKERS, *(random_deck(rng) for _ in range(40))):
        assert deck_from_json(deck_to_json(deck)) == deck
        for symbols in (False, True):
            assert deck.parse(deck.format(deck.cards, symbols=symbols)) == deck.cards
        for cards in deck.kinds.values():
            text = deck.format(cards[:1])
            assert [deck.unfinished(text[:end]) for end in range(1, len(text))] == [
                text[:end] for end in range(1, len(text))
            ]
            assert deck.unfinished(text) == ""


def test_jokers_are_typed_in_any_way_and_copies_are_taken_in_turn():
    assert JOKERS.parse("[JOKER, 10♥ jk]") == (52, 34, 53)
    assert JOKERS.parse("Jk", taken={52}) == (53,)
    assert JOKERS.parse("Jk", taken={52, 53}) == (52,)
    assert [JOKERS.unfinished(text) for text in ("Ah jok", "Ah10", "Ah K ", "Ahz")] == ["jok", "10", "K ", ""]
    assert [JOKERS.card_name(card) for card in (0, 52)] == ["two of clubs", "joker, wild"]


def test_a_further_suit_leaves_earlier_letters_alone():
    assert (
        suit_letters(("clubs", "diamonds", "hearts", "spades", "Stars", "Moons", "Crowns", "星"))
        == "cdhsrmnb"
    )
    assert suit_letters(("Cups", "Coins", "Swords", "spades")) == "cirs"


@pytest.mark.parametrize(
    ("deck", "text", "cause"),
    [
        (JOKERS, "JkJkJk", "Jk is used 3 times, and the deck with 2 jokers has 2."),
        (JOKERS, "AhAh", "Ah is used twice."),
        (JOKERS, "Bg", "has no such joker"),
        (JOKERS, "Ar", 'Unknown suit "r" in "Ar": use c, d, h or s.'),
        (JOKERS, "AK", '"A" needs a suit'),
        (JOKERS, "Zh", 'Unknown rank "Z"'),
        (SHORT_DECK, "Ah2c", "2c is not in the short deck."),
        (STANDARD_DECK, "Ah joker", "The standard deck has no such joker"),
    ],
)
def test_bad_text_names_its_cause(deck, text, cause):
    with pytest.raises(CardError) as refusal:
        deck.parse(text)
    assert cause in str(refusal.value)

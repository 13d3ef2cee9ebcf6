import re

import msgspec
import pytest

from engine.decks.lists import Decklist, ListedCard
from engine.decks.questions import (
    AllOf,
    AnyOf,
    Cards,
    Count,
    Dealing,
    Effect,
    London,
    Not,
    Question,
    Replace,
    ask,
    describe_question,
    group,
    parse_cost,
    standard_dealing,
)
from engine.errors import InputError
from engine.work import finish
from tests.engine.decks.questions.plain_decks import answer_to, deck_of

A, B = group("A"), group("B")
DECK, ANY_A = deck_of(10, A=2, B=3), Question(Count(A))


@pytest.mark.parametrize(
    ("deck", "dealing", "question", "message"),
    [
        (Decklist(), Dealing(), ANY_A, "has 0 cards to draw from: list 1 to 10,000"),
        (deck_of(5, A=1), Dealing(), ANY_A, "hand of 7 cards is more than the deck's 5: deal 5 or fewer"),
        (DECK, Dealing("pokemon"), ANY_A, "7 cards with 6 prizes"),
        (
            DECK,
            Dealing(),
            Question(Count(A, turn=4)),
            "Turn 4 takes 11 cards from a deck of 10: ask about turn 3",
        ),
        (DECK, Dealing(hand=3.5), ANY_A, 'whole number from 0 to 10,000, not "3.5"'),
        (DECK, Dealing(), Question(Count(A, 3, 2)), "at least 3 and at most 2"),
        (DECK, Dealing(), Question(Count(B), Count(A, 3)), 'only 2 of "A", so ask for 2 or fewer, not 3'),
        (DECK, Dealing(), Question(Count(B), AllOf((Count(A), Not(Count(A))))), "cannot happen: no deal"),
        (deck_of(60), standard_dealing("pokemon"), ANY_A, 'none of "Basic Pokémon", so add or tag some'),
        (DECK, Dealing(mulligan=Replace(A)), ANY_A, "needs 14 cards or more"),
        (DECK, Dealing(mulligan=London(Count(A), 8)), ANY_A, "from 0 to 7, not 8"),
        (DECK, Dealing(effects=(Effect(A, amount=0),)), ANY_A, "from 1 to 10,000, not 0"),
        (DECK, Dealing(), Question(AllOf((Count(A),) * 33)), "33 counts: use 32 or fewer"),
        (DECK, Dealing(), Question(AllOf((AnyOf((Count(A), Count(B))),) * 9)), "512 ways"),
    ],
)
def test_a_refusal_says_what_was_entered_and_what_would_do(deck, dealing, question, message):
    with pytest.raises(InputError, match=re.escape(message)):
        finish(ask(deck, dealing, question))


def test_wanting_what_cannot_happen_is_0_with_the_reason():
    answer = answer_to(DECK, Count(B, 3), dealing=Dealing(hand=2))
    assert answer.chance.share == 0
    assert "cannot happen: at most 2 cards can be in the opening hand" in answer.method


@pytest.mark.parametrize("text", ["", "five", "1Q", "2/W", "W/", "21", "9" * 5000])
def test_a_bad_cost_is_refused(text):
    with pytest.raises(InputError, match="1WW"):
        parse_cost(text)


def test_cards_are_picked_by_group_key_and_cost():
    cards = (
        ListedCard("Bolt", groups=("A",), cost=1),
        ListedCard("Ox", groups=("A", "B"), cost=3),
        ListedCard("Elk"),
    )
    picks = {
        Cards(): "Bolt Ox Elk",
        Cards(("B",), ("elk",)): "Ox Elk",
        Cards(("A",), also=("B",)): "Ox",
        Cards(without=("B",)): "Bolt Elk",
        Cards(costs=(0, 2)): "Bolt",
    }
    assert {pick: " ".join(card.name for card in cards if pick.has(card)) for pick in picks} == picks


def test_a_question_is_stored_and_worded():
    question = Question(
        AllOf((Count(A, 2, 4), AnyOf((Count(B, turn=4), Not(Count(A, zone="prizes")))))), Count(B, 0, 0)
    )
    assert msgspec.json.decode(msgspec.json.encode(question), type=Question) == question
    assert describe_question(DECK, question) == (
        "2 to 4 A in the opening hand and (at least 1 B by turn 4 or not (at least 1 A in the prizes)),"
        " given no B in the opening hand"
    )

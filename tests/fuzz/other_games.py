"""Targets for blackjack, bridge and the decks of other card games."""

import math

from tests.fuzz.oracle import as_bytes, attempt, check_message, round_trip


def blackjack(text: str) -> None:
    from engine.blackjack.cards import format_values, parse_upcard, parse_values
    from engine.blackjack.counting import parse_run
    from engine.blackjack.rules import format_pays, parse_pays
    from engine.blackjack.shoes import format_shoe, parse_shoe

    round_trip(parse_values, lambda values: format_values(values, ""), text)
    round_trip(parse_run, lambda values: format_values(values, ""), text)
    round_trip(parse_shoe, format_shoe, text)
    attempt(parse_upcard, text)
    if pays := attempt(parse_pays, text):
        assert math.isclose(parse_pays(format_pays(pays)), pays, rel_tol=1e-5)


def bridge(text: str) -> None:
    from engine.decks.bridge.follows import parse_follows, parse_honours
    from engine.decks.bridge.hand import parse_hand
    from engine.decks.bridge.reading import percent_entry, read_bounds, read_percent

    round_trip(parse_hand, str, text)
    round_trip(parse_honours, str, text)
    round_trip(read_bounds, lambda bounds: "{}-{}".format(*bounds), text, name="Points", highest=37)
    round_trip(read_percent, percent_entry, text, name="The chance")
    attempt(parse_follows, text, "QJ", "West")
    if hand := attempt(parse_hand, text):
        assert len(hand.cards) == hand.size


def counts(text: str) -> None:
    from engine.decks.counts import read_count
    from engine.decks.distributions.numbers import read_chance, read_payoff
    from engine.decks.distributions.wanted import read_wanted
    from engine.decks.questions.costs import parse_cost

    round_trip(read_count, str, text, name="The deck")
    assert 0 <= (attempt(read_chance, text) or 0) <= 1
    for read in (read_payoff, read_wanted, parse_cost):
        attempt(read, text)


def decklists(text: str) -> None:
    from engine.decks import MAX_DECK_SIZE
    from engine.decks.lists import read_list
    from engine.decks.lists.writing import write_list

    if reading := attempt(read_list, as_bytes(text)):
        for message in (*reading.notes, *(problem.cause for problem in reading.problems)):
            check_message(message)
        if all(card.count <= MAX_DECK_SIZE for card in reading.deck.cards):  # lines can add up past the limit
            assert _counts(read_list(write_list(reading)).deck.cards) == _counts(reading.deck.cards)


def _counts(cards) -> dict:
    return {(card.key, card.section): card.count for card in cards}

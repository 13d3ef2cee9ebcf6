"""Targets for what poker players type or paste."""

import math

from app.shell.study import example_study
from engine.cards import format_cards, parse_cards, standard_with
from engine.poker import (
    GAMES,
    RangeStyle,
    format_range,
    format_spot,
    parse_range,
    parse_spot,
    read_pattern,
    read_range,
)
from tests.fuzz.oracle import attempt, check_message, round_trip

_JOKERS = standard_with(jokers=2)


def cards(text: str) -> None:
    round_trip(parse_cards, format_cards, text)
    for deck in (GAMES["shortdeck"].deck, _JOKERS):
        round_trip(deck.parse, deck.format, text)


def ranges(text: str) -> None:
    game = GAMES["holdem" if len(text) % 4 else "shortdeck"]
    round_trip(parse_range, lambda held: format_range(held, game=game), text, game=game)
    if (held := attempt(parse_range, text)) is not None:
        assert held == read_range(text).range
        again = parse_range(format_range(held, style=RangeStyle.FLOPZILLA))
        assert abs(again.weights - held.weights).max() <= 0.01  # that style has whole percentages


def patterns(text: str) -> None:
    game = GAMES[("omaha", "omaha", "omaha8", "omaha5", "omaha6", "stud")[len(text) % 6]]
    if reading := attempt(read_pattern, text, game):
        for note in reading.notes:
            check_message(note)
        if game.hole_size == 4:  # larger hands take too long to count
            assert 0 <= reading.range.share <= 1


def amounts(text: str) -> None:
    from app.pages.hands.browse.filter_text import read_date
    from engine.poker.betting import parse_amount, parse_bet, parse_percent
    from engine.poker.risk import parse_rate, parse_trials

    for amount in (
        attempt(parse_amount, text),
        attempt(parse_percent, text),
        attempt(parse_bet, text, pot=100),
        attempt(parse_bet, text, pot=150, facing=25, stack=400),
        attempt(parse_trials, text, name="Hands"),
    ):
        assert amount is None or 0 <= amount < math.inf
    assert math.isfinite(attempt(parse_rate, text, name="The win rate") or 0)
    attempt(read_date, text, is_end=True)


def sizes(text: str) -> None:
    from engine.poker.solver import format_sizes, parse_raises, parse_sizes

    for parse in (parse_sizes, parse_raises):
        if (read := attempt(parse, text)) is not None:
            written = format_sizes(read)  # to ten digits, which can make two sizes one
            assert set(format_sizes(parse(written)).split(", ")) == set(written.split(", "))


def tournaments(text: str) -> None:
    from engine.poker.tournament import read_payouts, read_stacks, write_payouts, write_stacks

    is_list = bool(len(text) % 2)
    if stacks := attempt(read_stacks, text, is_list=is_list, in_big_blinds=not len(text) % 3):
        assert read_stacks(write_stacks(stacks.amounts, stacks.names)).amounts == stacks.amounts
    if payouts := attempt(read_payouts, text, is_list=is_list):
        assert read_payouts(write_payouts(payouts.amounts)).amounts == payouts.amounts


def spots(text: str) -> None:
    if read := attempt(parse_spot, text):
        written = format_spot(read[1], title=read[0])
        title, spot = parse_spot(written)
        assert format_spot(spot, title=title) == written


def spots_seeds() -> list[str]:
    from app.pages.table.game_checks import known_spots

    return [format_spot(spot) for spot in (example_study().spot, *(spot for _, spot, _ in known_spots()))]

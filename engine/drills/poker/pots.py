"""Plausible heads-up pots: an open and a call from the shipped ranges, and a board."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, Card, format_cards, rank_of, suit_of
from engine.drills.dice import pick
from engine.drills.questions import Player
from engine.poker import Combo, Draw, Made, Range, cards_of, classify, describe_hand
from engine.poker.evaluator import HandCategory, category_of, hand_value
from engine.poker.library import POSITIONS, Preset, presets_for

BOARD_SIZES = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}
STRONG_DRAWS = Draw.NUT_FLUSH_DRAW | Draw.FLUSH_DRAW | Draw.OPEN_ENDED
BLINDS = {"SB": 0.5, "BB": 1.0}

_FEWEST_CALLS = 50  # combos


@dataclass(frozen=True)
class Side:
    position: str
    range: Range


@dataclass(frozen=True)
class Pot:
    """Amounts are in big blinds."""

    opener: Side
    caller: Side
    three_bets: Range  # what the caller would have raised

    @property
    def open_size(self) -> float:
        return 3.0 if self.opener.position == "SB" else 2.5

    @property
    def dead_blinds(self) -> float:
        return sum(
            size for seat, size in BLINDS.items() if seat not in (self.opener.position, self.caller.position)
        )

    @property
    def opener_has_position(self) -> bool:
        return self.caller.position in BLINDS and self.opener.position not in BLINDS

    @property
    def story(self) -> str:
        return f"{self.opener.position} opens and {self.caller.position} calls."


def deal_pot(random: Random) -> Pot:
    """A seat that calls more hands is met more often."""
    pots = _pots()
    return pots[pick(random, [pot.caller.range.weight for pot in pots])]


def deal_board(random: Random, size: int) -> tuple[Card, ...]:
    while True:
        cards = random.sample(DECK, size)
        if not _plays_itself(cards):
            return (*sorted(cards[:3], reverse=True), *cards[3:])


def _plays_itself(board: list[Card]) -> bool:
    """Two pair or better on the board, or four of a suit, leaves little to judge."""
    if len(set(map(rank_of, board))) < len(board) - 1 or 4 in Counter(map(suit_of, board)).values():
        return True
    return len(board) == 5 and category_of(hand_value(board)) >= HandCategory.STRAIGHT


def in_the_hand(held: Range, board: tuple[Card, ...], weakest: Made = Made.WEAK_PAIR) -> NDArray[np.float64]:
    """The weights of the combos that have a reason to stay: a made hand or a draw. Before the flop, all."""
    weights = held.without(board).weights
    if not board:
        return weights
    holdings = classify(board)
    return weights * ((holdings.made <= weakest) | (holdings.draws & int(STRONG_DRAWS | Draw.GUTSHOT) > 0))


def shown_hand(name: str, combo: Combo, board: tuple[Card, ...]) -> Player:
    """Its draws are left for the user to see."""
    return Player(name, cards_of(combo), note=describe_hand(cards_of(combo), board)[0])


def hand_subject(combo: Combo, board: tuple[Card, ...], otherwise: str = "") -> tuple[str, str]:
    """`otherwise` says what there is to recall before the flop."""
    return format_cards(cards_of(combo)), f"on {format_cards(board)}" if board else otherwise


@cache
def _pots() -> tuple[Pot, ...]:
    answers = (preset for seat in POSITIONS[6] for preset in presets_for(seat)[1:])
    return tuple(_pot_of(answer) for answer in answers if answer.calls.weight >= _FEWEST_CALLS)


def _pot_of(answer: Preset) -> Pot:
    assert answer.opener is not None
    opens = Side(answer.opener.name, presets_for(answer.opener)[0].raises)
    return Pot(opens, Side(answer.position.name, answer.calls), answer.raises)

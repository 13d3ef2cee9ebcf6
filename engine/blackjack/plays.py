"""What a player may do with a hand."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from engine.blackjack.cards import ACE, BEST_TOTAL, hand_total
from engine.blackjack.rules import DOUBLES, Rules

TIE = 1e-12  # EVs this close differ only by rounding


class Play(StrEnum):
    """A tie goes to the earlier."""

    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


def legal_plays(rules: Rules, hand: Sequence[int]) -> tuple[Play, ...]:
    """For a hand that was not split. Any 21 stands."""
    total, is_soft = hand_total(hand)
    if total >= BEST_TOTAL:
        return (Play.STAND,)
    if len(hand) > 2:
        return (Play.STAND, Play.HIT)
    totals = DOUBLES[rules.double]
    allowed = {
        Play.DOUBLE: totals is None or (total in totals and not is_soft),
        Play.SPLIT: hand[0] == hand[1] and rules.max_hands > 1,
        Play.SURRENDER: rules.surrender,
    }
    return tuple(play for play in Play if allowed.get(play, True))


def plays_after_split(rules: Rules, hand: Sequence[int], hands: int) -> tuple[Play, ...]:
    """For one of so many `hands` that splitting has made. Its first card is the one that was split."""
    may_draw = hand[0] != ACE or rules.hit_split_aces
    allowed = {
        Play.STAND: True,
        Play.HIT: may_draw,
        Play.DOUBLE: may_draw and rules.double_after_split,
        Play.SPLIT: hands < most_hands(rules, hand[0]),
        Play.SURRENDER: False,
    }
    return tuple(play for play in legal_plays(rules, hand) if allowed[play])


def most_hands(rules: Rules, pair: int) -> int:
    return min(rules.max_hands, 2) if pair == ACE and not rules.resplit_aces else rules.max_hands


def best_play(ev: Mapping[Play, float]) -> Play:
    """`ev` is in the order of Play."""
    enough = max(ev.values()) - TIE
    return next(play for play, value in ev.items() if value >= enough)

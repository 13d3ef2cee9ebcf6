"""One hand against one upcard. `shoe` is always the shoe before the deal."""

import time
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.blackjack.cards import (
    ACE,
    BEST_TOTAL,
    TEN,
    check_values,
    hand_total,
    is_blackjack,
    value_plural,
)
from engine.blackjack.dealer import ANY, LIVE, blackjack_card
from engine.blackjack.hand_graph import BUST, EMPTY, Floats, hand_graph
from engine.blackjack.pairs import split_pairs
from engine.blackjack.plays import TIE, Play, legal_plays, most_hands, plays_after_split
from engine.blackjack.results import DEALER_TOTALS, Chances, DealerResult, HandResult, Insurance
from engine.blackjack.rules import Rules
from engine.blackjack.shoes import Shoe
from engine.blackjack.splits import Splits
from engine.blackjack.strategy import PLAYS, Endings, Strategy
from engine.blackjack.thinness import check_dealer, check_hands
from engine.blackjack.weights import dot_rows, showdowns
from engine.errors import DealError
from engine.work import Update, Work


def analyse_hand(
    rules: Rules, shoe: Shoe, hand: Sequence[int], upcard: int, *, needs_split: bool = True, hands: int = 1
) -> Work[HandResult]:
    """Raises DealError for a missing card, a bust hand, a certain dealer blackjack or too thin a shoe.

    Without `needs_split`, a shoe that only a split can empty gives the other plays. With `hands` above 1,
    the hand is one of so many made by splitting its first card. `shoe` then lacks the others' cards.
    """
    start = time.perf_counter()
    solved = _SolvedHand(rules, shoe, hand, upcard, needs_split, hands)
    ev, left = solved.ev(), shoe.without([*hand, upcard])
    may_insure = upcard == ACE and len(hand) == 2 and hands == 1
    yield Update(
        HandResult(
            ev=ev,
            chances={play: solved.chances(play) for play in ev},
            dealer=_dealer(solved.strategy.dealer_weights(solved.row)),
            insurance=Insurance(left.count(TEN) / left.size) if may_insure else None,
            split_hands=float(solved.splits.stakes.sum() / solved.stake) if solved.splits else None,
            seconds=time.perf_counter() - start,
            unvalued_split=solved.unvalued_split,
        )
    )


def hand_ev(rules: Rules, shoe: Shoe, hand: Sequence[int], upcard: int) -> dict[Play, float]:
    """Only the EVs of `analyse_hand`."""
    return _SolvedHand(rules, shoe, hand, upcard).ev()


def dealer_totals(rules: Rules, shoe: Shoe, upcard: int) -> DealerResult:
    """With only the upcard removed."""
    shoe.without([upcard])
    check_dealer(rules, shoe, upcard)
    return _dealer(Strategy(rules, shoe, upcard).dealer_weights(EMPTY))


class _SolvedHand:
    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        hand: Sequence[int],
        upcard: int,
        needs_split: bool = True,
        hands: int = 1,
    ) -> None:
        _check(rules, shoe, hand, upcard)
        self.row, self._is_blackjack = hand_graph().row(hand), hands == 1 and is_blackjack(hand)
        self._plays = legal_plays(rules, hand)
        if hands != 1:
            _check_split(rules, hand, hands)
            self._plays = plays_after_split(rules, hand, hands)
            rules = replace(rules, max_hands=rules.max_hands - (hands - 1))  # the others have used these
        self.strategy = Strategy(rules, shoe, upcard)
        self.splits: Splits | None = None
        self.unvalued_split = ""
        try:
            self.splits = split_pairs(self.strategy, shoe, [hand] if Play.SPLIT in self._plays else [])
        except DealError as error:
            if needs_split:
                raise
            self.unvalued_split = str(error)
        self.stake = float(self.strategy.stakes[self.row])
        self._live = float(self.strategy.weights[self.row, LIVE]) / self.stake

    def ev(self) -> dict[Play, float]:
        rules = self.strategy.rules
        if self._is_blackjack:
            return {Play.STAND: rules.pays * self._live}
        gains = dict(zip(PLAYS, self.strategy.gains(np.array([self.row], np.int32))[0], strict=True))
        if self.splits:
            gains[Play.SPLIT] = self.splits.gains()[0]
        plays = (play for play in self._plays if play is not Play.SPLIT or not self.unvalued_split)
        return {play: float(gains[play]) / self.stake for play in plays}

    def chances(self, play: Play) -> Chances:
        if self._is_blackjack:
            return Chances(_tidy(self._live), _tidy(1 - self._live), 0.0, 0.0)
        if play is Play.SURRENDER:
            return Chances(0.0, 0.0, 1.0, 0.0)
        if play is Play.SPLIT and self.splits:
            return self._tally(self.splits.endings, self.splits.weights, self.splits.stakes.sum())
        this, none = np.array([[[self.row]], [[BUST]]], np.int32)
        endings = self.strategy.follow(
            stand=this if play is Play.STAND else none,
            play=hand_graph().children[[self.row]] if play is Play.HIT else none,
            double=this if play is Play.DOUBLE else none,
        )
        return self._tally(endings, self.strategy.weights[endings.rows], self.stake)

    def _tally(self, endings: Endings, weights: Floats, whole: float) -> Chances:
        shares = endings.paths / whole
        win, push = (float(dot_rows(weights, each[endings.rows]) @ shares) for each in showdowns()[:2])
        stood = float(weights[:, self.strategy.in_play] @ shares)
        return Chances(*map(_tidy, (win, push, 1 - win - push, 1 - stood)))


def _check(rules: Rules, shoe: Shoe, hand: Sequence[int], upcard: int) -> None:
    check_values([*hand, upcard])
    if len(hand) < 2:
        raise DealError(f"A hand has at least two cards, not {len(hand)}.")
    if (total := hand_total(hand)[0]) > BEST_TOTAL:
        raise DealError(f"The hand is already bust, with {total}.")
    left, hole = shoe.without([*hand, upcard]), blackjack_card(upcard)
    if rules.peek and hole and 0 < left.size == left.count(hole):
        raise DealError(f"The dealer is certain to have blackjack: only {value_plural(hole)} are left.")
    check_hands(rules, shoe, [hand], upcard)


def _check_split(rules: Rules, hand: Sequence[int], hands: int) -> None:
    most, cards = most_hands(rules, hand[0]), value_plural(hand[0])
    if not 1 < hands <= most:
        limit = f"splits {cards} to {most} hands at most" if most > 1 else "allows no splitting"
        raise DealError(f"This table {limit}, so the hand cannot be one of {hands}.")
    if hand[0] == ACE and len(hand) > 2 and not rules.hit_split_aces:
        raise DealError("A split ace gets one card at this table. The first card is the one that was split.")


def _dealer(weights: Floats) -> DealerResult:
    *standing, live, _ = (weights / weights[ANY]).tolist()
    totals = dict(zip(DEALER_TOTALS, (*standing, 1 - live, live - sum(standing)), strict=True))
    after_peek = (
        {key: _tidy(share / live) for key, share in totals.items()} | {"blackjack": 0.0} if live else None
    )
    return DealerResult({key: _tidy(share) for key, share in totals.items()}, after_peek)


def _tidy(chance: float) -> float:
    """A chance found by subtraction misses 0 or 1 by a rounding error."""
    return 0.0 if chance < TIE else 1.0 if chance > 1 - TIE else float(chance)

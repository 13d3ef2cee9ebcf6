"""A first guess at a player's range, from their seat, what they did before the flop and how they play.

It rests on the library's model-made ranges for 100 big blinds, and knows nothing of sizes or stacks.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.histories.games import game_of
from engine.histories.hand import PREFLOP, Act, Hand
from engine.poker.combos import CELL_COMBOS, CELL_SIZES, COMBO_COUNT, cell_totals
from engine.poker.game import HOLDEM
from engine.poker.library import POSITIONS, Position, add_ranges, find_preset, subtract_ranges
from engine.poker.preflop import strength_order
from engine.poker.ranges import Range, parse_range

ENOUGH_HANDS = 100  # for a player's own rates to replace the usual ones
_USUAL_RAISES, _USUAL_CALLS = 0.19, 0.07  # of all hands, for a player who follows the library
_FOUR_BETS = "QQ+, AK, JJ:0.3, AQs:0.3, A5s:0.3"
_CALLS_OF_A_FOUR_BET = "QQ-TT, AK, AQs, KK+:0.3, KQs:0.5"
_PREMIUMS = "TT+, AQ+"
_BEST = 0.025  # the share of hands that would have raised again
_CONTINUES_AFTER_OPENING = 0.45  # of an opening range, against a 3-bet
_COLD_CALLS = 0.06
_LIMPS = (0.08, 0.45)


@dataclass(frozen=True)
class Habits:
    """A player's rates over all their hands, as shares."""

    hands: int
    vpip: float
    pfr: float
    three_bet: float | None = None  # None with too few chances to tell


@dataclass(frozen=True)
class Guess:
    range: Range
    basis: str  # in words, for the user


def library_position(hand: Hand, player: int) -> Position:
    """The library's seat with as many players behind it. Heads-up, the button opens as a small blind."""
    players = len(hand.players)
    seats = POSITIONS[6 if players <= 6 else 9]
    name = "SB" if players == 2 and hand.players[player].position == "BTN" else hand.players[player].position
    behind = {"BB": 0, "SB": 1}.get(name, min(players + 1 - player, len(seats) - 1))
    return next(seat for seat in seats if seat.behind == behind)


def guess_range(hand: Hand, played: int, player: int, habits: Habits | None = None) -> Guess:
    """After the first `played` of the hand's actions. The library is for hold'em alone."""
    if hand.game != HOLDEM.key:
        return Guess(Range.full().in_game(game_of(hand)), "any hand")
    habits = habits if habits and habits.hands >= ENOUGH_HANDS else None
    raisers: list[int] = []
    last: tuple[Act, list[int]] | None = None  # the player's latest choice, and who had raised before it
    has_limped = is_all_in = could_raise = False
    for action in hand.actions[:played]:
        if action.street == PREFLOP and action.act.is_choice:
            if action.player == player:
                last = (action.act, raisers.copy())
                could_raise = not is_all_in and not action.is_all_in
                has_limped |= action.act is Act.CALL and not raisers
            if action.act in (Act.BET, Act.RAISE):
                raisers.append(action.player)
                is_all_in = action.is_all_in
    if last is None:
        return Guess(Range.full(), "any two cards: no choice made yet")
    act, before = last
    seat = library_position(hand, player)
    if act in (Act.BET, Act.RAISE):
        return _raising(hand, seat, player, before, habits)
    if act is Act.CHECK:
        return Guess(subtract_ranges(Range.full(), _opening(seat)), "every hand that would not raise")
    if not could_raise:
        # The best hands, which would usually raise again, have only a call left.
        usual = _calling(hand, seat, player, before, habits).range if before else _band(*_LIMPS)
        return Guess(
            add_ranges(usual, parse_range(_PREMIUMS)), "a calling range with the best hands, for an all-in"
        )
    if has_limped:
        low, high = (habits.pfr / 2, habits.vpip) if habits and habits.vpip > habits.pfr else _LIMPS
        return Guess(_band(low, high), "a limping range" + _fitted(habits))
    return _calling(hand, seat, player, before, habits)


def _raising(hand: Hand, seat: Position, player: int, before: list[int], habits: Habits | None) -> Guess:
    if len(before) > 1:
        return Guess(parse_range(_FOUR_BETS), "a 4-bet range")
    if not before:
        usual = _opening(seat)
        fitted = _band(0, _share(usual) * habits.pfr / _USUAL_RAISES) if habits else usual
        name = hand.players[player].position or seat.name
        return Guess(fitted, f"an opening range for {name}" + _fitted(habits))
    if habits and habits.three_bet:
        return Guess(_band(0, habits.three_bet), "a 3-bet range" + _fitted(habits))
    preset = find_preset(seat, library_position(hand, before[0]))
    if preset is None:  # a limp, then a raise
        return Guess(parse_range(_FOUR_BETS), "a limp-raise range")
    return Guess(preset.raises, f"the 3-bets of {preset.name}")


def _calling(hand: Hand, seat: Position, player: int, before: list[int], habits: Habits | None) -> Guess:
    if len(before) > 2:
        return Guess(parse_range(_CALLS_OF_A_FOUR_BET), "a range that calls a 4-bet")
    if len(before) == 2:
        width = _CONTINUES_AFTER_OPENING * _share(_opening(seat)) if player in before else _COLD_CALLS
        return Guess(_band(_BEST, max(width, _COLD_CALLS)), "a range that calls a 3-bet")
    preset = find_preset(seat, library_position(hand, before[0]))
    usual = preset.calls if preset and preset.calls else _band(_BEST, 2 * _COLD_CALLS)
    if habits:
        width = _share(usual) * (habits.vpip - habits.pfr) / _USUAL_CALLS
        return Guess(_band(_BEST, max(_BEST + width, _COLD_CALLS)), "a calling range" + _fitted(habits))
    return Guess(usual, f"the calls of {preset.name}" if preset and preset.calls else "a calling range")


def _fitted(habits: Habits | None) -> str:
    return f", fitted to their {habits.hands:,} hands" if habits else ""


def _opening(seat: Position) -> Range:
    preset = find_preset(seat)
    assert preset is not None
    return preset.raises


def _share(held: Range) -> float:
    return held.weight / COMBO_COUNT


def _band(low: float, high: float) -> Range:
    """The hands from one share of the playing order to another: at least one of them."""
    order = _playing_order()
    ends = CELL_SIZES[order].cumsum() / COMBO_COUNT
    first, last = (min(int(np.searchsorted(ends, share)), len(order) - 1) for share in (low, high))
    cells = order[first : max(first, last) + 1]
    return Range.empty().with_weight(np.concatenate([CELL_COMBOS[cell] for cell in cells]), 1.0)


@cache
def _playing_order() -> list[int]:
    """Starting hands by how many seats open them, which rates suited connectors as players do."""
    opened = (
        sum(cell_totals(_opening(seat).weights) for seat in POSITIONS[9] if seat.name != "BB") / CELL_SIZES
    )
    return sorted(strength_order(), key=lambda cell: -round(float(opened[cell]), 6))

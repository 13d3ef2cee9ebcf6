"""Hands played to the river, and short ways to weigh the hero's decisions in them."""

from dataclasses import replace

from engine.histories import moment_of, replay
from engine.histories.readers import read_text
from engine.histories.review import decision_at, decision_frames, plan_for, weigh
from engine.poker import Narrowing, parse_range
from engine.work import finish

EVERY_HAND = Narrowing(excluded=frozenset({"quads"}))  # none of these boards allows them
BOARD = "*** FLOP *** [Kh 9h 2c]\n{0}*** TURN *** [Kh 9h 2c] [5d]\n{0}*** RIVER *** [Kh 9h 2c 5d] [3s]\n"
# A pot of 20 on the river, where the hero holds top pair and acts last.
TO_THE_RIVER = "Hero: raises 8 to 10\nRival: calls 8\n" + BOARD.format("Rival: checks\nHero: checks\n")
THREE_CHECKS = "Short: checks\nRival: checks\nHero: checks\n"
# At 2/4 fixed limit, a pot of 8 on the river.
LIMIT = "Hold'em Limit (2/4)"
LIMIT_RIVER = "Hero: raises 2 to 4\nRival: calls 2\n" + BOARD.format("Rival: checks\nHero: checks\n")


def hand_of(play, pot, *, stack=200, winner="Rival", game="Hold'em No Limit (1/2)", button=1):
    small, big = ("Hero", "Rival") if button == 1 else ("Rival", "Hero")
    text = f"""PokerStars Hand #1:  {game} - 2026/03/01 20:00:00 ET
Table 'Study' 2-max Seat #{button} is the button
Seat 1: Hero ({stack} in chips)
Seat 2: Rival ({stack} in chips)
{small}: posts small blind 1
{big}: posts big blind 2
*** HOLE CARDS ***
Dealt to Hero [Ks Qs]
{play}{winner} collected {pot} from pot
*** SUMMARY ***
Total pot {pot} | Rake 0
"""
    [hand] = read_text(text)
    return hand


def three_way(river, payout):
    """Each has put in 10 before the river, where Short has 20 left and acts first, and the hero last."""
    [hand] = read_text(f"""PokerStars Hand #1:  Hold'em No Limit (1/2) - 2026/03/01 20:00:00 ET
Table 'Study' 3-max Seat #1 is the button
Seat 1: Hero (110 in chips)
Seat 2: Short (30 in chips)
Seat 3: Rival (300 in chips)
Short: posts small blind 1
Rival: posts big blind 2
*** HOLE CARDS ***
Dealt to Hero [Ks Qs]
Hero: raises 8 to 10
Short: calls 9
Rival: calls 8
{BOARD.format(THREE_CHECKS)}{river}*** SHOW DOWN ***
{payout}
""")
    return hand


def decisions(hand, edit=lambda seat: seat, **options):
    frames, found = replay(hand), []
    for index in decision_frames(hand, frames):
        guessed = moment_of(hand, frames[index - 1])
        hero, *opponents = guessed.spot.seats
        spot = replace(guessed.spot, seats=(hero, *map(edit, opponents)))
        found.append(decision_at(hand, frames[index], guessed, spot, **options))
    return found


def holding(text, streets=3):
    narrowings = (Narrowing(), *[EVERY_HAND] * streets)
    return lambda seat: replace(seat, range=parse_range(text), narrowings=narrowings)


def weighed(hand, decision, own=None):
    assert decision.obstacle is None
    return finish(weigh(decision, plan_for(hand, decision, own)))

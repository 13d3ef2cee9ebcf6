"""What the blackjack drills share: charts, cards to show, and the verdict on a play."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from random import Random

from engine.blackjack import (
    ACE,
    TEN,
    Analysis,
    Play,
    Rules,
    Shoe,
    analyse_shoe,
    describe_hand,
    describe_rules,
    value_name,
)
from engine.cards import DECK, Card, rank_of
from engine.drills.grades import BETS
from engine.drills.judges import ChoiceJudge, weigh
from engine.drills.questions import Choice, Player
from engine.drills.recipes import Options
from engine.drills.steps import Steps, result_of
from engine.drills.wording import counted, signed

_KEYS = {Play.STAND: "S", Play.HIT: "H", Play.DOUBLE: "D", Play.SPLIT: "P", Play.SURRENDER: "R"}


def chart_of(rules: Rules, shoe: Shoe) -> Steps[Analysis]:
    if not (kept := _charts(rules, shoe)):
        kept.append((yield from result_of(analyse_shoe(rules, shoe))))
    return kept[0]


@lru_cache(maxsize=12)
def _charts(_rules: Rules, _shoe: Shoe) -> list[Analysis]:
    """A place to keep the analysis, once one has run to its end."""
    return []


def value_of(card: Card) -> int:
    return ACE if rank_of(card) == 12 else min(rank_of(card) + 2, TEN)


def faces(random: Random, values: Iterable[int]) -> tuple[Card, ...]:
    """Cards with these values, no two alike."""
    cards: list[Card] = []
    for value in values:
        cards.append(random.choice([card for card in DECK if value_of(card) == value and card not in cards]))
    return tuple(cards)


def players(random: Random, hand: tuple[int, ...], upcard: int) -> tuple[Player, Player]:
    *own, shown = faces(random, (*hand, upcard))
    return Player("You", tuple(own), note=describe_hand(hand)), Player("Dealer", (shown,))


def hand_subject(hand: tuple[int, ...], upcard: int) -> str:
    return f"{describe_hand(hand)} v {value_name(upcard)}"


def table_text(options: Options) -> str:
    return f"{counted(options.decks, 'deck')} · {describe_rules(options.rules)}"


def peek_text(rules: Rules) -> str:
    if rules.peek:
        return "The dealer has checked, and has no blackjack."
    return "There is no hole card, and a dealer's blackjack takes every bet."


def bet_text(ev: float) -> str:
    return f"{signed(100 * ev, 1)}%"


def play_judge(evs: Mapping[Play, float], reasons: Iterable[str]) -> ChoiceJudge:
    choices = {Choice(_KEYS[play], play.capitalize()): ev for play, ev in evs.items()}
    return ChoiceJudge(weigh(choices, BETS, bet_text), BETS, (*_comparison(evs), *reasons))


def _comparison(evs: Mapping[Play, float]) -> Iterator[str]:
    best, second = sorted(evs, key=lambda play: -evs[play])[:2]
    yield (
        f"To {best} is worth {bet_text(evs[best])} of the bet, and to {second}, the next best,"
        f" {bet_text(evs[second])}."
    )

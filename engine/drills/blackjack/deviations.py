"""The right play at a count, judged on the exact shoe."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count as endless
from random import Random

from engine.blackjack import ACE, ROWS, TEN, Play, Rules, Shoe, best_play, hand_ev
from engine.blackjack.counting import Count, count_shoe, decks_left_for
from engine.blackjack.counting.model_shoes import model_shoes
from engine.drills.blackjack.shoes import deal_to_count, evened
from engine.drills.blackjack.table import (
    bet_text,
    chart_of,
    hand_subject,
    peek_text,
    play_judge,
    players,
    table_text,
)
from engine.drills.dice import Dice
from engine.drills.grades import BETS
from engine.drills.judges import ChoiceJudge, weigh
from engine.drills.questions import BlackjackSource, Choice, Question, Scene
from engine.drills.recipes import Options, Recipe
from engine.drills.steps import Steps
from engine.drills.wording import percent, signed
from engine.errors import DealError
from engine.work import Update

_HIGH, _LOW = 6, -4  # true counts: a hand is asked if its play has changed by one of them
_BEYOND = 2  # how far past those a shoe's count may go
_INSURANCE_SHARE = 0.15
_INSURED = (
    (TEN, TEN),
    (TEN, 9),
    (TEN, 7),
    (TEN, 6),
    (9, 7),
    (8, 3),
    (TEN, 3),
)  # the hand makes no difference
_TRIES = 12  # shoes, after which the right answer need not be the one wanted


@dataclass(frozen=True)
class _Round:
    hand: tuple[int, ...]
    upcard: int
    seen: tuple[int, ...]  # in earlier rounds
    unseen: Shoe

    @property
    def count(self) -> Count:
        return count_shoe(self.unseen)

    def evs(self, rules: Rules, unseen: Shoe) -> dict[Play, float]:
        showing = (*self.hand, self.upcard)
        counts = tuple(left + showing.count(value) for value, left in enumerate(unseen.counts, ACE))
        return hand_ev(rules, Shoe(counts), self.hand, self.upcard)


def deviation_question(recipe: Recipe, dice: Dice) -> Steps[Question]:
    """Half of the right answers depart from basic strategy. The count alone is enough to find each."""
    options, departs = recipe.options, dice.rotate((True, False))
    if recipe.variant:  # or its like would give the answer away
        departs = dice.detail.random() < 0.5
    if is_insurance := dice.theme.random() < _INSURANCE_SHARE:
        dealt, judge = yield from _insurance(dice.detail, options, departs=departs)
    else:
        dealt, judge = yield from _play(dice, options, departs=departs)
    count = dealt.count
    return Question(
        recipe=recipe,
        prompt="Take insurance at this count?" if is_insurance else "What is the best play at this count?",
        subject=(
            "Insurance" if is_insurance else hand_subject(dealt.hand, dealt.upcard),
            f"at {signed(count.true or 0, 1)}",
        ),
        scene=Scene(
            players=players(dice.detail, dealt.hand, dealt.upcard),
            story=(table_text(options), "The count includes the cards on the table."),
            facts=(
                ("Running count", signed(count.running)),
                ("Decks left", f"{count.decks:g}"),
                ("True count", signed(count.true or 0, 1)),
            ),
        ),
        asks=judge.asks,
        scale=BETS,
        assumptions="Exact for the cards left in this shoe. The count is Hi-Lo. "
        + ("Insurance costs half a bet and pays 2:1." if is_insurance else peek_text(options.rules)),
        source=BlackjackSource(options.rules, options.decks, dealt.seen, dealt.hand, dealt.upcard),
        judge=judge,
    )


def _rounds(
    random: Random, decks: int, hand: tuple[int, ...], upcard: int, toward: int
) -> Iterator[_Round | None]:
    """Shuffles without end, of which those that miss their count are None."""
    reach = toward + (_BEYOND if toward > 0 else -_BEYOND)
    while True:
        wanted = random.uniform(-reach / 4, reach)
        for _ in range(40):
            if (seen := deal_to_count(random, decks, (*hand, upcard), wanted)) is not None:
                yield _Round(hand, upcard, seen, Shoe.of_decks(decks).without((*seen, *hand, upcard)))
                break
        else:
            yield None


def _insurance(random: Random, options: Options, *, departs: bool) -> Steps[tuple[_Round, ChoiceJudge]]:
    rounds = _rounds(random, options.decks, random.choice(_INSURED), ACE, _HIGH)
    while True:
        yield Update(None, 0.0)
        if dealt := next(rounds):
            exact, by_count = (
                (count_shoe(shoe).insurance_ev or 0) / 2 for shoe in (dealt.unseen, evened(dealt.unseen))
            )
            if min(each if departs else -each for each in (exact, by_count)) > BETS.limits[0]:
                break
    tens, unseen = dealt.count.tens, dealt.count.unseen
    explanation = (
        f"{tens} of the {unseen} unseen cards are tens, which is {percent(tens / unseen)}.",
        f"Insurance needs a third, so it is worth {bet_text(exact)} of your bet.",
    )
    evs = {Choice("N", "No insurance"): 0.0, Choice("I", "Insure"): exact}
    return dealt, ChoiceJudge(weigh(evs, BETS, bet_text), BETS, explanation)


def _play(dice: Dice, options: Options, *, departs: bool) -> Steps[tuple[_Round, ChoiceJudge]]:
    rules = options.rules
    row, upcard, toward, basic = yield from _choose_cell(dice, options)
    hand = dice.detail.choice(ROWS[row].hands)
    rounds = _rounds(dice.detail, options.decks, hand, upcard, toward)
    for tries in endless():
        yield Update(None, 0.0)
        if (dealt := next(rounds)) is None:
            continue
        try:
            evs = dealt.evs(rules, dealt.unseen)
            best, second = sorted(evs.values(), reverse=True)[:2]
            is_wanted = (best_play(evs) is not basic) == departs and best - second > BETS.limits[0]
            if (is_wanted or tries >= _TRIES) and best_play(
                dealt.evs(rules, evened(dealt.unseen))
            ) is best_play(evs):
                break
        except DealError:  # too thin to finish the round
            continue
    assert dealt is not None
    return dealt, play_judge(evs, _reasons(dealt, evs, basic))


def _reasons(dealt: _Round, evs: dict[Play, float], basic: Play) -> Iterator[str]:
    if gain := evs[best_play(evs)] - evs[basic]:
        yield f"Basic strategy is to {basic}, and departing from it here gains {BETS.text(gain)}."
    else:
        yield f"Basic strategy is to {basic}, and this count does not change that."
    count = dealt.count
    highs = count.tens + count.aces
    yield f"Of {count.unseen} unseen cards, {highs} are tens or aces and {highs - count.running} are 2 to 6."


def _choose_cell(dice: Dice, options: Options) -> Steps[tuple[str, int, int, Play]]:
    """A row, an upcard, the count that changes its play, and the basic play: by what the change gains."""
    basic = yield from chart_of(options.rules, Shoe.of_decks(options.decks))
    changes, gains = [], []
    for toward in (_HIGH, _LOW):
        chart = yield from chart_of(options.rules, model_shoes(decks_left_for(options.decks), toward)[0])
        for upcard, column in basic.columns.items():
            for row, cell in column.cells.items():
                if (moved := chart.cell(row, upcard)) and moved.best is not cell.best:
                    changes.append((row, upcard, toward, cell.best))
                    gains.append(cell.chance**0.5 * (moved.ev[moved.best] - moved.ev[cell.best]))
    return changes[dice.spread(gains)]

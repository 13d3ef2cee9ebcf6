"""The best play with two cards, off the top of the shoe."""

from collections.abc import Iterator

from engine.blackjack import ACE, ROWS, TEN, Cell, HandResult, Play, Shoe, analyse_hand, hand_total
from engine.drills.blackjack.table import chart_of, hand_subject, peek_text, play_judge, players, table_text
from engine.drills.dice import Dice
from engine.drills.grades import BETS
from engine.drills.questions import BlackjackSource, Question, Scene
from engine.drills.recipes import Recipe
from engine.drills.steps import Steps, result_of
from engine.drills.wording import percent

# The right answers, in turn. Splits and surrenders are few of the chart's cells.
_TURNS = (Play.HIT, Play.STAND, Play.DOUBLE, Play.SPLIT, Play.HIT, Play.STAND, Play.DOUBLE, Play.SURRENDER)
_CLOSE = 0.05  # bets between the two best plays
_COSTLY = 0.05  # bets lost by playing as the dealer does
_DEALER_STANDS = 17


def strategy_question(recipe: Recipe) -> Steps[Question]:
    dice, rules, decks = Dice(recipe), recipe.options.rules, recipe.options.decks
    shoe = Shoe.of_decks(decks)
    chart = yield from chart_of(rules, shoe)
    cells = [(row, up, cell) for up, column in chart.columns.items() for row, cell in column.cells.items()]
    plays = {cell.best for _, _, cell in cells}
    wanted = dice.rotate([play for play in _TURNS if play in plays])
    row, upcard, cell = cells[
        dice.spread([_interest(row, cell) * (cell.best is wanted) for row, _, cell in cells])
    ]
    hand = dice.detail.choice(ROWS[row].hands)
    result = yield from result_of(analyse_hand(rules, shoe, hand, upcard))
    judge = play_judge(result.ev, _reasons(result, cell, upcard))
    return Question(
        recipe=recipe,
        prompt="What is the best play?",
        subject=(hand_subject(hand, upcard),),
        scene=Scene(players=players(dice.detail, hand, upcard), story=(table_text(recipe.options),)),
        asks=judge.asks,
        scale=BETS,
        assumptions=f"Exact for these cards from a full shoe, with best play after. {peek_text(rules)}",
        source=BlackjackSource(rules, decks, hand=hand, upcard=upcard),
        judge=judge,
    )


def _interest(row: str, cell: Cell) -> float:
    """High where two plays are close, or where the untaught play is costly; low for such as hard 20."""
    best, second = sorted(cell.ev.values(), reverse=True)[:2]
    untaught = Play.STAND if hand_total(ROWS[row].hands[0])[0] >= _DEALER_STANDS else Play.HIT
    closeness = 1 / (1 + (best - second) / _CLOSE) ** 2
    return float(cell.chance**0.25 * (closeness + 0.15 * (best - cell.ev[untaught] > _COSTLY)))


def _reasons(result: HandResult, cell: Cell, upcard: int) -> Iterator[str]:
    dealer = result.dealer.after_peek or result.dealer.totals
    who = "Having no blackjack, the" if upcard in (ACE, TEN) else "The"
    yield f"{who} dealer busts {percent(dealer['bust'], 0)} of the time from this card."
    if bust := result.chances[Play.HIT].bust:
        yield f"If you hit and play on, you bust {percent(bust, 0)} of the time."
    if result.best is not cell.best:
        yield f"For this total the chart says {cell.best}: these two cards are an exception."

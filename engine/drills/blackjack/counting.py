"""Keep the running count through a run of cards, and turn it into a true count."""

from collections.abc import Iterator

from engine.blackjack.counting import hi_lo
from engine.cards import DECK, Card
from engine.drills.blackjack.deviations import deviation_question
from engine.drills.blackjack.shoes import cards_left
from engine.drills.blackjack.table import value_of
from engine.drills.dice import Dice
from engine.drills.grades import RUNNING_COUNT, TRUE_COUNT
from engine.drills.judges import NumberJudge
from engine.drills.questions import BlackjackSource, Number, Question, Scene
from engine.drills.recipes import Recipe
from engine.drills.steps import Steps
from engine.drills.wording import counted, signed

_RUNS = {"running": (16, 26), "true": (8, 13)}  # the fewest and most cards shown
_TRUE_COUNTS = (1.5, 9)  # in size: a guess of 0 is never acceptable
_LIMIT = 99
_TAGS = {1: "+1: 2 to 6", 0: "0: 7 to 9", -1: "−1: tens and aces"}
_ASSUMPTIONS = "Exact. In Hi-Lo, 2 to 6 count +1, 7 to 9 count 0, and tens and aces count −1."


def counting_question(recipe: Recipe) -> Steps[Question]:
    dice = Dice(recipe)
    asked = dice.option("count")
    if asked == "play":
        return (yield from deviation_question(recipe, dice))
    is_true, decks = asked == "true", recipe.options.decks
    seen, run, left = _deal(dice, decks, asked)
    running = hi_lo(seen)
    before, reasons = running - hi_lo(map(value_of, run)), tuple(_reasons(run, running))
    groups = tuple((label, cards) for tag, label in _TAGS.items() if (cards := _tagged(run, tag)))
    asks = Number(-_LIMIT, _LIMIT, is_whole=not is_true)
    if is_true:
        division = (
            f"The true count is {signed(running)} / {counted(left, 'deck')} = {signed(running / left, 1)}."
        )
        judge = NumberJudge(
            asks, TRUE_COUNT, running / left, lambda count: signed(count, 1), (*reasons, division), groups
        )
    else:
        judge = NumberJudge(asks, RUNNING_COUNT, running, signed, reasons, groups)
    return Question(
        recipe=recipe,
        prompt=f"What is the {asked} count after these cards?",
        subject=(f"{asked.capitalize()} count",),
        scene=Scene(
            run=run,
            facts=(("Running count before", signed(before)), *[("Decks left after", f"{left:g}")] * is_true),
        ),
        asks=asks,
        scale=judge.scale,
        assumptions=_ASSUMPTIONS + " The true count may be rounded either way." * is_true,
        source=BlackjackSource(recipe.options.rules, decks, seen),
        judge=judge,
    )


def _deal(dice: Dice, decks: int, asked: str) -> tuple[tuple[int, ...], tuple[Card, ...], float]:
    """The values of all the cards seen, the last few as cards, and the decks left."""
    while True:
        length, left = dice.detail.randint(*_RUNS[asked]), cards_left(dice.detail, decks)
        cards = dice.detail.sample([*DECK] * decks, max(decks * len(DECK) - left, length))
        seen = tuple(map(value_of, cards))
        decks_left = decks - len(cards) / len(DECK)
        if asked == "running" or _TRUE_COUNTS[0] <= abs(hi_lo(seen) / decks_left) <= _TRUE_COUNTS[1]:
            return seen, tuple(cards[-length:]), decks_left


def _tagged(run: tuple[Card, ...], tag: int) -> tuple[Card, ...]:
    return tuple(card for card in run if hi_lo([value_of(card)]) == tag)


def _reasons(run: tuple[Card, ...], running: int) -> Iterator[str]:
    lows, highs = len(_tagged(run, 1)), len(_tagged(run, -1))
    cards = f"{counted(lows, 'low card')} and {counted(highs, 'high card')}"
    yield f"The run has {cards}, which make {signed(lows - highs)}."
    yield f"That takes the running count from {signed(running - lows + highs)} to {signed(running)}."

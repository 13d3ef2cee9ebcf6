"""Count the outs against a shown hand."""

from collections.abc import Iterator
from random import Random

from engine.cards import Card, rank_of
from engine.drills.dice import Dice, pick
from engine.drills.grades import OUTS
from engine.drills.judges import NumberJudge
from engine.drills.poker.matchups import HERO, VILLAIN, Opponent, show_down
from engine.drills.poker.pots import BOARD_SIZES, deal_board, deal_pot, hand_subject, in_the_hand, shown_hand
from engine.drills.poker.races import TWO_CARDS_TO_COME, Race, rule_of_thumb
from engine.drills.questions import Number, Question, Scene
from engine.drills.recipes import Recipe
from engine.drills.steps import Steps
from engine.drills.wording import counted, percent
from engine.poker import Combo, Made, Range, Seat, cards_of, classify
from engine.poker.evaluator import HandCategory, category_of
from engine.work import Update

_BANDS = (range(2, 6), range(6, 9), range(9, 12), range(12, 22))  # of outs
_TRIES = 12  # hands against one opponent
_ASSUMPTIONS = (
    "Exact. An out is a next card after which your hand beats the one shown. A card that ties, or that"
    " improves both hands and leaves you behind, is not one. Later cards do not count."
)


def outs_question(recipe: Recipe) -> Steps[Question]:
    dice = Dice(recipe)
    band, street = dice.rotate(_BANDS), dice.option("street")
    while True:
        board = deal_board(dice.detail, BOARD_SIZES[street])
        if found := _find_race(dice.detail, board, band):
            break
        yield Update(None, 0.0)
    hero, villain, race = found
    opponent = Opponent(Seat(name=VILLAIN, cards=cards_of(villain)), board)
    showdown = yield from show_down(hero, opponent.range, board)
    outs, unseen, false_outs = len(race.wins), len(race.after), _false_outs(race, hero)
    explanation = (
        f"{outs} of the {unseen} unseen cards put you ahead, which is {percent(outs / unseen)}.",
        *(
            [f"Not counted: {counted(len(false_outs), 'card')} that would help you both."]
            if false_outs
            else []
        ),
        rule_of_thumb(outs, board),
        f"Your exact equity is {percent(showdown.result.equity)}.",
        *[TWO_CARDS_TO_COME] * (street == "flop"),
    )
    cards = (*_by_hand_made(race), *([("Not outs: still behind", false_outs)] if false_outs else []))
    asks = Number(0, unseen, is_whole=True)
    return Question(
        recipe=recipe,
        prompt=f"How many {'turn' if street == 'flop' else 'river'} cards put you ahead?",
        subject=hand_subject(hero, board),
        scene=Scene(
            players=(shown_hand(HERO, hero, board), shown_hand(VILLAIN, villain, board)),
            board=board,
            story=("The cards are turned up, and you are behind.",),
        ),
        asks=asks,
        scale=OUTS,
        assumptions=_ASSUMPTIONS,
        source=opponent.spot(hero),
        judge=NumberJudge(asks, OUTS, outs, lambda count: counted(count, "out"), explanation, cards),
    )


def _find_race(random: Random, board: tuple[Card, ...], band: range) -> tuple[Combo, Combo, Race] | None:
    """The opponent has a good made hand. No card ties, so that the count is beyond argument."""
    pot = deal_pot(random)
    held, other = random.sample([pot.opener.range, pot.caller.range], 2)
    strong = other.without(board).weights * (classify(board).made <= Made.MIDDLE_PAIR)
    if not strong.any():
        return None
    villain = pick(random, strong)
    weights = Range(in_the_hand(held, board)).without(cards_of(villain)).weights
    for _ in range(_TRIES if weights.any() else 0):
        hero = pick(random, weights)
        race = Race.of(hero, villain, board)
        if race.is_behind and len(race.wins) in band and not race.ties:
            return hero, villain, race
    return None


def _by_hand_made(race: Race) -> Iterator[tuple[str, tuple[Card, ...]]]:
    made = {card: category_of(race.after[card][0]) for card in race.wins}
    for category in sorted(set(made.values()), reverse=True):
        yield (
            category.name.replace("_", " ").capitalize(),
            tuple(card for card in made if made[card] is category),
        )


def _false_outs(race: Race, hero: Combo) -> tuple[Card, ...]:
    """Cards that would win if the opponent's hand stood still, other than by just pairing the board."""
    ranks = set(map(rank_of, cards_of(hero)))
    return tuple(
        card
        for card in race.losses
        if (value := race.after[card][0]) > race.now[1]
        and (rank_of(card) in ranks or category_of(value) >= HandCategory.STRAIGHT)
    )

"""From a recipe to its question. Each drill loads when first asked for, and its engine with it."""

from engine.drills.kinds import DRILLS, Kind
from engine.drills.own_river import OwnRiver
from engine.drills.questions import Question
from engine.drills.recipes import Recipe
from engine.drills.steps import Steps
from engine.errors import InputError
from engine.poker.library import Chart, LibraryError
from engine.work import Update, Work


def question_work(
    recipe: Recipe, chart: Chart | None = None, river: OwnRiver | None = None
) -> Work[Question]:
    """`chart` is the library's range at `recipe.path`, and `river` the one that `recipe.river` names.

    All are hashable. Raises InputError if the one that it needs is gone or empty.
    """
    if DRILLS[recipe.kind].uses_folder:
        yield Update(_chart_question(recipe, chart))
    elif recipe.river:
        yield Update((yield from _own_river_question(recipe, river)))
    else:
        yield Update((yield from _engine_question(recipe)))


def _chart_question(recipe: Recipe, chart: Chart | None) -> Question:
    from engine.drills.poker.dealt import dealt_question
    from engine.drills.poker.paint import paint_question

    if chart is None or not recipe.path or not chart.whole:
        raise LibraryError("That range has left the library, or has no hands in it.")
    return (paint_question if recipe.kind is Kind.PAINT else dealt_question)(recipe, chart)


def _own_river_question(recipe: Recipe, river: OwnRiver | None) -> Steps[Question]:
    from engine.drills.poker.river import own_river_question

    if river is None or river.key != recipe.river:
        raise InputError("That question is about a river which is no longer being drilled.")
    return own_river_question(recipe, river)


def _engine_question(recipe: Recipe) -> Steps[Question]:
    match recipe.kind:
        case Kind.EQUITY:
            from engine.drills.poker.equity import equity_question

            return equity_question(recipe)
        case Kind.OUTS:
            from engine.drills.poker.outs import outs_question

            return outs_question(recipe)
        case Kind.PRICE:
            from engine.drills.poker.price import price_question

            return price_question(recipe)
        case Kind.PUSH_FOLD:
            from engine.drills.poker.push_fold import push_fold_question

            return push_fold_question(recipe)
        case Kind.RIVER:
            from engine.drills.poker.river import river_question

            return river_question(recipe)
        case Kind.BLACKJACK:
            from engine.drills.blackjack.strategy import strategy_question

            return strategy_question(recipe)
        case _:
            from engine.drills.blackjack.counting import counting_question

            return counting_question(recipe)

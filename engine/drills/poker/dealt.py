"""Be dealt a hand, and play it as a range of the library does."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from string import digits

import numpy as np
from numpy.typing import NDArray

from engine.cards import rank_plural
from engine.drills.dice import Dice, pick
from engine.drills.grades import GRID_STEPS
from engine.drills.judges import MIXED, ChoiceJudge
from engine.drills.poker.matchups import HERO
from engine.drills.poker.neighbours import FAR, STEPS, STEPS_BELOW_PAIRS
from engine.drills.poker.pots import shown_hand
from engine.drills.questions import Choice, Outcome, Question, RangeSource, Scene
from engine.drills.recipes import Recipe
from engine.drills.wording import counted, percent
from engine.poker import (
    CELL_COMBOS,
    CELL_COUNT,
    CELL_OF_COMBO,
    COMBO_COUNT,
    Combo,
    ComboMask,
    cell_name,
    cell_totals,
)
from engine.poker.library import Chart, path_text
from engine.poker.library.charts import PLAIN_GROUP

# How often a hand is dealt, by the steps to its nearest wrong answer. The last is for any farther.
_BORDER_WEIGHTS = np.array([0, 30, 5, 1])
_PAIRS = range(0, CELL_COUNT, 14)
_PASSIVE = ("call", "check", "flat", "limp")
_WORST = len(_BORDER_WEIGHTS) - 1
_ASSUMPTIONS = (
    "Judged against the library's range, whatever its merits. Any action that it takes at least"
    f" {percent(MIXED, 0)} of the time with the hand is right. A step is one rank of one card, and suited"
    " to offsuit is two."
)


@dataclass(frozen=True)
class _Action:
    choice: Choice
    shares: NDArray[np.float64]  # by combo
    is_rest: bool  # what the hands outside the range do

    @property
    def right_for(self) -> ComboMask:
        return self.shares >= MIXED - 1e-9

    @property
    def steps(self) -> NDArray[np.intp]:
        """By combo, to the nearest hand that takes this action; the same hand in other suits is one step."""
        by_cell = STEPS[:, cell_totals(self.right_for) > 0].min(axis=1, initial=FAR)
        if self.is_rest:
            by_cell = np.minimum(by_cell, STEPS_BELOW_PAIRS)
        wrong = np.where(self.shares > 1e-9, 1, by_cell[CELL_OF_COMBO].clip(1))
        return np.where(self.right_for, 0, wrong)


def dealt_question(recipe: Recipe, chart: Chart) -> Question:
    actions = _actions(chart, recipe.path[-1])
    combo = _deal(Dice(recipe), actions)
    outcomes = tuple(_outcome(action, combo) for action in actions)
    judge = ChoiceJudge(outcomes, GRID_STEPS, tuple(_reasons(actions, combo)), chart, combo)
    return Question(
        recipe=recipe,
        prompt=f"{recipe.path[-1]}: what do you do?",
        subject=(cell_name(int(CELL_OF_COMBO[combo])), f"in {recipe.path[-1]}"),
        scene=Scene(players=(shown_hand(HERO, combo, ()),), story=(path_text(recipe.path),)),
        asks=judge.asks,
        scale=GRID_STEPS,
        assumptions=_ASSUMPTIONS,
        source=RangeSource(recipe.path, combo),
        judge=judge,
    )


def _actions(chart: Chart, name: str) -> list[_Action]:
    """Folding first, then calling. A group that is named for it joins the hands that are in no group."""
    words = name.casefold().replace(",", " ").split()
    rest = "Check" if words[:1] == ["bb"] and "limp" in words else "Fold"  # the big blind has nothing to call
    played = {
        "Play" if len(chart.groups) == 1 and group.name == PLAIN_GROUP else group.name: group.range.weights
        for group in sorted(chart.groups, key=lambda group: group.name.casefold() not in _PASSIVE)
        if group.name.casefold() != rest.casefold() and group.range
    } or {"Play": np.zeros(COMBO_COUNT)}
    shares = {rest: (1 - np.sum(list(played.values()), axis=0)).clip(0), **played}
    keys: list[str] = []
    for label in shares:
        wishes = (*(each.upper() for each in label if each.isascii() and each.isalnum()), *digits[1:])
        keys.append(next(key for key in wishes if key not in keys))
    return [
        _Action(Choice(key, label), shares[label], label == rest)
        for key, label in zip(keys, shares, strict=True)
    ]


def _deal(dice: Dice, actions: list[_Action]) -> Combo:
    """Each action is right in turn. A variant is the same hand, in any suits that are played that way."""
    steps = np.array([action.steps for action in actions])
    border = np.where(steps > 0, steps, FAR).min(axis=0).clip(max=_WORST)
    wanted = dice.rotate([action for action in actions if action.right_for.any()])
    weights = _BORDER_WEIGHTS[border] * wanted.shares * wanted.right_for
    cell = dice.spread(cell_totals(weights) / cell_totals(np.ones(COMBO_COUNT)))
    return pick(dice.detail, weights * (cell == CELL_OF_COMBO))


def _outcome(action: _Action, combo: Combo) -> Outcome:
    steps = int(action.steps[combo])
    cost = _WORST if steps == FAR else steps
    return Outcome(action.choice, GRID_STEPS.grade(cost), cost, frequency=float(action.shares[combo]))


def _reasons(actions: list[_Action], combo: Combo) -> Iterator[str]:
    name, cells = _family(int(CELL_OF_COMBO[combo]))
    runs = ((play, [*map(cell_name, run)]) for play, run in groupby(cells, partial(_play_of, actions)))
    spans = (f"{'–'.join(dict.fromkeys((run[0], run[-1])))} {play}" for play, run in runs)
    yield f"{name}: {' · '.join(spans)}."
    for action in actions:
        if not action.right_for[combo]:
            yield _why_not(action, combo)
    sizes = (f"{percent(each.shares.mean())} {each.choice.label.lower()}" for each in actions)
    yield f"Of all hands: {' · '.join(sizes)}."


def _family(cell: int) -> tuple[str, range]:
    """The cells that a player learns together: the pairs, or one high card suited or offsuit."""
    row, column = divmod(cell, 13)
    if row == column:
        return "Pairs", _PAIRS
    if row < column:
        return f"Suited {rank_plural(12 - row)}", range(14 * row + 1, 13 * row + 13)
    return f"Offsuit {rank_plural(12 - column)}", range(14 * column + 13, CELL_COUNT, 13)


def _play_of(actions: list[_Action], cell: int) -> str:
    """`call`, or `50% call, 50% raise`."""
    shares = ((each.choice.label.lower(), each.shares[CELL_COMBOS[cell]].mean()) for each in actions)
    taken = [(label, share) for label, share in shares if share > 0.005]
    return (
        taken[0][0]
        if len(taken) == 1
        else ", ".join(f"{percent(share, 0)} {label}" for label, share in taken)
    )


def _why_not(action: _Action, combo: Combo) -> str:
    cell, label = int(CELL_OF_COMBO[combo]), action.choice.label
    steps = np.where(cell_totals(action.right_for) > 0, STEPS[cell], FAR)
    if (share := action.shares[combo]) > 1e-9:
        return f"{label} is played with this hand, but only {percent(share)} of the time."
    if action.steps[combo] < steps.min():
        return f"{label} counts as starting just below 22, {counted(action.steps[combo], 'step')} away."
    if (least := int(steps.min())) == FAR:
        return f"{label} is right for no {'pair' if cell in _PAIRS else 'unpaired hand'}."
    if not least:
        return f"{label} is right for {cell_name(cell)} only in other suits."
    nearest = min(np.flatnonzero(steps == least).tolist(), key=lambda each: each not in _family(cell)[1])
    return f"{label} would be right with {cell_name(nearest)}, {counted(least, 'step')} away."

"""Paint a range of the library from memory."""

from functools import partial

import numpy as np

from engine.drills.dice import Dice
from engine.drills.grades import RANGE_SHARE
from engine.drills.questions import Answer, Painting, Question, RangeSource, Scene, Verdict
from engine.drills.recipes import Recipe
from engine.drills.wording import counted, percent
from engine.errors import InputError
from engine.poker import COMBO_COUNT, Range, format_range
from engine.poker.library import Chart, Colour, Group, path_text

_DIGITS = 6  # of a difference between weights
_MOST_NAMED = 16  # terms of a range, in a sentence
_ASSUMPTIONS = (
    "Judged against the library's range, whatever its merits. A hand painted at the wrong weight counts by"
    " the difference."
)


def paint_question(recipe: Recipe, chart: Chart) -> Question:
    """A chart of several actions is asked for one action at a time."""
    groups = [group for group in chart.groups if group.range]
    group = Dice(recipe).rotate(groups)
    is_partial = bool((group.range.weights % 1).any())
    return Question(
        recipe=recipe,
        prompt=f"Paint {recipe.path[-1]}{f': {group.name}' * (len(groups) > 1)}",
        subject=(recipe.path[-1], *[group.name] * (len(groups) > 1)),
        scene=Scene(
            story=(path_text(recipe.path), *["Some of its hands have a partial weight."] * is_partial),
        ),
        asks=Painting(),
        scale=RANGE_SHARE,
        assumptions=_ASSUMPTIONS,
        source=RangeSource(recipe.path),
        judge=partial(_judge, group.range),
    )


def _judge(truth: Range, painted: Answer) -> Verdict:
    if not isinstance(painted, Range):
        raise InputError("Answer with a range.")
    gap = (truth.weights - painted.weights).round(_DIGITS)
    right, missed, added = map(
        Range, (np.minimum(truth.weights, painted.weights), gap.clip(0), (-gap).clip(0))
    )
    error = missed.weight + added.weight
    cost = error / truth.weight
    parts = (("Right", Colour.GREEN, right), ("Missed", Colour.ORANGE, missed), ("Added", Colour.RED, added))
    off = f"You are {counted(error, 'combo')} off, which is {RANGE_SHARE.text(cost)}."
    return Verdict(
        grade=RANGE_SHARE.grade(cost),
        cost=cost,
        given=counted(painted.weight, "combo"),
        right=counted(truth.weight, "combo"),
        summary=off if error else "Every combo is right.",
        explanation=(
            f"The range has {_size(truth)}, and you painted {_size(painted)}.",
            *(
                f"{name}, {counted(part.weight, 'combo')}: {_named(part)}."
                for name, _, part in parts[1:]
                if part
            ),
        ),
        chart=Chart(tuple(Group(name, colour, format_range(part)) for name, colour, part in parts)),
    )


def _size(held: Range) -> str:
    return f"{counted(held.weight, 'combo')} ({percent(held.weight / COMBO_COUNT)} of all hands)"


def _named(held: Range) -> str:
    terms = format_range(held).split(", ")
    return ", ".join(terms[:_MOST_NAMED]) + " and more" * (len(terms) > _MOST_NAMED)

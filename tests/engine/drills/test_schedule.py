from collections import Counter

import msgspec
import pytest

from engine.blackjack import Rules
from engine.drills import Attempt, Grade, Kind, Options, Recipe, due_misses, plan_test
from engine.drills.schedule import open_misses
from engine.errors import InputError
from engine.poker import parse_range
from engine.poker.library import Chart, Colour, Group, Library

PAIRS = ("Mine", "Pairs")
LIBRARY = Library(
    [
        (PAIRS, Chart.of(parse_range("22+"))),
        (("Mine", "Blank"), Chart.blank()),
        (("Mine", "Spoilt"), Chart((Group("Raise", Colour.RED, "what?"),))),
        (("Empty",), None),
    ]
)


def plan(kinds, attempts=(), seed=0, **options):
    return plan_test(kinds, Options(**options), attempts=attempts, library=LIBRARY, seed=seed)


def test_a_mixed_test_has_twelve_different_questions_of_every_kind():
    recipes = plan(Kind, street="flop", rules=Rules(surrender=True), decks=2)
    assert len(set(recipes)) == 12
    assert sorted(Counter(recipe.kind for recipe in recipes).values()) == [1] * 6 + [2] * 3
    assert {recipe.path for recipe in recipes} == {(), PAIRS}
    assert {recipe.kind for recipe in recipes if recipe.options.decks == 2} == {Kind.BLACKJACK, Kind.COUNTING}
    assert msgspec.json.decode(msgspec.json.encode(recipes), type=tuple[Recipe, ...]) == recipes
    assert plan(Kind) == plan(Kind) != plan(Kind, seed=1)


def test_push_fold_shares_three_tables_and_starts_with_the_smallest():
    for seed in range(4):
        recipes = plan([Kind.PUSH_FOLD], seed=seed)
        assert [recipe.table_size for recipe in recipes] == [0] * 4 + [1] * 4 + [2] * 4
        assert len({recipe.table for recipe in recipes}) == 3


def test_folders():
    assert {recipe.path for recipe in plan([Kind.DEALT], folder=PAIRS)} == {PAIRS}
    assert {recipe.kind for recipe in plan([Kind.DEALT, Kind.OUTS], folder=("Empty",))} == {Kind.OUTS}
    with pytest.raises(InputError, match='"Gone" has no range'):
        plan([Kind.PAINT], folder=("Gone",))
    with pytest.raises(InputError, match="at least one"):
        plan([])


@pytest.mark.parametrize(("grade", "returns"), [(Grade.INACCURACY, 2), (Grade.BLUNDER, 3)])
def test_a_miss_returns_and_then_its_like_until_it_is_learnt(grade, returns):
    attempts = [Attempt(Recipe(Kind.OUTS, seed=7), grade)]
    for variant in range(returns):
        recipe = Recipe(Kind.OUTS, seed=7, variant=variant)
        assert recipe in plan([Kind.OUTS], attempts, seed=variant)
        attempts.append(Attempt(recipe, Grade.ACCEPTABLE))
    assert open_misses(attempts) == []
    (again,) = open_misses([*attempts[:-1], Attempt(recipe, Grade.INACCURACY)])
    assert (again.recipe, again.grade, again.owed) == (recipe, grade, returns)


def test_four_misses_return_at_most_and_blunders_most_often():
    grades = [Grade.BLUNDER, Grade.INACCURACY] * 10
    attempts = [Attempt(Recipe(Kind.OUTS, seed=seed), grade) for seed, grade in enumerate(grades)]
    back = Counter(
        grades[recipe.seed]
        for seed in range(25)
        for recipe in plan([Kind.OUTS], attempts, seed)
        if recipe.seed < 20
    )
    assert back.total() == 100
    assert back[Grade.BLUNDER] > 3 * back[Grade.INACCURACY] > 0


def test_misses_that_no_longer_fit_are_left_out():
    missed = [
        Recipe(Kind.DEALT, path=("Mine", "Deleted")),
        Recipe(Kind.DEALT, path=("Mine", "Blank")),
        Recipe(Kind.BLACKJACK, Options(decks=1)),
        Recipe(Kind.EQUITY, Options(street="turn")),
    ]
    attempts = [Attempt(recipe, Grade.BLUNDER) for recipe in missed]
    assert set(missed) & set(plan(Kind, attempts, street="flop")) == set()
    assert set(missed) & set(plan(Kind, attempts, decks=1)) == set(missed[2:])
    due = due_misses(Kind, Options(decks=1), attempts=attempts, library=LIBRARY)
    assert [miss.recipe for miss in due] == missed[2:]

"""Which questions a test asks: new ones, and past misses until they have been learnt."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from engine.drills.grades import Grade
from engine.drills.kinds import ANY, DRILLS, Kind
from engine.drills.recipes import TABLE_SIZES, Attempt, Options, Recipe
from engine.errors import InputError, quoted
from engine.poker.library import Chart, Library, LibraryError, NamePath, path_text

TEST_LENGTH = 12
MOST_REVIEWS = 4  # in one test
# The good answers in a row that clear a miss.
GOOD_ANSWERS = {Grade.INACCURACY: 2, Grade.MISTAKE: 3, Grade.BLUNDER: 3}

_SEEDS = 2**31
_URGENCY = {Grade.INACCURACY: 1, Grade.MISTAKE: 2, Grade.BLUNDER: 4}


@dataclass(frozen=True)
class Miss:
    recipe: Recipe  # to ask next: the one missed, and after a good answer its like
    grade: Grade  # the worst since it was last cleared
    owed: int  # good answers still needed


def open_misses(attempts: Iterable[Attempt]) -> list[Miss]:
    """Both lists have the oldest first."""
    misses: dict[Recipe, Miss] = {}
    for attempt in attempts:
        recipe, key = attempt.recipe, replace(attempt.recipe, variant=0)
        before = misses.pop(key, None)
        if attempt.grade.is_miss:
            worst = max(attempt.grade, before.grade if before else attempt.grade, key=_URGENCY.__getitem__)
            misses[key] = Miss(recipe, worst, GOOD_ANSWERS[worst])
        elif before and before.owed > 1:
            misses[key] = Miss(replace(recipe, variant=recipe.variant + 1), before.grade, before.owed - 1)
    return list(misses.values())


def due_misses(
    kinds: Collection[Kind],
    options: Options,
    *,
    attempts: Iterable[Attempt],
    library: Library,
    river: str = "",
) -> list[Miss]:
    """Those that such a test can bring back: they fit its options and river, and their range is there."""
    misses = [miss for miss in open_misses(attempts) if miss.recipe.kind in kinds]
    misses = [miss for miss in misses if miss.recipe.kind is not Kind.RIVER or miss.recipe.river == river]
    charts = _charts_in(library, options.folder) if any(miss.recipe.path for miss in misses) else {}
    asked = {kind: options.of(kind) for kind in kinds}
    return [miss for miss in misses if _fits(miss.recipe, asked[miss.recipe.kind], charts)]


def plan_test(
    kinds: Iterable[Kind],
    options: Options,
    *,
    attempts: Iterable[Attempt] = (),
    library: Library,
    seed: int,
    river: str = "",
) -> tuple[Recipe, ...]:
    """Twelve recipes, of which up to four are misses that fit the options. `attempts` has the oldest first.

    `river` is the key of an OwnRiver, from which the river drill then deals.
    If the folder has no range, a mixed test goes without the library's drills; any other raises InputError.
    """
    random, wanted = Random(seed), list(dict.fromkeys(kinds))
    if not wanted:
        raise InputError("Choose at least one drill.")
    charts = _charts_in(library, options.folder) if any(DRILLS[kind].uses_folder for kind in wanted) else {}
    paths = _usable_paths(charts, random)
    if not (wanted := [kind for kind in wanted if paths or not DRILLS[kind].uses_folder]):
        where = quoted(path_text(options.folder)) if options.folder else "The library"
        raise LibraryError(f"{where} has no range with hands in it.")
    due = due_misses(wanted, options, attempts=attempts, library=library, river=river)
    # Weighted sampling without replacement.
    due.sort(key=lambda miss: random.expovariate(_URGENCY[miss.grade] * miss.owed))
    recipes = [miss.recipe for miss in due[:MOST_REVIEWS]]
    new = _new_recipes(TEST_LENGTH - len(recipes), wanted, options, paths, random)
    recipes += [replace(recipe, river=river) if recipe.kind is Kind.RIVER else recipe for recipe in new]
    random.shuffle(recipes)
    # The tables that are slow to solve come last, so that they are ready in time.
    return tuple(sorted(recipes, key=lambda recipe: recipe.table_size))


def _new_recipes(
    count: int, kinds: Sequence[Kind], options: Options, paths: Sequence[NamePath], random: Random
) -> list[Recipe]:
    """Kinds, ranges and tables take turns. Seeds run on, which the drills use to spread their subjects."""
    order, first_table = random.sample(kinds, len(kinds)), random.randrange(_SEEDS)
    first_seeds = {kind: random.randrange(_SEEDS) for kind in order}
    recipes = []
    for number in range(count):
        kind, turn = order[number % len(order)], number // len(order)
        table = first_table + turn % len(TABLE_SIZES) if kind is Kind.PUSH_FOLD else 0
        path = paths[number % len(paths)] if DRILLS[kind].uses_folder else ()
        recipes.append(Recipe(kind, options.of(kind), first_seeds[kind] + turn, table, path))
    return recipes


def _charts_in(library: Library, folder: NamePath) -> dict[NamePath, Chart]:
    return {folder: chart} if (chart := library.items.get(folder)) else library.charts(folder)


def _usable_paths(charts: dict[NamePath, Chart], random: Random) -> list[NamePath]:
    """No more than a test needs, as reading thousands of ranges would take seconds."""
    paths: list[NamePath] = []
    for path in random.sample(list(charts), len(charts)):
        if len(paths) < TEST_LENGTH and _is_usable(charts[path]):
            paths.append(path)
    return paths


@lru_cache(maxsize=4096)  # the misses are counted after every answer
def _is_usable(chart: Chart) -> bool:
    try:
        return any(group.text for group in chart.groups) and bool(chart.whole)
    except InputError:  # its text was spoilt outside Runout
        return False


def _fits(recipe: Recipe, asked: Options, charts: dict[NamePath, Chart]) -> bool:
    drill = DRILLS[recipe.kind]
    if drill.uses_folder:
        return recipe.path in charts and _is_usable(charts[recipe.path])
    if (recipe.options.rules, recipe.options.decks) != (asked.rules, asked.decks):
        return False
    fields = (option.field for option in drill.options)
    return all(getattr(asked, field) in (ANY, getattr(recipe.options, field)) for field in fields)

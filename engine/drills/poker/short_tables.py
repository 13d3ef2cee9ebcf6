"""The tables of the push/fold drill, dealt at random and solved."""

from contextlib import closing
from functools import lru_cache
from random import Random

from engine.drills.kinds import ANY
from engine.drills.recipes import TABLE_SIZES, Recipe
from engine.drills.steps import Steps
from engine.poker.push_fold import DEEPEST_SOUND, PushFold, push_fold_work
from engine.poker.tournament import Tournament
from engine.work import Update

_SHORTEST, _DEEPEST = 5, 30  # big blinds
_PRIZES = ((50.0, 30.0, 20.0), (65.0, 35.0))  # percent
_ICM_SHARE = 0.75  # of the tables with three seats or more, which makes half of all
# The search takes twenty times as long on some stacks as on others, and if cut short it gives other EVs
# than the Tournament page does. So a table that has not settled by then gives way to another.
_MOST_ROUNDS = 500


def solved_table(recipe: Recipe) -> Steps[PushFold]:
    prizes = recipe.options.of(recipe.kind).prizes
    kept, random = _solves(recipe.table, prizes), Random(f"table {recipe.table}")
    while not kept:
        if solved := (yield from _settled(deal_table(random, TABLE_SIZES[recipe.table_size], prizes))):
            kept.append(solved)
    return kept[0]


def deal_table(random: Random, sizes: tuple[int, ...], prizes: str) -> Tournament:
    """At most one stack is too deep for push/fold, so no pot is."""
    seats = random.choice(sizes)
    is_icm = prizes == "icm" or (prizes == ANY and seats > 2 and random.random() < _ICM_SHARE)
    if is_icm:  # between two players, prizes change nothing
        seats = max(seats, 3)
    stacks = [random.randint(_SHORTEST, int(DEEPEST_SOUND)) for _ in range(seats)]
    stacks[random.randrange(seats)] = random.randint(_SHORTEST, _DEEPEST)
    return Tournament(
        tuple(map(float, stacks)),
        big_blind_ante=random.choice((0.0, 1.0)),
        payouts=random.choice(_PRIZES) if is_icm else (),
    )


@lru_cache(maxsize=16)
def _solves(_table: int, _prizes: str) -> list[PushFold]:
    """A place to keep the table's solve, once one has run to its end."""
    return []


def _settled(table: Tournament) -> Steps[PushFold | None]:
    solved = None
    with closing(push_fold_work(table)) as work:
        for update in work:
            if (solved := update.result) and solved.rounds > _MOST_ROUNDS:
                return None
            yield Update(None, min(update.progress, 0.99))
    return solved if solved and solved.converged else None

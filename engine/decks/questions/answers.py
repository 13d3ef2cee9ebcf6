"""The chance of one question."""

import math
import time
from dataclasses import replace
from fractions import Fraction

from engine.decks.lists import Decklist
from engine.decks.questions.assumptions import assumptions
from engine.decks.questions.checks import (
    check_condition,
    check_dealing,
    check_turn,
    latest_turn,
    plain_obstacle,
    why_impossible,
)
from engine.decks.questions.conditions import AllOf, Question
from engine.decks.questions.kinds import sort_into_kinds
from engine.decks.questions.reckoning import Problem, Reckoning, method, quietly, reckon
from engine.decks.questions.results import Answer, Chance
from engine.decks.questions.rules import Dealing, Redraw
from engine.decks.questions.tasks import PAUSE, Task, paced
from engine.decks.questions.wording import describe_condition
from engine.errors import InputError
from engine.numbers import check_count
from engine.work import Update, Work

MAX_SEED = 2**64 - 1

_PATIENCE = 0.1  # seconds of counting, after which a first estimate is shown
_FIRST_SAMPLES = 2_000


def ask(deck: Decklist, dealing: Dealing, question: Question, *, seed: int = 0) -> Work[Answer]:
    """Raises InputError if `given` cannot happen. If `want` cannot, the chance is 0 and `method` says why."""
    check_count(seed, name="The seed", highest=MAX_SEED)
    update: Update[Answer] = Update(None, 0.0)
    yield from paced(check_question(deck, dealing, question), update)
    check_turn(deck.size, dealing, latest_turn(question.want))
    problem = Problem(sort_into_kinds(deck, dealing, (question.want, question.given)), dealing, question)
    sentences = assumptions(deck, dealing, question=question)
    steps, due = reckon(problem, seed=seed), time.perf_counter() + PAUSE
    estimate_due = time.perf_counter() + _PATIENCE
    while True:
        try:
            so_far = next(steps)
        except StopIteration as end:
            yield Update(_final(deck, problem, end.value, sentences))
            return
        if so_far and so_far.chance:
            update = Update(Answer(so_far.chance, method([so_far]), sentences), min(so_far.progress, 0.99))
        elif update.result is None and time.perf_counter() >= estimate_due:
            estimate_due = math.inf
            first = yield from paced(
                quietly(reckon(problem, steps=0, samples=_FIRST_SAMPLES, seed=seed)), update
            )
            if first.chance and first.reason:
                how = method([replace(first, reason="a better answer is on its way")])
                update = Update(Answer(first.chance, how, sentences), 0.0)
        if time.perf_counter() >= due:
            yield update
            due = time.perf_counter() + PAUSE


def _final(deck: Decklist, problem: Problem, found: Reckoning, sentences: tuple[str, ...]) -> Answer:
    if found.chance is None:
        raise nothing_given(deck, problem, found)
    want = problem.question.want
    if not found.chance.share and (found.chance.is_exact or plain_obstacle(deck, problem.dealing, want)):
        reason = why_impossible(deck, problem.dealing, want)
        return Answer(Chance(Fraction(0)), f"Exact. This cannot happen: {reason}", sentences)
    return Answer(found.chance, method([found]), sentences)


def check_question(deck: Decklist, dealing: Dealing, question: Question) -> Task[None]:
    """All but whether the deck lasts to the turns of `want`, which a chart may move."""
    check_dealing(deck, dealing)
    check_condition(deck, question.want)
    check_condition(deck, question.given)
    check_turn(deck.size, dealing, latest_turn(question.given))
    if isinstance(dealing.mulligan, Redraw):
        problem = Problem(sort_into_kinds(deck, dealing, ()), dealing, Question(AllOf()))
        if (yield from quietly(reckon(problem))).chance is None:
            keep = dealing.mulligan.keep
            reason = why_impossible(deck, dealing, keep, is_keep_rule=True)
            raise InputError(
                f'No hand has "{describe_condition(deck, keep, with_turns=False)}" to keep: {reason}'
            )


def nothing_given(deck: Decklist, problem: Problem, found: Reckoning) -> InputError:
    given = problem.question.given or AllOf()
    words = describe_condition(deck, given)
    if found.games and not plain_obstacle(deck, problem.dealing, given):
        return InputError(
            f'None of {found.games:,} sampled games was kept and met "{words}": give a likelier condition.'
        )
    return InputError(
        f'The condition "{words}" cannot happen: {why_impossible(deck, problem.dealing, given)}'
    )

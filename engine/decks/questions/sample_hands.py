"""One game, card by card, under the same rules and choices as the chances."""

from collections.abc import Iterator

import numpy as np

from engine.decks.lists import Decklist
from engine.decks.questions.answers import MAX_SEED, check_question
from engine.decks.questions.assumptions import assumptions
from engine.decks.questions.checks import check_turn, last_turn, latest_turn
from engine.decks.questions.conditions import MAX_TURN, AllOf, Question
from engine.decks.questions.games import Event, Games
from engine.decks.questions.judging import Judge
from engine.decks.questions.kinds import Kinds, sort_into_kinds
from engine.decks.questions.results import SampleHand, Step
from engine.decks.questions.rules import Dealing
from engine.decks.questions.sampling import make_policy
from engine.decks.questions.tasks import Task, paced
from engine.decks.questions.translation import Translator
from engine.errors import InputError
from engine.numbers import check_count
from engine.work import Update, Work

MAX_REDRAWS = 10_000
_REDRAWS_SHOWN = 20
_KEPT = ("opening hand", "draw", "draws", "finds")


def sample_hand(
    deck: Decklist,
    dealing: Dealing,
    *,
    seed: int,
    turns: int = 0,
    question: Question | None = None,
    thrown: tuple[str, ...] | None = None,
) -> Work[SampleHand]:
    """To turn `turns`, or while the deck lasts. More turns with the same seed carry on the same game.

    `thrown` has a key for each card that the player sends back, in place of a `Replace` mulligan's choice.
    """
    yield Update(
        (yield from paced(_play(deck, dealing, seed, turns, question, thrown), Update[SampleHand](None, 0.0)))
    )


def _play(
    deck: Decklist,
    dealing: Dealing,
    seed: int,
    turns: int,
    question: Question | None,
    thrown: tuple[str, ...] | None,
) -> Task[SampleHand]:
    asked = question or Question(AllOf())
    check_count(seed, name="The seed", highest=MAX_SEED)
    check_count(turns, name="The number of turns", highest=MAX_TURN)
    yield from check_question(deck, dealing, asked)
    check_turn(deck.size, dealing, latest_turn(asked.want))
    turns = min(turns, last_turn(deck.size, dealing))
    kinds = sort_into_kinds(deck, dealing, (asked.want, asked.given)).card_by_card()
    policy = yield from make_policy(kinds, dealing, asked.want)
    judge = yield from Judge(Translator(kinds, asked.shared)(asked.want), len(kinds.all)).prepare()
    chosen = None if thrown is None else np.array([thrown.count(kind.cards[0].key) for kind in kinds.all])
    redrawn: list[Event] = []
    for attempt in range(MAX_REDRAWS):
        game = Games(policy, np.random.default_rng((seed, attempt)), 1, chosen)
        yield from game.play(judge.places, range(max(turns, latest_turn(asked.want)) + 1))
        if game.is_valid[0]:
            events = [*redrawn[:_REDRAWS_SHOWN], *(event for event in game.events if event.turn <= turns)]
            return SampleHand(
                tuple(_steps(kinds, events)),
                attempt + sum(event.what == "mulligan" for event in game.events),
                dealing.has_coin,
                None if question is None else bool(judge.holds(game.piles, 1)[0]),
                assumptions(deck, dealing, question=question),
            )
        redrawn += [event._replace(what="mulligan") for event in game.events[: attempt < _REDRAWS_SHOWN]]
    raise InputError(f"None of {MAX_REDRAWS:,} hands met the keep rule: make it easier to meet.")


def _steps(kinds: Kinds, events: list[Event]) -> Iterator[Step]:
    for number, (turn, what, counts, source) in enumerate(events, start=1):
        label = {"mulligan": f"Mulligan {number}", "bottom": "Put on the bottom"}.get(what, what.capitalize())
        if source is not None:
            label = f"{kinds.all[source].cards[0].label} {what}"
        cards = tuple(kinds.all[kind].cards[0] for kind in np.repeat(np.arange(len(counts)), counts))
        yield Step(turn, label, cards, what in _KEPT)

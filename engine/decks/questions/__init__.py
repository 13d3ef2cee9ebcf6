"""Questions about a deck: exact chances under each game's rules, sampled where counting cannot reach."""

from engine.decks.questions.answers import ask
from engine.decks.questions.calculator import deck_chance, named
from engine.decks.questions.charts import chance_by_turn
from engine.decks.questions.conditions import (
    MAX_COUNTS,
    MAX_TURN,
    AllOf,
    AnyOf,
    Cards,
    Condition,
    Count,
    Not,
    Question,
    counts_in,
    group,
    with_counts,
)
from engine.decks.questions.copies import chance_by_copies
from engine.decks.questions.costs import parse_cost
from engine.decks.questions.curves import Curve, casting_chances, energy_by_turn, land_drops, mana_curve
from engine.decks.questions.results import Answer, Chance, Chart, CopiesChart, Line, SampleHand, Step
from engine.decks.questions.rules import (
    MAX_EFFECTS,
    Dealing,
    Effect,
    London,
    Mulligan,
    Redraw,
    Replace,
    standard_dealing,
)
from engine.decks.questions.sample_hands import sample_hand
from engine.decks.questions.spreads import count_chances, mulligan_chances
from engine.decks.questions.wording import describe_cards, describe_condition, describe_question

__all__ = [
    "MAX_COUNTS",
    "MAX_EFFECTS",
    "MAX_TURN",
    "AllOf",
    "Answer",
    "AnyOf",
    "Cards",
    "Chance",
    "Chart",
    "Condition",
    "CopiesChart",
    "Count",
    "Curve",
    "Dealing",
    "Effect",
    "Line",
    "London",
    "Mulligan",
    "Not",
    "Question",
    "Redraw",
    "Replace",
    "SampleHand",
    "Step",
    "ask",
    "casting_chances",
    "chance_by_copies",
    "chance_by_turn",
    "count_chances",
    "counts_in",
    "deck_chance",
    "describe_cards",
    "describe_condition",
    "describe_question",
    "energy_by_turn",
    "group",
    "land_drops",
    "mana_curve",
    "mulligan_chances",
    "named",
    "parse_cost",
    "sample_hand",
    "standard_dealing",
    "with_counts",
]

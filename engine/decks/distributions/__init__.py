"""One draw from a deck that is given by its numbers: distributions, chances and expected values."""

from engine.decks.distributions.answers import DrawAnswer, Outcome, answer_work, law_of
from engine.decks.distributions.calculator import draw_chance, draw_work, make_draw
from engine.decks.distributions.laws import Copies, Law, Uniform, Waiting
from engine.decks.distributions.payoffs import (
    MAX_PAYOFFS,
    Expectation,
    Payoff,
    expectation_work,
    read_payoffs,
)
from engine.decks.distributions.questions import (
    MAX_GROUPS,
    Draw,
    DrawError,
    ImpossibleDraw,
    Pick,
    Pile,
    Question,
    Wait,
    group_name,
)
from engine.decks.distributions.wanted import Wanted

__all__ = [
    "MAX_GROUPS",
    "MAX_PAYOFFS",
    "Copies",
    "Draw",
    "DrawAnswer",
    "DrawError",
    "Expectation",
    "ImpossibleDraw",
    "Law",
    "Outcome",
    "Payoff",
    "Pick",
    "Pile",
    "Question",
    "Uniform",
    "Wait",
    "Waiting",
    "Wanted",
    "answer_work",
    "draw_chance",
    "draw_work",
    "expectation_work",
    "group_name",
    "law_of",
    "make_draw",
    "read_payoffs",
]

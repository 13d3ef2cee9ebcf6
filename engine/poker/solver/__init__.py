"""Equilibrium play in heads-up hold'em, from the turn or river."""

from engine.poker.solver.actions import Action, Move, format_chips
from engine.poker.solver.calculator import read_setup, read_sizings, solve
from engine.poker.solver.footprint import Footprint, format_bytes, measure
from engine.poker.solver.results import Checkpoint, Node, NodeKind, RiverSummary
from engine.poker.solver.setup import DEFAULT_MAX_RAISES, IP, MAX_RAISES, OOP, PLAYER_NAMES, Line, Lock, Setup
from engine.poker.solver.sizes import (
    ALL_IN,
    DEFAULT_BETS,
    DEFAULT_RAISES,
    MAX_SIZES,
    Raises,
    Sizes,
    Sizing,
    format_sizes,
    parse_raises,
    parse_sizes,
)
from engine.poker.solver.solution import Solution
from engine.poker.solver.solver import DEFAULT_ACCURACY, DEFAULT_MAX_ITERATIONS, MAX_ITERATIONS, Solver

__all__ = [
    "ALL_IN",
    "DEFAULT_ACCURACY",
    "DEFAULT_BETS",
    "DEFAULT_MAX_ITERATIONS",
    "DEFAULT_MAX_RAISES",
    "DEFAULT_RAISES",
    "IP",
    "MAX_ITERATIONS",
    "MAX_RAISES",
    "MAX_SIZES",
    "OOP",
    "PLAYER_NAMES",
    "Action",
    "Checkpoint",
    "Footprint",
    "Line",
    "Lock",
    "Move",
    "Node",
    "NodeKind",
    "Raises",
    "RiverSummary",
    "Setup",
    "Sizes",
    "Sizing",
    "Solution",
    "Solver",
    "format_bytes",
    "format_chips",
    "format_sizes",
    "measure",
    "parse_raises",
    "parse_sizes",
    "read_setup",
    "read_sizings",
    "solve",
]

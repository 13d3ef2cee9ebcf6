"""How often hands fall in each class: on the flop to come, on the board as it is, and by the river."""

from engine.poker.chances.flops import ClassChances, flop_chances
from engine.poker.chances.holders import Holders, WhoHasWhat, who_has_what

__all__ = ["ClassChances", "Holders", "WhoHasWhat", "flop_chances", "who_has_what"]

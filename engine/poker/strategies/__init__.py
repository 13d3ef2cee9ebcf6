"""Working with a solved tree: totals over groups of hands, locks, and the way to and from a Spot."""

from engine.poker.strategies.locking import MAX_LOCKS, fitting_locks, lock_hands, locked_combos, scale_mix
from engine.poker.strategies.money import chips_text, labelled_in
from engine.poker.strategies.nudging import nudge
from engine.poker.strategies.spots import check_solvable, hand_over, spot_at
from engine.poker.strategies.totals import Totals, total_by_cell, total_groups

__all__ = [
    "MAX_LOCKS",
    "Totals",
    "check_solvable",
    "chips_text",
    "fitting_locks",
    "hand_over",
    "labelled_in",
    "lock_hands",
    "locked_combos",
    "nudge",
    "scale_mix",
    "spot_at",
    "total_by_cell",
    "total_groups",
]

"""Card counting: the Hi-Lo count, effects of removal, and the edge and best plays by true count."""

from engine.blackjack.counting.counts import HI_LO, Count, count_shoe, hi_lo
from engine.blackjack.counting.depth import Depth
from engine.blackjack.counting.indices import INSURANCE, CountStudy, Index, study_counts
from engine.blackjack.counting.model_shoes import SPAN, decks_left_for, nearest_decks
from engine.blackjack.counting.removal import Removal, effects_of_removal
from engine.blackjack.counting.runs import parse_run
from engine.blackjack.counting.worth import DEALT_SHARE, TOP_BET

__all__ = [
    "DEALT_SHARE",
    "HI_LO",
    "INSURANCE",
    "SPAN",
    "TOP_BET",
    "Count",
    "CountStudy",
    "Depth",
    "Index",
    "Removal",
    "count_shoe",
    "decks_left_for",
    "effects_of_removal",
    "hi_lo",
    "nearest_decks",
    "parse_run",
    "study_counts",
]

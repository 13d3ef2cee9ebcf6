"""The showdown in every game: hand values, pot shares and the names of hands."""

from engine.poker.showdown.judges import pot_shares, rank_hands
from engine.poker.showdown.names import categories_of_values, category_names, describe_cards

__all__ = [
    "categories_of_values",
    "category_names",
    "describe_cards",
    "pot_shares",
    "rank_hands",
]

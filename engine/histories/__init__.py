"""Hand histories: one Hand model, its readers, the store and statistics."""

from engine.histories.frames import (
    Frame,
    describe_action,
    describe_winnings,
    format_money,
    next_to_act,
    price_faced,
    replay,
    stack_of,
)
from engine.histories.games import cards_of, game_of
from engine.histories.hand import SITES, Act, Action, Hand, Player, Skipped
from engine.histories.moments import Moment, moment_of, revealed, with_edits
from engine.histories.starting_ranges import Habits
from engine.histories.tournaments import tournament_of

__all__ = [
    "SITES",
    "Act",
    "Action",
    "Frame",
    "Habits",
    "Hand",
    "Moment",
    "Player",
    "Skipped",
    "cards_of",
    "describe_action",
    "describe_winnings",
    "format_money",
    "game_of",
    "moment_of",
    "next_to_act",
    "price_faced",
    "replay",
    "revealed",
    "stack_of",
    "tournament_of",
    "with_edits",
]

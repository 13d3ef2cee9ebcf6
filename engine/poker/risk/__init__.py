"""Side pots, and how far results stray from their average."""

from engine.poker.risk.forecast import FAN_LEVELS, MAX_TRIALS, Chance, Forecast, parse_trials
from engine.poker.risk.outcomes import Gamble, Outcomes, hero_gamble, refine_outcomes
from engine.poker.risk.repeats import FAN_RUNS, refine_repeats
from engine.poker.risk.side_pots import Payout, end_betting, refine_payouts
from engine.poker.risk.win_rate import MAX_RATE, WinRate, parse_rate

__all__ = [
    "FAN_LEVELS",
    "FAN_RUNS",
    "MAX_RATE",
    "MAX_TRIALS",
    "Chance",
    "Forecast",
    "Gamble",
    "Outcomes",
    "Payout",
    "WinRate",
    "end_betting",
    "hero_gamble",
    "parse_rate",
    "parse_trials",
    "refine_outcomes",
    "refine_payouts",
    "refine_repeats",
]

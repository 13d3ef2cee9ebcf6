"""The names of rates, and how they are written."""

from app.pages.hands.context import NO_HANDS
from app.widgets.figures import counted, margin_points, percent, points
from engine.histories.statistics import Census, Hint, Rate

# By the engine's name for each, which is also its key in the glossary.
RATE_TITLES = {
    "vpip": "VPIP",
    "pfr": "PFR",
    "three_bet": "3-bet",
    "fold_to_three_bet": "Fold to 3-bet",
    "c_bet": "C-bet",
    "fold_to_c_bet": "Fold to c-bet",
    "fold_to_bet": "Fold to a bet",
    "raise_of_bet": "Raise a bet",
    "aggression": "Aggression",
    "went_to_showdown": "Went to showdown",
    "won_at_showdown": "Won at showdown",
}


def share_text(rate: Rate) -> str:
    return "–" if rate.share is None else percent(rate.share, 0)


def brief_text(rate: Rate) -> str:
    """`24 ±5`."""
    return f"{points(rate.share or 0)} {margin_points(rate.margin, 0)}"


def interval_text(rate: Rate) -> str:
    """`19–29%`."""
    return "–".join(map(points, rate.interval)) + "%"


def count_text(rate: Rate) -> str:
    return f"{rate.done:,} of {rate.chances:,}"


def full_text(rate: Rate) -> str:
    return f"{share_text(rate)} ({interval_text(rate)}), {count_text(rate)}"


def hint_text(hint: Hint) -> str:
    """`Folds to 3-bets 74 ± 7%; a bluff to 3× the raise needs 65%.`"""
    return f"{hint.habit} {brief_text(hint.rate).replace('±', '± ')}%; {hint.lesson}."


def coverage_of(census: Census) -> str:
    covered = f"Counted exactly over {counted(census.hands, 'hand')}; ± and ranges are 95% intervals."
    if not census.anonymous_hands:
        return covered
    return (
        f"{covered} Anonymous tables ({counted(census.anonymous_hands, 'hand')}) count for you alone, "
        "as their names do not follow a player."
    )


def why_empty(census: Census) -> str:
    if census.anonymous_hands:
        return (
            "These hands are from anonymous tables. Their names do not follow a player from one hand or "
            "sitting to the next, so there are no opponent statistics."
        )
    return NO_HANDS

"""The pages, in the sidebar's order. Each is imported and built when it is first opened."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from app.shell.navigation import (
    BlackjackSpot,
    DecklistFile,
    DrillRiver,
    HandLink,
    HistoryFiles,
    OpponentRates,
    ResumeTest,
    ShowSolve,
    ShowSpot,
    SolveSpot,
    TournamentSpot,
)
from app.shell.page import Page, Services


@dataclass(frozen=True)
class PageEntry:
    key: str
    title: str
    section: str
    summary: str
    build: Callable[[Services], Page]
    accepts: tuple[type, ...] = ()  # the values that other pages can hand to it


# Imports stand inside functions, never by name, so that PyInstaller finds them.
def _table(services: Services) -> Page:
    from app.pages.table.page import TablePage

    return TablePage(services)


def _hands(services: Services) -> Page:
    from app.pages.hands.page import HandsPage

    return HandsPage(services)


def _tournament(services: Services) -> Page:
    from app.pages.tournament.page import TournamentPage

    return TournamentPage(services)


def _solver(services: Services) -> Page:
    from app.pages.solver.page import SolverPage

    return SolverPage(services)


def _draw(services: Services) -> Page:
    from app.pages.draw.page import DrawPage

    return DrawPage(services)


def _charts(services: Services) -> Page:
    from app.pages.charts.page import ChartsPage

    return ChartsPage(services)


def _blackjack(services: Services) -> Page:
    from app.pages.blackjack.page import BlackjackPage

    return BlackjackPage(services)


def _decks(services: Services) -> Page:
    from app.pages.decks.page import DecksPage

    return DecksPage(services)


def _train(services: Services) -> Page:
    from app.pages.train.page import TrainPage

    return TrainPage(services)


def shortcut_of(entry: PageEntry) -> str:
    """By its place in the sidebar. On macOS, Option with a digit types a sign, and Qt's Meta is Control."""
    return f"{'Meta' if sys.platform == 'darwin' else 'Alt'}+{PAGES.index(entry) + 1}"


TABLE, HANDS = "table", "hands"
PAGES = (
    PageEntry(
        TABLE, "Table", "Poker", "Equity for any hands, ranges and board.", _table, (ShowSpot, OpponentRates)
    ),
    PageEntry(
        HANDS,
        "Hands",
        "Poker",
        "Import, replay and learn from played hands.",
        _hands,
        (HandLink, HistoryFiles),
    ),
    PageEntry(
        "solver",
        "Solver",
        "Poker",
        "Equilibrium play on the turn and river.",
        _solver,
        (SolveSpot, ShowSolve),
    ),
    PageEntry(
        "tournament", "Tournament", "Poker", "ICM, and when to push or fold.", _tournament, (TournamentSpot,)
    ),
    PageEntry("draw", "Draw", "Poker", "What to hold in video poker and five-card draw.", _draw),
    PageEntry("charts", "Charts", "Poker", "The odds of outs, and starting hands against a crowd.", _charts),
    PageEntry(
        "blackjack",
        "Blackjack",
        "Other games",
        "The best play for any rules and any shoe.",
        _blackjack,
        (BlackjackSpot,),
    ),
    PageEntry(
        "decks",
        "Decks",
        "Other games",
        "Draw odds for any card game, and for bridge.",
        _decks,
        (DecklistFile,),
    ),
    PageEntry(
        "train", "Train", "Practice", "Drills, graded by the EV given up.", _train, (ResumeTest, DrillRiver)
    ),
)

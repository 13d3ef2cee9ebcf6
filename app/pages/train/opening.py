"""Opens a question on the page that can study it."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from app.pages.train.shelves import location_of
from app.shell.navigation import BlackjackSpot, ShowSolve, ShowSpot, TournamentSpot
from app.shell.page import Services
from app.shell.study import NamedSpot
from app.widgets.library.recipient import Recipient
from app.widgets.library.window import LibraryWindow
from engine.drills import (
    DRILLS,
    BlackjackSource,
    Kind,
    PushFoldSource,
    Question,
    RangeSource,
    SolveSource,
    Source,
)
from engine.errors import InputError
from engine.poker import CELL_OF_COMBO, Range, Seat, Spot

_TABLE_TABS = {Kind.OUTS: "outs", Kind.PRICE: "decide"}
_PLACES = {
    Spot: "on the Table",
    RangeSource: "in the library",
    PushFoldSource: "in Tournament",
    SolveSource: "in the Solver",
    BlackjackSource: "in Blackjack",
}


def place_of(source: Source) -> str:
    """Completes "Open …"."""
    return _PLACES[type(source)]


class Opener:
    def __init__(self, services: Services, page: QWidget) -> None:
        self._services, self._page = services, page
        self.library: LibraryWindow | None = None
        self._given = Range.empty()

    def open(self, question: Question) -> None:
        navigate, kind = self._services.navigate, question.recipe.kind
        match source := question.source:
            case Spot():
                notes = "\n".join((*question.scene.story, question.prompt, question.assumptions))
                if self._add(NamedSpot(DRILLS[kind].name, source, notes)):
                    navigate(ShowSpot(_TABLE_TABS.get(kind, "by_hand")))
            case RangeSource():
                self._open_library(source)
            case PushFoldSource(tournament, seat, facing, combo):
                navigate(TournamentSpot(tournament, tab="push_fold", seat=seat, facing=facing, combo=combo))
            case SolveSource(setup, line, combo, names, unit):
                navigate(ShowSolve(setup, line, combo, names, unit))
            case BlackjackSource(rules, decks, seen, hand, upcard):
                navigate(BlackjackSpot(rules, decks, seen, hand, upcard, "hand" if hand else "count"))

    def _add(self, entry: NamedSpot) -> bool:
        """Makes it the current spot. A spot that is in the study already is not added twice."""
        history = self._services.history
        spots = [each.spot for each in history.study.spots]
        try:
            if entry.spot in spots:
                study = replace(history.study, current=spots.index(entry.spot))
            else:
                study = history.study.with_added(entry)
        except InputError as error:
            self._services.notices.post(str(error))
            return False
        history.edit(study, "open a question")
        return True

    def _open_library(self, source: RangeSource) -> None:
        if self.library is None:
            recipient = Recipient(
                lambda: "a new spot", lambda: self._given, self._give, self._services.history.changed
            )
            self.library = LibraryWindow(self._services, recipient, self._page.window())
        self.library.shelves.search.clear()
        self.library.shelves.tree.select(location_of(source.path))
        self.library.show()
        self.library.raise_()
        self.library.activateWindow()
        if source.combo is not None:
            self.library.panel.grid.point_at(int(CELL_OF_COMBO[source.combo]))
            self.library.panel.grid.setFocus()

    def _give(self, hands: Range) -> None:
        self._given = hands
        seats = (Seat(name="Hero", range=hands, uses_range=True), Seat(name="Villain", uses_range=True))
        self._add(NamedSpot("Library range", Spot(seats=seats)))

"""A scroll bar narrows these views, which makes them short enough to need no bar."""

import pytest
from PySide6.QtWidgets import QApplication

from app.pages.decks.play.hand_view import HandView
from app.pages.decks.questions.controls import Scrolling
from app.widgets.card_rows import CardRow, CardRows, Chip
from engine.decks.lists import ListedCard
from engine.decks.questions import Step


def sample_hand():
    view = HandView()
    view.show_steps([Step(0, "Opening hand", (ListedCard("Opt"),) * 7, True)] * 3, lambda card: False)
    return view, lambda: view._places[-1].cards[-1].bottom()


def outs():
    view = CardRows("Outs", title_width=84)
    view.show_rows([CardRow("Flush", "", "out", (Chip(card, "", "good", ""),)) for card in range(5)])
    return view, lambda: view.area_of(4).bottom()


@pytest.mark.parametrize("make", [sample_hand, outs])
def test_a_view_on_the_brink_of_scrolling_comes_to_rest_with_room_for_its_last_card(qtbot, make):
    view, last_card_bottom = make()
    area = Scrolling(view)
    qtbot.addWidget(area)
    area.show()
    scrolls = set()
    for height in [*range(240, 290), *range(290, 240, -1)]:
        area.resize(450, height)
        sizes = []
        for _ in range(8):
            QApplication.processEvents()
            sizes.append(view.size().toTuple())
        assert len(set(sizes[4:])) == 1
        assert last_card_bottom() <= view.height()
        scrolls.add(area.verticalScrollBar().maximum() > 0)
    assert scrolls == {False, True}

"""The Hands tab: the list and the open hand's notes, beside its replayer."""

from collections.abc import Iterator

from app.pages.hands.browse.hand_list import HandListPanel
from app.pages.hands.browse.notes import NotesPanel
from app.pages.hands.context import HandsContext
from app.pages.hands.replay import ReplayPanel
from app.shell.page import Check
from app.widgets.controls import GAP, Panel, row
from app.widgets.tabbed_page import PageTab

_LIST_WIDTHS = (520, 700)  # pixels
_SAMPLE_HANDS = 400


class BrowseTab(PageTab):
    def __init__(self, context: HandsContext) -> None:
        super().__init__()
        self.list = hands = HandListPanel(context)
        self.notes = notes = NotesPanel(context)
        self.replay = replay = ReplayPanel(context)
        left = Panel()
        left.fill(hands, notes).setStretch(0, 1)
        left.setMinimumWidth(_LIST_WIDTHS[0])
        left.setMaximumWidth(_LIST_WIDTHS[1])
        layout = row(left, replay, spacing=GAP)
        layout.setStretch(0, 46)
        layout.setStretch(1, 54)
        self.setLayout(layout)
        hands.opened.connect(replay.show_hand)
        hands.opened.connect(lambda key, _: notes.show_hand(key))
        hands.view.stepped.connect(replay.step)

    def view_keys(self) -> tuple[str, ...]:
        return ("replay",) if self.replay.is_in_use else ()

    def checks(self) -> Iterator[Check]:
        yield Check("list", lambda: self.list.hand_count, _SAMPLE_HANDS, 0)
        yield from self.replay.checks()

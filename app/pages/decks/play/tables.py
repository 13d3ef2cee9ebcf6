"""Going first against going second, for each group and each question."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import replace

from app.pages.decks.play.context import Context
from app.pages.decks.questions.chance_table import ChanceTable, Row
from app.shell.glossary import explain, plain_tooltip
from app.widgets.controls import Label, Panel, paragraph, row, title
from app.widgets.veil import Veil
from engine.decks.questions import Cards, Count, Question, group, with_counts

_MOST_ROWS = 60


class OrderTable(Panel):
    def __init__(self, context: Context, name: str, heading: str, note: str) -> None:
        super().__init__()
        self._model = context.model
        self.table = ChanceTable(context.services, name, heading)
        self.work, self.veil = self.table.work, Veil(self.table)
        self.method = Label(tone="muted", size=11)
        heading_row = row(title(name, tip=explain("going_first")), None, self.method)
        self.fill(heading_row, paragraph(note), self.table, spacing=3)
        self.work.changed.connect(self._show_method)

    @property
    def assumptions(self) -> tuple[str, ...]:
        """Line by line across the answers, so that going second is stated just after going first."""
        across = zip_longest(*(answer.assumptions for answer in self.table.answers))
        return tuple(dict.fromkeys(line for lines in across for line in lines if line))

    @property
    def sampling(self) -> str:
        """As `ChartPanel.sampling`."""
        return next((each.method for each in self.table.answers if not each.chance.is_exact), "")

    def ask_again(self) -> None:
        model = self._model
        cases = {
            name: (model.deck, replace(model.dealing, going_first=is_first))
            for name, is_first in (("first", True), ("second", False))
        }
        if len({(dealing.hand_size, dealing.skips_first_draw) for _, dealing in cases.values()}) == 1:
            cases = {"first or second": cases["first"]}
        self.table.ask(() if model.obstacle else self._rows(), cases)
        if model.obstacle:
            self.veil.explain(model.obstacle)
        else:
            self.veil.lift()

    def _show_method(self) -> None:
        word = ("Sampled" if self.sampling else "Exact") + "…" * self.work.state.running
        self.method.setText(word if self.table.answers else "")
        self.method.setToolTip(plain_tooltip(self.sampling) if self.sampling else explain("exact"))

    def _rows(self) -> Sequence[Row]:
        raise NotImplementedError


class GroupsView(OrderTable):
    def __init__(self, context: Context) -> None:
        super().__init__(
            context, "By your first turn", "group or card", "At least one, going first and going second."
        )

    def _rows(self) -> Sequence[Row]:
        deck = self._model.deck
        named = [(name, group(name)) for name in deck.groups if deck.group_size(name)]
        named += [(card.label, Cards(keys=(card.key,))) for card in deck.main]
        return [Row(name, Question(Count(cards, turn=1))) for name, cards in named[:_MOST_ROWS]]


class QuestionsView(OrderTable):
    def __init__(self, context: Context) -> None:
        super().__init__(
            context,
            "Your questions",
            "question",
            "What is wanted in the opener may come with your first turn's draw.",
        )

    def _rows(self) -> Sequence[Row]:
        model = self._model
        return [
            Row(
                each.name,
                replace(each.question, want=with_counts(each.question.want, _by_first_turn)),
                model.obstacle_to(each.question),
            )
            for each in model.questions
        ]


def _by_first_turn(count: Count) -> Count:
    return replace(count, turn=max(count.turn, 1)) if count.zone == "hand" else count

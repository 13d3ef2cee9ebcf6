"""The Indices tab: the true count at which each play changes, and which changes are in force."""

from collections.abc import Iterator

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.pages.blackjack.cards import CardTab
from app.pages.blackjack.counting.entry import CardEntry
from app.pages.blackjack.counting.index_plot import IndexPlot
from app.pages.blackjack.counting.index_table import IndexTable
from app.pages.blackjack.counting.study_status import StudyStatus
from app.pages.blackjack.counting.wording import count_text, decision_text, model_text
from app.pages.blackjack.model import BlackjackModel
from app.pages.blackjack.wording import signed
from app.shell.glossary import explain, plain_tooltip
from app.shell.page import Check, Services
from app.widgets.controls import GAP, ElidedLabel, Panel, Switch, column, paragraph, row, title
from app.widgets.export import Export
from app.widgets.veil import Veil
from engine.blackjack import describe_rules
from engine.blackjack.counting import DEALT_SHARE, INSURANCE, SPAN, TOP_BET, CountStudy, count_shoe

_BEST_FEW = 18
_LISTS = (
    ("All", f"Every change between true counts of −{SPAN} and +{SPAN}."),
    (f"Best {_BEST_FEW}", "The most valuable, to learn first."),
    ("In force", "Those that the present true count calls for."),
)
_COUNTED_NOTE = "Your cards and the upcard are in the count. A hard total averages its two-card hands."
_SURRENDER_NOTE = "Surrender has its own rows. A hand's other rows are for when you do not surrender."
_WORTH_NOTE = (
    f"Worth is an estimate, in units per 10,000 rounds, with {DEALT_SHARE:.0%} of the shoe dealt and a bet "
    f"of the true count, from 1 to {TOP_BET} units."
)


class IndicesTab(CardTab):
    def __init__(self, services: Services, model: BlackjackModel) -> None:
        super().__init__()
        self._model = model
        self.entry = CardEntry(model, self)
        self.table, self.plot = IndexTable(), IndexPlot()
        self.which = Switch("Indices listed", [(name, plain_tooltip(tip)) for name, tip in _LISTS])
        self.now = ElidedLabel(tone="muted", tip=explain("index_in_force"))
        self.heading, self.advice = title(tip=explain("play_index")), ElidedLabel()
        self.assumptions = paragraph(tip=explain("model_shoe"))
        self.status = StudyStatus(services.jobs, model, self)
        self._lay_out()
        Export(self.table, "Indices", services.notices, self.table.rows)
        Export(self.plot, "EV by true count", services.notices, self.plot.rows)
        self.table.pointed.connect(self._show_chosen)
        for signal in (self.which.chosen, self.status.study.changed, self.entry.refused, model.changed):
            signal.connect(self._show)
        self._show()

    @property
    def study(self) -> CountStudy | None:
        return self.status.study.state.result

    @property
    def true_count(self) -> float | None:
        return None if self._model.remaining is None else count_shoe(self._model.remaining).true

    def take_key(self, event: QKeyEvent) -> bool:
        return self.entry.take_key(event)

    def summary(self) -> str:
        return self.now.text()

    def checks(self) -> Iterator[Check]:
        def insurance() -> float | None:
            return self.study.indices[INSURANCE].index if self.study else None

        # 259 / 3 tens in 259 cards are 19 / 3 too many: a running count of 95 / 6, less one for the ace.
        yield Check("indices", insurance, (95 / 6 - 1) * 52 / 259, 1e-6)

    def _lay_out(self) -> None:
        listing, chosen, notes, content = Panel(), Panel(), Panel(), QWidget()
        heading = row(title("Indices", tip=explain("play_index")), self.now, None, self.which, spacing=9)
        listing.fill(heading, self.table)
        content.setLayout(column(self.heading, self.advice, self.plot, spacing=3))
        chosen.fill(content)
        notes.fill(title("What the indices assume", tip=explain("model_shoe")), self.assumptions)
        self.veil, self._chosen_veil = Veil(self.table), Veil(content)
        side = column(chosen, notes, spacing=GAP)
        body = row(listing, side, spacing=GAP)
        side.setStretch(0, 1)
        body.setStretch(0, 7)
        body.setStretch(1, 5)
        self.setLayout(column(body, self.status, spacing=3))

    def _show(self) -> None:
        model, state = self._model, self.status.study.state
        notes = (model_text(model.starting_shoe), _COUNTED_NOTE, _SURRENDER_NOTE * model.rules.surrender)
        self.assumptions.setText("\n\n".join(note for note in (*notes, _WORTH_NOTE) if note))
        self.now.setText("")
        for veil in (self.veil, self._chosen_veil):
            veil.follow(state)
            if state.running and state.result is None and self.plot.index is None:
                veil.explain("Working…")  # there is nothing yet to dim
        if state.result is not None:
            self._show_study(state.result)
        if cause := self.entry.refusal or model.error or state.error:
            self.status.say(cause, "bad")
        elif state.result is None:
            self.status.say("Working…" if state.running else "Stopped.", "muted")
        else:
            self.status.say(f"Interpolated between exact shoes · {describe_rules(model.rules)}", "good")

    def _show_study(self, study: CountStudy) -> None:
        count, keys = self.true_count, list(study.indices)
        in_force = [] if count is None else study.in_force(count)
        listed = (keys, keys[:_BEST_FEW], in_force)[self.which.index]
        self.table.show_indices({key: study.indices[key] for key in listed}, in_force)
        if count is not None:
            beyond = f" within ±{SPAN}" * (abs(count) > SPAN)
            self.now.setText(f"True count {count_text(count)}: {len(in_force)} in force{beyond}")
        if not listed:
            self.veil.explain("No index is in force at this count.")
            self._chosen_veil.explain("Choose All to see every index.")
        self._show_chosen()

    def _show_chosen(self) -> None:
        if (decision := self.table.decision) is None:
            return
        index = decision.index
        self.heading.setText(f"{decision_text(index)}: EV by true count")
        self.advice.setText(
            f"{index.below.capitalize()} below {signed(index.index, 2)}, {index.at_or_above} from there up"
        )
        self.plot.show_index(index, self.true_count)

"""All about the chosen player."""

from dataclasses import replace

from PySide6.QtWidgets import QStackedWidget, QWidget

from app.pages.hands.context import HandsContext
from app.pages.hands.opponents.rate_tables import OverallTable, PositionTable
from app.pages.hands.opponents.requests import ProfileRequest
from app.pages.hands.opponents.showdowns import Showdowns
from app.pages.hands.opponents.wording import hint_text, share_text
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.navigation import OpponentRates
from app.widgets.controls import ElidedLabel, Label, Panel, button, column, paragraph, row, title
from app.widgets.export import Export
from app.widgets.figures import counted
from app.widgets.tab_row import TabRow
from app.widgets.veil import Veil
from engine.histories import SITES
from engine.histories.statistics import (
    LEAST_HINT_CHANCES,
    PlayerStats,
    Profile,
    Rates,
    exploit_hints,
    style_of,
)
from engine.histories.store import HandFilter

_TABS = (
    ("Rates", "Each rate with its sample and interval, and how to exploit them."),
    ("By position", "The same rates, for each seat that they played from."),
    ("Shown hands", "What they showed, and what they called down with."),
)
_SLANTED = "None: a filter on the pot, all-ins, tags or notes slants the rates."
_NO_HINTS = (
    f"None yet. A hint needs {LEAST_HINT_CHANCES} chances or more, and a whole interval beyond the rate at "
    "which it starts to pay."
)


class PlayerPanel(Panel):
    def __init__(self, context: HandsContext) -> None:
        super().__init__()
        self._context = context
        self.player: PlayerStats | None = None
        self._drawn: Profile | None = None
        notices = context.services.notices
        self.name, self.summary = ElidedLabel(size=15, bold=True), ElidedLabel(tone="muted")
        self.list_hands = button("List hands", "Filter the list to this player's hands.", self._list_hands)
        self.tabs = TabRow("About the player", _TABS)
        self.overall, self.positions, self.showdowns = OverallTable(), PositionTable(), Showdowns(notices)
        self.factor = Label(tone="muted", size=11, tip=explain("aggression_factor"))
        self._hints_title = title(tip=explain("exploit_hint"))
        self.hints = paragraph(size=12, tip=explain("exploit_hint"))
        self.decide = button(
            "Use on Decide", "Fill the Table's Decide sliders with these rates.", self._decide
        )
        self.answers = paragraph(tip=explain("fold_to_bet"))
        self._stack = self._stack_pages()
        self.fill(row(self.name, None, self.list_hands), self.summary, self.tabs, self._stack, spacing=4)
        self._veils = (Veil(self.positions), Veil(self.showdowns))

        # Owned by the panel, so that the other tabs are ready by the time that they are opened.
        self._profile: Computation[Profile] = Computation(context.services.jobs, self)
        self._profile.changed.connect(self._show_profile)
        self.tabs.chosen.connect(self._stack.setCurrentIndex)
        self.tabs.choose(0)
        self.showdowns.opened.connect(context.show_hand)
        Export(self.overall, "Rates", notices, self.overall.rows)
        Export(self.positions, "Rates by position", notices, self.positions.rows)

    def show_player(self, player: PlayerStats, request: ProfileRequest) -> None:
        self.player, rates = player, player.rates
        self.name.setText(player.name + " (you)" * player.is_hero)
        style = style_of(rates) or "too few hands for a style"
        self.summary.setText(f"{SITES[player.site]} · {counted(player.hands, 'hand')} · {style}")
        self.summary.setToolTip(explain("playing_style"))
        self.overall.show_rates(rates)
        factor = rates.aggression_factor
        self.factor.setText("Aggression factor " + ("–" if factor is None else f"{factor:.1f}"))
        self.list_hands.setVisible(not player.is_hero)
        self._show_hints(player, request.roster.filter)
        self._show_answers(rates)
        self._profile.ask(request)

    def forget(self) -> None:
        self.player = None
        self._profile.ask(None)
        self.decide.setEnabled(False)

    def _show_hints(self, player: PlayerStats, chosen: HandFilter) -> None:
        self._hints_title.setText("How others could exploit you" if player.is_hero else "Exploit hints")
        if chosen.min_pot_bb or chosen.max_pot_bb is not None or chosen.all_in or chosen.tag or chosen.notes:
            self.hints.say(_SLANTED, "warning")
        elif hints := exploit_hints(player.rates):
            self.hints.say("\n".join(map(hint_text, hints)))
        else:
            self.hints.say(_NO_HINTS, "muted")

    def _show_answers(self, rates: Rates) -> None:
        folds, raises = rates["fold_to_bet"], rates["raise_of_bet"]
        self.decide.setEnabled(folds.chances > 0)
        self.answers.setText(
            f"Folds {share_text(folds)} and raises {share_text(raises)} of {counted(folds.chances, 'bet')} "
            "faced after the flop, of any size."
            if folds.chances
            else "They have not yet faced a bet after the flop."
        )

    def _stack_pages(self) -> QStackedWidget:
        rates, stack = QWidget(), QStackedWidget()
        heading = row(self._hints_title, None, self.factor)
        action = row(self.decide, self.answers, spacing=8)
        action.setStretch(1, 1)
        rates.setLayout(column(self.overall, heading, self.hints, action, spacing=6))
        for page in (rates, self.positions, self.showdowns):
            stack.addWidget(page)
        return stack

    def _show_profile(self) -> None:
        state = self._profile.state
        if state.result is not None and state.result is not self._drawn:
            self._drawn = state.result
            self.positions.show_positions(state.result.by_position)
            self.showdowns.show_hands(state.result.showdowns)
        for veil in self._veils:
            if self._profile.request is None:
                veil.dim()
            else:
                veil.follow(state)

    def _list_hands(self) -> None:
        if self.player is not None:
            self._context.set_filter(replace(self._context.filter, player=self.player.name))

    def _decide(self) -> None:
        if self.player is not None:
            folds, raises = (self.player.rates[name].share or 0 for name in ("fold_to_bet", "raise_of_bet"))
            self._context.services.navigate(OpponentRates(self.player.name, folds, raises))

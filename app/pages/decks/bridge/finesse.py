"""Finesse against drop, with restricted choice."""

from collections.abc import Iterator
from functools import partial

import msgspec

from app.pages.decks.bridge.finesse_figures import (
    count_columns,
    count_records,
    layout_columns,
    layout_record,
    reason_of,
    verdict_of,
)
from app.pages.decks.bridge.finesse_plot import FinessePlot
from app.pages.decks.bridge.view import BridgeView, CardCount, beside, captioned, hint, stacked
from app.pages.decks.chance import ChanceHeadline, percent_text
from app.shell.glossary import explain
from app.shell.page import Check, Services
from app.widgets.controls import Label, Switch, button, paragraph, row, title
from app.widgets.data_table import DataTable
from engine.decks.bridge import (
    HAND_SIZE,
    finesse_or_drop,
    percent_entry,
    read_percent,
)

# For each choice of honours, what West and East have played when the guess usually comes.
_USUAL_PLAY = {
    "K": ("x", ""),
    "Q": ("xx", "x"),
    "J": ("xxx", "xx"),
    "QJ": ("xx", "J"),
    "JT": ("xxx", "xT"),
    "QJT": ("xx", "T"),
}
_EXAMPLES = {"Eight ever": (5, "Q"), "Nine never": (4, "Q"), "Restricted choice": (4, "QJ")}
_HABIT = "The habit"


class _Inputs(msgspec.Struct, frozen=True):
    bridge_finesse_missing: CardCount = 4
    bridge_finesse_honours: str = "Q"
    bridge_finesse_west_played: str = "xx"
    bridge_finesse_east_played: str = "x"
    bridge_finesse_west: CardCount = HAND_SIZE
    bridge_finesse_east: CardCount = HAND_SIZE
    bridge_finesse_habit: str = "50%"


class FinesseView(BridgeView[_Inputs]):
    def __init__(self, services: Services) -> None:
        super().__init__(services, _Inputs)
        played, habit = explain("bridge_played"), explain("bridge_restricted_choice")
        self.honours = Switch("Missing honours", [(each, explain("bridge_honours")) for each in _USUAL_PLAY])
        self.missing = self.count_field(
            "bridge_finesse_missing", "The missing cards", explain("bridge_honours"), 1
        )
        self.west_played = self.field("bridge_finesse_west_played", "West's cards played", played, str.strip)
        self.east_played = self.field("bridge_finesse_east_played", "East's cards played", played, str.strip)
        for field in (self.west_played, self.east_played):
            field.setPlaceholderText("none")
        self.west, self.east = self.place_fields("bridge_finesse_west", "bridge_finesse_east")
        self.habit = self.field(
            "bridge_finesse_habit", _HABIT, habit, lambda text: percent_entry(read_percent(text, name=_HABIT))
        )
        self.examples = {
            name: button(name, f"{missing} cards missing, with the {honours}.", partial(self._load, name))
            for name, (missing, honours) in _EXAMPLES.items()
        }
        self.finesse, self.drop = ChanceHeadline("Finesse"), ChanceHeadline("Drop")
        self.finesse_note, self.drop_note = paragraph(), paragraph()
        self.verdict, self.reason = Label(tone="good", size=20, bold=True), paragraph(tone="", size=12)
        self.table = DataTable("Layouts", layout_columns(), tallest_row=40)
        self.others = DataTable("By missing cards", count_columns(), tallest_row=40, is_sortable=False)
        self.plot = FinessePlot()
        self.honours.chosen.connect(self._choose_honours)
        for signal in (self.others.pointed, self.others.chosen):
            signal.connect(
                lambda record: self.choose("Change the missing cards", bridge_finesse_missing=record[0])
            )
        self._lay_out()

    def checks(self) -> Iterator[Check]:
        yield Check("bridge-finesse", self.drop.value, 12 / 23, 1e-12)

    def show_inputs(self) -> None:
        honours = self.inputs.value.bridge_finesse_honours
        self.honours.set_index(list(_USUAL_PLAY).index(honours) if honours in _USUAL_PLAY else None)

    def show_answer(self) -> str:
        asked = self.inputs.value
        guess_at = partial(
            finesse_or_drop,
            missing=asked.bridge_finesse_missing,
            honours=asked.bridge_finesse_honours,
            west=asked.bridge_finesse_west,
            east=asked.bridge_finesse_east,
            west_played=asked.bridge_finesse_west_played,
            east_played=asked.bridge_finesse_east_played,
            habit=read_percent(asked.bridge_finesse_habit, name=_HABIT),
        )
        guess = guess_at()
        self.finesse.show_chance(guess.finesse)
        self.drop.show_chance(guess.drop)
        tops = ("the ace", "the ace and king", "the three top cards", "the four top cards")[
            guess.top_cards - 1
        ]
        falls = "falls" if len(guess.outstanding) == 1 else "fall"
        self.finesse_note.setText(f"West holds the {guess.outstanding}.")
        self.drop_note.setText(f"The {guess.outstanding} {falls} under {tops}.")
        self.verdict.setText(verdict_of(guess))
        self.reason.setText(reason_of(guess))
        self.table.show_rows(
            [layout_record(each) for each in sorted(guess.layouts, key=lambda each: -each.now)]
        )
        self.others.show_rows(count_records(guess_at))
        self.others.mark(asked.bridge_finesse_missing)
        self.plot.show_guess(guess_at, asked.bridge_finesse_west, asked.bridge_finesse_east)
        return f"{verdict_of(guess)}: finesse {percent_text(guess.finesse)}, drop {percent_text(guess.drop)}"

    def _choose_honours(self, index: int) -> None:
        honours, asked = list(_USUAL_PLAY)[index], self.inputs.value
        played = asked.bridge_finesse_west_played, asked.bridge_finesse_east_played
        missing = asked.bridge_finesse_missing
        if played == _USUAL_PLAY.get(asked.bridge_finesse_honours):  # cards of the user's own are kept
            played = _USUAL_PLAY[honours]
            missing = max(missing, len(honours) + "".join(played).count("x"))
        self._pose("Change the missing honours", missing, honours, played)

    def _load(self, example: str) -> None:
        missing, honours = _EXAMPLES[example]
        self._pose(f"Load {example}", missing, honours, _USUAL_PLAY[honours])

    def _pose(self, label: str, missing: int, honours: str, played: tuple[str, str]) -> None:
        self.choose(
            label,
            bridge_finesse_missing=missing,
            bridge_finesse_honours=honours,
            bridge_finesse_west_played=played[0],
            bridge_finesse_east_played=played[1],
        )

    def _lay_out(self) -> None:
        form = self.form(
            title("The guess", tip=explain("bridge_finesse")),
            row(*self.examples.values()),
            row(hint("Missing honours"), None, self.honours),
            captioned(
                ("Missing cards", self.missing), ("West's places", self.west), ("East's places", self.east)
            ),
            captioned(
                ("West played", self.west_played), ("East played", self.east_played), ("Habit", self.habit)
            ),
            paragraph(
                "Count cards and places as they were before this suit was played. Write x for a small card "
                "and - for showing out. The habit is how often a defender plays the lower of equal honours."
            ),
        )
        assumed = paragraph(
            "Exact. West plays before your tenace, and you can repeat the finesse as often as you need. "
            "Defenders play small cards at random, and an honour only when no small card is left."
        )
        advice = self.answer_panel(
            "Finesse or drop", self.others.rows, self.verdict, self.reason, self.others, assumed
        )
        finesse, drop = (
            self.answer_panel(name, headline.rows, title(name, tip=tip), headline, note, spacing=2)
            for name, tip, headline, note in (
                ("Finesse", explain("bridge_finesse"), self.finesse, self.finesse_note),
                ("Drop", explain("bridge_drop"), self.drop, self.drop_note),
            )
        )
        layouts = self.answer_panel(
            "Layouts", self.table.rows, title("How the suit may have been dealt"), self.table
        )
        heading = title("If West has more or fewer places than East", tip=explain("bridge_vacant_places"))
        plot = self.answer_panel("By vacant places", self.plot.rows, heading, self.plot)
        top, bottom = beside((finesse, 1), (drop, 1)), beside((layouts, 1), (plot, 1))
        self.lay_out(form, advice, stacked((top, 0), (bottom, 1)))

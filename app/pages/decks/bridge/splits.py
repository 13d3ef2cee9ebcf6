"""Suit splits with vacant places."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

import msgspec

from app.pages.decks.bridge.columns import ChanceBars, chance_column, fraction_column, one_in_column
from app.pages.decks.bridge.view import BridgeView, CardCount, beside, captioned, hint, stacked
from app.pages.decks.chance import ChanceHeadline, chance_line
from app.pages.decks.questions.controls import holder
from app.shell.glossary import explain
from app.shell.page import Check, Services
from app.widgets.controls import column, paragraph, row, title
from app.widgets.data_table import Column, DataTable, Record
from app.widgets.export import Rows
from app.widgets.figures import counted, percent
from app.widgets.painting import LEFT
from engine.decks.bridge import HAND_SIZE, suit_splits


class _Inputs(msgspec.Struct, frozen=True):
    bridge_split_missing: CardCount = 5
    bridge_split_west: CardCount = HAND_SIZE
    bridge_split_east: CardCount = HAND_SIZE


class SplitsView(BridgeView[_Inputs]):
    def __init__(self, services: Services) -> None:
        super().__init__(services, _Inputs)
        self.missing = self.count_field(
            "bridge_split_missing", "The missing cards", explain("bridge_split"), 1
        )
        self.west, self.east = self.place_fields("bridge_split_west", "bridge_split_east")
        self.heading, self.headline = title(), ChanceHeadline("Chance of the split")
        self.west_holds = ChanceHeadline("Chance that West holds a named card", size=22)
        self.east_holds = ChanceHeadline("Chance that East holds a named card", size=22)
        self.joined, self.directed = _table("Splits either way", "Split"), _table("Splits", "W–E")
        self.plot = ChanceBars("Splits by direction")
        self.others = DataTable("Likeliest splits", _overview_columns(), tallest_row=40, is_sortable=False)
        self.headline.setFixedHeight(self.headline.sizeHint().height())
        self._picked: tuple[DataTable, str] = (self.joined, "")
        for table in (self.joined, self.directed):
            table.pointed.connect(lambda record, table=table: self._pick(table, record))
        for signal in (self.others.pointed, self.others.chosen):
            signal.connect(
                lambda record: self.choose("Change the missing cards", bridge_split_missing=record[0])
            )
        self._lay_out()

    def checks(self) -> Iterator[Check]:
        yield Check("bridge-splits", self.headline.value, 78 / 115, 1e-12)

    def show_answer(self) -> str:
        asked = self.inputs.value
        splits = suit_splits(
            asked.bridge_split_missing, west=asked.bridge_split_west, east=asked.bridge_split_east
        )
        self.joined.show_rows(_records(splits.joined))
        self.directed.show_rows(_records(splits.by_direction))
        self.west_holds.show_chance(splits.west_holds)
        self.east_holds.show_chance(splits.east_holds)
        self.others.show_rows(_overview(asked.bridge_split_west, asked.bridge_split_east))
        self.others.mark(asked.bridge_split_missing)
        table, name = self._picked
        likeliest = max(table.records, key=lambda record: record[1])
        name, *_, chance = next((record for record in table.records if record[0] == name), likeliest)
        is_joined = table is self.joined
        (self.directed if is_joined else self.joined).mark(None)
        table.mark(name)
        first, second = name.split("–")
        how = f"{name}, either way" if is_joined else f"{first} with West and {second} with East"
        self.heading.setText(f"{counted(asked.bridge_split_missing, 'card')}: {how}")
        self.headline.show_chance(chance)
        bars = {_name(split): chance for split, chance in splits.by_direction.items()}
        self.plot.show_bars(bars, {name, f"{second}–{first}"} if is_joined else {name})
        return f"{self.heading.text()}: {chance_line(chance)}"

    def _pick(self, table: DataTable, record: Record) -> None:
        self._picked = table, record[0]
        self.refresh()

    def _rows(self) -> Rows:
        shown = (self.headline, self.west_holds, self.east_holds)
        names = (self.heading.text(), *(each.accessibleName() for each in shown[1:]))
        return [("question", "chance"), *zip(names, (each.value() for each in shown), strict=True)]

    def _lay_out(self) -> None:
        form = self.form(
            title("The suit", tip=explain("bridge_split")),
            captioned(
                ("Missing cards", self.missing), ("West's places", self.west), ("East's places", self.east)
            ),
            paragraph(
                "A defender's vacant places are 13, less their cards in suits whose layout is fully known."
            ),
        )
        tip = explain("bridge_vacant_places")
        named = self.answer_panel(
            "A named card",
            self._rows,
            beside(
                *(
                    (column(heading, headline, spacing=2), 1)
                    for heading, headline in (
                        (title("A named card is with West", tip=tip), self.west_holds),
                        (title("A named card is with East", tip=tip), self.east_holds),
                    )
                ),
                spacing=28,
            ),
        )
        plot = self.answer_panel("Splits plot", self.plot.rows, title("Cards with West–East"), self.plot)
        joined, directed = (
            self.answer_panel(name, table.rows, row(title(name), None, hint("Click a row")), table)
            for name, table in (("Either way round", self.joined), ("By direction", self.directed))
        )
        answer = self.answer_panel(
            "Likeliest splits",
            self.others.rows,
            # Copy stands above, which leaves room for the longest fraction.
            holder(row(self.heading, None, self.headline.copy)),
            *(self.headline, title("Likeliest splits with these places")),
            self.others,
            paragraph("Exact, for a random deal. Nothing is inferred from the bidding or the lead."),
        )
        self.lay_out(form, answer, stacked((named, 0), (plot, 1), (beside((joined, 1), (directed, 1)), 1)))


def _table(name: str, heading: str) -> DataTable:
    split = Column(heading, explain("bridge_split"), align=LEFT, sort_key=lambda at: (len(at), at), width=44)
    columns = [split, chance_column("Chance", explain("deck_chance")), one_in_column(), fraction_column()]
    return DataTable(name, columns, tallest_row=40)


def _name(split: tuple[int, int]) -> str:
    return f"{split[0]}–{split[1]}"


def _records(splits: Mapping[tuple[int, int], Fraction]) -> list[Record]:
    return [(_name(split), float(chance), chance, chance) for split, chance in splits.items()]


def _overview_columns() -> list[Column]:
    tip = explain("bridge_split")
    ranked = (Column(name, tip, width=82) for name in ("Likeliest", "Second", "Third"))
    return [Column("Missing", tip, align=LEFT, width=54), *ranked]


def _overview(west: int, east: int) -> list[Record]:
    records: list[Record] = []
    for missing in range(1, min(west + east, HAND_SIZE) + 1):
        joined = sorted(suit_splits(missing, west=west, east=east).joined.items(), key=lambda each: -each[1])
        cells = [f"{_name(split)}  {percent(float(chance))}" for split, chance in joined]
        records.append((missing, *[*cells, None, None][:3]))
    return records

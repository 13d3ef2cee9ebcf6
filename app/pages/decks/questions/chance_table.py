"""Several questions, each answered for several decks or ways of dealing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.pages.decks.chance import chance_text
from app.pages.decks.questions.requests import call
from app.shell.computation import Computation
from app.shell.glossary import explain
from app.shell.page import Services
from app.widgets.data_table import Column, DataTable
from app.widgets.export import Export, Rows
from app.widgets.painting import LEFT
from engine.decks.lists import Decklist
from engine.decks.questions import Answer, Chance, Dealing, Question, ask
from engine.errors import InputError
from engine.work import Update, Work

Case = tuple[Decklist, Dealing]
Answers = tuple[Answer | None, ...]  # row by row, as far as they are known; None where there is none


@dataclass(frozen=True)
class Row:
    name: str
    question: Question
    obstacle: str = ""


class _Name(NamedTuple):
    place: int  # names need not differ
    text: str


class ChanceTable(DataTable):
    """A cell is blank until its answer is known, so none is ever stale."""

    def __init__(self, services: Services, name: str, heading: str) -> None:
        super().__init__(name, [Column(heading)], is_sortable=False, tallest_row=28)
        self._heading = heading
        self._rows: Sequence[Row] = ()
        self._cases: Sequence[str] = ()
        self._marked: int | None = None
        self.work: Computation[Answers] = Computation(services.jobs, self)
        self.work.changed.connect(self._show)
        Export(self, name, services.notices, self._exported)

    def ask(self, rows: Sequence[Row], cases: Mapping[str, Case], *, marked: int | None = None) -> None:
        self._rows, self._cases, self._marked = rows, list(cases), marked
        questions = tuple(None if each.obstacle else each.question for each in rows)
        self.work.ask(call(_answer_all, questions, tuple(cases.values())))
        self._show()

    @property
    def answers(self) -> list[Answer]:
        return [each for each in self.work.state.result or () if each]

    def chance_at(self, row: int, case: int) -> Chance | None:
        answers, place = self.work.state.result or (), row * len(self._cases) + case
        answer = answers[place] if place < len(answers) else None
        return None if answer is None else answer.chance

    def _cell(self, row: int, case: int) -> Chance | str:
        is_done = row * len(self._cases) + case < len(self.work.state.result or ())
        return self.chance_at(row, case) or ("⚠ no answer" if is_done else "…")

    def _show(self) -> None:
        columns = [
            Column(self._heading, format=lambda name: name.text or "Unnamed", align=LEFT, width=130),
            *(
                Column(case, explain("deck_chance"), _text, bar=_length, player=at, width=80)
                for at, case in enumerate(self._cases)
            ),
        ]
        records = [
            (_Name(at, each.name), *(self._cell(at, case) for case in range(len(self._cases))))
            for at, each in enumerate(self._rows)
        ]
        self.show_rows(records, columns)
        if self._marked is not None:
            self.mark(records[self._marked][0])

    def _exported(self) -> Rows:
        rows: list[Sequence[str | float | None]] = [(self._heading, "case", "chance", "margin")]
        for at, each in enumerate(self._rows):
            for place, case in enumerate(self._cases):
                chance = self.chance_at(at, place)
                rows.append((each.name, case, *((chance.value, chance.margin) if chance else (None, None))))
        return rows


def _text(cell: Chance | str) -> str:
    return cell if isinstance(cell, str) else chance_text(cell.share, cell.margin)


def _length(cell: Chance | str) -> float:
    return 0 if isinstance(cell, str) else cell.value


def _answer_all(questions: tuple[Question | None, ...], cases: tuple[Case, ...]) -> Work[Answers]:
    answers: Answers = ()
    total = len(questions) * len(cases)
    for question, case in ((question, case) for question in questions for case in cases):
        answer = None
        try:
            for update in () if question is None else ask(*case, question):
                answer = update.result
                yield Update(answers, (len(answers) + update.progress) / (total + 1))
        except InputError:
            answer = None
        answers += (answer,)
    yield Update(answers)

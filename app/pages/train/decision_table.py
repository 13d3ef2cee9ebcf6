"""The decisions of a test that have been graded."""

from app.pages.train.grade_art import grade_fill
from app.pages.train.sitting import Sitting
from app.shell.glossary import explain
from app.widgets.data_table import Column, DataTable
from app.widgets.painting import CENTRE, LEFT
from engine.drills import Grade


class DecisionTable(DataTable):
    """A row starts with the decision's number, from 1."""

    def __init__(self, name: str, *, is_full: bool) -> None:
        grade = Column(
            "Grade", explain("drill_grade"), lambda each: Grade(each).label, CENTRE, grade_fill, width=76
        )
        columns = [Column("#", width=26), grade, Column("Question", align=LEFT, width=136)]
        if is_full:
            columns += [Column("You", align=LEFT, width=96), Column("Best", align=LEFT, width=104)]
        columns.append(Column("Cost", explain("ev_given_up"), width=62))
        super().__init__(name, columns, row_height=22, tallest_row=52 * is_full, is_sortable=False)
        self._is_full = is_full
        self._break = "\n" if is_full else " "  # the full table's rows are tall enough for a second line

    def show_sitting(self, sitting: Sitting) -> None:
        self.show_rows(
            [
                (
                    number,
                    verdict.grade,
                    self._break.join(question.subject),
                    *((verdict.given, verdict.right.replace(" or ", "\nor ", 1)) if self._is_full else ()),
                    _brief(question.scale.text(verdict.cost)) if verdict.cost else None,
                )
                for number, each in enumerate(sitting.decisions, 1)
                if (question := each.question) and (verdict := each.verdict)
            ]
        )


def _brief(cost: str) -> str:
    """`4.2% of the pot` as `4.2%`, to leave room for the answers. The grade's panel has it whole."""
    return cost.partition(" of ")[0].replace(" point", " pt")

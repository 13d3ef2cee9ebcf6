"""The chance by number of copies, and how many reach a target."""

from fractions import Fraction

from app.pages.decks.chance import chance_text
from app.pages.decks.questions.chance_plot import Axis
from app.pages.decks.questions.chart_panel import ChartPanel
from app.pages.decks.questions.controls import Choice, word
from app.pages.decks.questions.missing import cards_in
from app.pages.decks.questions.model import QuestionModel
from app.pages.decks.questions.requests import call
from app.shell.glossary import explain
from app.shell.page import Services
from app.widgets.amount_field import FieldErrors
from app.widgets.controls import paragraph, row
from app.widgets.count_field import CountField
from engine.decks.questions import Cards, CopiesChart, chance_by_copies, describe_cards


class CopiesPanel(ChartPanel):
    def __init__(self, services: Services, model: QuestionModel) -> None:
        tip = explain("copies_needed")
        super().__init__(services, "By number of copies", tip, Axis("copies", "with {:,}"))
        self._model = model
        self.cards = Choice("The cards to vary", (), tip)
        self.target = CountField("The target", self._set_target, tip, lowest=1, highest=100)
        self.verdict = paragraph(tone="", size=12, tip=tip)
        self.put_above(
            row(self.cards, word("for", tip), self.target, word("%"), None, spacing=4),
            FieldErrors(self.target),
            self.verdict,
        )
        self.cards.chosen.connect(lambda cards: model.edit_saved("Vary other cards", varied=cards))
        self.changed.connect(self._conclude)

    def follow(self, obstacle: str) -> None:
        model, saved = self._model, self._model.saved
        named = list(dict.fromkeys(cards_in(saved.question.want))) or [Cards()]
        cards = saved.varied if saved.varied is not None and saved.varied in named else named[0]
        self.cards.offer([(describe_cards(model.deck, each), each) for each in named])
        self.cards.show_value(cards)
        self.target.show_count(saved.target)
        target = Fraction(min(max(saved.target, 1), 100), 100)
        self.ask(
            call(chance_by_copies, model.deck, model.dealing, saved.question, cards, target=target), obstacle
        )

    def _set_target(self, target: int, gesture: object) -> None:
        self._model.edit_saved("Change the target", gesture=gesture, target=target)

    def _conclude(self) -> None:
        chart, state, target = self.chart, self.work.state, self._model.saved.target
        if not isinstance(chart, CopiesChart):
            self.verdict.say(" ")
            return
        self.plot.level = None if chart.needed is None else min(max(target, 1), 100) / 100
        self.plot.resting = chart.copies if chart.needed is None else chart.needed
        if state.running or state.stopped:
            self.verdict.say("Working…" if state.running else "Stopped.", "muted")
        elif chart.needed is None:
            best, chance = max(chart.lines[0].points, key=lambda point: point[1].share)
            peak = f"The best is {chance_text(chance.share, chance.margin, 1)}, with {best:,}"
            self.verdict.say(f"No number reaches {target}%. {peak}. You have {chart.copies:,}.", "warning")
        else:
            about = "" if self.method.text() == "Exact" else "about "
            self.verdict.say(f"You need {about}{chart.needed:,}, and have {chart.copies:,}.", "good")

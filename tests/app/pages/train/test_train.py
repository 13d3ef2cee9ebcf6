import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from app.pages.train.answer_forms import read_answer
from app.pages.train.progress_panel import running_shares
from app.shell.library import library_of
from engine.cards import RANKS, rank_of
from engine.drills import Grade, Kind, PushFoldSource
from engine.errors import AmountError
from engine.poker import parse_range
from engine.poker.library import Chart, Colour, Group, Library
from engine.poker.tournament import Tournament
from tests.app.player import Player


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("app.pages.train.model.random", Random(1))


class Trainee(Player):
    def __init__(self, window, qtbot, drill, **options):
        super().__init__(window, qtbot)
        self.page = window.open_page("train")
        self.model = self.page.model
        self.model.set_options(**options)
        self.model.choose(drill)

    def question(self):
        self.qtbot.waitUntil(lambda: not self.model.sitting.current.is_awaited, timeout=60_000)
        return self.model.sitting.current.question

    def count(self, error=0):
        """Types the Hi-Lo count of the cards on the felt, from the count shown before them."""
        scene = self.question().scene
        ranks = [
            RANKS[rank_of(card)] for group in self.page.question.scene.felt.groups for card in group.cards
        ]
        before = sum(int(value.replace("−", "-")) for label, value in scene.facts if "before" in label)
        self.type(f"{before + error + sum((rank in '23456') - (rank in 'TJQKA') for rank in ranks):+}")
        self.press("Return")

    def is_on(self, key):
        return self.window.pages[key].isVisible()


def keep_range(window, text):
    library_of(window.services).edit(Library([(("Mine", "Tight"), Chart.of(parse_range(text)))]), "edit")


def test_a_whole_test_by_keyboard_is_graded_kept_and_its_misses_come_back(launch, qtbot, home, answer):
    user = Trainee(launch(), qtbot, "counting", count="running")
    page, sitting = user.page, user.model.sitting
    user.question()
    user.press("Return")
    assert page.question.refusal.text() == "Type a number first."
    user.type("9999")
    user.press("Return")
    assert page.question.refusal.isVisible()
    assert (page.question.number.field.text(), sitting.answered) == ("9999", 0)
    user.press("Ctrl+A")
    user.count(error=2)
    assert (page.verdict.grade.text(), page.verdict.cost.text()) == ("Mistake", "2 points")

    saved = home / "progress.json"  # at once, so that a crash in mid-test loses nothing
    qtbot.waitUntil(lambda: saved.exists() and "mistake" in saved.read_text())

    user.press("Return")
    user.question()
    user.type("1")
    user.press("PgUp")
    assert page.verdict.isVisible()
    assert sitting.place == 0
    for _ in range(11):
        user.press("Return")
        user.count()
    user.press("Return")
    assert page.results.score.text() == "11 of 12 acceptable"
    assert page.strip.grades == [Grade.MISTAKE] + [Grade.ACCEPTABLE] * 11
    assert page.verdict.grade.text() == "Mistake"
    user.press("Down")
    user.press("Return")
    assert (sitting.place, page.question.isVisible(), page.verdict.grade.text()) == (1, True, "Acceptable")
    user.press("Return")
    user.press("O")
    assert user.is_on("blackjack")
    user.press("F6")
    assert page.results.isVisible()
    assert user.window.size().toTuple() == (1280, 720)
    user.press("N")
    reviews = [each.request for each in user.model.sitting.decisions if each.is_review]
    assert reviews == [sitting.decisions[0].request]
    user.question()
    sitting = user.model.sitting
    user.press("Ctrl+D")
    assert user.model.sitting is not sitting
    user.window.close()

    page = launch().open_page("train")
    assert [fact.value for fact in page.progress.facts.facts] == ["12", "92%", "1"]
    assert page.drills.recent["counting"] == page.drills.recent["mix"] == page.progress.plot.grades
    assert page.progress.rows()[1][1:] == ("counting", "mistake", 2)
    answer("Cancel", "Erase “Card counting”")
    page.progress.eraser.click()
    assert len(page.model.progress.records) == 12
    page.progress.eraser.click()
    page.window().close()
    assert json.loads((home / "progress.json").read_text())["answers"] == []


def test_a_range_is_painted_by_keyboard_and_follows_the_library(window, qtbot):
    user = Trainee(window, qtbot, "paint", folder=("My ranges", "Mine"))
    page, form = user.page, user.page.question.paint
    assert "has no range" in page.question.veil.message
    keep_range(window, "QQ+, AKs")
    user.question()
    user.press("Return")
    assert "at least one hand" in page.question.refusal.text()
    for keys in ("Space", "Shift+Right", "Down", "Down", "Space", "Ctrl+Z"):
        user.press(keys)
    assert form.grid.range == parse_range("AA, AKs")
    for keys in ("Up", "W", "W", "Space"):
        user.press(keys)
    user.type("22x")
    user.press("Return")
    assert page.question.refusal.isVisible()
    user.press("Backspace")
    assert form.grid.range == parse_range("AA, AKs, KK:0.5, 22")
    user.press("Return")
    # Half of KK and all of QQ are missed, and 22 is added: 15 combos on a range of 22.
    assert user.model.sitting.current.verdict.cost == pytest.approx(15 / 22)
    shown = [group.range for group in page.verdict.chart.legend.groups]
    assert shown[1:] == [parse_range("KK:0.5, QQ"), parse_range("22")]

    user.press("O")
    assert page.opener.library.shelves.tree.location.path == ("Mine", "Tight")
    keep_range(window, "AA")
    page.opener.library.close()
    user.click(page.verdict.next)
    user.question()
    user.paste("KK")
    user.click(user.cell("AA", form.grid))
    assert form.grid.range == parse_range("KK+")
    user.click(user.cell("KK", form.grid))
    user.click(form.send)
    assert page.strip.grades == [Grade.BLUNDER, Grade.ACCEPTABLE]
    assert page.progress.facts.value_of("To review") == "1"
    library_of(window.services).edit(Library(), "delete")
    assert [page.progress.facts.value_of(each) for each in ("Answers", "To review")] == ["2", "0"]


def test_questions_open_on_their_pages_and_each_drill_keeps_its_test(window, qtbot):
    user = Trainee(window, qtbot, "price", street="river")
    page, history = user.page, window.services.history
    question = user.question()
    qtbot.waitUntil(lambda: user.model.sitting.decisions[1].question is not None, timeout=60_000)
    user.type("ox")
    assert user.is_on("train")
    assert user.model.sitting.answered == 0
    user.type("fc")
    assert [each.answer for each in user.model.sitting.decisions[:2]] == ["F", None]
    assert [each.choice.label for each in page.verdict.bars.outcomes] == ["Fold", "Call"]
    for _ in range(2):
        user.press("O")
        assert user.is_on("table")
        assert (history.study.spot, len(history.study.spots)) == (question.source, 2)
        user.press("F6")
    assert page.verdict.isVisible()

    # A real push/fold question takes seconds to solve.
    page.opener.open(replace(question, source=PushFoldSource(Tournament((10, 10)), 1, (0,), 0)))
    assert user.is_on("tournament")
    user.press("F6")
    for drill, key in ((Kind.BLACKJACK, "blackjack"), (Kind.RIVER, "solver")):
        user.click(user.place(page.drills, page.drills.area_of(list(Kind).index(drill)).center().toPoint()))
        user.type(user.question().asks.choices[0].key)
        user.press("O")
        assert user.is_on(key)
        user.press("F6")
    user.press("Ctrl+Down")
    assert user.model.sitting.answered == 1
    user.model.choose("paint")
    user.press("Ctrl+Up")
    assert user.model.sitting.current.question is question
    assert QApplication.focusWidget() is page
    assert window.size().toTuple() == (1280, 720)


def test_options_come_from_menus_and_a_stopped_or_unsaved_test_goes_on(launch, qtbot, home):
    home.mkdir(exist_ok=True)
    (home / "progress.json").write_text(newer := '{"format": "runout-progress", "version": 9}')
    user = Trainee(launch(), qtbot, "blackjack")
    assert "newer version" in user.window.services.notices.messages[0]
    menu = user.page.options.rules.menu
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text() == "Two decks, H17").trigger()
    assert user.page.options.rules.button.text() == "Two decks, H17"
    user.press("Esc")
    assert user.page.question.veil.message.startswith("Stopped")
    user.press("Return")
    assert user.question().source.decks == 2
    reached = set()
    for _ in range(20):
        user.press("Tab")
        reached.add(QApplication.focusWidget())
    assert {user.page.drills, user.page.options.rules.button, user.page.strip} <= reached
    user.press("F6")
    user.type("s")
    assert user.page.progress.facts.value_of("Answers") == "1"
    menu.actions()[-1].trigger()
    assert user.model.options.decks == 6
    user.window.close()
    assert (home / "progress.json").read_text() == newer


def test_nine_choices_keep_their_keys_and_a_long_verdict_scrolls(window, qtbot):
    groups = (
        Group(f"{rank} is raised to a size with a long name", Colour.RED, rank * 2) for rank in "AKQJT987"
    )
    library_of(window.services).edit(Library([(("Many",), Chart(tuple(groups)))]), "edit")
    user = Trainee(window, qtbot, "dealt", folder=("My ranges",))
    keys, verdict = [each.key for each in user.question().asks.choices], user.page.verdict
    buttons = user.page.question.choices.buttons[:9]
    assert len({user.place(each).y() for each in buttons}) == 3
    assert [each.text()[-3:] for each in buttons] == [f"[{key}]" for key in keys]
    assert all(each.fontMetrics().horizontalAdvance(each.text()) < each.width() for each in buttons)
    user.click(buttons[-1])
    assert user.model.sitting.current.answer == "7"
    views = (verdict.bars, verdict.chart, verdict.explanation)
    for upper, lower in pairwise(views):
        assert (
            user.place(upper, upper.rect().bottomLeft()).y() < user.place(lower, lower.rect().topLeft()).y()
        )


def test_numbers_are_read_as_people_type_them():
    texts = ("42", " 42,5 % ", "+3", "−1.5", "- 2", "-0", "４２", ".5")
    assert [read_answer(text) for text in texts] == [42, 42.5, 3, -1.5, -2, 0, 42, 0.5]
    for text in ("", "nan", "inf", "--2", "4x", "%"):
        with pytest.raises(AmountError):
            read_answer(text)


def test_the_plot_averages_the_latest_twelve_answers():
    shares = running_shares([Grade.BLUNDER] + [Grade.INACCURACY] * 3 + [Grade.ACCEPTABLE] * 9)
    assert shares[[0, 3, 12]].tolist() == [[0, 0, 0, 1], [0, 0.75, 0.75, 1], [0.75, 1, 1, 1]]

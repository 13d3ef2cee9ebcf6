"""From the Solver to a test on its river.

In POLAR, OOP bets the pot with aces and half of the queens, and the kings call half the time. So aces are
worth 100 + 100 / 2 if they bet and 100 if they check. Queens and kings are worth 0 whatever they do.
"""

import json
from dataclasses import replace
from random import Random

import pytest

from app.shell.navigation import ShowSolve
from engine.cards import format_cards, parse_cards
from engine.drills import Grade
from engine.poker import Unit, parse_range
from engine.poker.solver import Lock, Setup, Sizing

ACES_OR_QUEENS, KINGS = parse_range("AsAh, QsQh"), parse_range("KsKh")
POLAR = Setup(
    ranges=(ACES_OR_QUEENS, KINGS),
    board=parse_cards("2c3d7d8c9h"),
    pot=100,
    stack=100,
    river=(Sizing((1.0,), ()), Sizing((), ())),
)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("app.pages.train.model.random", Random(1))


def open_solver(player, setup, **details):
    player.window.navigate(ShowSolve(setup, **details))
    player.settle()
    return player.window.pages["solver"]


def drill(player, setup, **details):
    player.click(open_solver(player, setup, **details).drill)
    player.settle()
    return player.window.pages["train"]


def rank_held(decision):
    return format_cards(decision.question.scene.players[0].cards)[0]


def take_test(player, page, keys):
    """Presses the key given for each rank. Returns the decisions, by rank."""
    by_rank = {}
    for decision in page.model.sitting.decisions:
        player.press(keys[rank_held(decision)])
        by_rank.setdefault(rank_held(decision), []).append(decision)
        player.press("Return")
    assert page.results.isVisible()
    return by_rank


def evs(decision):
    return [float(each.ev.removesuffix(" bb").replace("−", "-")) for each in decision.verdict.outcomes]


def test_a_river_is_drilled_graded_and_opened_again(player, home):
    page = drill(player, POLAR, names=("Ann", "Bob"), unit=Unit.BIG_BLINDS)
    solver = player.window.pages["solver"]
    inputs = solver.model.inputs
    asked = take_test(player, page, {"A": "X", "Q": "1", "K": "C"})
    aces, queens, kings = (asked[rank][0] for rank in "AQK")
    # OOP acts in every hand and IP in three of four, so 3/7 of the decisions are IP's.
    assert 4 <= len(asked["K"]) <= 6
    assert evs(aces) == pytest.approx([100, 150], abs=0.5)
    assert evs(queens) + evs(kings) == pytest.approx([0] * 4, abs=0.5)
    assert (aces.verdict.grade, aces.verdict.cost) == (Grade.BLUNDER, pytest.approx(0.5, abs=0.005))
    assert page.results.score.text() == f"{12 - len(asked['A'])} of 12 acceptable"
    assert kings.question.scene.story[-1] == "River: Ann bets 100."
    assert kings.question.scene.facts[:2] == (("Pot, with the bet", "200 bb"), ("To call", "100 bb"))
    assert "a call needs 33.3%" in kings.verdict.explanation[0]

    open_solver(player, replace(POLAR, pot=60))
    player.press("F6")
    page.model.look_at(page.model.sitting.decisions.index(kings))
    player.press("O")
    player.settle()
    assert (solver.isVisible(), solver.model.inputs, solver.walk.node.line) == (True, inputs, ("bet 100",))

    page.model.progress.keep_now()
    answers = json.loads((home / "progress.json").read_text())["answers"]
    assert [len(json.dumps(each)) < 200 for each in answers] == [True] * 12


def test_misses_come_back_only_on_their_own_river(player, launch):
    def due():
        return sum(each.is_review for each in page.model.sitting.decisions), page.progress.facts.facts[
            2
        ].value

    page = drill(player, POLAR)
    missed = len(take_test(player, page, {"A": "X", "Q": "X", "K": "F"})["A"])
    assert missed
    page.options.river.menu.aboutToShow.emit()
    page.options.river.menu.actions()[0].trigger()
    assert (page.options.river.button.text(), due()) == ("Random", (0, "0"))
    drill(player, replace(POLAR, stack=200))
    assert due() == (0, "0")
    player.window.close()

    player = type(player)(launch(), player.qtbot)
    open_solver(player, POLAR)
    player.press("Ctrl+D")
    player.settle()
    page = player.window.pages["train"]
    assert due() == (min(missed, 4), str(missed))
    assert {rank_held(each) for each in page.model.sitting.decisions if each.is_review} == {"A"}


def test_a_lock_is_played_against_and_never_asked(player):
    page = drill(player, replace(POLAR, locks=(Lock(("bet 100",), (("fold", KINGS),)),)))
    asked = take_test(player, page, {"A": "1", "Q": "X"})
    assert evs(asked["Q"][0]) == pytest.approx([0, 100], abs=0.01)
    assert asked["Q"][0].verdict.grade is Grade.BLUNDER


def test_a_raise_is_priced_by_what_is_left_to_call(player):
    """The kings must bet 50, and are raised to 150: they call 100 to win 300."""
    sizes = Sizing((0.5,), ()), Sizing((), (0.5,))
    lock = Lock((), (("bet 50", KINGS),))
    page = drill(
        player, replace(POLAR, ranges=(KINGS, ACES_OR_QUEENS), stack=150, river=sizes, locks=(lock,))
    )
    kings = take_test(player, page, {"A": "R", "Q": "F", "K": "C"})["K"][0]
    assert kings.question.scene.story[-1] == "River: you bet 50, IP raises to 150."
    assert [value for _, value in kings.question.scene.facts] == ["300", "100", "100"]
    assert "raises to this size, and a call needs 25.0%" in kings.verdict.explanation[0]


def test_each_of_eight_raises_has_a_key(player):
    sizes = Sizing((0.5,), ()), Sizing((), (0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2))
    lock = Lock((), (("bet 50", KINGS),))
    page = drill(
        player, replace(POLAR, ranges=(KINGS, ACES_OR_QUEENS), stack=900, river=sizes, locks=(lock,))
    )
    raiser = take_test(player, page, {"A": "8", "Q": "F", "K": "C"})["A"][0]
    assert "".join(each.key for each in raiser.question.asks.choices) == "FC12345678"
    assert (raiser.verdict.given, raiser.verdict.chart.groups[-1].name) == ("Raise to 290", "Larger")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"board": POLAR.board[:4]}, "Only a river"),
        ({"river": (Sizing((), ()),) * 2}, "Neither player can bet"),
        ({"ranges": (KINGS, KINGS)}, "used twice"),
    ],
)
def test_what_cannot_be_drilled_says_why(player, changes, cause):
    solver = open_solver(player, replace(POLAR, **changes))
    assert not solver.drill.isEnabled()
    assert cause in solver.drill.toolTip()
    player.press("Ctrl+D")
    assert (solver.isVisible(), cause in player.notice()) == (True, True)


def test_a_river_without_the_decision_asked_for_says_so(player):
    page = drill(player, replace(POLAR, locks=(Lock(("bet 100",), (("fold", KINGS),)),)))
    page.model.set_options(role="facing")
    player.settle()
    assert "no decision against a bet" in page.status.message.text()

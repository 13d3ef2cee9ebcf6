from pathlib import Path

import pytest
from PySide6.QtCore import QPointF
from pytest import approx

from app.shell.navigation import HandLink, OpponentRates
from app.widgets.facts import Facts
from engine.histories.store import default_database
from engine.poker import equity, parse_range
from tests.app.pages.hands.browsing import TWO_NIGHTS, Browser
from tests.app.player import Player
from tests.engine.histories.store.written import restore

HAND = Path(__file__).parents[3] / "samples" / "river-bet.txt"


def open_hand(player):
    page = player.window.open_page("hands")
    player.window.open_files([HAND])
    player.qtbot.waitUntil(
        lambda: page.replay.loaded and page.replay.loaded.hand.id == "900001", timeout=60_000
    )
    player.settle()
    return page


def go_to(player, replay, words):
    actions = replay.action_list
    row = [record[1] for record in actions.records].index(words)
    actions.scrollTo(index := actions.model().index(row, 1))
    player.click(player.place(actions.viewport(), actions.visualRect(index).center()))
    player.settle()


def tick(player, bars, label):
    player.settle()
    area = bars.area_of([bar.label for bar in bars.bars].index(label))
    player.click(player.place(bars, QPointF(80, area.center().y()).toPoint()))


@pytest.fixture
def replay(player):
    return open_hand(player).replay


def test_keys_step_through_the_prices_and_shown_cards_give_the_equities(player, replay):
    for _ in range(3):
        player.press("Right")
    assert replay.price.text() == " Hero: 3 to call, needs 40.0%"
    player.click(replay.show_cards)
    player.settle()
    turn = equity(["KsQs", "QhJh"], board="Kh9h2c5d").players[0].equity
    assert turn == approx(32 / 44)  # nine hearts and three tens lose
    assert [replay.findChild(Facts).value_of(street) for street in ("Turn", "River")] == ["72.7%", "100.0%"]
    player.click(replay.unit.buttons[1])
    assert replay.action_list.records[-1][1] == "Hero wins 200.5 bb"


def test_a_moment_is_studied_narrowed_and_left_and_its_edits_stay_with_the_hand(
    player, replay, table, answer, launch, qtbot
):
    go_to(player, replay, "Opener bets 102, all in")
    frame = replay.frame
    player.click(replay.study_button)
    player.settle()
    verdict = player.tab("decide").views.open("call").verdict.headline
    assert (player.hand(), player.board(), table.seats.cards[1].switch.index) == ("KsQs", "Kh 9h 2c 5d 3s", 1)
    assert verdict.text() == "No verdict: the range is not narrowed"
    assert player.tab("decide").amounts.pot.text() == "39.50"

    for _ in range(3):
        player.click(table.hand_bar.next_step)
        tick(player, player.tab("narrow").lists.made, "Set")
    player.tab("decide")
    assert (player.equity(), verdict.text()) == (0, "Fold: calling is −82.00")
    player.click(table.hand_bar.reveal)
    assert (player.hand(1), player.equity()) == ("QhJh", 1)
    player.click(table.hand_bar.reveal)

    player.click(table.hand_bar.back)
    player.settle()
    assert (replay.isVisible(), replay.frame) == (True, frame)
    answer("Discard")
    player.press("Ctrl+N")
    player.window.close()

    again = Player(launch(), qtbot)
    replay = open_hand(again).replay
    go_to(again, replay, "Opener bets 5")
    again.click(replay.study_button)
    assert again.table.model.spot.seats[1].narrowing_on(1).kept == {("set", 1)}


def test_a_players_rates_fill_the_decide_sliders(player, window):
    window.open_page("charts")
    window.navigate(OpponentRates("Caller", folds=0.25, raises=0.1))
    stored = window.services.history.study.entry.inputs["betting"]
    assert (stored["continues"], stored["raises"]) == (75, 10)
    assert player.tab("decide").views.entry.key == "bet"


def test_studying_ones_own_action_opens_the_decision_behind_it(player, replay, table):
    go_to(player, replay, "Hero bets 10")
    player.click(replay.study_button)
    assert table.hand_bar.caption.text().endswith("after Opener checks · Hero to act")
    assert table.model.spot.seats[0].bet == 0


def test_a_stud_hand_is_replayed_studied_and_deleted(player, answer):
    browser = Browser(player)
    browser.paste(HAND.with_name("stud-all-in.txt").read_text() + "\n\n" + TWO_NIGHTS)
    browser.click_line(browser.view.list.lines.count - 1)
    replay = browser.page.replay
    go_to(player, replay, "FIFTH 9s · pot 12")
    player.click(replay.show_cards)
    player.settle()
    assert replay.findChild(Facts).value_of("Fifth") == "38.9%"  # 191,989.5 of 493,506 deals, by pokerkit
    player.click(replay.study_button)
    player.settle()
    assert (player.table.model.spot.game.key, player.equity()) == ("stud8", approx(191_989.5 / 493_506))
    for down in ("", "KsJc"):
        player.click(player.table.hand_bar.reveal)
        assert player.hand(1) == down + "KhJd8c"

    player.window.open_page("hands")
    answer("Cancel", "Delete")
    for left in ([5, 4, 3, 2, 1, 900008], [5, 4, 3, 2, 1]):
        browser.settle()
        browser.page.list.delete_open_hand()
        assert browser.ids() == left
    assert browser.open_id() == 1
    browser.filter("cards", "QQ")
    answer("Delete", "Delete")
    player.click(browser.page.list.delete)
    browser.settle()
    browser.page.filters.clear()
    assert browser.ids() == [5, 3, 1]
    player.click(browser.page.list.delete)
    browser.settle()
    assert browser.page.list.count.text() == "400 sample hands"


def test_a_call_gets_its_label_once_the_range_is_narrowed_and_never_from_shown_cards(player, replay, table):
    def marks():
        return {record[1]: record[3] for record in replay.action_list.records if record[3]}

    call, bar = "Hero calls 82, all in", replay.review
    assert not bar.isVisible()
    player.click(replay.show_cards)
    go_to(player, replay, call)
    assert (marks(), bar.headline.text()) == ({call: "No label"}, "the range is not narrowed")
    assert "narrow Opener on the flop" in bar.details.text()

    player.click(replay.study_button)
    for _ in range(3):
        player.click(table.hand_bar.next_step)
        tick(player, player.tab("narrow").lists.made, "Set")
    player.click(table.hand_bar.reveal)  # a bluff, which the call beat
    player.click(table.hand_bar.back)
    player.settle()
    # Drawing dead, the call loses all 82. The pot to win is 203.50 less the call and 3 of rake.
    assert (marks(), bar.label.text()) == ({call: "Blunder"}, "Blunder:")
    assert bar.headline.text() == "calling 82 gives up 82, 69.2% of the pot"
    assert "Opener: an opening range for CO, narrowed by you to 7 combos" in bar.details.text()

    player.click(bar.numbers)
    player.settle()
    views = table.tabs.stack.currentWidget().views
    assert views.currentWidget().verdict.headline.text() == "Fold: calling is −82.00"


def test_ranges_kept_by_the_first_release_open_at_their_moment(home, player):
    restore(default_database(home), HAND.with_name("hands-v3.sql"))
    browser = Browser(player)
    player.window.navigate(HandLink("pokerstars", "900001", 17, ""))
    browser.settle()
    player.click(browser.page.replay.study_button)
    opener = player.table.model.spot.seats[1]
    assert (opener.bet, opener.range) == (102, parse_range("99, QhJh"))
    assert opener.narrowing_on(1).excluded == {"quads"}


def test_play_starts_again_from_the_end_and_the_keyboard_stays_on_the_steps(player, replay):
    steps = replay.stepper
    steps.last.setFocus()
    player.press("Space")
    assert (replay.loaded.frames[replay.frame].is_end, steps.play.hasFocus()) == (True, True)
    player.press("Space")
    assert (replay.frame < 3, steps.play.text()) == (True, "Pause")
    replay.go_to(10**6)
    assert steps.play.text() == "Play"


def test_narrowing_by_keys_after_a_relaunch_reaches_the_replay(player, replay, launch, qtbot):
    go_to(player, replay, "Opener bets 102, all in")
    player.click(replay.study_button)
    player.window.close()

    again = Player(launch(), qtbot)
    qtbot.waitUntil(lambda: "hands" in again.window.pages)
    for _ in range(3):
        again.settle()
        again.press("Ctrl+Return")
        again.settle()
        again.press("Space")  # keeps the best class
    assert not again.table.model.spot.unnarrowed_steps()
    again.press("Ctrl+Return")
    again.settle()
    assert again.table.view_keys()[:2] == ("decide", "call")
    again.press("Alt+Left")
    replay = again.window.pages["hands"].replay
    qtbot.waitUntil(lambda: replay.loaded is not None and replay.loaded.hand.id == "900001")
    again.settle()
    assert (replay.isVisible(), replay.review.label.text()) == (True, "Blunder:")

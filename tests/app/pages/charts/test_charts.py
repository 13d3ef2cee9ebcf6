from dataclasses import replace

import pytest
from pytest import approx


@pytest.fixture
def charts(player):
    player.click(player.window.sidebar.buttons["charts"])
    return player.window.pages["charts"]


@pytest.fixture
def outs(charts):
    return charts.open("outs")


@pytest.fixture
def history(window):
    return window.services.history


def enter(player, count_field, text):
    player.click(count_field)
    player.press("Ctrl+A")
    player.type(text)


def shown(outs):
    cards = [card for card in outs.answer.cards if card.isVisible()]
    return [label.text().split(": ")[-1] for card in cards for label in (card.exact, card.rule, card.error)]


def click_row(player, table, row):
    player.click(player.place(table.viewport(), table.visualRect(table.model().index(row, 0)).center()))


def test_nine_and_fifteen_outs(player, outs, history):
    assert shown(outs) == ["19.1%", "18%", "−1.1 points", "35.0%", "36%", "+1.0 points"]
    assert history.study.pages == {}
    enter(player, outs.form.outs, "15")
    assert shown(outs) == ["31.9%", "30%", "−1.9 points", "54.1%", "60%", "+5.9 points"]
    assert history.study.pages["charts"]["outs"] == 15
    player.press("Ctrl+Z")
    assert (outs.form.outs.text(), shown(outs)[0], history.study.pages) == ("9", "19.1%", {})


def test_the_turn_has_one_card_to_come(player, outs):
    player.click(outs.form.street.buttons[1])
    click_row(player, outs.table, 3)
    assert shown(outs) == ["8.7%", "8%", "−0.7 points"]
    assert outs.table.rows()[21] == approx([21, 21 / 46, 0.42, 0.42 - 21 / 46])


def test_tainted_outs_are_discounted(player, outs):
    player.click(outs.form.draws[3])
    enter(player, outs.form.tainted, "2")
    assert outs.answer.cards[0].chance == approx(7 / 47)
    assert outs.answer.cards[0].bounds.text() == "Clean 12.8% · all 17.0%"
    outs.form.worth.handle.setFocus()
    player.press("Home")
    assert outs.answer.cards[0].chance == approx(6 / 47)


@pytest.mark.parametrize(("text", "chance", "rows"), [("47", 1, 47), (" 7,5 ", 7.5 / 47, 21), ("0", 0, 21)])
def test_unusual_counts(player, outs, text, chance, rows):
    enter(player, outs.form.outs, text)
    player.qtbot.wait(80)  # the plots draw a moment later
    assert (outs.answer.cards[0].chance, len(outs.table.records)) == (approx(chance), rows)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("outs", "48", "from 0 to 47, not"),
        ("outs", "-1", "from 0 to 47"),
        ("outs", "nan", "must be a number"),
        ("outs", "<b>9", "<b>9"),
        ("tainted", "10", "between 0 and your 9"),
    ],
)
def test_a_bad_entry_is_explained_and_hides_the_answer(player, outs, name, text, message):
    field = getattr(outs.form, name)
    enter(player, field, text)
    assert message in outs.form.remarks[field].text()
    assert outs.answer.veil.message
    enter(player, field, "4")
    assert not field.property("invalid")
    assert not outs.answer.veil.is_down


def test_a_refused_count_leaves_no_prefix_behind_and_a_draw_replaces_it(player, outs, history):
    enter(player, outs.form.outs, "48")
    assert history.study.pages == {}
    player.click(outs.form.draws[4])
    assert (outs.form.outs.text(), outs.answer.veil.is_down) == ("9", False)


def test_a_count_that_fits_the_flop_alone_is_refused_on_the_turn(player, outs):
    enter(player, outs.form.outs, "47")
    player.click(outs.form.street.buttons[1])
    assert "the 46 unseen cards" in outs.form.remarks[outs.form.outs].text()
    assert outs.answer.veil.message


@pytest.mark.parametrize("bad", [None, True, "9x", -3, 1e9, [2], {"a": 1}])
def test_bad_stored_values_fall_back_and_unknown_keys_survive(player, charts, outs, history, bad):
    stored = dict.fromkeys(
        ("outs", "outs_street", "tainted_outs", "tainted_worth", "opponents", "later"), bad
    )
    for pages in ({"charts": bad}, {"charts": stored, "other": 1}):
        history.reset(replace(history.study, pages=pages))
        assert shown(outs)[3] == "35.0%"
    player.click(outs.form.draws[1])
    mended = {"outs": 4, "outs_street": "flop", "tainted_outs": 0, "tainted_worth": 50}
    assert history.study.pages == {"charts": stored | mended, "other": 1}
    assert charts.open("starting_hands").opponents.index == 0


def test_starting_hands_follow_the_number_of_opponents(player, charts, history):
    player.click(charts.row.buttons[1])
    chart = charts.open("starting_hands")
    player.settle()
    assert chart.method.text().startswith("Exact")
    assert [chart.table.records[at][0] for at in (0, -1)] == ["AA", "32o"]
    player.click(chart.opponents.buttons[7])
    assert "±0.05%" in chart.method.text()
    assert [chart.table.records[at][0] for at in (0, -1)] == ["AA", "72o"]
    assert chart.detail.text().startswith("AA against 8 opponents")
    assert chart.grid.crowd.equities[0] == approx(0.346, abs=0.001)
    player.hover(player.cell("JTs", chart.grid))
    assert chart.table.current[0] == "JTs"
    chart.table.scrollToTop()
    click_row(player, chart.table, 1)
    assert chart.heading.text().startswith("KK")
    player.press("Ctrl+Z")
    assert (chart.grid.crowd.opponents, history.study.pages) == (1, {})


def test_inputs_come_back_at_the_next_launch(player, outs, launch):
    enter(player, outs.form.outs, "12")
    player.window.close()
    assert shown(launch().open_page("charts").open("outs"))[0] == "25.5%"


def test_its_own_checks_pass(player, charts):
    for check in charts.checks():
        player.settle()
        assert check.read() == approx(check.expected, abs=check.tolerance)

from math import comb

import pytest
from PySide6.QtCore import QPoint

from engine.errors import quoted


@pytest.fixture
def tab(player):
    return player.window.open_page("decks").open("play")


def settle(player):
    player.qtbot.waitUntil(lambda: not player.window.services.jobs.busy, timeout=60_000)


def load(player, tab, game, text):
    tab.model.decks.load(text)
    tab.model.decks.set_game(game)
    settle(player)
    return tab.views


def between(size, copies, drawn, least, most):
    ways = sum(comb(copies, hits) * comb(size - copies, drawn - hits) for hits in range(least, most + 1))
    return pytest.approx(ways / comb(size, drawn), abs=1e-12)


def test_each_game_has_its_views_and_says_what_the_list_lacks(player, tab):
    lands, mulligans, drops, casting = load(player, tab, "magic", "24 Meadow\n36 Knight {1W}")
    assert all(
        f"tag them {quoted('Lands')}" in view.plot.veil.message for view in (mulligans, drops, casting)
    )
    tab.model.decks.tag({"meadow"}, "Lands")
    assert f"tag them {quoted('White sources')}" in casting.plot.veil.message
    tab.model.decks.tag({"meadow"}, "White sources")
    settle(player)
    assert lands.value_at(3) == between(60, 24, 7, 3, 3)
    assert mulligans.value_at(0) == between(60, 24, 7, 2, 5)
    assert drops.value_at(1, line=1) == between(60, 24, 8, 1, 8)
    assert casting.value_at(2) == between(60, 24, 8, 2, 8)

    redraws, prized, _, energy = load(player, tab, "pokemon", "1 Switch\n12 Pidgey\n47 Potion")
    assert f"tag them {quoted('Basic Pokémon')}" in redraws.plot.veil.message
    tab.model.decks.tag({"pidgey"}, "Basic Pokémon")
    settle(player)
    assert redraws.value_at(0) == between(60, 12, 7, 1, 7)
    assert prized.value_at(1) == pytest.approx(8432059 / 83669828, abs=1e-12)
    assert f"tag them {quoted('Energy')}" in energy.plot.veil.message

    _, _, costs, curve = load(player, tab, "hearthstone", "6 Wisp {1}\n24 Ogre")
    assert "24 of its 30 cards" in curve.plot.veil.message
    tab.model.decks.set_cost({"ogre"}, "6")
    settle(player)
    assert (costs.value_at(6), curve.value_at(1)) == (0.8, between(30, 6, 4, 1, 4))

    groups, _, _ = load(player, tab, "yugioh", "3 Ash\n37 Rest")
    assert [groups.table.chance_at(0, side).value for side in (0, 1)] == [
        between(40, 3, drawn, 1, 3) for drawn in (5, 6)
    ]
    assumed = tab.assumptions.text.accessibleDescription()
    assert "Going first: 5 cards, then 1 a turn from turn 2." in assumed
    assert "Going second: 5 cards, then 1 a turn from turn 1." in assumed
    assert groups.method.text() == "Exact"
    assert player.window.size().toTuple() == (1280, 720)


def test_a_hidden_tab_catches_up_with_the_list_when_shown(player, tab):
    page = player.window.open_page("decks")
    page.open("deck").model.load("30 Island\n30 Opt")
    page.open("play")
    settle(player)
    assert tab.views[0].value_at(3) == between(60, 30, 7, 3, 3)


def test_lands_that_may_be_untagged_are_warned_of(player, tab):
    load(player, tab, "magic", "14 Forest\n8 Temple Garden\n38 Bear")
    assert "Only basic lands are tagged" in tab.status.message.text()
    tab.model.decks.tag({"temple garden"}, "Lands")
    assert "basic" not in tab.status.message.text()


def test_a_sample_hand_is_sent_back_played_on_and_judged(player, tab):
    def names(label):
        settle(player)
        return sorted(card.name for step in sample.view.steps if step.label == label for card in step.cards)

    sample = tab.sample
    for view in tab.views:
        view.hide()  # and so idle
    sample.seed = 5
    sample.ask_again()
    first = names("Opening hand")
    player.click(sample.mulligan)
    assert names("Mulligan 1") == first
    opener = names("Opening hand")
    assert (len(first), len(opener)) == (7, 6)
    assert "settled on turn 4" in sample.verdict.text()
    for _ in range(4):
        player.click(sample.next)
    seen = {*opener, *names("Draw")}
    assert (names("Opening hand"), len(names("Draw"))) == (opener, 3)
    lands = sum(name in ("Island", "Mountain", "Steam Vents", "Spirebluff Canal") for name in opener)
    is_met = (
        2 <= lands <= 4
        and "Delver of Secrets" in seen
        and seen & {"Monastery Swiftspear", "Young Pyromancer"}
    )
    assert sample.verdict.text() == f"Turn 4 · {'meets' if is_met else 'misses'} “A good start”"

    load(player, tab, "hearthstone", "\n".join(f"1 Card {letter} {{2}}" for letter in "ABCDEFGHIJ"))
    player.click(sample.deal)
    first = names("Opening hand")
    player.click(sample.mulligan)
    assert names("Thrown back") == first
    assert not set(first) & set(names("Opening hand"))

    load(player, tab, "hearthstone", "30 Wisp {0}")
    player.click(sample.deal)
    settle(player)
    player.click(player.place(sample.view, QPoint(20, 40)))
    player.type("232")
    player.click(sample.mulligan)
    assert (len(names("Thrown back")), len(names("Opening hand"))) == (2, 3)

from math import comb

from pytest import approx

from app.pages.table.stud_panel import StudPanel
from engine.cards import parse_cards
from engine.poker import GAMES, Seat, Spot


def seat(name, down="", up=""):
    return Seat(name=name, cards=parse_cards(down), up_cards=parse_cards(up))


def panel_of(player, key, *seats):
    player.table.model.edit(Spot(seats=seats, game=GAMES[key]), "deal")
    player.settle()
    return next(each for each in player.table.findChildren(StudPanel) if each.isVisible())


def test_final_hands_and_the_bring_in_follow_the_cards_the_table_and_the_game(player):
    player.window.services.settings.update(margin=0.01)
    panel = panel_of(player, "stud", seat("Hero", "AsKs", "3s"), seat("Villain"))
    rows = {record[0]: record[1] for record in panel.finals.records}
    flushes = sum(comb(10, spades) * comb(39, 4 - spades) for spades in (2, 3, 4))
    assert rows["Flush"] + rows["Straight flush"] == approx(flushes / comb(49, 4))
    assert panel.bring_ins.value_of("Hero · 3♠") == "85.7%"  # 7 of 49 doors are lower
    panel.players.handle.setFocus()
    player.press("Right")
    player.settle()
    assert panel.bring_ins.value_of("Hero · 3♠") == "73.2%"  # 42/49 × 41/48
    player.press("Ctrl+Z")
    player.settle()
    assert (panel.players.reading.text(), panel.common.isVisible()) == ("2", False)

    others = (seat(f"Villain {number}") for number in range(7))
    panel = panel_of(player, "razz", seat("Hero", "As2d", "Ks"), *others)
    assert (panel.bring_ins.value_of("Hero · K♠"), panel.common.isVisible()) == ("100.0%", True)
    assert [record[0] for record in panel.finals.records][::4] == ["Five low", "Nine low", "King low"]

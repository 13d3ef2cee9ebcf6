from dataclasses import replace

from engine.cards import STANDARD_DECK, WILD_JOKER, make_deck


def test_choosing_a_deck_checking_it_and_undoing(player):
    player.click(player.window.sidebar.buttons["charts"])
    chart, history = player.window.pages["charts"].open("frequencies"), player.window.services.history
    choice = chart.choice

    def shown():
        player.settle()
        return {record[0]: record for record in chart.table.records}

    assert shown()["Flush"][1] == 5108
    assert None not in shown()["Flush"]  # no blank column, as no hand is out of order
    player.click(choice.presets.buttons[1])
    assert (shown()["Three of a kind"][1], shown()["Three of a kind"][-1]) == (137_280, "▲ two pair")

    player.click(chart.simulate)
    assert abs(shown()["Pair"][5] - 1_268_088 / 2_869_685) < 0.001
    assert "10,000,000 random deals agree" in chart.status.message.text()

    player.click(choice.presets.buttons[4])
    assert list(shown())[3:7] == ["Flush", "Full house", "Straight", "Three of a kind"]
    assert "random" not in chart.status.message.text()
    player.click(choice.orders.buttons[1])
    player.click(choice.sizes.buttons[2])
    assert list(shown())[5:7] == ["Three of a kind", "Straight"]
    assert shown()["Flush"][1] == 175_560
    for _ in range(3):
        player.press("Ctrl+Z")
    assert shown()["Five of a kind"][1] == 13

    player.click(choice.presets.buttons[-1])
    choice.editor.show_deck(make_deck([face for _, face in STANDARD_DECK.faces] + [WILD_JOKER] * 2))
    choice.editor.use.click()
    assert shown()["Five of a kind"][1] == 78
    assert choice.presets.index == len(choice.presets.buttons) - 1

    # A stripped deck ranks as on the Table, until another order is chosen.
    choice.editor.deck_chosen.emit(make_deck(face for _, face in STANDARD_DECK.faces if face.rank >= 5))
    assert list(shown())[3:5] == ["Full house", "Flush"]
    player.click(choice.presets.buttons[0])
    player.click(choice.orders.buttons[3])
    assert (next(iter(shown())), shown()["Five low"][1]) == ("Five low", 4**5)

    broken = {"frequency_deck": {"deck": 3}, "frequency_order": [], "frequency_cards": 9}
    history.edit(replace(history.study, pages={"charts": broken}), "break")
    assert shown()["Flush"][1] == 5108

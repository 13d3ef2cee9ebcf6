from PySide6.QtWidgets import QApplication


def round_of_tabs(player):
    first, stops = QApplication.focusWidget(), []
    while first not in stops and len(stops) < 200:
        player.press("Tab")
        stops.append(QApplication.focusWidget())
    return stops


def test_tab_follows_the_layout_to_what_was_built_late_and_leaves_the_page(player, table, window):
    player.click(table.seats.add_player)
    decide = player.tab("decide")
    player.settle()
    table.deck.deck.setFocus()
    wanted = [
        *table.seats.cards,
        table.seats.add_player,
        table.range.editor.grid,
        table.tabs.row.buttons[-1],  # Decide, which is open
        table.tabs.widen,
        decide.amounts.bet,
        decide.views.open("call").realisation.handle,
        table.status.margin,
        window.sidebar.buttons["table"],
        table.board.new_hand,
        table.deck.deck,
    ]
    assert [stop for stop in round_of_tabs(player) if stop in wanted] == wanted

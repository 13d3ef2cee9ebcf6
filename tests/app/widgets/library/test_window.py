import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from app.pages.table.library_controls import LibraryButton
from app.shell.library import library_of
from app.widgets.library.tree import Location
from engine.poker import parse_range
from engine.poker.library import Library
from tests.app.shell.test_library import SAMPLE
from tests.app.widgets.library.gestures import pick, shown

DEFENCE = ("Cash", "BB v BTN")


@pytest.fixture
def store(player, home):
    home.mkdir(parents=True, exist_ok=True)
    (home / "library.json").write_text(SAMPLE.read_text().replace("77+, AJs+", "77+, AAo"))
    return library_of(player.window.services)


@pytest.fixture
def view(player, store, qtbot):
    view = shown(player, LibraryButton(player.table.model)).open_library()
    qtbot.waitUntil(view.isActiveWindow)
    view.shelves.tree.select(Location(DEFENCE))
    return view


def click_cell(player, view, name):
    QTest.mouseClick(view.windowHandle(), Qt.MouseButton.LeftButton, pos=player.cell(name, view.panel.grid))


def click_group(view, index):
    rows = view.panel.groups.rows
    centre = rows.visualItemRect(rows.topLevelItem(index)).center()
    QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=centre)


def groups(store, path=DEFENCE):
    return {group.name: group.text for group in store.library.items[path].groups}


def test_it_fits_a_small_screen_and_blocks_nothing(view):
    assert view.width() <= 1280
    assert view.height() <= 680
    assert not view.isModal()


def test_a_cell_is_split_by_painting_and_undone(player, view, store):
    click_group(view, 1)
    view.panel.brush.handle.setValue(5)
    click_cell(player, view, "QQ")
    assert groups(store) == {"Raise": "KK+, QQ:0.75, AJo:0.25", "Call": "QQ:0.25, JJ-99, AJo:0.5"}
    grid = view.panel.grid
    area, image = grid.area_of(28), grid.grab().toImage()
    left, right = (
        image.pixelColor(int(area.left() + area.width() * x), int(area.top()) + 5) for x in (0.6, 0.85)
    )
    assert left.red() > left.green()
    assert right.green() > right.red()
    player.press("Ctrl+Z")
    assert groups(store)["Raise"] == "QQ+, AJo:0.25"


def test_half_typed_text_takes_nothing_from_other_groups(player, view, store):
    view.panel.field.setFocus()
    player.press("Ctrl+A")
    player.type("AJs, JJ")
    assert groups(store) == {"Raise": "JJ, AJs", "Call": "TT-99, AJo:0.5"}


def test_a_group_is_added_and_named(player, view, store):
    player.click(view.panel.groups.add)
    player.type("Limp")
    player.press("Return")
    pick(player, view.panel.groups.colour, "Pink")
    click_cell(player, view, "22")
    group = store.library.items[DEFENCE].groups[2]
    assert (group.name, group.colour, group.text) == ("Limp", "pink", "22")


def test_a_range_or_a_group_is_given_added_and_subtracted(player, view):
    model, panel = player.table.model, view.panel
    player.click(panel.give)
    assert model.spot.seats[1].range == parse_range("99+, AJo:0.75")
    player.click(panel.scope.buttons[1])
    player.click(panel.subtract)
    assert model.spot.seats[1].range == parse_range("JJ-99, AJo:0.5")
    click_group(view, 1)
    player.click(panel.add)
    assert model.spot.seats[1].range == parse_range("JJ-99, AJo")


def test_new_rename_move_delete_and_undo(player, view, store, qtbot):
    player.click(view.shelves.new_range)
    player.type("<b>SB & co")
    player.press("Return")
    qtbot.waitUntil(lambda: ("Cash", "<b>SB & co") in store.library.items)
    pick(player, view.shelves.move_to, "Tournaments", "Here")
    assert view.panel.title.text() == "My ranges › Tournaments › <b>SB & co"
    before = store.library
    view.shelves.tree.select(Location(("Cash",)))
    view.shelves.tree.setFocus()
    player.press("Del")
    assert list(store.library.charts()) == [("Tournaments", "<b>SB & co")]
    player.click(view.undo)
    assert store.library.walk() == before.walk()


def test_a_taken_name_is_refused(player, view, qtbot):
    player.click(view.shelves.rename)
    player.type("UTG")
    player.press("Return")
    qtbot.waitUntil(lambda: view.message.text() == 'That folder already holds "UTG".')
    assert view.shelves.tree.currentItem().text(0) == "BB v BTN"


def test_a_drop_moves_a_range(view, store, qtbot):
    class OwnDrop(QDropEvent):
        def source(self):
            return view.shelves.tree

    folder = view.shelves.tree.topLevelItem(0).child(1)
    point, data = QPointF(view.shelves.tree.visualItemRect(folder).center()), QMimeData()
    keys = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    view.shelves.tree.dropEvent(OwnDrop(point, Qt.DropAction.CopyAction, data, *keys))
    qtbot.waitUntil(lambda: ("Tournaments", "BB v BTN") in store.library.items)


def test_a_shipped_range_is_found_and_copied_before_it_is_edited(player, view, store):
    player.press("Ctrl+F")
    player.type("9-max sb v co")
    assert view.message.text() == "1 range found."
    assert "Model-made starting point" in view.panel.caption.text()
    click_cell(player, view, "72o")
    assert "read-only" in view.message.text()
    assert store.undo_label is None
    player.click(view.shelves.copy)
    click_cell(player, view, "72o")
    assert groups(store, ("SB v CO, 2.5 bb",))["3-bet"].endswith("72o")


def test_a_search_opens_the_range_with_the_words_in_order(view):
    view.shelves.search.setText("9-max bb v co")
    assert view.shelves.tree.location.path == ("9-max", "BB facing an open", "BB v CO, 2.5 bb")


def test_a_range_spoilt_in_the_file_is_named_and_kept(view, store):
    view.shelves.tree.select(Location(("Cash", "UTG")))
    assert "AAo" in view.panel.placeholder.text()
    assert groups(store, ("Cash", "UTG")) == {"Range": "77+, AAo"}


def test_an_import_lists_what_it_left_out_and_an_export_is_written(player, view, store, answer, tmp_path):
    (tmp_path / "mine.ini").write_text("[Userdefined]\n.Cash\n..CO {22+}\n..MP {QQ:7}\n")
    answer(tmp_path / "mine.ini", tmp_path / "out.txt")
    pick(player, view.imports, "A text, Pio or Equilab file…")
    player.settle()
    assert view.message.text() == "Imported 1 range. 1 could not be read."
    assert view.report.toPlainText().startswith("mine.ini, line 4: Not imported.")
    assert groups(store, ("Cash (2)", "CO")) == {"Range": "22+"}
    pick(player, view.exports, "Text, with its groups…")
    player.settle()
    assert (tmp_path / "out.txt").read_text() == "CO = 22+\n"


def test_pio_folders_go_out_and_come_back(player, view, store, answer, tmp_path):
    answer(tmp_path, tmp_path / "BB v BTN")
    pick(player, view.exports, "Pio files of hands…")
    player.settle()
    pick(player, view.imports, "A folder of files…")
    player.settle()
    assert (tmp_path / "BB v BTN" / "Raise.txt").read_text() == "AA,KK,QQ,AJo:0.25"
    assert groups(store, ("BB v BTN", "Call")) == {"Range": "JJ-99, AJo:0.5"}


def test_a_range_is_exported_as_csv_by_group(player, view, answer, tmp_path):
    answer(tmp_path / "out.csv")
    pick(player, view.exports, "Save as CS&V…")
    lines = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert (lines[0], len(lines)) == ("combo,Raise,Call", 1 + 36 + 12)
    assert "AsJh,0.25,0.5" in lines


def listed(tree):
    """The names in sight, from the top down."""
    row, names = tree.topLevelItem(0), []
    while row is not tree.topLevelItem(1):
        names.append(row.text(0))
        row = tree.itemBelow(row)
    return names[1:]


def test_a_large_library_has_rows_only_where_they_are_looked_at(view, store):
    tree, chart = view.shelves.tree, store.library.items[DEFENCE]
    store.edit(Library(((f"Book {n // 500}", f"Page {n}"), chart) for n in range(1000)), "fill")
    book = tree.topLevelItem(0).child(1)
    assert (listed(tree), book.childCount()) == (["Book 0", "Book 1"], 0)
    book.setExpanded(True)
    last = book.child(499)
    store.edit(store.library.moved(("Book 1", "Page 501"), ("Book 1", "Renamed")), "rename")
    assert (listed(tree)[2:5], book.child(499)) == (["Page 500", "Renamed", "Page 502"], last)

    view.shelves.search.setText("page")
    assert view.message.text() == "999 ranges found. The first 300 are listed."
    assert listed(tree) == ["Book 0", *(f"Page {n}" for n in range(300))]
    view.shelves.search.setText("page 999")
    assert listed(tree) == ["Book 1", "Page 999"]
    view.shelves.search.clear()
    assert (len(listed(tree)), view.panel.title.text()) == (502, "My ranges › Book 1 › Page 999")


def test_rows_follow_a_change_of_order_or_of_kind(view, store):
    tree, chart = view.shelves.tree, store.library.items[DEFENCE]
    store.edit(Library([(("A",), chart), (("B",), chart)]), "fill")
    store.edit(Library([(("B",), chart), (("C",), chart), (("A",), chart)]), "reorder")
    assert listed(tree) == ["B", "C", "A"]
    store.edit(store.library.with_item(("C", "D"), chart), "make a folder of a range")
    tree.select(Location(("C", "D")))
    assert listed(tree) == ["B", "C", "C", "D", "A"]

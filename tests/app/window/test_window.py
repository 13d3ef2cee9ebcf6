import re
import subprocess
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.shell.glossary import entries
from app.shell.page import Check
from app.shell.theme import apply_theme
from app.window.help import GlossaryWindow
from app.window.registry import PAGES
from app.window.self_test import visit_every_view

ROOT = Path(__file__).parents[3]


def test_tab_reaches_every_part_of_the_table(player, table):
    reached = set()
    for _ in range(80):
        player.press("Tab")
        reached.add(QApplication.focusWidget())
    editor = table.range.editor
    assert reached >= {*table.board.slots, *table.seats.cards, *table.seats.cards[0].slots, table.deck.deck}
    assert reached >= {
        editor.grid,
        editor.field,
        editor.top.handle,
        player.tab("by_hand").heatmap,
        table.holdings.bars,
    }


def test_the_theme_switches_and_is_remembered(player, launch):
    def lightness(window):
        return window.sidebar.grab().toImage().pixelColor(50, 600).lightness()

    assert lightness(player.window) < 60
    player.press("Ctrl+T")
    assert lightness(player.window) > 200
    player.window.close()
    assert lightness(launch()) > 200


def test_a_two_colour_deck_is_drawn_at_once_as_a_whole_restyling_draws_it(player, table):
    player.pick("AdKc")
    player.settle()
    four_colours = table.deck.grab().toImage()
    player.window.services.settings.update(four_colour=False)
    player.settle()
    two_colours = table.deck.grab().toImage()
    apply_theme("dark", four_colour=False)
    player.settle()
    assert four_colours != two_colours == table.deck.grab().toImage()


def test_the_glossary_holds_just_the_terms_in_use():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "app").rglob("*.py"))
    assert set(re.findall(r'explain\(\s*"(\w+)"', source)) <= set(entries())
    assert [key for key in entries() if f'"{key}"' not in source] == []


def test_the_glossary_window_searches(player):
    player.press("Ctrl+G")
    glossary = player.window.findChild(GlossaryWindow)
    glossary.search.setText("BLOCKERS")
    assert "Holding one ace" in glossary.text.toPlainText()
    assert "Dead cards" not in glossary.text.toPlainText()


def test_the_self_test_passes_and_leaves_the_users_settings_alone(tmp_path, home):
    command = [sys.executable, ROOT / "main.py", "--self-test", "--screenshots", tmp_path / "shots"]
    run = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert run.returncode == 0, run.stdout + run.stderr
    assert (tmp_path / "shots" / "table-by-hand.png").read_bytes().startswith(b"\x89PNG")
    assert not home.exists()


def test_the_self_test_fails_on_a_wrong_answer(window, table, monkeypatch):
    for entry in PAGES:
        monkeypatch.setattr(window.open_page(entry.key), "checks", list)
    wrong = Check("meter", lambda: table.seats.cards[0].ring.value, 0.5, 1e-6)
    monkeypatch.setattr(table, "checks", lambda: [wrong])
    assert visit_every_view(window, None) == ["table-meter"]

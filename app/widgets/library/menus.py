"""Menus that pick a range by folder. Each level is filled as it opens."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from app.shell.menus import add_action, literal
from app.widgets.controls import button
from engine.poker.library import Chart, Group, Library, NamePath

_LONGEST_MENU = 40  # entries; a longer one would leave the screen

Pick = Callable[[Chart], None]


def menu_button(text: str, tip: str, menu: QMenu) -> QPushButton:
    result = button(text, tip)
    result.setProperty("menu", True)
    result.setMenu(menu)
    return result


def fill_on_opening(menu: QMenu, fill: Callable[[QMenu], None]) -> QMenu:
    def refill() -> None:
        for action in menu.actions():
            if submenu := action.menu():
                submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(refill)
    return menu


def add_submenu(menu: QMenu, name: str, fill: Callable[[QMenu], None]) -> QMenu:
    submenu = QMenu(literal(name), menu)
    menu.addMenu(submenu)
    return fill_on_opening(submenu, fill)


def add_caption(menu: QMenu, text: str, tip: str = "") -> None:
    caption = menu.addAction(literal(text))
    caption.setEnabled(False)
    caption.setToolTip(tip)


def add_folder(menu: QMenu, library: Library, folder: NamePath, pick: Pick) -> None:
    """`pick` gets the range chosen, or a chart of just the group chosen."""
    if not library.children(folder):
        add_caption(menu, "Empty")
    _add_items(menu, library=library, paths=library.children(folder), pick=pick)


def _add_items(menu: QMenu, *, library: Library, paths: list[NamePath], pick: Pick) -> None:
    for path in paths[:_LONGEST_MENU]:
        chart = library.items[path]
        if chart is None:
            add_submenu(menu, path[-1], partial(add_folder, library=library, folder=path, pick=pick))
        elif len(chart.groups) > 1:
            add_submenu(menu, path[-1], partial(_add_groups, groups=chart.groups, pick=pick))
        else:
            add_action(menu, literal(path[-1]), partial(pick, chart))
    if rest := paths[_LONGEST_MENU:]:
        add_submenu(menu, "More", partial(_add_items, library=library, paths=rest, pick=pick))


def _add_groups(menu: QMenu, groups: tuple[Group, ...], pick: Pick) -> None:
    for group in groups:
        add_action(menu, literal(group.name), partial(pick, Chart((group,))))
    menu.addSeparator()
    add_action(menu, "Whole range", partial(pick, Chart(groups)))

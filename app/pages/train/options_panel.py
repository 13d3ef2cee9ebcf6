"""What the chosen drill asks about."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from app.pages.train.courses import COURSES
from app.pages.train.model import TrainModel
from app.shell.glossary import explain, plain_tooltip
from app.shell.history import History
from app.shell.menus import add_action, literal
from app.shell.page_inputs import read_inputs
from app.widgets.controls import Label, Panel, button, paragraph, row, title
from app.widgets.figures import counted
from app.widgets.library.menus import add_submenu, fill_on_opening
from engine.blackjack import MAX_DECKS, PRESETS, Rules, Shoe, describe_rules
from engine.cards import format_cards
from engine.drills import Kind, OwnRiver
from engine.poker.library import NamePath, path_text

_BUTTON_WIDTH, _BUTTON_MARGINS = 150, 30  # pixels
_LONGEST_MENU = 40  # entries; a longer one would leave the screen
_WHOLE_LIBRARY = "The whole library"
_MADE_RIVERS = "Random"


class _BlackjackTable(Struct):
    """The part of the Blackjack page's stored inputs that a drill can take over."""

    rules: Rules = PRESETS[0].rules
    shoe: Shoe = Shoe.of_decks(PRESETS[0].decks)


class Chooser(QWidget):
    """A caption and a menu. Unlike a combo box, it keeps no typed key from the question."""

    def __init__(self, fill: Callable[[QMenu], None]) -> None:
        super().__init__()
        self.caption, self.button = Label(tone="muted"), button("", "")
        self.button.setProperty("menu", True)
        self.button.setFixedWidth(_BUTTON_WIDTH)
        self.menu = fill_on_opening(QMenu(self), fill)
        self.button.setMenu(self.menu)
        self.setLayout(row(self.caption, None, self.button))

    def show_choice(self, caption: str, choice: str, tip: str) -> None:
        room = _BUTTON_WIDTH - _BUTTON_MARGINS
        self.caption.setText(caption)
        self.button.setText(literal(self.fontMetrics().elidedText(choice, Qt.TextElideMode.ElideRight, room)))
        self.button.setAccessibleName(f"{caption}: {choice}")
        self.button.setToolTip(tip)


class OptionsPanel(Panel):
    def __init__(self, model: TrainModel, history: History) -> None:
        super().__init__()
        self._model, self._history = model, history
        self._name, self._summary = title(), paragraph()
        self._summary.setFixedHeight(2 * self._summary.fontMetrics().lineSpacing() + 2)
        self._summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        most = max(len(course.options) for course in COURSES.values())
        self.words = [Chooser(partial(self._offer_words, index)) for index in range(most)]
        self.folder = Chooser(partial(self._offer_folder, folder=()))
        self.rules = Chooser(self._offer_rules)
        self.river = Chooser(self._offer_rivers)
        self.fill(self._name, self._summary, *self.words, self.river, self.folder, self.rules, spacing=4)
        model.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        course, options = self._model.course, self._model.options
        self._name.setText(course.name)
        self._summary.setText(course.summary)
        for index, chooser in enumerate(self.words):
            chooser.setVisible(index < len(course.options))
        for chooser, option in zip(self.words, course.options, strict=False):
            chosen = dict(option.values)[getattr(options, option.field)]
            chooser.show_choice(option.label, chosen, plain_tooltip("A change starts a new test."))
        river = self._model.river
        self.river.show_choice("River", _board_of(river) if river else _MADE_RIVERS, explain("drill_river"))
        self.river.setVisible(course.key == Kind.RIVER)
        folder = options.folder or (_WHOLE_LIBRARY,)
        self.folder.show_choice("Ranges", folder[-1], explain("drill_folder", lead=path_text(folder)))
        self.folder.setVisible(course.uses_folder)
        table = (options.rules, options.decks)
        name = next((each.name for each in PRESETS if (each.rules, each.decks) == table), "Own rules")
        self.rules.show_choice("Rules", name, _describe(*table))
        self.rules.setVisible(course.uses_rules)

    def _offer_words(self, index: int, menu: QMenu) -> None:
        option = self._model.course.options[index]
        for word, label in option.values:
            self._offer(menu, label, **{option.field: word})

    def _offer_rivers(self, menu: QMenu) -> None:
        own = self._model.own_river
        for river in dict.fromkeys((None, own)):
            text = f"Yours: {_board_of(river)}" if river else _MADE_RIVERS
            action = add_action(menu, text, partial(self._choose_river, river))
            action.setCheckable(True)
            action.setChecked(river == self._model.river)
        if own is None:
            menu.addAction("Yours: press “Drill this river” in the Solver").setEnabled(False)

    def _choose_river(self, river: OwnRiver | None) -> None:
        if river != self._model.river:
            self._model.drill_river(river)

    def _offer_folder(self, menu: QMenu, folder: NamePath) -> None:
        self._offer(menu, f"All of {folder[-1]}" if folder else _WHOLE_LIBRARY, folder=folder)
        menu.addSeparator()
        self._offer_paths(menu, self._model.library.children(folder))

    def _offer_paths(self, menu: QMenu, paths: Sequence[NamePath]) -> None:
        for path in paths[:_LONGEST_MENU]:
            if self._model.library.items.get(path) is None:
                add_submenu(menu, path[-1], partial(self._offer_folder, folder=path))
            else:
                self._offer(menu, path[-1], folder=path)
        if rest := paths[_LONGEST_MENU:]:
            add_submenu(menu, "More", partial(self._offer_paths, paths=rest))

    def _offer_rules(self, menu: QMenu) -> None:
        for preset in PRESETS:
            self._offer(menu, preset.name, rules=preset.rules, decks=preset.decks)
            menu.actions()[-1].setToolTip(_describe(preset.rules, preset.decks))
        menu.addSeparator()
        table = read_inputs(self._history.study.pages.get("blackjack"), _BlackjackTable)
        decks = next((each for each in range(1, MAX_DECKS + 1) if table.shoe == Shoe.of_decks(each)), None)
        take = partial(self._model.set_options, rules=table.rules, decks=decks)
        action = add_action(menu, "Copy from the Blackjack page", take)
        action.setEnabled(decks is not None)
        action.setToolTip(_describe(table.rules, decks) if decks else "Its shoe is not made of whole decks.")

    def _offer(self, menu: QMenu, text: str, **changes: object) -> None:
        action = add_action(menu, literal(text), partial(self._model.set_options, **changes))
        action.setCheckable(True)
        action.setChecked(all(getattr(self._model.options, name) == value for name, value in changes.items()))


def _board_of(river: OwnRiver) -> str:
    return format_cards(river.setup.board, symbols=True)


def _describe(rules: Rules, decks: int) -> str:
    return plain_tooltip(f"{counted(decks, 'deck')} · {describe_rules(rules)}")

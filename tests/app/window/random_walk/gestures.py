"""One step of a restless user. Events enter through the window, so focus and overlap count."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFrame,
    QLabel,
    QLineEdit,
    QMainWindow,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from tests.app.window.random_walk.screen import activate, name_of, pause, shown_in, turn_event_loop
from tests.app.window.random_walk.texts import text_for

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
_MODIFIERS = (*[PLAIN] * 8, Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier)
_KEYS = (
    *("Tab", "Shift+Tab", "Left", "Right", "Up", "Down", "Space", "Return") * 3,
    *("Esc", "Backspace", "Del", "Home", "End", "PgUp", "PgDown", "Shift+Right", "Shift+Down", "Menu", "F2"),
    *("Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V", "+", "-", *"AKQT98521SHDCFRPX"),
)
_SIZES = ((1280, 720), (1280, 720), (1440, 860), (1920, 1080), (900, 600))
_LONGEST_TYPING = 6  # characters; more are pasted, as each key is an edit


class User:
    """`say` is told of each gesture before it is made."""

    def __init__(self, window, rng, say, history_text):
        self._window, self._rng, self._say, self._history_text = window, rng, say, history_text
        self._weights = {
            self._click: 36,
            self._type: 14,
            self._keys: 12,
            self._drag: 7,
            self._hover: 5,
            self._choose: 5,
            self._wheel: 4,
            self._undo: 4,
            self._double_click: 3,
            self._menu: 3,
            self._right_click: 2,
            self._wait: 2,
            self._resize: 0.3,
            self._paste_hands: 0.1,
            self._manual: 0.1,
            self._theme: 0.05,
        }
        for action in window.file_menu.actions():
            if action.text() == "&Quit":
                action.setEnabled(False)
        QApplication.clipboard().setText("AsKs")

    def step(self):
        surface = self._surface()
        if isinstance(surface, QMenu):
            self._pick_from_menus()
        elif surface is not self._window and self._rng.random() < (0.25 if surface is _popup() else 0.05):
            self._say(f"close {name_of(surface)}")
            surface.close()
        else:
            self._rng.choices(list(self._weights), list(self._weights.values()))[0](surface)
        turn_event_loop()

    def come_back(self):
        """Closes all but the main window."""
        while (surface := self._surface()) is not self._window:
            surface.close()
            turn_event_loop()

    def click_on(self, widget):
        self._say(f"open {name_of(widget)}")
        place = widget.mapTo(self._window, widget.rect().center())
        QTest.mouseClick(self._window.windowHandle(), LEFT, PLAIN, place)
        turn_event_loop()

    def press(self, keys):
        surface = _popup() or QApplication.activeWindow() or self._window
        QTest.keySequence(surface.windowHandle(), QKeySequence(keys))

    # Where to act.

    def _surface(self):
        if popup := _popup():
            return popup
        windows = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        lesser = [each for each in windows if _is_lesser_window(each)]
        surface = QApplication.activeModalWidget() or min(lesser, key=name_of, default=self._window)
        activate(surface)
        return surface

    def _aim(self, verb, surface, kinds=QWidget):
        """A widget of these kinds, or else any, and a point of it in the surface's coordinates."""
        # Mostly the page itself: the sidebar leads away from it.
        is_page = surface is self._window and self._rng.random() < 0.96
        root = self._window.pages[self._window.view_keys()[0]] if is_page else surface
        widgets = [each for each in shown_in(root) if each.isEnabled()]
        widgets = [each for each in widgets if isinstance(each, kinds)] or widgets or [surface]
        for widget in self._rng.choices(widgets, [_appeal(each) for each in widgets], k=5):
            if not (area := widget.visibleRegion().boundingRect()).isEmpty():
                break
        else:
            widget, area = surface, surface.rect()
        point = self._point_in(area)
        self._say(f"{verb} {name_of(widget)} at {point.toTuple()}")
        return widget, widget.mapTo(surface, point)

    def _point_in(self, area):
        return area.topLeft() + QPoint(self._rng.randrange(area.width()), self._rng.randrange(area.height()))

    # The mouse.

    def _click(self, surface):
        place = self._aim("click", surface)[1]
        QTest.mouseClick(surface.windowHandle(), LEFT, self._rng.choice(_MODIFIERS), place)

    def _double_click(self, surface):
        QTest.mouseDClick(surface.windowHandle(), LEFT, PLAIN, self._aim("double-click", surface)[1])

    def _right_click(self, surface):
        QTest.mouseClick(surface.windowHandle(), RIGHT, PLAIN, self._aim("right-click", surface)[1])

    def _hover(self, surface):
        place = self._aim("hover over", surface)[1]
        QTest.mouseMove(surface.windowHandle(), place)
        if widget := surface.childAt(place):
            tip = QHelpEvent(QEvent.Type.ToolTip, widget.mapFrom(surface, place), surface.mapToGlobal(place))
            QApplication.sendEvent(widget, tip)

    def _drag(self, surface):
        handle, modifier = surface.windowHandle(), self._rng.choice(_MODIFIERS)
        start = self._aim("drag from", surface)[1]
        nearby = start + QPoint(self._rng.randint(-150, 150), self._rng.randint(-80, 80))
        end = nearby if self._rng.random() < 0.7 else self._aim("to", surface)[1]
        is_interrupted = self._rng.random() < 0.1
        QTest.mousePress(handle, LEFT, modifier, start)
        if _popup() is None:  # a popup that the press opened or closed has taken over
            QTest.mouseMove(handle, (start + end) / 2)
            if is_interrupted and surface is self._window:
                self._undo(surface)
            QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, LEFT, modifier, end)

    def _wheel(self, surface):
        place, turn = self._aim("wheel on", surface)[1], QPoint(0, self._rng.choice((-600, -120, 120, 600)))
        QTest.wheelEvent(surface.windowHandle(), QPointF(place), turn, QPoint(), self._rng.choice(_MODIFIERS))

    def _choose(self, surface):
        widget, place = self._aim("choose in", surface, QComboBox)
        is_list = isinstance(widget, QComboBox)
        QTest.mouseClick(surface.windowHandle(), LEFT, PLAIN, place)
        if is_list and _popup():
            for key in (*[self._rng.choice(("Up", "Down"))] * self._rng.randint(1, 4), "Return"):
                self.press(key)

    def _menu(self, surface):
        if surface is not self._window:
            return
        bar = self._window.menuBar()
        # The long menus hold the work; the short ones restyle everything, which is slow.
        weights = [len(action.menu().actions()) ** 2 for action in bar.actions()]
        action = self._rng.choices(bar.actions(), weights)[0]
        self._say(f"menu {action.text()}")
        place = bar.mapTo(surface, bar.actionGeometry(action).center())
        QTest.mouseClick(surface.windowHandle(), LEFT, PLAIN, place)
        self._pick_from_menus()

    def _pick_from_menus(self):
        while isinstance(menu := _popup(), QMenu):
            actions = [
                each for each in menu.actions() if each.isEnabled() and each.isVisible() and each.text()
            ]
            if not actions or self._rng.random() < 0.1:
                menu.close()
                continue
            action = self._rng.choice(actions)
            self._say(f"pick {action.text()[:40]!r}")
            menu.setActiveAction(action)
            if _popup() is menu:  # or else a submenu has opened
                self.press("Return")
                if _popup() is menu:
                    menu.close()

    # The keyboard.

    def _type(self, surface):
        widget, place = self._aim("type in", surface, (QLineEdit, QPlainTextEdit))
        is_field = isinstance(widget, QLineEdit | QPlainTextEdit)
        present = (
            "" if not is_field else widget.text() if isinstance(widget, QLineEdit) else widget.toPlainText()
        )
        text = text_for(self._rng, present)
        self._say(f"the text {text[:40]!r}")
        QTest.mouseClick(surface.windowHandle(), LEFT, PLAIN, place)
        if self._rng.random() < 0.85:
            self.press("Ctrl+A")
        if not text:
            self.press("Backspace")
        elif len(text) > _LONGEST_TYPING or not (text.isascii() and text.isprintable()):
            QApplication.clipboard().setText(text)
            self.press("Ctrl+V")
        else:
            for character in text:
                QTest.keyClicks(_popup() or QApplication.focusWidget() or self._window, character)
        if ending := self._rng.choice(("", "Return", "Return", "Tab")):
            self.press(ending)

    def _keys(self, surface):
        if self._rng.random() < 0.6:
            widget = self._aim("focus", surface)[0]
            if widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                widget.setFocus(Qt.FocusReason.TabFocusReason)
        keys = self._rng.choices(_KEYS, k=self._rng.randint(1, 3))
        self._say(f"keys {keys}")
        for key in keys:
            self.press(key)

    def _shortcut(self, keys):
        self._say(keys)
        self.press(keys)

    def _undo(self, surface):
        self._shortcut(self._rng.choice(("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")))

    def _theme(self, surface):
        self._shortcut("Ctrl+T")

    def _manual(self, surface):
        self._shortcut("F1")

    def _paste_hands(self, surface):
        QApplication.clipboard().setText(self._history_text)
        self._say("copy hands")
        self._shortcut("Ctrl+V")

    # Neither.

    def _resize(self, surface):
        size = self._rng.choice([*_SIZES, (self._rng.randint(1280, 1920), self._rng.randint(720, 1080))])
        self._say(f"resize to {size}")
        self._window.resize(*size)

    def _wait(self, surface):
        self._say("wait")
        pause(self._rng.choice((20, 50, 150)))


def _popup():
    return QApplication.activePopupWidget()


def _is_lesser_window(widget):
    is_window = isinstance(widget, QDialog | QMainWindow) or widget.windowType() == Qt.WindowType.Window
    return widget.parent() is not None and (is_window or widget.windowType() == Qt.WindowType.Tool)


def _appeal(widget):
    """Large widgets that paint themselves hold many targets; labels and containers hold few."""
    if isinstance(widget, QLabel) or type(widget) is QFrame or widget.layout() is not None:
        return 0.1
    if isinstance(widget, QAbstractButton):
        return 0.2 if widget.property("kind") in ("tab", "page") else 1
    return 1 + min(widget.width() * widget.height() / 20_000, 5)

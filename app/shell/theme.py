"""Colours and type: one set of tokens, with a dark and a light value for each."""

from dataclasses import dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from resources import resource_path

BASE_FONT_SIZE = 12  # pixels, before the screen's scale


@dataclass(frozen=True)
class Tokens:
    window: str
    panel: str
    raised: str
    hover: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    selection: str
    good: str
    warning: str
    caution: str  # between a warning and bad
    bad: str
    even: str  # the middle of the heat scale
    players: tuple[str, ...]  # for lines and rings
    player_fills: tuple[str, ...]  # dark enough to carry white text
    suit_fills: tuple[str, ...]  # cdhs; card faces, under white text
    suit_inks: tuple[str, ...]  # cdhs; on a panel


_PLAYER_FILLS = (
    *("#2574db", "#bd6516", "#1f8a5b", "#8a55d1", "#c44683"),
    *("#14868f", "#8f7a12", "#c4453c", "#5c8a1e", "#8a6a55"),
)

DARK = Tokens(
    window="#0f1218",
    panel="#181d26",
    raised="#232a36",
    hover="#2e3746",
    line="#394354",
    text="#e8ebf1",
    muted="#9aa5b6",
    faint="#5d6879",
    accent="#4c9aff",
    selection="#1e3457",
    good="#4ecb8d",
    warning="#f2c14e",
    caution="#f5923a",
    bad="#ff7b72",
    even="#4a5261",
    players=(
        *("#4c9aff", "#f5923a", "#4ecb8d", "#b48aff", "#ff7eb6"),
        *("#3cc8d4", "#e3c84b", "#ff7b72", "#9bd24f", "#c9a58c"),
    ),
    player_fills=_PLAYER_FILLS,
    suit_fills=("#24864f", "#2a6cc4", "#c63f47", "#566175"),
    suit_inks=("#6fd39b", "#7db4ff", "#ff8a8f", "#c3cad6"),
)

LIGHT = Tokens(
    window="#e9edf3",
    panel="#ffffff",
    raised="#eef1f6",
    hover="#dfe5ee",
    line="#c5cdda",
    text="#18202c",
    muted="#566174",
    faint="#9aa4b4",
    accent="#1c69d4",
    selection="#d9e8fd",
    good="#14804a",
    warning="#96660a",
    caution="#b85a08",
    bad="#c62f2f",
    even="#737d8e",
    players=("#1c69d4", "#d06c0e", *_PLAYER_FILLS[2:]),
    player_fills=_PLAYER_FILLS,
    suit_fills=("#24864f", "#2a6cc4", "#cc3f47", "#414b5e"),
    suit_inks=("#1a7a45", "#1c5fc0", "#c62f38", "#273041"),
)

THEMES = {"dark": DARK, "light": LIGHT}

# The look belongs to the whole application, so it is kept on the QApplication, like its palette.
_THEME_PROPERTY = "runout_theme"
_TWO_COLOUR_PROPERTY = "runout_two_colour"
_TWO_COLOUR_SUITS = (3, 2, 2, 3)  # clubs look like spades, diamonds like hearts


def apply_theme(name: str, *, four_colour: bool) -> None:
    """Restyles every window. Widgets that paint themselves get a StyleChange event."""
    application = _application()
    application.setProperty(_THEME_PROPERTY, name)
    application.setProperty(_TWO_COLOUR_PROPERTY, not four_colour)
    tokens.cache_clear()
    # Swapping one sheet for another restyles each widget once for every ancestor, which takes seconds.
    application.setStyleSheet("")
    dark = THEMES[name] is DARK
    application.styleHints().setColorScheme(Qt.ColorScheme.Dark if dark else Qt.ColorScheme.Light)
    application.setPalette(_palette(THEMES[name]))
    sheet = Template(resource_path("theme.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(
        sheet.substitute(vars(THEMES[name]), chevron=resource_path("chevron.png").as_posix())
    )
    _restore_font(application)


def apply_suit_colours(*, four_colour: bool) -> None:
    """Only widgets that paint themselves show suits, so the style sheet, which is slow to apply, stays."""
    application = _application()
    application.setProperty(_TWO_COLOUR_PROPERTY, not four_colour)
    for widget in application.allWidgets():
        application.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
        widget.update()


@cache
def tokens() -> Tokens:
    return THEMES[_application().property(_THEME_PROPERTY) or "dark"]


def suit_fill(suit: int) -> QColor:
    return QColor(tokens().suit_fills[_shown_suit(suit)])


def suit_ink(suit: int) -> QColor:
    return QColor(tokens().suit_inks[_shown_suit(suit)])


@dataclass(frozen=True)
class HeatColours:
    """From an opponent's colour at no equity, through grey at the centre, to the hero's at the whole pot."""

    opponent: int = 1
    centre: float = 0.5

    def of(self, equity: float) -> QColor:
        look = tokens()
        if equity >= self.centre:
            return mix(look.even, look.player_fills[0], ((equity - self.centre) / (1 - self.centre)) ** 0.7)
        return mix(look.even, look.player_fills[self.opponent], (1 - equity / self.centre) ** 0.7)


def mix(start: QColor | str, end: QColor | str, share: float) -> QColor:
    first, second = QColor(start), QColor(end)
    return QColor(
        round(first.red() + (second.red() - first.red()) * share),
        round(first.green() + (second.green() - first.green()) * share),
        round(first.blue() + (second.blue() - first.blue()) * share),
    )


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


@cache
def font(size: int = BASE_FONT_SIZE, *, bold: bool = False) -> QFont:
    """Inter where it is installed, else the system's own face. The result is shared: do not change it."""
    result = QFont()
    result.setFamilies(["Inter", QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()])
    result.setPixelSize(size)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


def _restore_font(application: QApplication) -> None:
    """A new sheet brings back the fonts that Windows and macOS keep for lists, menus and buttons."""
    has_system_fonts = application.font("QMenu") != font()  # type: ignore[call-overload]
    application.setFont(font())
    for widget in application.allWidgets() if has_system_fonts else ():
        if not widget.testAttribute(Qt.WidgetAttribute.WA_SetFont):
            widget.setFont(QFont())  # the sheet has pinned the system's


def _shown_suit(suit: int) -> int:
    return _TWO_COLOUR_SUITS[suit] if _application().property(_TWO_COLOUR_PROPERTY) else suit


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


def _palette(look: Tokens) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(look.raised), QColor(look.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), look.text),
        ((role.Base, role.ToolTipBase), look.raised),
        ((role.AlternateBase,), look.panel),
        ((role.Highlight, role.Link, role.Accent), look.accent),
        ((role.HighlightedText,), "#ffffff"),
        ((role.PlaceholderText,), look.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(look.faint))
    return palette

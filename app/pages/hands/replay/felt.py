"""The table as it stands in one frame."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.shell.theme import mix, tokens
from app.widgets.card_art import draw_card
from app.widgets.painting import LEFT, RIGHT, WHITE, Painter
from engine.cards import Card
from engine.histories import Act, Frame, Hand, cards_of, describe_winnings, game_of, next_to_act, stack_of

# The drawing is laid out at this size, and scaled to fit.
_WIDTH, _HEIGHT = 600, 320
_PLATE_WIDTH, _PLATE_HEIGHT = 108, 32
_SQUARENESS = 0.72  # below 1, seats move from an ellipse towards the corners, where there is more room


@dataclass(frozen=True)
class Scene:
    hand: Hand
    frame: Frame
    focus: int  # who sits at the bottom
    shows_cards: bool  # of the other players
    equities: Mapping[int, str]  # by player
    money: Callable[[Decimal], str]


class Felt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.setAccessibleName("The table")
        self.setMinimumSize(480, 120)  # a long label takes much of its room
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (scene := self.scene) is None:
            return
        look, scale = tokens(), min(self.width() / _WIDTH, self.height() / _HEIGHT)
        with Painter(self) as painter:
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(scale, scale)
            cloth = QRectF(-250, -108, 500, 236)
            painter.box(cloth, mix(look.panel, look.player_fills[2], 0.2), 118)
            painter.outline(cloth, look.hover, 118, width=5)
            _draw_middle(painter, scene)
            for player in range(len(scene.hand.players)):
                turn = math.tau * (player - scene.focus) / len(scene.hand.players)
                way = QPointF(
                    *(
                        math.copysign(abs(part) ** _SQUARENESS, part)
                        for part in (-math.sin(turn), math.cos(turn))
                    )
                )
                _draw_seat(painter, scene, player, QPointF(244 * way.x(), 124 * way.y() + 16))
                if bet := scene.frame.bets[player]:
                    _draw_bet(painter, QPointF(156 * way.x(), 60 * way.y() - 1), scene.money(bet))


def _draw_middle(painter: Painter, scene: Scene) -> None:
    frame, look = scene.frame, tokens()
    boards = scene.hand.boards if frame.is_end else (frame.board,)
    height = 44 if len(boards) == 1 else 70 / len(boards)
    for row, board in enumerate(boards):
        for index, card in enumerate(board):
            width = height * 0.73
            draw_card(
                painter, QRectF((index - 2.5) * (width + 3), row * (height + 2) - 18, width, height), card
            )
    painter.text(QRectF(-100, -40, 200, 20), f"Pot {scene.money(frame.middle)}", look.text, 13, bold=True)


def _draw_bet(painter: Painter, centre: QPointF, amount: str) -> None:
    look, width = tokens(), 22 + 6.5 * len(amount)
    pill = QRectF(centre.x() - width / 2, centre.y() - 8, width, 16)
    painter.box(pill, look.panel, 8)
    painter.box(QRectF(pill.left() + 3, pill.top() + 3, 10, 10), look.warning, 5)
    painter.text(pill.adjusted(13, 0, 0, 0), amount, look.text, 11, bold=True)


def _draw_seat(painter: Painter, scene: Scene, player: int, centre: QPointF) -> None:
    look, hand, frame = tokens(), scene.hand, scene.frame
    own, has_folded = hand.players[player], player in frame.folded
    plate = QRectF(centre.x() - _PLATE_WIDTH / 2, centre.y() - _PLATE_HEIGHT / 2, _PLATE_WIDTH, _PLATE_HEIGHT)
    is_seen = player == scene.focus or scene.shows_cards or frame.is_end
    places = _places(scene, player, is_seen)
    if not has_folded or any(card is not None for card, _ in places):
        painter.setOpacity(0.55 if has_folded else 1)
        _draw_hole_cards(painter, plate, places)
        painter.setOpacity(1)
    painter.box(plate, look.raised if has_folded else look.hover, 6)
    if next_to_act(hand, frame) == player:
        painter.outline(plate, look.accent, 6)
    upper, lower = plate.adjusted(6, 1, -6, -15), plate.adjusted(6, 15, -6, -1)
    ink, quiet = (look.muted, look.muted) if has_folded else (look.text, look.muted)
    painter.text(
        upper.adjusted(0, 0, -6.5 * len(own.position), 0),
        own.name,
        ink,
        11,
        bold=True,
        align=LEFT,
        elide=True,
    )
    painter.text(upper, own.position, look.warning if own.position == "BTN" else quiet, 9, align=RIGHT)
    stack = stack_of(hand, frame, player)
    painter.text(
        lower,
        "" if stack is None else scene.money(stack) if stack or frame.is_end else "all in",
        quiet,
        11,
        align=LEFT,
    )
    painter.text(
        lower, scene.equities.get(player, ""), look.players[player != scene.focus], 11, bold=True, align=RIGHT
    )
    if frame.is_end and own.won:
        painter.box(lower.adjusted(-4, 0, 4, -1), look.player_fills[2], 4)
        painter.text(lower, describe_winnings(own, scene.money), WHITE, 10, bold=True, elide=True)
    elif frame.action and frame.action.player == player and frame.action.act.is_choice:
        act = frame.action.act
        # More than two cards fill the room above the plate, so the tag covers the position.
        anchor = plate if len(places) <= 2 else plate.translated(-2, 18)
        _draw_tag(painter, anchor, act.name.lower(), look.player_fills[1] if act >= Act.BET else look.even)


def _places(scene: Scene, player: int, is_seen: bool) -> list[tuple[Card | None, bool]]:
    """A player's cards, None where unseen, and whether each is a down card of stud, where order matters."""
    game, street = game_of(scene.hand), scene.frame.street
    if player in scene.frame.folded:
        street = max(action.street for action in scene.hand.actions if action.player == player)
    down, up = cards_of(scene.hand, player, street)
    if not game.is_stud:
        down = tuple(sorted(down, reverse=True))  # as in the list
    dealt, first = game.streets[street], game.streets[0].down
    downs = _padded(down if is_seen else (), dealt.down or game.hole_size, game.is_stud)
    return [*downs[:first], *_padded(up, dealt.up, False), *downs[first:]]


def _padded(cards: tuple[Card, ...], count: int, is_down: bool) -> list[tuple[Card | None, bool]]:
    return [(cards[index] if index < len(cards) else None, is_down) for index in range(count)]


def _draw_hole_cards(painter: Painter, plate: QRectF, places: list[tuple[Card | None, bool]]) -> None:
    step = min(27, (_PLATE_WIDTH - 4) / len(places))
    for index, (card, is_down) in enumerate(places):
        area = QRectF(plate.left() + 3 + index * step, plate.top() - 34, step - (2 if step > 20 else 1), 33)
        if card is None:
            painter.box(area.adjusted(0, 14, 0, 4), tokens().line, 4)
        else:
            draw_card(painter, area.adjusted(0, 7 * is_down, 0, 0), card)


def _draw_tag(painter: Painter, plate: QRectF, text: str, colour: str) -> None:
    width = 10 + 6 * len(text)
    tag = QRectF(plate.right() - width, plate.top() - 16, width, 15)
    painter.box(tag, colour, 4)
    painter.text(tag, text, WHITE, 10, bold=True)

"""The node in view: what can happen next, and what it is worth to each player."""

from html import escape

from PySide6.QtCore import Qt

from app.pages.solver.action_tiles import ActionTiles
from app.pages.solver.colours import action_colours
from app.pages.solver.model import SolverModel
from app.pages.solver.river_map import RiverMap
from app.pages.solver.walk import Mode, Walk
from app.pages.solver.wording import equity_text, ev_text, node_title
from app.shell.glossary import explain
from app.widgets.controls import ElidedLabel, Panel, paragraph, row, title
from app.widgets.facts import Fact, Facts
from app.widgets.figures import percent
from app.widgets.veil import Veil
from engine.poker.solver import IP, OOP, PLAYER_NAMES, Node, NodeKind
from engine.poker.strategies import chips_text

_RARE = 0.002  # the target bounds the error of the whole tree, so a line this rare can be far from solved


class NodePanel(Panel):
    def __init__(self, model: SolverModel, walk: Walk) -> None:
        super().__init__()
        self._model, self._walk = model, walk
        self.heading = title()
        self.chips = ElidedLabel(tone="muted", size=11, tip=explain("line_chance"))
        self.tiles, self.rivers, self.facts = ActionTiles(), RiverMap(walk), Facts()
        self.legend, self.warning = paragraph(), paragraph(tone="warning", tip=explain("line_chance"))
        self.legend.setTextFormat(Qt.TextFormat.RichText)
        self.fill(
            row(self.heading, None, self.chips),
            self.tiles,
            self.rivers,
            self.legend,
            self.warning,
            self.facts,
        )
        for part in (self.rivers, self.legend, self.warning):
            part.hide()
        self.veil = Veil(self)
        self.tiles.ticked.connect(walk.take_action)

    def refresh(self) -> None:
        if (node := self._walk.node) is None:
            return
        self.heading.setText(node_title(node, [self._model.name_of(player) for player in (OOP, IP)]))
        reached = f" · {percent(node.probability)} of hands" if node.line else ""
        pot, behind = (chips_text(each, self._model.inputs.unit) for each in (node.pot, min(node.stacks)))
        self.chips.setText(f"Pot {pot} · {behind} behind{reached}")
        self.tiles.setVisible(node.kind is NodeKind.DECISION)
        for part in (self.rivers, self.legend):
            part.setVisible(node.kind is NodeKind.CHANCE)
        if node.kind is NodeKind.DECISION:
            self.tiles.show_node(node)
        elif node.kind is NodeKind.CHANCE:
            self.rivers.show_rivers(self._walk.rivers)
            self.legend.setText(self._legend())
        rare = "This line is hardly ever played, so its strategy may be rough."
        self.warning.setText(rare if node.probability > 0 else "This line is never played.")
        self.warning.setVisible(node.probability < _RARE)
        self.facts.show_facts([fact for player in (OOP, IP) for fact in _facts_of(node, player)])

    def _legend(self) -> str:
        walk = self._walk
        actions = walk.rivers[0].actions if walk.rivers else ()
        if walk.mode is Mode.STRATEGY and actions:
            keys = zip(actions, action_colours(actions), strict=True)
            return "OOP's first action: " + " ".join(
                f'<span style="color: {colour.name()}">■</span>&nbsp;{escape(action.label)}'
                for action, colour in keys
            )
        what = "EV" if walk.mode is Mode.EV else "equity"
        return f"{PLAYER_NAMES[walk.player]}'s {what} after each card. Blue helps OOP, orange IP."


def _facts_of(node: Node, player: int) -> list[Fact]:
    role, is_reached = PLAYER_NAMES[player], node.probability > 0
    return [
        Fact(f"{role} EV", ev_text(node.ev[player], node.pot) if is_reached else "–", explain("node_ev")),
        Fact(
            f"{role} equity", equity_text(node.equity[player]) if is_reached else "–", explain("node_equity")
        ),
    ]

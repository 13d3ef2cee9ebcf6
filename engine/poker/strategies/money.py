"""A node's actions, labelled in the spot's unit."""

from dataclasses import astuple, replace

from engine.poker.betting import format_amount
from engine.poker.solver import Action, Node, format_chips
from engine.poker.stakes import Unit


class _MoneyAction(Action):
    __slots__ = ()

    @property
    def label(self) -> str:
        return super().label.replace(format_chips(self.amount), chips_text(self.amount, Unit.MONEY))


def chips_text(amount: float, unit: Unit) -> str:
    """Money has its cents, as on the Table."""
    return format_amount(amount, unit) if unit is Unit.MONEY else format_chips(amount)


def labelled_in(node: Node, unit: Unit) -> Node:
    """No value or key changes. Sizes that cents cannot tell apart keep their finer figures."""
    if unit is not Unit.MONEY:
        return node
    actions = tuple(_MoneyAction(*astuple(action)) for action in node.actions)
    return replace(node, actions=actions) if len({each.label for each in actions}) == len(actions) else node

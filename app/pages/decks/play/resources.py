"""Having the means to play on time: lands, colours, Energy and the mana curve."""

from collections import Counter
from fractions import Fraction

from app.pages.decks.play.context import Context
from app.pages.decks.questions.chance_plot import Axis
from app.pages.decks.questions.chart_panel import ChartPanel
from app.pages.decks.questions.controls import Choice, word
from app.pages.decks.questions.missing import untagged
from app.pages.decks.questions.requests import call
from app.shell.glossary import explain
from app.widgets.amount_field import AmountField, FieldErrors
from app.widgets.controls import row
from engine.decks.lists import ENERGY, LANDS, SOURCES, Decklist, cost_text, read_cost
from engine.decks.questions import (
    Chance,
    Chart,
    Line,
    casting_chances,
    energy_by_turn,
    land_drops,
    mana_curve,
)
from engine.errors import InputError
from engine.work import Update, Work

_TURNS = 8
_MOST_SPELLS = 200  # offered by name
_CURVES = (
    ("A card of the turn's cost", "exact"),
    ("Any card you can pay for", "playable"),
    ("A play on every turn", "every_turn"),
)


class LandDropsView(ChartPanel):
    def __init__(self, context: Context) -> None:
        super().__init__(context.services, "Every land drop", explain("land_drops"), Axis("turn"))
        self._model = context.model

    def ask_again(self) -> None:
        model = self._model
        self.ask(
            call(land_drops, model.deck, model.dealing),
            model.obstacle or untagged(model.deck, LANDS),
            resting=3,
        )


class EnergyView(ChartPanel):
    def __init__(self, context: Context) -> None:
        super().__init__(context.services, "Energy by turn", explain("energy_by_turn"), Axis("turn"))
        self._model = context.model

    def ask_again(self) -> None:
        model = self._model
        self.ask(
            call(energy_by_turn, model.deck, model.dealing),
            model.obstacle or untagged(model.deck, ENERGY),
            resting=2,
        )


class CastingView(ChartPanel):
    def __init__(self, context: Context) -> None:
        tip = explain("casting_on_curve")
        super().__init__(context.services, "Casting on curve", tip, Axis("turn"))
        self._context = context
        self.cost = AmountField("The mana cost", self._set_cost, tip=tip, placeholder="1WW")
        self.cost.setFixedWidth(68)
        self.spell = Choice("Take the cost of a card", (), tip)
        self.spell.setPlaceholderText("Of a card")
        self.put_above(row(word("Cost", tip), self.cost, self.spell, None), FieldErrors(self.cost))
        self.spell.chosen.connect(lambda card: self._set_cost(cost_text(card), None))

    def ask_again(self) -> None:
        model = self._context.model
        spells = [card for card in model.deck.main if card.cost][:_MOST_SPELLS]
        hardest = max(spells, key=lambda card: len(card.pips), default=None)
        cost = self._context.inputs.value.play_cost or (cost_text(hardest) if hardest else "3")
        self.cost.show_value(cost)
        self.spell.offer([(f"{card.label} ({cost_text(card)})", card) for card in spells])
        self.spell.setVisible(bool(spells))
        if (shown := self.spell.currentIndex()) < 0 or cost_text(spells[shown]) != cost:
            self.spell.show_value(next((card for card in spells if cost_text(card) == cost), None))
        self.spell.updateGeometry()
        try:
            total, pips = read_cost(cost)
        except InputError as error:  # from a file
            self.ask(None, str(error))
            return
        advice = (untagged(model.deck, name) for name in (LANDS, *(SOURCES[pip] for pip in pips)))
        request = call(casting_chances, model.deck, model.dealing, cost, turns=max(_TURNS, total + 2))
        self.ask(request, model.obstacle or next(filter(None, advice), ""), resting=max(total, 1))

    def _set_cost(self, text: str, gesture: object) -> None:
        read_cost(text)
        self._context.inputs.edit("Change the cost", gesture=gesture, play_cost=text.strip().upper())


class CurveView(ChartPanel):
    def __init__(self, context: Context) -> None:
        tip = explain("mana_curve")
        super().__init__(context.services, "Playing on curve", tip, Axis("turn"))
        self._context = context
        self.curve = Choice("What counts as on curve", _CURVES, tip)
        self.put_above(row(self.curve, None))
        self.curve.chosen.connect(lambda curve: context.inputs.edit("Change the curve", play_curve=curve))

    def ask_again(self) -> None:
        model, curve = self._context.model, self._context.inputs.value.play_curve
        self.curve.show_value(curve)
        self.ask(
            call(mana_curve, model.deck, model.dealing, curve=curve),
            model.obstacle or _uncosted(model.deck),
            resting=2,
        )


class CostsView(ChartPanel):
    def __init__(self, context: Context) -> None:
        super().__init__(
            context.services, "Mana curve", explain("mana_curve"), Axis("cost", "cost {}", is_bars=True)
        )
        self._model = context.model

    def ask_again(self) -> None:
        self.ask(call(_cost_shares, self._model.deck), self._model.decks.error or _uncosted(self._model.deck))


def _cost_shares(deck: Decklist) -> Work[Chart]:
    copies: Counter[int] = Counter()
    for card in deck.main:
        copies[card.cost or 0] += card.count
    mean = sum(cost * count for cost, count in copies.items()) / deck.size
    shares = tuple((cost, Chance(Fraction(copies[cost], deck.size))) for cost in range(max(copies) + 1))
    yield Update(
        Chart((Line(f"Share of the deck (mean cost {mean:.2f})", shares),), "Counted from the list.", ())
    )


def _uncosted(deck: Decklist) -> str:
    """What to do while a card has no cost, as after pasting a deck code."""
    copies = sum(card.count for card in deck.main if card.cost is None)
    if not copies:
        return ""
    return (
        f"The list gives no cost for {copies:,} of its {deck.size:,} cards. On the Deck tab, type "
        "each in the Cost column, or paste the whole text that the game copies, which has them."
    )

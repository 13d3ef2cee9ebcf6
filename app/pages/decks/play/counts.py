"""How many of some cards are in the hand, or in the prizes, and how many mulligans are taken."""

from collections.abc import Callable

from msgspec.structs import replace

from app.pages.decks.play.context import Context
from app.pages.decks.questions.cards_button import CardsButton
from app.pages.decks.questions.chance_plot import Axis
from app.pages.decks.questions.chart_panel import ChartPanel
from app.pages.decks.questions.controls import word
from app.pages.decks.questions.examples import (
    fresh_cards,
    key_card,
    usual_london,
    usual_redraw,
    usual_replace,
)
from app.pages.decks.questions.missing import missing_from_rules, untagged
from app.pages.decks.questions.requests import call
from app.shell.glossary import explain
from app.widgets.amount_field import FieldErrors
from app.widgets.controls import paragraph, row
from app.widgets.count_field import CountField
from engine.decks.lists import BASIC_POKEMON, LANDS, Decklist
from engine.decks.questions import (
    MAX_TURN,
    Mulligan,
    Replace,
    count_chances,
    describe_cards,
    describe_condition,
    group,
    mulligan_chances,
)

_KEY_GROUPS = {"magic": LANDS, "pokemon": BASIC_POKEMON}
_USUAL: dict[str, Callable[[Decklist], Mulligan]] = {
    "magic": usual_london,
    "pokemon": usual_redraw,
    "hearthstone": usual_replace,
}


class HandCountView(ChartPanel):
    def __init__(self, context: Context) -> None:
        tip = explain("hand_count")
        super().__init__(
            context.services, "How many are drawn", tip, Axis("count", "exactly {}", is_bars=True)
        )
        self._context, edit = context, context.inputs.edit
        self.cards = CardsButton("The cards to count")
        self.turn = CountField(
            "The turn",
            lambda turn, gesture: edit("Change the turn", gesture=gesture, play_turn=turn),
            tip,
            highest=MAX_TURN,
        )
        self.put_above(row(self.cards, word("by turn", tip), self.turn, None), FieldErrors(self.turn))
        self.cards.chosen.connect(lambda cards: edit("Count other cards", play_cards=cards))

    def ask_again(self) -> None:
        model, inputs = self._context.model, self._context.inputs.value
        deck, name = model.deck, _KEY_GROUPS.get(model.deck.game, "")
        cards = self._context.usable(inputs.play_cards) or (
            group(name) if deck.group_size(name) else fresh_cards(deck)
        )
        turn = int(deck.game == "yugioh") if inputs.play_turn is None else inputs.play_turn
        self.cards.show_cards(deck, cards)
        self.turn.show_count(turn)
        self.ask(call(count_chances, deck, model.dealing, cards, turn=turn), model.obstacle)


class PrizedView(ChartPanel):
    def __init__(self, context: Context) -> None:
        super().__init__(
            context.services,
            "How many are prized",
            explain("prized_cards"),
            Axis("prized", "exactly {}", is_bars=True),
        )
        self._context = context
        self.cards = CardsButton("The cards that may be prized")
        self.put_above(row(self.cards, None))
        self.cards.chosen.connect(lambda cards: context.inputs.edit("Count other cards", play_prized=cards))

    def ask_again(self) -> None:
        model = self._context.model
        cards = self._context.usable(self._context.inputs.value.play_prized) or key_card(model.deck)
        self.cards.show_cards(model.deck, cards)
        self.ask(call(count_chances, model.deck, model.dealing, cards, zone="prizes"), model.obstacle)


class MulliganView(ChartPanel):
    """While no mulligan is in force it shows the game's usual one, and says so."""

    def __init__(self, context: Context) -> None:
        super().__init__(
            context.services,
            "Mulligans",
            explain("deck_mulligan"),
            Axis("number", "exactly {}", is_bars=True),
        )
        self._model = context.model
        self.rule = paragraph()
        self.put_above(self.rule)

    @property
    def assumptions(self) -> tuple[str, ...]:
        """Those of a rule that is not in force would seem to hold for the other views."""
        return () if self._model.dealing.mulligan is None else super().assumptions

    def ask_again(self) -> None:
        model, deck = self._model, self._model.deck
        mulligan, obstacle = model.dealing.mulligan, model.obstacle
        if mulligan is not None:
            self.rule.setText(f"Keeping {self._kept(mulligan)}.")
        elif deck.game in _USUAL:
            mulligan = _USUAL[deck.game](deck)
            self.rule.setText(
                f"If you kept {self._kept(mulligan)}. Choose a mulligan under Dealing to apply it everywhere."
            )
            obstacle = obstacle or (
                untagged(deck, _KEY_GROUPS[deck.game]) if deck.game in _KEY_GROUPS else ""
            )
        else:
            self.rule.clear()
            obstacle = (
                obstacle
                or "Every hand is kept. Choose a mulligan under Dealing to see how often it is taken."
            )
        dealing = replace(model.dealing, mulligan=mulligan)
        self.ask(call(mulligan_chances, deck, dealing), obstacle or missing_from_rules(deck, dealing))

    def _kept(self, mulligan: Mulligan) -> str:
        if isinstance(mulligan, Replace):
            return describe_cards(self._model.deck, mulligan.keep)
        return describe_condition(self._model.deck, mulligan.keep, with_turns=False)

"""How the deck is dealt: the game, who goes first, the hand, the mulligan, and cards that find others."""

from functools import partial

from app.pages.decks.questions.controls import Choice, Scrolling, discard, reveal, word
from app.pages.decks.questions.effect_row import EffectRow
from app.pages.decks.questions.examples import key_card
from app.pages.decks.questions.model import QuestionModel
from app.pages.decks.questions.mulligan_form import MulliganForm
from app.shell.glossary import explain
from app.widgets.amount_field import FieldErrors
from app.widgets.controls import Panel, Switch, button, column, row, title
from app.widgets.count_field import CountField
from engine.decks.lists import GAME_TITLES
from engine.decks.questions import MAX_EFFECTS, Effect, standard_dealing

_GAMES = [(name, game) for game, name in GAME_TITLES.items()]
_FIRST_DRAWS = (("draws on turn 1", False), ("skips the first draw", True))


class RulesPanel(Panel):
    def __init__(self, model: QuestionModel) -> None:
        super().__init__()
        self._model = model
        self.effects: list[EffectRow] = []
        tip, order_tip = explain("dealing_rules"), explain("going_first")
        self.game = Choice("Game", _GAMES, tip)
        self.order = Switch("Who goes first", [("Going first", order_tip), ("Going second", order_tip)])
        self.reset = button("Reset", "Go back to the game's own rules.", self._reset, kind="quiet")
        self.hand, self.draws = (
            self._field("The hand size", "hand"),
            self._field("The cards drawn each turn", "draws"),
        )
        self.prizes = self._field("The number of prizes", "prizes")
        self.first_draw = Choice("The first player's draw", _FIRST_DRAWS, order_tip)
        self.mulligan = MulliganForm(model)
        self.add_effect = button("+ Card that draws, searches or mills", "", self._add_effect, kind="add")
        self.add_effect.setToolTip(explain("card_effect"))
        self.errors, self._effects = FieldErrors(self.hand, self.draws, self.prizes), column(spacing=3)
        sizes = row(
            *(
                word("Hand", tip),
                self.hand,
                word(" Draws", tip),
                self.draws,
                word(" Prizes", tip),
                self.prizes,
            ),
            *(word(" First player", order_tip), self.first_draw, None),
            spacing=4,
        )
        self.fill(
            row(title("Dealing", tip=tip), self.game, self.order, None, self.reset, spacing=8),
            Scrolling(sizes, self.errors, self.mulligan, self._effects, row(self.add_effect, None)),
            spacing=7,
        )
        self.game.chosen.connect(model.decks.set_game)
        self.order.chosen.connect(lambda index: model.edit_rules(going_first=index == 0))
        self.first_draw.chosen.connect(lambda skips: model.edit_rules(first_skips_draw=skips))
        model.changed.connect(self._show)
        self._show()

    def _field(self, name: str, field: str) -> CountField:
        return CountField(
            name,
            lambda value, gesture: self._model.edit_rules(gesture=gesture, **{field: value}),
            explain("dealing_rules"),
        )

    def _reset(self) -> None:
        self._model.set_rules(standard_dealing(self._model.deck.game))

    def _add_effect(self) -> None:
        self._set_effect(len(self.effects), Effect(key_card(self._model.deck)), None)
        reveal(self.effects[-1])

    def _set_effect(self, index: int, effect: Effect | None, gesture: object) -> None:
        old = self._model.dealing.effects
        effects = (*old[:index], *(() if effect is None else (effect,)), *old[index + 1 :])
        self._model.edit_rules(gesture=gesture, effects=effects)

    def _show(self) -> None:
        dealing = self._model.dealing
        standard = standard_dealing(dealing.game)
        self.game.show_value(dealing.game)
        self.order.set_index(int(not dealing.going_first))
        self.reset.setEnabled(dealing != standard)
        self.hand.show_count(dealing.hand_size)
        self.draws.show_count(dealing.draws)
        self.prizes.show_count(dealing.prize_count)
        skips = dealing.first_skips_draw
        self.first_draw.show_value(standard.skips_first_draw if skips is None else skips)
        self._show_effects(dealing.effects[:MAX_EFFECTS])

    def _show_effects(self, effects: tuple[Effect, ...]) -> None:
        while len(self.effects) > len(effects):
            discard(self.effects.pop())
        for index in range(len(self.effects), len(effects)):
            self.effects.append(EffectRow())
            self.effects[index].edited.connect(partial(self._set_effect, index))
            self._effects.addWidget(self.effects[index])
        for widget, effect in zip(self.effects, effects, strict=True):
            widget.show_effect(self._model.deck, effect)
        self.add_effect.setEnabled(len(effects) < MAX_EFFECTS)

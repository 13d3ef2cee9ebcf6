"""Sample hands, dealt under the rules and played on a turn at a time."""

import random

from msgspec.structs import replace

from app.pages.decks.play.context import Context
from app.pages.decks.play.hand_view import HandView
from app.pages.decks.questions.controls import Scrolling
from app.pages.decks.questions.requests import call
from app.shell.computation import Computation
from app.shell.glossary import explain, plain_tooltip
from app.widgets.controls import ElidedLabel, Panel, button, row, title
from app.widgets.export import Export
from app.widgets.veil import Veil
from engine.decks.questions import (
    MAX_TURN,
    AllOf,
    AnyOf,
    Cards,
    Dealing,
    London,
    Question,
    Replace,
    SampleHand,
    counts_in,
    describe_question,
    sample_hand,
)


class SamplePanel(Panel):
    """The hand is not part of the study."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._model = context.model
        self.seed, self.turn = random.getrandbits(32), 0
        self._forced = 0  # mulligans taken by choice, whatever the keep rule says
        self._thrown: tuple[str, ...] | None = None  # in Hearthstone, the keys of the cards sent back
        self._rules = self._model.dealing
        self.deal = button("Deal", "Shuffle and deal a new hand.", self._deal, kind="primary")
        self.mulligan = button(
            "Mulligan",
            "Send back this hand, or the cards marked, whatever the keep rule says.",
            self._mulligan,
        )
        self.next = button("Next turn", "Draw for the next turn.", self._next)
        self.view, self.verdict = HandView(), ElidedLabel()
        self.verdict.setAccessibleName("Whether the hand meets the question")
        self._area = Scrolling(self.view)
        heading = row(
            title("Sample hand", tip=explain("sample_hand")), None, self.deal, self.mulligan, self.next
        )
        self.fill(heading, self._area, self.verdict)
        self.veil = Veil(self._area)
        Export(self.view, "Sample hand", context.services.notices, self.view.rows)
        self.work: Computation[SampleHand] = Computation(context.services.jobs, self)
        self.work.changed.connect(self._show)
        bar = self._area.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))  # the newest cards are the last

    def ask_again(self) -> None:
        model = self._model
        if model.dealing != self._rules:
            self._rules, self._forced, self._thrown = model.dealing, 0, None
        request = call(
            sample_hand,
            model.deck,
            self._dealing(),
            seed=self.seed,
            turns=self.turn,
            question=self._question(),
            thrown=self._thrown,
        )
        self.work.ask(None if model.obstacle else request)
        self._show()

    def _question(self) -> Question | None:
        question = self._model.saved.question
        return None if self._model.obstacle_to(question) else question

    def _dealing(self) -> Dealing:
        """A mulligan by choice alters the rule as little as it can, so that the same shuffle is sent back."""
        dealing = self._model.dealing
        mulligan = dealing.mulligan
        if mulligan is None and dealing.game == "hearthstone":
            mulligan = Replace(Cards())
        elif mulligan is None and dealing.game == "magic":
            mulligan = London(AnyOf(), most=self._forced)
        elif isinstance(mulligan, London) and self._forced:
            mulligan = replace(mulligan, keep=AllOf((mulligan.keep, AnyOf())), most=self._forced)
        return replace(dealing, mulligan=mulligan)

    def _most_mulligans(self) -> int:
        """That the player may choose to take."""
        dealing = self._model.dealing
        if isinstance(dealing.mulligan, London) or (dealing.game == "magic" and dealing.mulligan is None):
            return min(dealing.hand_size - 1, 6)
        return int(dealing.game == "hearthstone" and dealing.mulligan is None)

    def _can_draw(self) -> bool:
        dealing = self._model.dealing
        dealt = dealing.hand_size + dealing.prize_count + dealing.drawn_by(self.turn + 1)
        return self.turn < MAX_TURN and dealt <= self._model.deck.size

    def _deal(self) -> None:
        self.seed, self.turn, self._forced = random.getrandbits(32), 0, 0
        self._thrown = None
        self.ask_again()

    def _mulligan(self) -> None:
        if hand := self.work.state.result:
            self._forced = hand.mulligans + 1
            if self.view.is_marking:
                self._thrown = tuple(card.key for card in self.view.marked() or hand.cards_by(0))
            self.ask_again()

    def _next(self) -> None:
        self.turn += 1
        self.ask_again()

    def _show(self) -> None:
        hand, question = self.work.state.result, self._question()
        self.veil.follow(self.work.state)
        if self._model.obstacle:
            self.veil.explain(self._model.obstacle)
        self.deal.setEnabled(not self._model.obstacle)
        self.mulligan.setVisible(self._most_mulligans() > 0)
        self.next.setEnabled(self._can_draw() and not self.veil.message)
        if hand is None:
            if self.veil.message and not self.work.state.running:
                self.mulligan.setEnabled(False)
            self.verdict.say(" ")
            return
        self.mulligan.setEnabled(
            self.turn == 0 and max(hand.mulligans, self._forced) < self._most_mulligans()
        )
        counts = counts_in(question.want if question else None)
        wanted = [count.cards for count, is_wanted in counts if is_wanted and count.least]
        self.view.show_steps(hand.steps, lambda card: any(cards.has(card) for cards in wanted))
        is_by_card = isinstance(self._dealing().mulligan, Replace) and self._most_mulligans() > 0
        self.view.let_mark(is_by_card and self.mulligan.isEnabled())
        self._judge(hand, question)

    def _judge(self, hand: SampleHand, question: Question | None) -> None:
        name = f"“{self._model.saved.name or 'Unnamed'}”"
        stage = (f"Turn {self.turn}" if self.turn else "Opening hand") + ", with The Coin" * hand.has_coin
        self.verdict.setToolTip(
            plain_tooltip(describe_question(self._model.deck, question) if question else "")
        )
        if self.view.is_marking:
            self.verdict.say(f"{stage} · click the cards to throw back, then Mulligan", "muted")
        elif question is None:
            self.verdict.say(f"{stage} · {name} names cards that the deck no longer has", "warning")
        elif self.turn < (last := max((count.turn for count, _ in counts_in(question.want)), default=0)):
            self.verdict.say(f"{stage} · {name} is settled on turn {last}", "muted")
        else:
            name += "" if question.given is None else ", whatever is given"
            self.verdict.say(
                f"{stage} · {'meets' if hand.holds else 'misses'} {name}", "good" if hand.holds else "bad"
            )

"""The chance by number of copies, and the fewest copies that reach a target."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from engine.decks.lists import Decklist, ListedCard
from engine.decks.questions.answers import check_question, nothing_given
from engine.decks.questions.assumptions import assumptions, side_name
from engine.decks.questions.charts import Plotter
from engine.decks.questions.checks import check_turn, latest_turn
from engine.decks.questions.conditions import Cards, Question
from engine.decks.questions.kinds import Kind, Kinds, sort_into_kinds, sorting_sets
from engine.decks.questions.reckoning import Problem
from engine.decks.questions.results import CopiesChart
from engine.decks.questions.rules import Dealing, London
from engine.decks.questions.tasks import paced
from engine.decks.questions.wording import describe_cards
from engine.errors import InputError
from engine.work import Update, Work

_EVERY_NUMBER_UP_TO = 100  # copies; beyond, the numbers tried grow by a tenth
_FEWEST_POINTS = 8


class Swaps:
    """The deck with more or fewer of some cards, and as many fewer or more that play no part."""

    def __init__(self, deck: Decklist, dealing: Dealing, kinds: Kinds, cards: Cards) -> None:
        self._kinds = kinds
        lands = {dealing.mulligan.lands} if isinstance(dealing.mulligan, London) else set()
        plainest_first = sorted(kinds.all, key=lambda kind: (len(kind.sets), -kind.count))
        self._members = [kind for kind in plainest_first if cards in kind.sets]
        self._others = [kind for kind in plainest_first if not kind.sets & {cards, *kinds.named, *lands}]
        self.copies = kinds.copies(cards)
        self.most = self.copies + sum(kind.count for kind in self._others)
        sets = {cards, *kinds.named, *sorting_sets(dealing)}
        self._members = self._members or [_kind_of(_example(deck, cards), sets, cards)]
        self._others = self._others or [_kind_of(ListedCard("?"), sets - {cards})]

    def with_copies(self, copies: int) -> Kinds:
        growing, shrinking = (
            (self._members, self._others) if copies > self.copies else (self._others, self._members)
        )
        moving = abs(copies - self.copies)
        kinds = {kind.sets: kind for kind in self._kinds.all}
        grown = kinds.get(growing[0].sets, growing[0])
        kinds[grown.sets] = replace(grown, count=grown.count + moving)
        for kind in shrinking:
            taken = min(moving, kind.count)
            kinds[kind.sets] = replace(kind, count=kinds.get(kind.sets, kind).count - taken)
            moving -= taken
        return Kinds(kinds.values(), self._kinds.named)


def _example(deck: Decklist, cards: Cards) -> ListedCard:
    """One of the cards, when the deck has none to draw."""
    made_up = ListedCard(
        "?", groups=cards.groups[:1] + cards.also, cost=cards.costs[0] if cards.costs else None
    )
    return next((card for card in deck.cards if cards.has(card)), made_up)


def _kind_of(card: ListedCard, sets: set[Cards], *also: Cards) -> Kind:
    return Kind(0, frozenset({*also, *(cards for cards in sets if cards.has(card))}))


class _Search:
    """Which numbers of copies to try, given how those before turned out."""

    def __init__(self, swaps: Swaps) -> None:
        self._swaps = swaps
        self._tried: list[int] = []
        self.needed: int | None = None

    def note(self, copies: int, is_enough: bool) -> None:
        self._tried.append(copies)
        if is_enough and (self.needed is None or copies < self.needed):
            self.needed = copies

    def numbers(self) -> Iterator[int]:
        copies, present, most = 0, self._swaps.copies, self._swaps.most
        while True:
            yield copies
            is_past = self.needed is not None and copies >= max(
                _FEWEST_POINTS, 1.2 * max(self.needed, present) + 1
            )
            if is_past or copies == most:
                break
            following = min(most, copies + (1 if copies < _EVERY_NUMBER_UP_TO else copies // 10))
            copies = present if copies < present < following else following
        while self.needed and self.needed - 1 not in self._tried:
            yield (max(each for each in self._tried if each < self.needed) + self.needed) // 2


def chance_by_copies(
    deck: Decklist, dealing: Dealing, question: Question, cards: Cards, *, target: Fraction = Fraction(9, 10)
) -> Work[CopiesChart]:
    """One line, from 0 copies to a little past both the target and the deck as it stands."""
    if not 0 < target <= 1:
        raise InputError(f"The target must be above 0% and at most 100%, not {float(target) * 100:g}%.")
    update: Update[CopiesChart] = Update(None, 0.0)
    yield from paced(check_question(deck, dealing, question), update)
    check_turn(deck.size, dealing, latest_turn(question.want))
    swaps = Swaps(
        deck, dealing, sort_into_kinds(deck, dealing, (question.want, question.given), cards), cards
    )
    sentences = (*assumptions(deck, dealing, question=question), _note(deck, cards, swaps))
    plotter, search = Plotter(), _Search(swaps)
    for tried, copies in enumerate(search.numbers()):
        problem = Problem(swaps.with_copies(copies), dealing, question)
        found = yield from paced(plotter.add(side_name(dealing), copies, problem, target), update)
        search.note(copies, found.chance is not None and found.chance.share >= target)
        update = Update(None, tried / (tried + _FEWEST_POINTS))  # a part of the search could mislead
        yield update
    if not plotter.lines()[0].points:
        raise nothing_given(deck, problem, found)
    yield Update(CopiesChart(plotter.lines(), plotter.method(), sentences, swaps.copies, search.needed))


def _note(deck: Decklist, cards: Cards, swaps: Swaps) -> str:
    return (
        f"By copies: {describe_cards(deck, cards)} trade places with cards that the question leaves out,"
        f" up to {swaps.most:,}, past any limit on copies. Cards in the fewest other groups move first."
    )

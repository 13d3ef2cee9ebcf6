"""Each game's standard charts by turn: land drops, colours, Energy and the mana curve."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal

from engine.decks.lists import ENERGY, LANDS, SOURCES, Decklist
from engine.decks.questions.assumptions import assumptions, side_name
from engine.decks.questions.charts import Point, both_sides, checked, plot, turns_dealt
from engine.decks.questions.checks import check_turn
from engine.decks.questions.conditions import AllOf, Cards, Count, Question, group
from engine.decks.questions.costs import ManaCost, parse_cost
from engine.decks.questions.kinds import sort_into_kinds
from engine.decks.questions.reckoning import Problem
from engine.decks.questions.results import Chart
from engine.decks.questions.rules import Dealing, London
from engine.decks.questions.wording import describe_cards
from engine.errors import InputError, quoted
from engine.wording import counted
from engine.work import Work

# A card of exactly the turn's cost; any that can be paid for; a different such card on every turn so far.
Curve = Literal["exact", "playable", "every_turn"]

MAX_CRYSTALS = 10
_LANDS, _ENERGY = group(LANDS), group(ENERGY)
_CURVE_NOTES: Mapping[Curve, str] = {
    "exact": "Each turn is judged alone: you have drawn a card that costs all of that turn's mana.",
    "playable": "Each turn is judged alone: you have drawn a card that you can pay for, played or not.",
    "every_turn": "On every turn so far you have had a new card that you can pay for, without The Coin.",
}

_Line = tuple[str, Dealing, Callable[[int], Question]]  # a label, and what is asked at each turn


def land_drops(deck: Decklist, dealing: Dealing, *, lands: Cards = _LANDS, turns: int = 8) -> Work[Chart]:
    """Two lines, first and second: a land for every turn so far."""
    _require(deck, lands)
    lines = [(side_name(side), side, partial(_one_a_turn, lands, side)) for side in both_sides(dealing)]
    yield from _by_turn(
        deck,
        lines,
        1,
        turns,
        "You play one land a turn, and have had one for every turn so far.",
        is_one_aim=True,
    )


def energy_by_turn(
    deck: Decklist, dealing: Dealing, *, energy: Cards = _ENERGY, turns: int = 6
) -> Work[Chart]:
    """Two lines: at least one Energy, and an Energy for every turn so far."""
    _require(deck, energy)
    lines: list[_Line] = [
        ("At least one", dealing, lambda turn: Question(Count(energy, turn=turn))),
        ("One every turn", dealing, partial(_one_a_turn, energy, dealing)),
    ]
    yield from _by_turn(deck, lines, 1, turns, "You attach one Energy a turn.", is_one_aim=True)


def _one_a_turn(cards: Cards, dealing: Dealing, turn: int) -> Question:
    # With at most one card drawn a turn, enough by this turn means enough by each before it.
    first = turn if dealing.draws <= 1 and not dealing.effects else 1
    return Question(
        AllOf(tuple(Count(cards, each, turn=each) for each in range(first, turn + 1))), shared=True
    )


def casting_chances(
    deck: Decklist, dealing: Dealing, cost: str, *, sources: Mapping[str, Cards] | None = None, turns: int = 8
) -> Work[Chart]:
    """For a cost such as 1WW, from the turn that is on curve: first, second, then each given enough lands.

    `sources` gives other groups or cards than the usual for a colour's letter.
    """
    mana = parse_cost(cost)
    lands = dealing.mulligan.lands if isinstance(dealing.mulligan, London) else _LANDS
    by_letter = {**{letter: group(name) for letter, name in SOURCES.items()}, **(sources or {})}
    colours = Counter(_union(*(by_letter[letter] for letter in pip)) for pip in mana.pips)
    for cards in colours or [lands]:
        _require(deck, cards)
    lands = _union(lands, *by_letter.values())
    lines: list[_Line] = [
        (side_name(side) + label, side, partial(_castable, mana, colours, lands, bool(label)))
        for label in ("", ", given enough lands")
        for side in both_sides(dealing)
    ]
    note = (
        f"The spell is in hand, and needs {counted(mana.total, 'land')}, each making one mana of one of its"
        " colours. Every source counts as a land, enters untapped, and is played in the best order."
    )
    yield from _by_turn(deck, lines, mana.total, max(turns, mana.total), note)


def _union(*sets: Cards) -> Cards:
    return Cards(
        tuple(dict.fromkeys(name for cards in sets for name in cards.groups)),
        tuple(dict.fromkeys(key for cards in sets for key in cards.keys)),
    )


def _castable(mana: ManaCost, colours: Counter[Cards], lands: Cards, is_given: bool, turn: int) -> Question:
    # Every source is among the lands, so enough lands in all leaves enough for the generic mana.
    enough = Count(lands, mana.total, turn=turn, shared=True)
    pips = (Count(cards, number, turn=turn) for cards, number in colours.items())
    return Question(AllOf((*pips, enough)), enough if is_given else None)


def mana_curve(deck: Decklist, dealing: Dealing, *, curve: Curve = "exact", turns: int = 8) -> Work[Chart]:
    """Lines: first, second, and (but for "every_turn") second with The Coin."""
    deck.require_size()
    uncosted = sum(card.count for card in deck.main if card.cost is None)
    if uncosted == deck.size:
        raise InputError("No card in the deck has a cost: enter the costs to see the curve.")
    first, second = both_sides(dealing)
    lines = [(side_name(side), side, partial(_has_play, curve, False)) for side in (first, second)]
    notes = [
        f"You have one mana on turn 1, and one more each turn up to {MAX_CRYSTALS}.",
        _CURVE_NOTES[curve],
    ]
    if second.has_coin and curve != "every_turn":
        lines.append(("Going second, with The Coin", second, partial(_has_play, curve, True)))
        notes.append("With The Coin, kept for that turn, a card that costs one more will also do.")
    if uncosted:
        notes.append(f"{counted(uncosted, 'card')} with no cost entered cannot be played.")
    yield from _by_turn(deck, lines, 1, turns, *notes)


def _has_play(curve: Curve, has_coin: bool, turn: int) -> Question:
    if curve == "every_turn":
        # Once the mana stops growing the cards are the same, and their count is a running total.
        plays = (
            Count(Cards(costs=(0, min(each, MAX_CRYSTALS))), max(1, each - MAX_CRYSTALS + 1), turn=each)
            for each in range(1, turn + 1)
        )
        return Question(AllOf(tuple(plays)))
    lowest = min(turn, MAX_CRYSTALS) if curve == "exact" else 0
    return Question(Count(Cards(costs=(lowest, min(turn + has_coin, MAX_CRYSTALS))), turn=turn))


def _require(deck: Decklist, cards: Cards) -> None:
    deck.require_size()
    if not any(map(cards.has, deck.main)):
        raise InputError(f"The deck has none of {quoted(describe_cards(deck, cards))}: add or tag some.")


def _by_turn(
    deck: Decklist, lines: Sequence[_Line], first: int, last: int, *notes: str, is_one_aim: bool = False
) -> Work[Chart]:
    """`is_one_aim` says that searching for what a line's last turn wants serves its other turns as well."""
    sides = list(dict.fromkeys(side for _, side, _ in lines))
    yield from checked(deck, sides, Question(AllOf()), last)
    for side in sides:
        check_turn(deck.size, side, first)
    yield from plot(
        deck, list(_points(deck, lines, first, last, is_one_aim)), (*assumptions(deck, *sides), *notes)
    )


def _points(
    deck: Decklist, lines: Sequence[_Line], first: int, last: int, is_one_aim: bool
) -> Iterator[Point]:
    for label, side, question_at in lines:
        goal = question_at(last).want if is_one_aim else None
        for turn in turns_dealt(deck, side, first, last):
            question = question_at(turn)
            yield (
                label,
                turn,
                Problem(sort_into_kinds(deck, side, (question.want,)), side, question, goal=goal),
            )

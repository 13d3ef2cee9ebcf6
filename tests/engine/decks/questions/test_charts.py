from fractions import Fraction
from itertools import product

import pytest
from pytest import approx
from scipy.stats import hypergeom, multivariate_hypergeom

from engine.decks.lists import ENERGY, LANDS, SOURCES, Decklist, ListedCard
from engine.decks.questions import (
    AllOf,
    Cards,
    Count,
    Dealing,
    Effect,
    London,
    Question,
    Redraw,
    Replace,
    casting_chances,
    chance_by_copies,
    chance_by_turn,
    count_chances,
    energy_by_turn,
    group,
    land_drops,
    mana_curve,
    mulligan_chances,
    parse_cost,
    standard_dealing,
)
from engine.work import finish
from tests.engine.decks.questions.plain_decks import deck_of, plain_chance

A, B, L = map(group, "ABL")
MAGIC = Dealing("magic")
WHITE, BLUE = SOURCES["W"], SOURCES["U"]
TWO_COLOURS = Decklist(
    (
        ListedCard("Plains", 10, groups=(LANDS, WHITE)),
        ListedCard("Island", 8, groups=(LANDS, BLUE)),
        ListedCard("Dual", 4, groups=(LANDS, WHITE, BLUE)),
        ListedCard("Waste", 2, groups=(LANDS,)),
        ListedCard("Spell", 36),
    )
)


def values(work):
    return {line.label: {x: chance.value for x, chance in line.points} for line in finish(work).lines}


def at_least(least, size, copies, seen):
    return hypergeom.sf(least - 1, size, copies, seen)


def test_by_turn_has_both_sides_and_stops_when_the_deck_does():
    lines = values(chance_by_turn(deck_of(10, A=2), MAGIC, Question(Count(A, turn=2))))
    assert lines["On the play"] == approx({t: at_least(1, 10, 2, max(7, 6 + t)) for t in range(5)})
    assert lines["On the draw"] == approx({t: at_least(1, 10, 2, 7 + t) for t in range(4)})


def test_by_turn_keeps_a_running_total_when_the_turns_meet():
    want = AllOf((Count(L, 2, turn=2), Count(L, 3, turn=4)))
    lines = values(chance_by_turn(deck_of(60, L=24), MAGIC, Question(want), turns=2))
    assert lines["On the play"][2] == approx(at_least(3, 60, 24, 8))


@pytest.mark.parametrize(("size", "copies"), [(40, 3), (40, 0), (40, 40), (10_000, 50)])
def test_the_fewest_copies_for_a_target(size, copies):
    chart = finish(chance_by_copies(deck_of(size, A=copies), Dealing("yugioh"), Question(Count(A)), A))
    assert chart.copies == copies
    assert at_least(1, size, chart.needed - 1, 5) < 0.9 <= at_least(1, size, chart.needed, 5)
    points = {x: chance.value for x, chance in chart.lines[0].points}
    assert {0, copies} <= points.keys()
    assert list(points.values()) == approx(at_least(1, size, list(points), 5))


def test_copies_never_replace_cards_of_the_question():
    question = Question(AllOf((Count(A), Count(B))))
    chart = finish(chance_by_copies(deck_of(7, A=1, AB=1, B=1), Dealing(hand=2), question, A))
    assert chart.needed is None
    decks = [deck_of(7, B=1), *(deck_of(7, A=more, AB=1, B=1) for more in range(6))]
    assert [chance.share for _, chance in chart.lines[0].points] == [
        plain_chance(deck, Dealing(hand=2), question) for deck in decks
    ]


def test_land_drops_and_energy():
    assert values(land_drops(TWO_COLOURS, MAGIC))["On the draw"][4] == approx(at_least(4, 60, 24, 11))
    lines = values(
        energy_by_turn(
            Decklist((ListedCard("Fire", 10, groups=(ENERGY,)), ListedCard("x", 50))), Dealing("pokemon")
        )
    )
    assert lines["At least one"][1] == approx(at_least(1, 60, 10, 8))
    assert lines["One every turn"][3] == approx(at_least(3, 60, 10, 10))


def test_a_dual_land_pays_for_one_pip():
    hands = [
        (*each, 10 - sum(each))
        for each in product(range(11), range(9), range(5), range(3))
        if 4 <= sum(each) <= 10
    ]
    castable = [(w, u, d, *rest) for w, u, d, *rest in hands if max(0, 2 - w) + max(0, 1 - u) <= d]
    expected = multivariate_hypergeom([10, 8, 4, 2, 36], 10).pmf(castable).sum()
    lines = values(casting_chances(TWO_COLOURS, MAGIC, "1WWU", turns=4))
    assert lines["On the play"] == approx({4: expected})
    assert lines["On the play, given enough lands"] == approx({4: expected / at_least(4, 60, 24, 10)})


@pytest.mark.parametrize("text", ["1W{W/U}", "{1}{w}{u/w}", " 1 W (W/U) X"])
def test_a_cost_reads_however_it_is_typed(text):
    assert (parse_cost(text).generic, parse_cost(text).pips) == (1, (("W",), ("U", "W")))


def test_the_mana_curve_with_and_without_the_coin():
    deck = Decklist(
        tuple(ListedCard(f"{cost}", count, cost=cost) for cost, count in ((1, 4), (2, 6), (3, 20)))
    )
    dealing = Dealing("hearthstone")
    lines = values(mana_curve(deck, dealing, turns=2))
    assert lines["Going first"][2] == approx(at_least(1, 30, 6, 5))
    assert lines["Going second, with The Coin"][1] == approx(at_least(1, 30, 10, 5))
    assert values(mana_curve(deck, dealing, curve="playable", turns=2))["Going second"][2] == approx(
        at_least(1, 30, 10, 6)
    )
    one_drop_alone = multivariate_hypergeom([4, 6, 20], 4).pmf([1, 0, 3]) * 17 / 26
    every_turn = values(mana_curve(deck, dealing, curve="every_turn", turns=2))["Going first"]
    assert every_turn[2] == approx(at_least(1, 30, 4, 4) - one_drop_alone)


def test_the_spread_of_prized_copies():
    (line,) = finish(
        count_chances(deck_of(60, A=2, B=12), Dealing("pokemon", mulligan=Redraw(Count(B))), A, zone="prizes")
    ).lines
    assert line.points[2][1].share == Fraction(2340430, 271926941)
    assert sum(chance.share for _, chance in line.points) == 1


def test_the_spread_of_mulligans():
    deck, keep = deck_of(60, L=24), float(Fraction(125902, 162545))
    london = values(mulligan_chances(deck, Dealing(mulligan=London(Count(L, 2, 4)))))
    assert london["Mulligans"] == approx({0: keep, 1: keep * (1 - keep), 2: (1 - keep) ** 2})
    assert values(mulligan_chances(deck, standard_dealing("yugioh"))) == {"Mulligans": {0: 1}}
    replaced = values(mulligan_chances(deck, Dealing("hearthstone", mulligan=Replace(Cards(without=("L",))))))
    assert replaced["Cards replaced"] == approx(
        {cards: hypergeom.pmf(cards, 60, 24, 3) for cards in range(4)}
    )


def test_sampled_points_share_their_games_and_agree_with_the_hypergeometric():
    # Milling takes cards unseen, so it forces sampling and changes no chance of a draw.
    deck, dealing = deck_of(60, L=24, A=8), Dealing("magic", effects=(Effect(A, "mill", 2),))
    for line, extra in zip(finish(land_drops(deck, dealing, lands=L, turns=5)).lines, (6, 7), strict=True):
        assert [turn for turn, _ in line.points] == [1, 2, 3, 4, 5]
        for turn, chance in line.points:
            expected = hypergeom(60, 24, extra + turn).sf(turn - 1)
            assert abs(chance.value - expected) <= 2 * chance.margin < 0.011
    (line,) = finish(count_chances(deck, dealing, L, turn=2)).lines
    assert sum(chance.share for _, chance in line.points) == 1
    assert [chance.value for _, chance in line.points] == approx(
        hypergeom(60, 24, 8).pmf(range(25)), abs=0.01
    )


def test_sampling_by_copies_spends_its_games_near_the_target():
    deck, dealing = deck_of(20, L=4, A=4), Dealing(effects=(Effect(A, "mill", 1),))
    chances = [hypergeom(20, copies, 8).sf(0) for copies in range(8)]
    question, target = Question(Count(L, turn=1)), Fraction(chances[4])
    points = dict(finish(chance_by_copies(deck, dealing, question, L, target=target)).lines[0].points)
    assert all(
        abs(points[copies].value - chances[copies]) <= 2 * points[copies].margin for copies in range(8)
    )
    assert points[4].samples >= 40_000 > 2 * points[1].samples


def test_points_that_search_for_different_cards_do_not_share_their_games():
    cards = (ListedCard("Tutor", 28, groups=("A",)), ListedCard("One", cost=1), ListedCard("Two", cost=2))
    dealing = Dealing(hand=3, draws=0, effects=(Effect(A, "search", per_turn=1),))
    first, _ = finish(mana_curve(Decklist(cards, groups=("A",)), dealing, turns=2)).lines
    assert [chance.share for _, chance in first.points] == [1, 1]

import math
import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine.cards import parse_cards
from engine.drills import Grade, Kind, Options, Recipe, question_work
from engine.drills.poker import short_tables
from engine.drills.poker.races import Race
from engine.drills.poker.short_tables import deal_table
from engine.errors import InputError
from engine.poker import CELL_OF_COMBO, Range, combo_of, equity
from engine.poker.push_fold import DEEPEST_SOUND, push_fold
from engine.poker.solver import Solver
from engine.poker.tournament import Tournament
from engine.work import finish


def ask(kind, seed, table=0, variant=0, **options):
    return finish(question_work(Recipe(kind, Options(**options), seed, table, variant=variant)))


def shown_equity(scene):
    """From what the user can see, and nothing else."""
    ranges = [player.range or Range.holding(player.cards) for player in scene.players]
    return equity(ranges, board=scene.board).players[0].equity


def amount(text):
    return float(text.removesuffix(" bb").replace("−", "-"))


def plain_value(cards):
    def five(hand):
        groups = sorted(
            ((count, rank) for rank, count in Counter(card // 4 for card in hand).items()), reverse=True
        )
        shape, ranks = (list(each) for each in zip(*groups, strict=True))
        ranks = [3, 2, 1, 0, -1] if ranks == [12, 3, 2, 1, 0] else ranks
        straight, flush = len(ranks) == 5 and ranks[0] - ranks[4] == 4, len({card % 4 for card in hand}) == 1
        return [5] if straight and flush else [3, 1.6] if flush else [3, 1.5] if straight else shape, ranks

    return max(map(five, combinations(cards, 5)))


@pytest.mark.parametrize(
    "kind", [Kind.EQUITY, Kind.OUTS, Kind.PRICE, Kind.RIVER, Kind.BLACKJACK, Kind.COUNTING]
)
def test_a_recipe_gives_one_question_and_a_variant_another(kind):
    assert ask(kind, 3) == ask(kind, 3)
    assert ask(kind, 3, variant=1).scene != ask(kind, 3).scene


def test_equity_is_that_of_what_is_shown_and_of_the_spot():
    asked = [ask(Kind.EQUITY, seed) for seed in range(12)]
    assert len({(len(each.scene.board), each.scene.players[1].range is None) for each in asked}) == 6
    for question in asked:
        truth, deal = 100 * shown_equity(question.scene), question.source.deal()
        assert 15 <= truth <= 85
        assert question.judge(0).cost == pytest.approx(truth)
        assert 100 * equity(deal.ranges, board=deal.board).players[0].equity == pytest.approx(truth)
        if parts := question.judge(0).parts:
            assert sum(each.share for each in parts) == pytest.approx(1)
            assert 100 * sum(each.share * each.equity for each in parts) == pytest.approx(truth)
        assert bool(parts) == bool(question.scene.players[1].range)
        grades = [question.judge(truth + error).grade for error in (-4.9, 5.1, -10.1)]
        assert grades == [Grade.ACCEPTABLE, Grade.INACCURACY, Grade.MISTAKE]


@pytest.mark.parametrize(
    ("kind", "answer"),
    [(Kind.EQUITY, each) for each in (-1, 101, math.nan, "50")]
    + [(Kind.OUTS, 2.5), (Kind.PRICE, "R"), (Kind.PRICE, 1)],
)
def test_answers_of_the_wrong_kind_are_refused(kind, answer):
    with pytest.raises(InputError, match="Answer with"):
        ask(kind, 0).judge(answer)


def test_a_flush_draw_against_a_set_loses_the_card_that_pairs_the_board():
    race = Race.of(combo_of(*parse_cards("AhKh")), combo_of(*parse_cards("7s7c")), parse_cards("7h4h2c"))
    assert set(race.wins) == set(parse_cards("QhJhTh9h8h6h5h3h"))


def test_outs_match_a_plain_count():
    counts = set()
    for seed in range(8):
        question = ask(Kind.OUTS, seed)
        own, other = ((*player.cards, *question.scene.board) for player in question.scene.players)
        after = {
            card: (plain_value((*own, card)), plain_value((*other, card)))
            for card in set(range(52)) - {*own, *other}
        }
        outs = {card for card, (mine, theirs) in after.items() if mine > theirs}
        verdict = question.judge(len(outs))
        assert plain_value(own) < plain_value(other)
        assert all(mine != theirs for mine, theirs in after.values())
        assert (verdict.cost, question.judge(len(outs) + 1).grade) == (0, Grade.INACCURACY)
        assert {card for label, cards in verdict.cards if "Not" not in label for card in cards} == outs
        counts.add(len(outs))
    assert min(counts) < 6 < 11 < max(counts)


def test_a_call_is_worth_its_share_of_the_final_pot():
    rights = Counter()
    for seed in range(16):
        question = ask(Kind.PRICE, seed)
        pot, call = (amount(value) for _, value in question.scene.facts)
        ev = shown_equity(question.scene) * (pot + call) - call
        right, wrong = (question.judge(key) for key in ("CF" if ev > 0 else "FC"))
        assert (right.cost, wrong.cost) == (0, pytest.approx(abs(ev) / pot))
        assert wrong.grade.is_miss
        spot = question.source
        assert spot.stakes.pot + spot.stakes.antes + sum(seat.bet for seat in spot.seats) == pot
        rights[len(spot.board), right.right] += 1
    assert list(rights.values()) == [2] * 8


@pytest.mark.parametrize(("prizes", "table"), [("chips", 3), ("icm", 0)])
def test_push_fold_follows_a_direct_solve(prizes, table):
    asked = [ask(Kind.PUSH_FOLD, seed, table, prizes=prizes) for seed in range(12)]
    setup = asked[0].source.tournament
    solved = push_fold(setup.stacks, big_blind_ante=setup.big_blind_ante, payouts=setup.payouts)
    for question in asked:
        source = question.source
        ev = solved.decision(source.seat, source.facing).ev[CELL_OF_COMBO[source.combo]]
        if prizes == "icm":  # of 50/30/20 among three, three times 20 is sure
            ev *= sum(setup.stacks) / {(50, 30, 20): 0.4, (65, 35): 1}[setup.payouts]
        seats = question.scene.seats
        assert [amount(each.stack) for each in seats] == list(setup.stacks)
        assert [at for at, each in enumerate(seats) if each.state in ("all in", "you")] == [
            *source.facing,
            source.seat,
        ]
        costs = [outcome.cost for outcome in question.judge("F").outcomes]
        assert costs == pytest.approx([max(ev, 0), max(-ev, 0)])
        assert max(costs) > 0.05
    assert Counter(each.judge("F").right for each in asked) == {"Fold": 6, "Push": 3, "Call": 3}


def test_a_slow_table_gives_way_and_ten_big_blinds_quote_the_published_ranges(monkeypatch):
    tables = iter([Tournament((9, 9)), Tournament((10, 10))])  # about 870 and 470 rounds
    monkeypatch.setattr(short_tables, "deal_table", lambda *_: next(tables))
    push, call = (
        " ".join(ask(Kind.PUSH_FOLD, 0, -1, prizes="chips", role=role).judge("F").explanation)
        for role in ("first", "facing")
    )
    shares = [float(re.search(r"equilibrium \w+ ([\d.]+)%", text)[1]) for text in (push, call)]
    assert shares == pytest.approx([58.284, 37.376], abs=0.1)


def test_tables_vary_and_no_pot_is_too_deep_for_push_fold():
    tables = [deal_table(Random(seed), (2, 4, 6), "any") for seed in range(200)]
    assert len(set(tables)) > 180
    assert {(len(each.stacks), bool(each.payouts)) for each in tables} == {
        (2, False),
        (4, False),
        (4, True),
        (6, False),
        (6, True),
    }
    assert all(sorted(each.stacks)[-2] <= DEEPEST_SOUND for each in tables)


def test_river_grades_follow_a_direct_solve():
    rights, mixes = set(), 0
    for seed in range(10):
        question = ask(Kind.RIVER, seed)
        source, verdict = question.source, question.judge(question.asks.choices[0].key)
        node = finish(Solver(source.setup).run()).node(source.line)
        evs, shares = node.action_ev[:, source.combo], node.strategy[:, source.combo]
        expected = [
            0 if share >= 0.05 else (evs.max() - ev) / node.pot for ev, share in zip(evs, shares, strict=True)
        ]
        assert [outcome.cost for outcome in verdict.outcomes] == pytest.approx(expected)
        assert max(expected) >= 0.02
        assert amount(question.scene.facts[0][1]) == pytest.approx(node.pot)
        assert not verdict.chart.is_overfull
        rights.add(verdict.right.split()[0])
        mixes += " or " in verdict.right
    assert rights == {"Check", "Bet", "Fold", "Call", "Raise"}
    assert mixes

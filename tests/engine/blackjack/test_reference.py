"""Against the output of Eric Farmer's analyser, which is rounded to twelve places."""

import json
from pathlib import Path

import pytest
from pytest import approx

from engine.blackjack import (
    ROWS,
    UPCARDS,
    VALUES,
    Rules,
    Shoe,
    analyse_hand,
    analyse_shoe,
    dealer_totals,
    hand_ev,
    parse_upcard,
    parse_values,
    value_name,
)
from engine.work import finish, thread_map

REFERENCE = json.loads((Path(__file__).parents[2] / "reference" / "blackjack.json").read_text())
CLOSE = {"abs": 1e-11, "rel": 0}


def cases(name):
    found = REFERENCE[name]["cases"]
    return pytest.mark.parametrize("case", found.values(), ids=found)


def read_rules(case, **changes):
    rules = case["rules"]
    assert (rules["double_on"], rules["max_hands_aces"]) == ("any two cards", 2)
    options = {
        "hits_soft_17": rules["dealer_soft_17"] == "hits",
        "double_after_split": rules["double_after_split"],
        "max_hands": rules["max_hands"],
        "surrender": rules["late_surrender"],
        "pays": rules["blackjack_pays"],
    }
    return Rules(**options | changes)


@cases("hand_ev")
def test_hands(case):
    deal = Shoe(case["shoe"]), parse_values("".join(case["hand"])), parse_upcard(case["upcard"])
    found = finish(analyse_hand(read_rules(case), *deal))
    assert (found.ev, found.best) == (approx(case["ev"], **CLOSE), case["best"])
    if "split" in case["ev"]:
        once = hand_ev(read_rules(case, max_hands=2), *deal)["split"]
        assert once == approx(case["split_ev_no_resplit"], **CLOSE)


@cases("dealer_final_totals")
def test_dealer_totals(case):
    rules = Rules(hits_soft_17=case["dealer_hits_soft_17"])
    for upcard, chances in case["by_upcard"].items():
        expected = dict(zip(REFERENCE["dealer_final_totals"]["columns"], chances, strict=True))
        found = dealer_totals(rules, Shoe(case["shoe"]), parse_upcard(upcard))
        assert found.totals == approx(expected, **CLOSE)
        after = {key: chance / (1 - expected["blackjack"]) for key, chance in expected.items()}
        assert found.after_peek == approx(after | {"blackjack": 0}, **CLOSE)


@cases("overall_ev")
def test_overall_ev(case):
    assert finish(analyse_shoe(read_rules(case), Shoe(case["shoe"]))).overall_ev == approx(
        case["ev"], **CLOSE
    )


@cases("effects_of_removal")
def test_effects_of_removal(case):
    for value in VALUES:
        found = finish(analyse_shoe(read_rules(case), Shoe.of_decks(case["decks"]).without([value])))
        assert found.overall_ev - case["base_ev"] == approx(case["change_in_ev"][value_name(value)], **CLOSE)


@pytest.mark.parametrize("decks", [4, 6, 8])
def test_the_chart(decks):
    case = REFERENCE["basic_strategy_4_to_8_decks_s17"]
    found = finish(analyse_shoe(read_rules(case), Shoe.of_decks(decks)))
    rows = {row: " ".join(found.cell(row, upcard).code for upcard in UPCARDS) for row in ROWS}
    assert list(rows.items()) == list(case["rows"].items())


def test_a_chart_on_threads():
    rules, shoe = Rules(hits_soft_17=True, surrender=True), Shoe.of_decks(6)
    with thread_map(2) as chunk_map:
        whole = finish(analyse_shoe(rules, shoe, chunk_map))
    # The well-known changes when the dealer hits soft 17.
    for row, upcard, code in (("pair_8", 1, "Rp"), ("hard_17", 1, "Rs"), ("soft_19", 6, "Ds")):
        assert whole.cell(row, upcard).code == code

import json
from decimal import Decimal
from math import comb
from pathlib import Path

import pytest

from app.cli import main

CASES = json.loads((Path(__file__).parents[2] / "reference/single_draws.json").read_text())["cases"]


def run(capsys, text):
    assert main(["draws", *text.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("case", CASES.values(), ids=list(CASES))
def test_reference(capsys, case):
    found = run(capsys, f"--deck {case['deck']} --draw {case['draw']} --want {' --want '.join(case['want'])}")
    assert found["probability"] == pytest.approx(case["value"], rel=1e-12, abs=0)
    assert found["fraction"] == case.get("fraction", found["fraction"])


def test_the_fraction_is_whole_however_long(capsys):
    found = run(capsys, "--deck 10,000 --draw 5000 --want 1:0 --replace")
    assert [int(Decimal(each)) for each in found["fraction"].split("/")] == [9_999**5_000, 10**20_000]


def test_cards_seen_and_groups_after_one_flag(capsys):
    found = run(capsys, "--deck 52 --draw 2 --want 13:1 13:0–0 --seen 5 --seen-copies 4 1")
    assert found["probability"] == 9 * 26 / comb(47, 2)


@pytest.mark.parametrize(
    ("want", "reason"),
    [
        ("4:5+", "At least 5 cannot happen: drawing 7 from 60 with 4 copies gives 0 to 4"),
        ("4:4 24:4+", "need 8 cards, and the draw is 7"),
    ],
)
def test_what_cannot_happen_has_no_chance_and_says_why(capsys, want, reason):
    found = run(capsys, f"--deck 60 --draw 7 --want {want}")
    assert (found["probability"], found["fraction"], found["method"]) == (0, "0/1", "exact")
    assert reason in found["notes"][0]
    assert main(["draws", "--deck", "60", "--draw", "7", "--want", *want.split()]) == 0
    assert reason in capsys.readouterr().out


def test_a_seed_fixes_a_sampled_answer(capsys, monkeypatch):
    monkeypatch.setattr("engine.decks.distributions.groups.USUAL_STEPS", -1)
    one, again, other = (run(capsys, f"--deck 60 --draw 7 --want 4:1+ --seed {seed}") for seed in (1, 1, 2))
    assert one["probability"] == again["probability"] != other["probability"]
    assert one["probability"] == pytest.approx(1 - comb(56, 7) / comb(60, 7), abs=2 * one["margin"])


def test_the_table(capsys):
    assert main(["draws", "--deck", "60", "--draw", "7", "--want", "4:1+"]) == 0
    assert "39.9500% · 1 in 2.5 · 38,962 / 97,527" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("deck", "draw", "want", "message"),
    [
        ("0", "7", "4:1+", 'from 1 to 10,000, not "0"'),
        ("10001", "7", "4:1+", 'not "10001"'),
        ("5", "7", "4:1+", "7 cards cannot be drawn from a deck of 5: draw at most 5"),
        ("60", "five", "4:1+", 'not "five". Type it as 5.'),
        ("60", "7", "3.5:1+", 'whole number from 0 to 10,000, not "3.5"'),
        ("60", "7", "61:1+", "61 copies do not fit in a deck of 60: enter at most 60"),
        ("60", "7", "40:1+ 30:1+", "40 + 30 copies do not fit"),
        ("60", "7", "4:3-2", "ask for 2 to 3"),
        ("60", "7", "4", "COPIES:SPEC"),
        ("60", "7", "4:>1", "like 2, 1+ or 2-5"),
    ],
)
def test_bad_input(capsys, deck, draw, want, message):
    assert main(["draws", "--deck", deck, "--draw", draw, "--want", *want.split()]) == 2
    shown = capsys.readouterr()
    assert (shown.out, len(shown.err.splitlines())) == ("", 1)
    assert message in shown.err

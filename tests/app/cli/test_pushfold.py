import json

import pytest
from pytest import approx

from app.cli import main
from engine.poker import parse_range


def test_the_json(capsys):
    assert main(["pushfold", "--stacks", "10,10", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert [(each["seat"], each["facing"]) for each in answer["ranges"]] == [(0, []), (1, [0])]
    assert [each["share"] for each in answer["ranges"]] == approx([0.583, 0.374], abs=0.003)
    assert all(parse_range(each["text"]).weight / 1326 == approx(each["share"]) for each in answer["ranges"])
    assert (answer["exploitability"] < 1e-5, answer["unit"]) == (True, "bb")


def test_the_table_prices_calls_under_icm_and_marks_a_lock(capsys):
    flags = [
        "--stacks",
        "30; 20,5",
        "--ante",
        "0,5",
        "--payouts",
        "50,30,20",
        "--field",
        "5,8",
        "--lock",
        "0=KK+",
    ]
    assert main(["pushfold", *flags]) == 0
    _, jam, call, _, status, *notes = capsys.readouterr().out.splitlines()
    assert jam.endswith("KK+ (locked)")
    assert call.split()[:5] == ["BB", "calls", "SB", "0.5%", f"{19 / 41:.1%}"]
    assert status.startswith("Best replies under ICM")
    assert "20.5 bb are at risk" in notes[-1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--stacks", "10"], "at least 2"),
        (["--stacks", "10,0"], "Stack 2 is zero"),
        (["--stacks", "-5,10"], "negative"),
        (["--stacks", "10,10", "--ante", "nan"], "The ante"),
        (["--stacks", "10,10", "--bb-ante", "-1"], "big-blind ante cannot be negative"),
        (["--stacks", "10,10", "--payouts", "5,3,2"], "more prizes"),
        (["--stacks", "10,10", "--lock", "AA"], "--lock must be like"),
        (["--stacks", "10,10", "--lock", "0=AZ"], "--lock:"),
    ],
)
def test_bad_input(capsys, flags, cause):
    assert main(["pushfold", *flags]) == 2
    assert cause in capsys.readouterr().err
